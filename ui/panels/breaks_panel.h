#pragma once

#include "ui/models/debug_model.h"
#include "ui/panels/scene_panel.h"

class QComboBox;
class QLineEdit;

namespace impulse {

class RemovableList;

/// Adds and lists breakpoints, and runs to them.
class BreaksPanel : public ScenePanel {
  Q_OBJECT

 public:
  explicit BreaksPanel(DebugModel& debugger);

 private:
  void add();
  void refresh() override;
  bool wantsCrossing() const;

  DebugModel& debugger_;
  QComboBox* kind_;
  QLineEdit* subject_;
  QLineEdit* value_;
  RemovableList* list_;
};

}  // namespace impulse
