#include "ui/shell/export_actions.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMessageBox>
#include <QTimer>

#include "course/curriculum/curriculum.h"
#include "course/lesson/lesson_reader.h"
#include "formats/report/worked_report.h"
#include "formats/text/files.h"
#include "ui/charts/charts_panel.h"
#include "ui/export/animation_dialog.h"
#include "ui/export/animation_file.h"
#include "ui/export/canvas_picture.h"
#include "ui/export/chart_command_line.h"
#include "ui/export/export_memory.h"
#include "ui/export/figure_dialog.h"
#include "ui/handout/handout.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/progress_dialog.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

ExportOptions optionsFor(MainWindow& window, const Figure& figure) {
  return ExportMemory(window.preferences()).options(window.session().model.workspace(), figure);
}

// It starts in the folder of the last export. Empty if the user backs out.
QString askWhereToExport(MainWindow& window, const QString& ending, const QStringList& endings,
                         const std::string& title = {}) {
  ExportMemory memory(window.preferences());
  const QString name =
      suggestedName(title.empty() ? window.session().model.workspace().title : title) + "." +
      ending;
  QString path = askWhereToSave(
      window, "Export", memory.folder().isEmpty() ? name : QDir(memory.folder()).filePath(name),
      endings);
  if (!path.isEmpty()) {
    memory.keepFolderOf(path);
    memory.keepEnding(endings, endingOf(path.toStdString()));
  }
  return path;
}

void reportSaved(MainWindow& window, const QString& what) {
  window.notices().confirm("Saved " + what);
}

void reportFailure(MainWindow& window, const InputError& error) {
  if (dynamic_cast<const Canceled*>(&error) != nullptr)
    return window.notices().inform("Canceled. Nothing was saved.");
  window.notices().warn(QString("The export failed. ") + error.what());
}

void attemptExport(MainWindow& window, const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    reportFailure(window, error);
  }
}

void saveFigure(MainWindow& window, const Figure& figure, const ExportOptions& options,
                const QString& ending) {
  const QString path = askWhereToExport(window, ending, figureEndings(), options.title);
  if (path.isEmpty()) return;
  const std::string advice = exportFigure(figure, path.toStdString(), options);
  advice.empty() ? reportSaved(window, path)
                 : window.notices().warn("Saved " + path + ", but " + toQt(advice) + ".");
}

// Drawing needs this thread, so it does a picture at each turn of the event loop.
template <class File>
void drawUnderDialog(MainWindow& window, const QString& label, const std::shared_ptr<File>& file,
                     const std::function<void()>& then = {}) {
  auto* dialog = new ProgressDialog(&window);
  auto* turns = new QTimer(dialog);
  QObject::connect(dialog, &QDialog::finished, turns, [&window, dialog, turns, file](int result) {
    turns->stop();
    dialog->deleteLater();
    if (result == QDialog::Accepted) return;
    file->saved().isEmpty() ? reportFailure(window, Canceled())
                            : reportSaved(window, file->saved());
  });
  QObject::connect(turns, &QTimer::timeout, dialog, [&window, dialog, file, then] {
    try {
      file->addNext();
      if (file->done() < file->count()) return;
      reportSaved(window, file->saved());
      if (then) then();
    } catch (const InputError& error) {
      reportFailure(window, error);
    }
    dialog->accept();
  });
  dialog->follow(label, [file] {
    return static_cast<double>(file->done()) / static_cast<double>(file->count());
  });
  turns->start(0);
}

void listRewordings(MainWindow& window, const std::vector<Rewording>& changes) {
  auto* box = new QMessageBox(QMessageBox::Information, "Reworded for paper",
                              "The handout is saved. Some sentences spoke of keys or panels, and "
                              "were reworded or left out. To keep one as it is, write "
                              "[the sentence](show:always).",
                              QMessageBox::Close, &window);
  QStringList lines;
  for (const Rewording& change : changes) lines << toQt(describe(change));
  box->setObjectName("rewordings");
  box->setTextFormat(Qt::PlainText);
  box->setDetailedText(lines.join("\n\n"));
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setModal(false);
  box->show();
}

// `print` runs on the worker.
void exportHandout(MainWindow& window, const std::string& title, Answers answers,
                   const std::function<Printout()>& print) {
  const std::string name = title + (answers == Answers::LeftOut ? " without answers" : "");
  const std::string path = askWhereToExport(window, "pdf", {"pdf"}, name).toStdString();
  if (path.empty()) return;
  window.session().worker.run(
      "Running the pages…", &window,
      [path, print] {
        checkHandoutPath(path);
        return print();
      },
      [&window, path](Printout printout) {
        const auto tell = [&window, changes = printout.changes] {
          if (!changes.empty()) listRewordings(window, changes);
        };
        drawUnderDialog(
            window, "Drawing the pages…",
            std::make_shared<HandoutFile>(std::move(printout), window.typesetter(), path), tell);
      },
      [&window](const InputError& error) { reportFailure(window, error); });
}

}  // namespace

