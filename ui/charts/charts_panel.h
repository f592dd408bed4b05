#pragma once

#include <QWidget>

#include "ui/models/chart_set.h"
#include "ui/models/editor.h"

class QHBoxLayout;
class QMenu;
class QPushButton;

namespace impulse {

class ChartView;

/// The workspace's charts side by side, with the switch between time and iterations.
class ChartsPanel : public QWidget {
  Q_OBJECT

 public:
  /// The export button shows `exportMenu`.
  ChartsPanel(const WorkspaceModel& model, const Player& player, ChartSet& charts, Editor& editor,
              QMenu* exportMenu);

  /// What is on show, with every sample.
  Figure figure() const;
  void toggleByIteration();

 private:
  void setByIteration(bool byIteration);
  void addView();
  std::optional<ChartSpec> specOf(std::size_t view) const;
  void follow();
  void moveCursors();
  void refresh();
  void showButtons();
  void takeFigures();
  void presentSome(std::size_t count);

  const WorkspaceModel& model_;
  const Player& player_;
  ChartSet& charts_;
  Editor& editor_;

  std::vector<ChartView*> views_;
  std::vector<ChartSpec> specOfView_;  ///< Of the views that are on show.
  QHBoxLayout* row_;
  QPushButton* overTime_;
  QPushButton* byIteration_;
  QPushButton* add_;
  Figure due_;  ///< A chart for each view; those before `presented_` are used up.
  std::size_t presented_ = 0;
  bool failed_ = false;  ///< These charts cannot be drawn, and that has been said.
};

}  // namespace impulse
