#pragma once

#include <QString>

namespace impulse {

class MainWindow;

// Each reports a failure in the window's notice bar, and leaves what is open as it was.

void chooseAndExportTable(MainWindow& window);
void chooseAndExportHandout(MainWindow& window);
/// `ending` is "svg", "pdf", "png" or "csv".
void chooseAndExportCharts(MainWindow& window, const QString& ending);
void previewAndExportCharts(MainWindow& window);
void copyChartCommand(MainWindow& window);
void copyChartImage(MainWindow& window);
void copyChartData(MainWindow& window);

/// `ending` is "svg" or "png".
void chooseAndExportCanvas(MainWindow& window, const QString& ending);
/// Asks for a range of the timeline, and saves the canvas at each step as a numbered PNG.
void chooseAndExportFrames(MainWindow& window);

}  // namespace impulse
