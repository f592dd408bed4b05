#include "ui/shell/opening.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>

#include "course/homework/hand_in.h"
#include "course/lesson/scene_page.h"
#include "formats/document/json_reader.h"
#include "formats/points/point_list.h"
#include "formats/text/files.h"
#include "formats/text/words.h"
#include "lab/experiment/experiment.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/side_panel.h"
#include "ui/polygon/points_dialog.h"
#include "ui/shell/course_actions.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

void reporting(MainWindow& window, const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    window.notices().warn(error.what());
  }
}

void openPoints(MainWindow& window, const QString& text, const QString& name) {
  window.session().player.setPlaying(false);
  const bool forSandbox = window.showsSandbox();
  PointsDialog dialog(text, name, forSandbox, &window);
  if (dialog.exec() != QDialog::Accepted) return;
  if (!forSandbox)
    window.course().open(lessonOfPoints(dialog.points(), 1, "Your polygon", dialog.isOutline()));
  else if (dialog.isOutline())
    window.sandbox().addOutline(dialog.points());
  else
    window.sandbox().addPolygon(dialog.points());
}

// Null if a log cannot be shown now.
const SceneActivity* sceneForLog(MainWindow& window) {
  return window.course().atHome() || window.session().model.view().locked ||
                 !window.session().model.workspace().hasSubject
             ? nullptr
             : window.session().model.scene();
}

// From a file, or else the text that was pasted.
void compareLog(MainWindow& window, const QString& path, const std::string& pasted = {}) {
  const SceneActivity* scene = sceneForLog(window);
  if (scene == nullptr)
    throw InputError(Origin(path.toStdString()), "this is a log; open its scene first");
  const std::string name = path.isEmpty() ? "the text" : QFileInfo(path).fileName().toStdString();
  window.session().worker.run(
      "Reading the log…", &window,
      [name, pasted, file = path.isEmpty() ? "" : QFileInfo(path).absoluteFilePath().toStdString(),
       start = scene->timeline().history().start()] {
        auto log = std::make_shared<Log>(
            readLog(file.empty() ? pasted : readTextFile(file), Origin(name), start));
        return AttachedLogs({{.name = name, .log = std::move(log), .path = file}});
      },
      [&window](const AttachedLogs& logs) {
        window.session().editor.attachLog(logs, [&window](bool done) {
          if (done) window.sidePanel().bringUp(Panel::Log);
        });
      });
}

bool hasSceneKeys(const QString& text) {
  static const QRegularExpression keys(R"re("(bodies|settings|format|joints)"\s*:)re");
  return text.contains(keys);
}

void pasteScene(MainWindow& window, const std::string& text, Vec2 at) {
  const auto read = [text] { return editable(readJson(withoutFence(text), Origin("the text"))); };
  Worker& worker = window.session().worker;
  if (window.showsSandbox())
    return worker.run("Reading the scene…", &window, read, [&window, at](const Node& scene) {
      if (window.sandbox().active()) window.sandbox().paste(scene, at);
    });
  worker.run(
      "Reading the scene…", &window, [read] { return replay({setupOfSandbox(read()), true}); },
      [&window](Workspace workspace) { window.course().open(Document{std::move(workspace)}); });
}

void pasteText(MainWindow& window, const QString& text, Vec2 at) {
  if (static_cast<std::size_t>(text.size()) > limits::fileBytes)
    throw InputError("That is more text than the limit of 32 MiB.");
  const std::string plain = QString(text).remove('\r').toStdString();
  if (hasSceneKeys(text) && !looksLikeLog(plain, true)) return pasteScene(window, plain, at);
  // In the sandbox, a table with a column "x" is more likely a body's points.
  if (sceneForLog(window) != nullptr && plain.size() <= limits::fileBytes &&
      looksLikeLog(plain, !window.sandbox().active()))
    return compareLog(window, {}, plain);
  openPoints(window, text, "the text");
}

}  // namespace

bool isTableFile(const QString& path) {
  const QFileInfo file(path);
  const QString ending = file.suffix().toLower();
  if (!file.isFile() || ending == "md" || ending == toQt(experimentEnding) ||
      namesCourse(path.toStdString()))
    return false;
  const QString text = toQt(readTextFile(path.toStdString()));
  if (hasSceneKeys(text)) return looksLikeLog(text.toStdString(), true);
  if (ending == "json" && looksLikeLog(text.toStdString(), true)) return true;
  try {
    // JSON that holds no points is more likely a scene with a mistake.
    return ending != "json" || !readPointList(text.toStdString(), {}).points.empty();
  } catch (const InputError&) {
    return text.trimmed().startsWith('[') || text.contains("\"coordinates\"") ||
           text.contains("\"polygon\"");
  }
}

