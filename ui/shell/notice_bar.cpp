#include "ui/shell/notice_bar.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QStyle>
#include <QTimer>
#include <QToolButton>

#include "ui/theme/theme.h"

namespace impulse {

NoticeBar::NoticeBar()
    : badge_(plainLabel()),
      text_(plainLabel()),
      offers_(new QHBoxLayout),
      expiry_(new QTimer(this)) {
  setObjectName("notice");
  setAttribute(Qt::WA_NoMousePropagation);
  badge_->setObjectName("noticeBadge");
  badge_->setAlignment(Qt::AlignCenter);
  text_->setObjectName("noticeText");
  text_->setWordWrap(true);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* dismiss = new QToolButton;
  dismiss->setIcon(themedIcon("close"));
  dismiss->setAccessibleName("Dismiss");
  dismiss->setToolTip("Dismiss (Escape)");
  dismiss->setShortcut(Qt::Key_Escape);
  offers_->setAlignment(Qt::AlignLeft);
  auto* layout = new QGridLayout(this);
  layout->setSizeConstraint(QLayout::SetNoConstraint);
  layout->setContentsMargins(12, 8, 8, 8);
  layout->setHorizontalSpacing(10);
  layout->setVerticalSpacing(0);
  layout->addWidget(badge_, 0, 0);
  layout->addWidget(text_, 0, 1);
  layout->addWidget(dismiss, 0, 2);
  layout->addLayout(offers_, 1, 1, 1, 2);
  layout->setColumnStretch(1, 1);
  expiry_->setSingleShot(true);
  connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
  connect(expiry_, &QTimer::timeout, this, &QWidget::hide);
  hide();
}

void NoticeBar::floatOver(QWidget& anchor) {
  anchor_ = &anchor;
  anchor.installEventFilter(this);
  parentWidget()->installEventFilter(this);
}

void NoticeBar::offer(const QString& message, const std::vector<Offer>& offers) {
  present("problem", message, offers);
}

void NoticeBar::inform(const QString& message) {
  announce(message);
  expireSoon();
}

void NoticeBar::confirm(const QString& message) {
  present("success", message, {});
  expireSoon();
}

void NoticeBar::expireSoon() {
  // Long enough to notice it, and then to read it at 25 letters a second.
  expiry_->start(3000 + 40 * static_cast<int>(text_->text().size()));
}

void NoticeBar::present(const QString& tone, const QString& message,
                        const std::vector<Offer>& offers) {
  // Later, since one of them may be what was clicked.
  for (QPushButton* old : findChildren<QPushButton*>()) {
    old->hide();
    old->deleteLater();
  }
  for (const Offer& each : offers) {
    QPushButton* button = smallButton(each.label, each.name, each.tip);
    connect(button, &QPushButton::clicked, this, each.take);
    offers_->addWidget(button);
    button->show();
  }
  offers_->setContentsMargins(0, offers.empty() ? 0 : 6, 0, 0);
  expiry_->stop();
  text_->setText(message);
  // A sign as well as a color, for those who cannot tell the colors apart.
  badge_->setText(tone == "problem" ? "!" : tone == "success" ? "✓" : "i");
  badge_->setFixedSize(magnified(20), magnified(20));
  for (QWidget* widget : std::initializer_list<QWidget*>{this, badge_}) {
    widget->setProperty("tone", tone);
    style()->polish(widget);
  }
  show();
  raise();
  place();
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  // Queued, so that the panes around the anchor have settled.
  if (!isHidden() && (type == QEvent::Resize || type == QEvent::Show || type == QEvent::Hide))
    QMetaObject::invokeMethod(this, &NoticeBar::place, Qt::QueuedConnection);
  return false;
}

void NoticeBar::place() {
  constexpr int margin = 12;
  const QMargins margins(margin, margin, margin, margin);
  const QRect room = parentWidget()->rect() - margins;
  const QRect over =
      anchor_ != nullptr && anchor_->isVisible()
          ? QRect(anchor_->mapTo(parentWidget(), QPoint()), anchor_->size()) - margins
          : room - QMargins(0, 0, 0, magnified(44));  // Clear of a page's Back and Next.
  layout()->invalidate();
  const int oneLine = text_->fontMetrics().horizontalAdvance(text_->text()) + magnified(20) + 76;
  const int widest = std::clamp(over.width(), magnified(380), magnified(680));
  const int wide =
      std::min(std::max(std::min(oneLine, widest), layout()->minimumSize().width()), room.width());
  const int high = std::min(layout()->totalHeightForWidth(wide), room.height());
  setGeometry(std::clamp(over.center().x() - wide / 2, room.left(), room.right() + 1 - wide),
              std::max(over.bottom() + 1 - high, room.top()), wide, high);
}

}  // namespace impulse
