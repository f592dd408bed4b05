#include "ui/shell/export_actions.h"

#include <QClipboard>
#include <QGuiApplication>

#include "course/lesson/lesson_reader.h"
#include "formats/report/worked_report.h"
#include "formats/text/files.h"
#include "ui/charts/charts_panel.h"
#include "ui/charts/figure_export.h"
#include "ui/charts/figure_source.h"
#include "ui/shell/canvas_export.h"
#include "ui/shell/export_dialog.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/handout.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

ExportOptions optionsFor(MainWindow& window) {
  return {.title = window.session().model.workspace().title,
          .caption = settingsCaption(window.session().model.workspace())};
}

QString askWhereToExport(MainWindow& window, const QString& ending, const std::string& title = {}) {
  const QString name =
      suggestedName(title.empty() ? window.session().model.workspace().title : title);
  return askWhereToSave(window, "Export", name + "." + ending);
}

void reportSaved(MainWindow& window, const QString& what) {
  window.notices().inform("Saved " + what);
}

void reportFailure(MainWindow& window, const QString& cause) {
  window.notices().warn("The export failed. " + cause);
}

// Asks for a path, and calls save(path).
void saveAs(MainWindow& window, const QString& ending,
            const std::function<void(const QString&)>& save) {
  const QString path = askWhereToExport(window, ending);
  if (path.isEmpty()) return;
  try {
    save(path);
    reportSaved(window, path);
  } catch (const InputError& error) {
    reportFailure(window, error.what());
  }
}

}  // namespace

void chooseAndExportTable(MainWindow& window) {
  const PolygonActivity* polygon = window.session().model.polygon();
  if (polygon == nullptr || !polygon->study().valid()) return;
  const WorkedTable table(polygon->study().hull.vertices);
  saveAs(window, "csv", [&](const QString& path) { saveCsv(path.toStdString(), table.csv()); });
}

void chooseAndExportHandout(MainWindow& window) {
  const Course& course = window.course();
  const QString path = askWhereToExport(window, "pdf", course.titleOf(course.lessonIndex()));
  if (path.isEmpty()) return;
  LessonOrDocument shown;
  if (const Document* document = course.atDocument() ? course.document() : nullptr) {
    shown = Document{course.documentWorkspace(), document->name, {}, document->page};
  } else {
    shown = *course.lesson();
  }
  window.session().worker.run(
      "Running the pages…", &window,
      // A lesson from its files, since the window may be showing the last good version.
      [shown = std::move(shown), file = course.inLesson() ? course.lesson()->path : ""]() mutable {
        return openAllPages(file.empty() ? std::move(shown) : loadFile(file));
      },
      [&window, path](const OpenLesson& source) {
        exportHandout(source, window.typesetter(), path.toStdString());
        reportSaved(window, path);
      },
      [&window](const InputError& error) { reportFailure(window, error.what()); });
}

void chooseAndExportCharts(MainWindow& window, const QString& ending) {
  saveAs(window, ending, [&](const QString& path) {
    exportFigure(window.charts().figure(), path.toStdString(), optionsFor(window));
  });
}

void previewAndExportCharts(MainWindow& window) {
  window.session().player.setPlaying(false);
  ExportDialog dialog(window.session().model.workspace(), &window);
  if (dialog.exec() != QDialog::Accepted) return;
  saveAs(window, dialog.ending(), [&](const QString& path) {
    exportFigure(figureOf(window.session().model.workspace(), dialog.specs()), path.toStdString(),
                 dialog.options());
  });
}

void copyChartCommand(MainWindow& window) {
  try {
    QGuiApplication::clipboard()->setText(
        toQt(chartCommandLine(window.session().model.workspace(), window.session().charts.specs(),
                              optionsFor(window), "chart.svg")));
    window.notices().inform("Copied the command that makes these charts.");
  } catch (const InputError& error) {
    window.notices().warn(error.what());
  }
}

void chooseAndExportCanvas(MainWindow& window, const QString& ending) {
  saveAs(window, ending, [&](const QString& path) { exportCanvas(window.canvas(), path); });
}

void chooseAndExportFrames(MainWindow& window) {
  window.session().player.setPlaying(false);
  const std::optional<FrameRange> range = askForFrames(window.session().model.workspace(), &window);
  if (!range) return;
  // Now, or it could expire between two frames and change the size of the canvas.
  window.notices().hide();
  const QString path = askWhereToExport(window, "png");
  if (path.isEmpty()) return;
  try {
    const auto* frames = new FrameExport(window.session().model, window.session().player,
                                         window.canvas(), *range, path);
    QObject::connect(frames, &FrameExport::saved, &window,
                     [&window](const QString& what) { reportSaved(window, what); });
    QObject::connect(frames, &FrameExport::failed, &window,
                     [&window](const QString& cause) { reportFailure(window, cause); });
  } catch (const InputError& error) {
    reportFailure(window, error.what());
  }
}

void copyChartImage(MainWindow& window) {
  QGuiApplication::clipboard()->setImage(figureImage(window.charts().figure(), optionsFor(window)));
  window.notices().inform("Copied the charts as an image.");
}

void copyChartData(MainWindow& window) {
  QGuiApplication::clipboard()->setText(toQt(figureCsv(window.charts().figure())));
  window.notices().inform("Copied the charts' data as CSV.");
}

}  // namespace impulse
