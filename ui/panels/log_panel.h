#pragma once

#include "lab/compare/comparison.h"
#include "ui/models/chart_set.h"
#include "ui/models/editor.h"
#include "ui/panels/scene_panel.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace impulse {

/// What `impulselab compare` says of the log beside the run, and a way to try its cause.
class LogPanel : public ScenePanel {
  Q_OBJECT

 public:
  LogPanel(Player& player, ChartSet& charts, Editor& editor, Worker& worker);

  /// The scene or the log has changed, so they must be compared again.
  void outdate() { current_ = false; }

 signals:
  /// The cursor is inside the step that differs.
  void debuggerWanted();

 private:
  void refresh() override;
  void present(Comparison comparison);
  void goToDeparture();
  void debugStep();
  void tryCause();
  void setOrigin();

  Player& player_;
  ChartSet& charts_;
  Editor& editor_;
  Worker& worker_;
  Comparison comparison_;
  bool current_ = false;
  QLabel* report_;
  QCheckBox* yDown_;
  QCheckBox* degrees_;
  QLineEdit* pixels_;
  QLineEdit* origin_;
  QLineEdit* tolerance_;
  QPushButton* goTo_;
  QPushButton* debug_;
  QPushButton* tryCause_;
};

}  // namespace impulse
