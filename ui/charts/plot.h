#pragma once

#include <QChart>

#include "engine/math/aabb.h"
#include "ui/charts/axis_scale.h"
#include "ui/charts/chart_style.h"
#include "ui/charts/shaped_text.h"

class QLineSeries;

namespace impulse {

/// One chart as a graphics item, for the window and for export. Qt Charts draws the lines, and all
/// else is painted around them: its own axes lay out their labels anew at every change of range.
class Plot final : public QChart {
 public:
  /// How it is fitted to a page, among others.
  struct Fit {
    Range y{-infinity, infinity};  ///< The part to show. An infinite end follows the data.
    bool labelsX = true;
    double leastLeft = 0;  ///< Of the plot area.
    double padding = 6;

    bool operator==(const Fit&) const = default;
  };

  explicit Plot(int fontPixels);

  /// For the next `present`.
  void setFit(const Fit& fit);

  /// Returns whether more than the cursor has changed.
  bool present(Chart chart, const Theme& theme, QSizeF size);
  const Chart& shown() const { return chart_; }

  /// For a view that keeps a picture of the rest, and calls `paintCursor` over it.
  void leaveOutCursor() { paintsCursor_ = false; }
  /// Ahead of the next `present`. Past the samples that it has so far, it waits at their end.
  void moveCursor(double x);
  /// What the cursor covers; empty without one.
  QRectF cursorBox() const;
  void paintCursor(QPainter& painter) const;

  /// The x value at a point of the item.
  double valueAt(QPointF point) const;
  QPointF positionOf(double x, double y) const;
  Range xRange() const { return {xScale_.valueAt(xScale_.lower), xScale_.valueAt(xScale_.upper)}; }

  /// Shows the values of the sample nearest to a point of the item, or stops.
  void hover(std::optional<QPointF> point);
  /// Those values, a line each, after the x.
  QStringList readout() const;

  void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

 private:
  const std::vector<Series>& drawn() const { return chart_.range ? zoomed_ : chart_.series; }
  bool cutsLines() const { return fit_.y != Fit().y; }
  bool hasLine(std::size_t series) const {
    return chart_.marks != Chart::Marks::Bars || series > 0;
  }
  /// Where in the item a value in plotted units lies.
  double xOf(double plotted) const;
  double yOf(double plotted) const;
  double layOutHeading(double width);
  void rescale(QSizeF size);
  void fillLines();
  void paintAxes(QPainter& painter) const;
  void paintLegend(QPainter& painter) const;
  void paintMarks(QPainter& painter) const;
  void paintCutLines(QPainter& painter) const;

  std::optional<std::size_t> hoveredSample() const;

  Chart chart_;
  Fit fit_;
  std::vector<Series> zoomed_;  ///< Its series within its range, if it has one.
  std::optional<QPointF> hover_;
  const Theme* theme_ = nullptr;
  bool paintsCursor_ = true;
  bool cursorLeads_ = false;
  ShapedText text_, headingText_;
  QString heading_;
  std::vector<QPen> pens_;
  std::vector<LegendEntry> legend_;
  AxisScale xScale_, yScale_;
  std::vector<QLineSeries*> lines_;
};

}  // namespace impulse
