#pragma once

#include <QWidget>

#include "lab/explain/explanation.h"
#include "ui/formula/typesetter.h"
#include "ui/models/chart_set.h"
#include "ui/models/player.h"
#include "ui/models/selection.h"

namespace impulse {

/// The formula of the event under the cursor, with its numbers in it. Between frames it lists the
/// selection's quantities, and a click on one charts it.
class Inspector : public QWidget {
  Q_OBJECT

 public:
  Inspector(const WorkspaceModel& model, const Player& player, Selection& selection,
            ChartSet& charts, Typesetter& typesetter);

  const Explanation& shown() const { return shown_; }
  /// Where one of its readings is. Here and below, places are as before they are magnified.
  QRectF rowOf(std::size_t reading) const;
  /// Where each colored symbol of its formulas is, and its color role.
  std::vector<std::pair<QRectF, QString>> terms() const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  void refresh();
  void typesetLines();
  /// The quantity whose row is at a point, or empty.
  std::string quantityAt(QPointF point) const;
  void paintChartMark(QPainter& painter, QPointF center, bool charted) const;
  /// Returns the height; draws only with a painter.
  double layOut(QPainter* painter) const;

  const WorkspaceModel& model_;
  Selection& selection_;
  ChartSet& charts_;
  Typesetter& typesetter_;
  Explanation shown_;
  std::vector<Formula> lines_;
  QTimer retry_;
  mutable std::vector<QTransform> placements_;  ///< Of each line, by the last layout.
};

}  // namespace impulse
