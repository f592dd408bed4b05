#pragma once

#include "ui/models/debug_model.h"
#include "ui/panels/scene_panel.h"

class QLabel;
class QPushButton;
class QTreeView;

namespace impulse {

class EventTreeModel;

/// The paused frame as a tree, with the buttons that step through it.
class EventsPanel : public ScenePanel {
  Q_OBJECT

 public:
  EventsPanel(Player& player, DebugModel& debugger);

 private:
  void refresh() override;
  void forget() override;

  Player& player_;
  DebugModel& debugger_;
  EventTreeModel* model_;
  QTreeView* tree_;
  QPushButton* follow_;
  QLabel* hint_;
};

}  // namespace impulse
