#pragma once

#include "ui/models/editor.h"
#include "ui/panels/scene_panel.h"

class QComboBox;
class QLineEdit;

namespace impulse {

class RemovableList;

/// Forks the scene with other settings, and lists the forks.
class RunsPanel : public ScenePanel {
  Q_OBJECT

 public:
  explicit RunsPanel(Editor& editor);

 private:
  void offerIdeas();
  void add(const QString& text);
  void refresh() override;

  Editor& editor_;
  QStringList offered_;
  QComboBox* ideas_;
  QLineEdit* setting_;
  RemovableList* list_;
};

}  // namespace impulse
