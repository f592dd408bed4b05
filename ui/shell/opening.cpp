#include "ui/shell/opening.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>

#include "course/lesson/scene_page.h"
#include "formats/points/point_list.h"
#include "formats/text/files.h"
#include "lab/experiment/experiment.h"
#include "ui/panels/side_panel.h"
#include "ui/polygon/points_dialog.h"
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
  if (static_cast<std::size_t>(text.size()) > limits::fileBytes)
    throw InputError("That is more text than the limit of 32 MiB.");
  window.session().player.setPlaying(false);
  const bool forSandbox = window.sandbox().active() && !window.course().atHome();
  PointsDialog dialog(text, name, forSandbox, &window);
  if (dialog.exec() != QDialog::Accepted) return;
  if (forSandbox) return window.sandbox().addPolygon(dialog.points());
  window.course().open(lessonOfPoints(dialog.points(), 1, "Your polygon"));
}

// Null if a log cannot be shown now.
const SceneActivity* sceneForLog(MainWindow& window) {
  return window.course().atHome() || window.session().model.view().locked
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

}  // namespace

bool isTableFile(const QString& path) {
  static const QRegularExpression ofScene(R"re("(bodies|settings|format|joints)"\s*:)re");
  const QFileInfo file(path);
  const QString ending = file.suffix().toLower();
  if (!file.isFile() || ending == "md" || ending == toQt(experimentEnding)) return false;
  const QString text = toQt(readTextFile(path.toStdString()));
  if (text.contains(ofScene)) return looksLikeLog(text.toStdString(), true);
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
      [file = path.toStdString()] { return loadFile(file); }, done);
}

void openEmptySandbox(MainWindow& window) {
  window.course().open(Document{emptySandbox()});
}

void openFile(MainWindow& window, const QString& path, const std::function<void()>& then) {
  reporting(window, [&] {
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
      &window, "Open", {},
      "Scenes, experiments, lessons and points (*.json *.ilab *.md "
      "*.csv *.tsv *.txt *.svg *.wkt *.geojson *.tmx *.tmj *.yaml *.prefab);;All files (*)");
  if (!path.isEmpty()) openFile(window, path);
}

void chooseAndCompareLog(MainWindow& window) {
  window.session().player.setPlaying(false);
  const QString path = QFileDialog::getOpenFileName(
      &window, "Compare with a log of this scene", {},
      "Logs (*.csv *.tsv *.txt *.log *.jsonl *.ndjson *.json);;All files (*)");
  if (!path.isEmpty()) reporting(window, [&] { compareLog(window, path); });
}

void openData(MainWindow& window, const QMimeData* data) {
  const QList<QUrl> urls = data != nullptr ? data->urls() : QList<QUrl>{};
  if (urls.empty() || !urls.front().isLocalFile())
    return reporting(window, [&] {
      const QString text = data != nullptr ? data->text() : "";
      const std::string plain = QString(text).remove('\r').toStdString();
      // In the sandbox, a table with a column "x" is more likely a body's points.
      if (sceneForLog(window) != nullptr && plain.size() <= limits::fileBytes &&
          looksLikeLog(plain, !window.sandbox().active()))
        return compareLog(window, {}, plain);
      openPoints(window, text, "the text");
    });
  // A scene and its log may come together, in either order.
  QStringList paths;
  for (const QUrl& url : urls.mid(0, 2))
    paths.insert(url.path().endsWith(".json") || url.path().endsWith(".ilab") ? 0 : paths.size(),
                 url.toLocalFile());
  if (paths.size() == 1) return openFile(window, paths[0]);
  openFile(window, paths[0], [&window, second = paths[1]] { openFile(window, second); });
}

void openInSandbox(MainWindow& window) {
  if (!window.session().model.workspace().sandbox)
    reporting(window, [&] { window.documentFile().editOpenPage(); });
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
