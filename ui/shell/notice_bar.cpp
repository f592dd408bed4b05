#include "ui/shell/notice_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

#include "ui/theme/theme.h"

namespace impulse {

NoticeBar::NoticeBar() : text_(plainLabel()), offers_(new QHBoxLayout), expiry_(new QTimer(this)) {
  setObjectName("notice");
  text_->setObjectName("noticeText");
  text_->setWordWrap(true);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* dismiss = new QToolButton;
  dismiss->setIcon(themedIcon("close"));
  dismiss->setAccessibleName("Dismiss");
  dismiss->setShortcut(Qt::Key_Escape);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(20, 4, 8, 4);
  layout->addWidget(text_, 1);
  layout->addLayout(offers_);
  layout->addWidget(dismiss);
  expiry_->setSingleShot(true);
  connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
  connect(expiry_, &QTimer::timeout, this, &QWidget::hide);
  hide();
}

void NoticeBar::warn(const QString& message) {
  offer(message, {});
}

void NoticeBar::offer(const QString& message, const std::vector<Offer>& offers) {
  // Later, since one of them may be what was clicked.
  for (QPushButton* old : findChildren<QPushButton*>()) {
    old->hide();
    old->deleteLater();
  }
  for (const Offer& each : offers) {
    QPushButton* button = smallButton(each.label, each.name, each.tip);
    connect(button, &QPushButton::clicked, this, each.take);
    offers_->addWidget(button);
  }
  expiry_->stop();
  text_->setText(message);
  show();
}

void NoticeBar::inform(const QString& message) {
  warn(message);
  expiry_->start(4000);
}

void NoticeBar::confirm(const QString& message) {
  inform(message);
}

}  // namespace impulse