void chooseAndExportTable(MainWindow& window) {
  const PolygonActivity* polygon = window.session().model.polygon();
  if (polygon == nullptr || !polygon->study().valid())
    return window.notices().warn("These points make no polygon, so there is no table to save.");
  const WorkedTable table(polygon->study().hull.vertices);
  const QString path = askWhereToExport(window, "csv", {"csv"});
  if (path.isEmpty()) return;
  attemptExport(window, [&] {
    if (endingOf(path.toStdString()) != "csv")
      throw InputError(Origin(path.toStdString()), "the table is CSV; end the name in .csv");
    saveCsv(path.toStdString(), table.csv());
    reportSaved(window, path);
  });
}

void chooseAndExportHandout(MainWindow& window, Answers answers) {
  const Course& course = window.course();
  LessonOrDocument shown;
  if (const Document* document = course.atDocument() ? course.document() : nullptr) {
    shown = Document{course.documentWorkspace(), document->name, {}, document->page};
  } else {
    shown = *course.lesson();
  }
  // A lesson from its files, since the window may be showing the last good version.
  exportHandout(window, course.titleOf(course.lessonIndex()), answers,
                [shown, answers, file = course.inLesson() ? course.lesson()->path : ""] {
                  return printoutOf(file.empty() ? shown : loadFile(file), answers);
                });
}

void chooseAndExportCourseHandout(MainWindow& window, Answers answers) {
  if (window.course().atMap() || window.course().inCurriculum()) {
    const Curriculum course = *window.course().curriculum();
    return exportHandout(window, course.title, answers,
                         [course, answers] { return printoutOf(course, answers); });
  }
  exportHandout(window, "Impulse Lab", answers, [answers] {
    return printoutOf(loadCurriculum(std::string(builtInLessons)), answers);
  });
}

void previewAndExportCharts(MainWindow& window) {
  window.session().player.setPlaying(false);
  attemptExport(window, [&] {
    ExportMemory memory(window.preferences());
    FigureDialog dialog(window.session().model.workspace(), memory, &window);
    if (dialog.exec() == QDialog::Accepted)
      saveFigure(window, dialog.figure(), dialog.options(), dialog.ending());
  });
}

void chooseAndExportCharts(MainWindow& window, const QString& ending) {
  attemptExport(window, [&] {
    const Figure figure = window.charts().figure();
    saveFigure(window, figure, optionsFor(window, figure), ending);
  });
}

void copyChartCommand(MainWindow& window) {
  try {
    const QString ending = ExportMemory(window.preferences()).ending(figureEndings());
    QGuiApplication::clipboard()->setText(toQt(chartCommandLine(
        window.session().model.workspace(), window.session().charts.specs(),
        optionsFor(window, window.charts().figure()), "chart." + ending.toStdString())));
    window.notices().confirm("Copied the command that makes these charts.");
  } catch (const InputError& error) {
    window.notices().warn(error.what());
  }
}

void copyChartImage(MainWindow& window) {
  attemptExport(window, [&] {
    const Figure figure = window.charts().figure();
    const ExportOptions options = optionsFor(window, figure);
    QGuiApplication::clipboard()->setImage(imageOf(figurePicture(figure, options), dpiOf(options)));
    window.notices().confirm("Copied the charts as an image.");
  });
}

void copyChartData(MainWindow& window) {
  attemptExport(window, [&] {
    QGuiApplication::clipboard()->setText(toQt(figureCsv(window.charts().figure())));
    window.notices().confirm("Copied the charts' data as CSV.");
  });
}

void chooseAndExportCanvas(MainWindow& window, const QString& ending) {
  const QString path = askWhereToExport(window, ending, {"svg", "pdf", "png"});
  if (path.isEmpty()) return;
  attemptExport(window, [&] {
    savePicture(croppedPicture(window.canvas(), window.session().model.workspace()),
                path.toStdString(), 2 * pixelsPerInch);
    reportSaved(window, path);
  });
}

void previewAndExportAnimation(MainWindow& window) {
  window.session().player.setPlaying(false);
  ExportMemory memory(window.preferences());
  AnimationDialog dialog(window.session().model.workspace(), worldInView(window.canvas()), memory,
                         &window);
  if (dialog.exec() != QDialog::Accepted) return;
  const std::string path =
      askWhereToExport(window, dialog.ending(), animationEndings()).toStdString();
  if (path.empty()) return;
  window.session().worker.run(
      "Running the scene…", &window,
      [path, workspace = dialog.workspace(),
       span = suitedTo(endingOf(path), dialog.span())]() mutable {
        checkOutputPath(path, animationEndings());
        return storyboardOf(std::move(workspace), span);
      },
      [&window, path, style = dialog.frameStyle()](Storyboard storyboard) {
        const auto file = std::make_shared<AnimationFile>(std::move(storyboard), style, path);
        drawUnderDialog(window, QString("Drawing %1 pictures…").arg(file->count()), file);
      },
      [&window](const InputError& error) { reportFailure(window, error); });
}

}  // namespace impulse
