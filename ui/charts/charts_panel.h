#pragma once

#include <QWidget>

#include "ui/models/session.h"

class QHBoxLayout;
class QMenu;
class QPushButton;

namespace impulse {

class ChartView;

/// The page's charts side by side, with the switch between time and iterations.
class ChartsPanel : public QWidget {
  Q_OBJECT

 public:
  /// The export button shows `exportMenu`.
  ChartsPanel(Session& session, QMenu* exportMenu);

  /// What is on show, with every sample.
  Figure figure() const;
  void toggleByIteration();

 private:
  void setByIteration(bool byIteration);
  void addView();
  std::optional<ChartSpec> specOf(std::size_t view) const;
  void follow();
  void refresh();
  void showButtons();
  void takeFigures();
  void presentSome(std::size_t count);

  Session& session_;

  std::vector<ChartView*> views_;
  std::vector<ChartSpec> specOfView_;  ///< Of the views that are on show.
  QHBoxLayout* row_;
  QPushButton* overTime_;
  QPushButton* byIteration_;
  QPushButton* add_;
  Figure due_;  ///< A chart for each view; those before `presented_` are used up.
  std::size_t presented_ = 0;
  bool givenUp_ = false;  ///< The user would not wait for these charts.
};

}  // namespace impulse