void loadInBackground(MainWindow& window, const QString& path,
                      const std::function<void(LessonOrDocument)>& done) {
  window.session().worker.run(
      "Opening " + QFileInfo(path).fileName() + "…", &window,
      [file = path.toStdString(), companions = window.documentFile().companions()] {
        return loadFile(file, {}, companions);
      },
      done);
}

void openEmptySandbox(MainWindow& window) {
  window.course().open(Document{emptySandbox()});
}

void openFile(MainWindow& window, const QString& path, const std::function<void()>& then) {
  reporting(window, [&] {
    if (namesCourse(path.toStdString())) return openCourse(window, path, then);
    if (QFileInfo(path).suffix().toLower() == toQt(handInEnding))
      throw InputError(Origin(path.toStdString()),
                       R"(this is a hand-in, which an instructor grades with "course grade")");
    if (isTableFile(path)) {
      const std::string text = readTextFile(path.toStdString());
      return looksLikeLog(text,
                          !window.course().atHome() && window.session().model.scene() != nullptr)
                 ? compareLog(window, path)
                 : openPoints(window, toQt(text), QFileInfo(path).fileName());
    }
    const auto opened = [&window, path, then, readAt = QFileInfo(path).lastModified()] {
      if (!path.startsWith(':'))
        window.course().noteRecent(QFileInfo(path).absoluteFilePath().toStdString());
      // The question about unsaved work may have saved into this very file.
      if (QFileInfo(path).lastModified() != readAt) return openFile(window, path, then);
      if (then) then();
    };
    loadInBackground(window, path, [&window, opened](LessonOrDocument loaded) {
      window.course().open(std::move(loaded), 0, opened);
    });
  });
}

void chooseAndOpenFile(MainWindow& window) {
  const QString path = QFileDialog::getOpenFileName(
      &window, "Open", startFolder(window),
      "Courses, lessons, scenes, experiments and points (*.ilcourse *.json *.ilab *.md "
      "*.csv *.tsv *.txt *.svg *.wkt *.geojson *.tmx *.tmj *.yaml *.prefab);;All files (*)");
  if (!path.isEmpty()) openFile(window, path);
}

void chooseAndCompareLog(MainWindow& window) {
  window.session().player.setPlaying(false);
  const QString path = QFileDialog::getOpenFileName(
      &window, "Compare with a log of this scene", startFolder(window),
      "Logs (*.csv *.tsv *.txt *.log *.jsonl *.ndjson *.json);;All files (*)");
  if (!path.isEmpty()) reporting(window, [&] { compareLog(window, path); });
}

void openData(MainWindow& window, const QMimeData* data, std::optional<Vec2> at) {
  const QList<QUrl> urls = data != nullptr ? data->urls() : QList<QUrl>{};
  if (urls.empty() || !urls.front().isLocalFile())
    return reporting(window, [&] {
      pasteText(window, data != nullptr ? data->text() : "",
                at.value_or(window.canvas().pointedAt()));
    });
  // A scene and its log may come together, in either order.
  QStringList paths;
  for (const QUrl& url : urls.mid(0, 2))
    paths.insert(url.path().endsWith(".json") || url.path().endsWith(".ilab") ? 0 : paths.size(),
                 url.toLocalFile());
  if (paths.size() == 1) return openFile(window, paths[0]);
  openFile(window, paths[0], [&window, second = paths[1]] { openFile(window, second); });
}

void openInSandbox(MainWindow& window, const std::function<void()>& then) {
  if (window.sandbox().active()) return then ? then() : void();
  window.gestures().finish();
  window.canvas().keepCamera();
  window.session().worker.run(
      "Opening the sandbox…", &window,
      [shown = window.session().model.workspace()] { return editorOf(shown); },
      [&window, then](Workspace workspace) {
        window.documentFile().openAsEditor(std::move(workspace), then);
      });
}

void makeRecentMenu(MainWindow& window, QMenu& menu) {
  QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&] {
    menu.clear();
    for (const std::string& path : window.course().progress().recent)
      menu.addAction(toQt(path).replace("&", "&&"), &window,
                     [&window, path] { openFile(window, toQt(path)); });
    if (menu.isEmpty()) menu.addAction("No files yet")->setEnabled(false);
  });
}

}  // namespace impulse
