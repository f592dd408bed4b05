#include "ui/shell/file_actions.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QRegularExpression>

#include "course/lesson/lesson_reader.h"
#include "formats/report/worked_report.h"
#include "formats/text/files.h"
#include "ui/charts/charts_panel.h"
#include "ui/charts/figure_export.h"
#include "ui/charts/figure_source.h"
#include "ui/lesson/lesson_files.h"
#include "ui/shell/canvas_export.h"
#include "ui/shell/export_dialog.h"
#include "ui/shell/handout.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

ExportOptions optionsFor(MainWindow& window) {
  return {.title = window.session().page().title, .caption = settingsCaption(window.session())};
}

// Asks for a path, and calls save(path), which may put in its place what was saved.
void saveAs(MainWindow& window, const QString& ending, const std::function<void(QString&)>& save,
            const std::string& title = {}) {
  const QString name = suggestedName(title.empty() ? window.session().page().title : title);
  QString saved = askWhereToSave(window, "Export", name + "." + ending);
  if (saved.isEmpty()) return;
  try {
    save(saved);
    window.notices().inform("Saved " + saved);
  } catch (const InputError& error) {
    window.notices().warn(QString("The export failed. ") + error.what());
  }
}

}  // namespace

QString suggestedName(const std::string& title) {
  static const QRegularExpression gaps("[^\\p{L}\\p{N}]+");
  static const QRegularExpression ending("(\\.scene)?\\.json$");
  const QString name =
      toQt(title).toLower().remove(ending).split(gaps, Qt::SkipEmptyParts).join('-').left(60);
  return name.isEmpty() ? "chart" : name;
}

QString askWhereToSave(MainWindow& window, const QString& heading, const QString& offered) {
  const QString ending = QFileInfo(offered).suffix();
  window.session().setPlaying(false);
  QFileDialog dialog(&window, heading, {}, QString("%1 (*.%2)").arg(ending.toUpper(), ending));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(ending);
  dialog.selectFile(offered);
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

void chooseAndExportTable(MainWindow& window) {
  const PolygonActivity* polygon = window.session().polygon();
  if (polygon == nullptr || !polygon->study().valid()) return;
  const WorkedTable table(polygon->study().hull.vertices);
  saveAs(window, "csv", [&](const QString& path) { saveCsv(path.toStdString(), table.csv()); });
}

void chooseAndCopyLesson(MainWindow& window) {
  window.session().setPlaying(false);
  if (window.course().lesson().files.empty())
    return window.notices().inform("This is no lesson. Save it instead.");
  const Lesson lesson = window.course().lesson();  // It may be reloaded while the dialog is open.
  QFileDialog dialog(&window, "Name a new folder for the copy");
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setOption(QFileDialog::DontConfirmOverwrite);
  dialog.selectFile("my-" + suggestedName(lesson.title));
  if (dialog.exec() != QDialog::Accepted) return;
  const QString folder = dialog.selectedFiles().front();
  try {
    copyLesson(lesson, folder.toStdString());
    const std::string copy =
        QDir(folder).filePath(QFileInfo(toQt(lesson.path)).fileName()).toStdString();
    window.course().open(openLessonOrScene(copy, window.typesetter()), window.course().pageIndex());
    window.notices().warn("This is your copy. Edit " + toQt(copy) +
                          "; the window follows each save.");
  } catch (const InputError& error) {
    window.notices().warn(error.what());
  }
}

void chooseAndExportHandout(MainWindow& window) {
  Lesson lesson = window.course().lesson();
  if (window.course().atWork()) lesson.pages[0] = window.session().snapshot();
  saveAs(
      window, "pdf",
      [&](const QString& path) {
        // From its files, since the window may be showing the last good version.
        exportHandout(
            lesson.id.empty() ? lesson : openLessonOrScene(lesson.path, window.typesetter()),
            window.typesetter(), path.toStdString());
      },
      lesson.title);
}

void chooseAndExportCharts(MainWindow& window, const QString& ending) {
  saveAs(window, ending, [&](const QString& path) {
    exportFigure(window.charts().figure(), path.toStdString(), optionsFor(window));
  });
}

void previewAndExportCharts(MainWindow& window) {
  window.session().setPlaying(false);
  ExportDialog dialog(window.session(), &window);
  if (dialog.exec() != QDialog::Accepted) return;
  saveAs(window, dialog.ending(), [&](const QString& path) {
    exportFigure(figureOf(window.session(), dialog.specs()), path.toStdString(), dialog.options());
  });
}

void copyChartCommand(MainWindow& window) {
  try {
    QGuiApplication::clipboard()->setText(toQt(chartCommandLine(
        window.session(), window.session().page().charts, optionsFor(window), "chart.svg")));
    window.notices().inform("Copied the command that makes these charts.");
  } catch (const InputError& error) {
    window.notices().warn(error.what());
  }
}

void chooseAndExportCanvas(MainWindow& window, const QString& ending) {
  saveAs(window, ending, [&](const QString& path) { exportCanvas(window.canvas(), path); });
}

void chooseAndExportFrames(MainWindow& window) {
  window.session().setPlaying(false);
  const std::optional<FrameRange> range = askForFrames(window.session(), &window);
  if (!range) return;
  // Now, or it could expire between two frames and change the size of the canvas.
  window.notices().hide();
  saveAs(window, "png", [&](QString& path) {
    path = exportFrames(window.session(), window.canvas(), *range, path);
  });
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
