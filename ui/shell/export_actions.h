#pragma once

#include <QString>

#include "ui/handout/printout.h"

namespace impulse {

class MainWindow;

// Each reports a failure in the window's notice bar, and leaves what is open as it was. An `ending`
// is only what the file dialog offers: the name that the user gives decides the format.

void chooseAndExportTable(MainWindow& window);
void chooseAndExportHandout(MainWindow& window, Answers answers);
/// Of the course that the lesson on show belongs to.
void chooseAndExportCourseHandout(MainWindow& window, Answers answers);

void previewAndExportCharts(MainWindow& window);
// These three take the options that the preview was last left with.
void chooseAndExportCharts(MainWindow& window, const QString& ending);
void copyChartCommand(MainWindow& window);
void copyChartImage(MainWindow& window);
void copyChartData(MainWindow& window);

void chooseAndExportCanvas(MainWindow& window, const QString& ending);
void previewAndExportAnimation(MainWindow& window);

}  // namespace impulse
