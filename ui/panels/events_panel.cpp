#include "ui/panels/events_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

#include "ui/models/event_tree_model.h"
#include "ui/theme/theme.h"

namespace impulse {

EventsPanel::EventsPanel(Player& player, DebugModel& debugger)
    : player_(player),
      debugger_(debugger),
      model_(new EventTreeModel(this)),
      tree_(new QTreeView),
      follow_(
          smallButton({}, "follow", "Make Left and Right go to this constraint's impulses (W)")),
      hint_(plainLabel("Pause after frame 0 to see a frame's events.", "muted")) {
  QPushButton* into = smallButton("Into", "stepInto", "To the next event (F11)");
  QPushButton* over = smallButton("Over", "stepOver", "To the end of the constraint or pair (F10)");
  QPushButton* out =
      smallButton("Out", "stepOut", "To the end of the iteration or phase (Shift+F11)");
  hint_->setWordWrap(true);
  follow_->setCheckable(true);
  follow_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  tree_->setObjectName("eventTree");
  tree_->setAccessibleName("Events of this frame");
  tree_->setModel(model_);
  tree_->setFrameShape(QFrame::NoFrame);
  tree_->setUniformRowHeights(true);  // Or it would measure every row.
  tree_->setHeaderHidden(true);
  tree_->header()->setStretchLastSection(false);
  tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);

  auto* buttons = new QHBoxLayout;
  for (QPushButton* button : {into, over, out}) buttons->addWidget(button);
  buttons->addWidget(follow_, 1);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(10, 8, 8, 0);
  layout->addLayout(buttons);
  layout->addWidget(hint_);
  layout->addWidget(tree_, 1);

  connect(into, &QPushButton::clicked, this, [this] { player_.step(Stride::Event, 1); });
  for (QPushButton* button : {over, out}) {
    connect(button, &QPushButton::clicked, this,
            [this, isOut = button == out] { debugger_.stepGroup(isOut); });
  }
  connect(follow_, &QPushButton::clicked, this, [this] { debugger_.toggleFollowed(); });
  const auto goTo = [this](const QModelIndex& index) {
    player_.seek({scene().position(), model_->eventAt(index)});
  };
  connect(tree_, &QTreeView::clicked, this, goTo);
  connect(tree_, &QTreeView::activated, this, goTo);
}

void EventsPanel::forget() {
  model_->track(nullptr);
}

void EventsPanel::refresh() {
  const bool wanted = !player_.playing();
  model_->track(wanted ? &scene().timeline() : nullptr);
  tree_->header()->resizeSection(1, magnified(130));
  hint_->setVisible(model_->rowCount({}) == 0);
  const std::string& followed = debugger_.state().followed();
  follow_->setChecked(!followed.empty());
  follow_->setText(followed.empty() ? "Follow this constraint"
                                    : "Following " + toQt(followed).replace("&", "&&"));
  if (!wanted) return;
  const Cursor cursor = scene().timeline().cursor();
  tree_->setCurrentIndex(cursor.insideFrame() ? model_->indexOfEvent(cursor.event) : QModelIndex());
}

}  // namespace impulse
