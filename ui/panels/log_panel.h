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
  LogPanel(Player& player, ChartSet& charts, Editor& editor, const Worker& windowsWorker);

  /// The scene or the log has changed, so they must be compared again.
  void outdate();

 signals:
  /// The cursor is inside the step that differs.
  void debuggerWanted();

 private:
  void refresh() override;
  void present(Comparison comparison);
  void showChanges();
  void presentOnly(const std::string& message);
  void goToDeparture();
  void debugStep();
  void tryCause();
  void setPixelsPerMeter();
  void setOrigin();

  Player& player_;
  ChartSet& charts_;
  Editor& editor_;
  const Worker& windowsWorker_;
  Worker comparer_;  ///< With no dialog, so that the page opens and stays usable meanwhile.
  Comparison comparison_;
  bool current_ = false;
  QLabel* changes_;
  QLabel* report_;
  QCheckBox* yDown_;
  QCheckBox* clockwise_;
  QCheckBox* degrees_;
  QLineEdit* pixels_;
  QLineEdit* origin_;
  QLineEdit* tolerance_;
  QPushButton* goTo_;
  QPushButton* debug_;
  QPushButton* tryCause_;
};

}  // namespace impulse
