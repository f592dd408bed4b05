#pragma once

// Changing what a scene's charts show.

#include "ui/models/chart_set.h"

class QPoint;
class QWidget;

namespace impulse {

/// Asks for a quantity's name, and charts it.
void askToChart(const WorkspaceModel& model, ChartSet& charts, QWidget* parent);

/// What can be done with one chart.
void showChartMenu(const WorkspaceModel& model, ChartSet& charts, const ChartSpec& now,
                   const Chart& chart, QWidget* parent, const QPoint& at);

}  // namespace impulse
