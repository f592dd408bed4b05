#include "ui/panels/transport.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include "lab/explain/explanation.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

QToolButton* iconButton(const QString& name, const QString& tip) {
  auto* button = new QToolButton;
  button->setObjectName(name);
  button->setIcon(themedIcon(name));
  button->setIconSize({20, 20});
  button->setToolTip(tip);
  button->setAccessibleName(tip);
  return button;
}

// What one pass of a polygon algorithm's loop is about.
QString loopName(Topic topic) {
  if (topic == Topic::Centroid || topic == Topic::Inertia) return "by triangle";
  if (topic == Topic::Distance) return "by iteration";
  if (topic == Topic::Pieces) return "by part";
  return topic == Topic::Normals ? "by edge" : "by phase";
}

}  // namespace

Transport::Transport(const WorkspaceModel& model, Player& player)
    : model_(model),
      player_(player),
      play_(iconButton("play", "Play or pause (Space)")),
      stride_(new QComboBox),
      speed_(new QComboBox),
      scrubber_(new QSlider(Qt::Horizontal)),
      breadcrumbRoom_(new QWidget),
      breadcrumb_(plainLabel({}, "muted")) {
  setObjectName("transport");
  QToolButton* rewind = iconButton("rewind", "Rewind (Home)");
  QToolButton* back = iconButton("back", "Step back (Left)");
  QToolButton* forward = iconButton("forward", "Step forward (Right)");
  back->setAutoRepeat(true);
  forward->setAutoRepeat(true);
  stride_->setObjectName("stride");
  stride_->setAccessibleName("Size of a step");
  stride_->setToolTip("How far Left and Right go");
  stride_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  speed_->setObjectName("speed");
  speed_->setAccessibleName("Playing speed");
  speed_->setToolTip("Playing speed ([ and ])");
  speed_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  scrubber_->setObjectName("scrubber");
  scrubber_->setAccessibleName("Timeline");
  breadcrumb_->setObjectName("breadcrumb");
  breadcrumb_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  // It is in no layout, or each step would lay out the whole window.
  breadcrumb_->setParent(breadcrumbRoom_);
  breadcrumbRoom_->installEventFilter(this);

  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(8, 5, 12, 5);
  layout->setSpacing(2);
  for (QWidget* widget : {rewind, back, play_, forward}) layout->addWidget(widget);
  for (QWidget* widget : {stride_, speed_}) {
    layout->addSpacing(4);
    layout->addWidget(widget);
  }
  layout->addSpacing(10);
  layout->addWidget(scrubber_, 4);
  layout->addWidget(breadcrumbRoom_, 5);

  connect(rewind, &QToolButton::clicked, this, [this] { player_.scrubTo(0); });
  connect(back, &QToolButton::clicked, this, [this] { player_.stepOnce(-1); });
  connect(forward, &QToolButton::clicked, this, [this] { player_.stepOnce(1); });
  connect(play_, &QToolButton::clicked, this, [this] { player_.setPlaying(!player_.playing()); });
  connect(stride_, &QComboBox::activated, this,
          [this] { player_.setStride(static_cast<Stride>(stride_->currentData().toInt())); });
  connect(speed_, &QComboBox::activated, this,
          [this] { player_.setSpeed(speed_->currentData().toDouble()); });
  connect(scrubber_, &QSlider::valueChanged, &player, &Player::scrubTo);
  connect(&model, &WorkspaceModel::opened, this, &Transport::reset);
  connect(&player, &Player::changed, this, &Transport::showState);
  connect(&model, &WorkspaceModel::changed, this, &Transport::showCursor);
}

bool Transport::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::Resize) return false;
  breadcrumb_->resize(breadcrumbRoom_->size());
  showCursor();
  return false;
}

void Transport::reset() {
  const PolygonActivity* polygon = model_.polygon();
  setVisible(polygon != nullptr ? polygon->study().input.topic != Topic::Shape &&
                                      polygon->study().input.topic != Topic::Pair
                                : model_.workspace().hasSubject);
  setEnabled(!model_.view().locked);
  stride_->clear();
  const auto offer = [&](const QString& name, Stride stride) {
    stride_->addItem(name, static_cast<int>(stride));
  };
  if (polygon != nullptr) {
    offer(loopName(polygon->study().input.topic), Stride::Iteration);
  } else {
    offer("by frame", Stride::Frame);
    offer("by substep", Stride::Substep);
    offer("by phase", Stride::Phase);
    offer("by iteration", Stride::Iteration);
    offer("by impulse", Stride::Impulse);
  }
  offer("by stage", Stride::Event);

  std::set<double> speeds(Player::speeds.begin(), Player::speeds.end());
  speeds.insert(player_.speed());
  speed_->clear();
  for (const double speed : speeds) speed_->addItem(toQt(say("{}×", {speed})), speed);
}

void Transport::showState() {
  play_->setIcon(themedIcon(player_.playing() ? "pause" : "play"));
  stride_->setCurrentIndex(stride_->findData(static_cast<int>(player_.stride())));
  speed_->setCurrentIndex(speed_->findData(player_.speed()));
}

void Transport::showCursor() {
  const QSignalBlocker quiet(scrubber_);
  scrubber_->setRange(0, model_.activity().lastPosition());
  scrubber_->setValue(model_.activity().position());
  QString text = toQt(breadcrumb(model_.workspace()));
  if (const std::optional<double> reached = player_.slowedTo())
    text = QString("heavy scene: slowed to %1× · ").arg(*reached, 0, 'g', 2) + text;
  breadcrumb_->setText(
      breadcrumb_->fontMetrics().elidedText(text, Qt::ElideMiddle, breadcrumb_->width()));
}

}  // namespace impulse
