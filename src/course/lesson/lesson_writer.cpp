#include "course/lesson/lesson_writer.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>
#include <algorithm>

#include "course/lesson/lesson_check.h"
#include "course/lesson/lesson_reader.h"
#include "formats/document/json_writer.h"
#include "formats/text/files.h"
#include "lab/experiment/experiment.h"

namespace impulse {
namespace {

// "my-lesson" is "My lesson".
std::string frontMatterFor(const QDir& folder) {
  QString title = QDir(folder.absolutePath()).dirName().replace('-', ' ').replace('_', ' ');
  title = title.left(1).toUpper() + title.mid(1);
  return "---\nformat: " + std::to_string(lessonFormat) +
         "\ntitle: " + compactJson(Node::ofText(title.toStdString())) +
         "\nsummary: One line that says what it teaches.\n---\n";
}

// JSON is YAML too.
std::string fenced(const std::string& name, const Node& map) {
  std::string text = "\n```" + name + "\n";
  for (const Node& item : map.items) text += item.key + ": " + compactJson(item) + "\n";
  return text + "```\n";
}

std::string blocksFor(const Workspace& workspace, const std::string& sceneFile) {
  Experiment experiment = experimentOf(workspace);
  if (experiment.view.camera) experiment.view.frame = experiment.view.camera;
  std::erase_if(experiment.charts, std::mem_fn(&ChartSpec::ofLog));
  const Node saved = experimentNode(experiment);
  Node subject = workspace.scene() != nullptr ? Node::ofMap({{"file", Node::ofText(sceneFile)}})
                                              : experiment.document;
  for (const char* key : {"steps", "seconds", "forks", "show", "view"}) {
    const Node* value = saved.find(key);
    if (value != nullptr && (value->kind != Node::Kind::List || !value->items.empty()))
      subject.put(key, *value);
  }
  std::string text = fenced(workspace.scene() != nullptr ? "scene" : "polygon", subject);
  for (const Node& chart : saved.required("charts").items) text += fenced("chart", chart);
  return text;
}

// Progress goes by a page's title.
std::string freeTitle(const Workspace& workspace, const std::vector<Page>& pages) {
  const std::string given = QString::fromStdString(workspace.title).simplified().toStdString();
  const std::string stem = given.empty() ? "A new page" : given;
  std::string title = stem;
  for (int i = 2; std::ranges::count(pages, title, &Page::title) > 0; ++i)
    title = stem + " " + std::to_string(i);
  return title;
}

QString freeSceneFile(const std::string& title, const QDir& folder) {
  static const QRegularExpression gaps("[^a-z0-9]+");
  QString stem =
      QString::fromStdString(title).toLower().split(gaps, Qt::SkipEmptyParts).join('-').left(40);
  if (stem.isEmpty()) stem = "scene";
  QString name = stem + ".json";
  const auto isTaken = [&] { return folder.exists(name) || QFileInfo(folder, name).isSymLink(); };
  for (int i = 2; isTaken(); ++i) name = QString("%1-%2.json").arg(stem).arg(i);
  return name;
}

}  // namespace

std::string writeNewLesson(const std::string& folder) {
  makeFolder(QString::fromStdString(folder));
  const QDir target(QString::fromStdString(folder));
  if (!target.isEmpty()) throw InputError(Origin(folder), "this folder is not empty");
  std::string file = target.filePath("lesson.md").toStdString();
  saveFile(target.filePath("drop.json").toStdString(), readTextFile(":/new-lesson/drop.json"));
  saveFile(file, frontMatterFor(target) + "\n" + readTextFile(":/new-lesson/pages.md"));
  return file;
}

std::string addPageTo(const std::string& path, const Workspace& workspace) {
  const QFileInfo named(QString::fromStdString(path));
  const bool namesFile = named.isFile() || named.suffix().toLower() == "md";
  const QDir folder = namesFile ? named.path() : named.filePath();
  makeFolder(folder.path());
  const QFileInfo file = namesFile ? named : QFileInfo(folder, "lesson.md");
  std::string markdown = file.filePath().toStdString();
  const std::string title =
      freeTitle(workspace, file.exists() ? loadLesson(markdown).pages : std::vector<Page>{});
  const QString scene = freeSceneFile(title, folder);

  std::string text = file.exists() ? readTextFile(markdown) : frontMatterFor(folder);
  if (!text.ends_with('\n')) text += '\n';
  text += "\n# " + title + "\n" + blocksFor(workspace, scene.toStdString()) +
          "\nSay here what to look at, and what to try.\n";
  QByteArray bytes = QByteArray::fromStdString(text);
  if (file.exists() && readFile(markdown).contains("\r\n")) bytes.replace("\n", "\r\n");

  // The page is tried in a file beside the lesson's, which is touched only once that opens.
  const QString trial = folder.filePath("." + scene + ".md");
  const auto dropTrial = qScopeGuard([&] { QFile::remove(trial); });
  auto dropScene = qScopeGuard([&] { QFile::remove(folder.filePath(scene)); });
  if (workspace.scene() != nullptr)
    saveFile(folder.filePath(scene).toStdString(), readableJson(experimentOf(workspace).document));
  saveFile(trial.toStdString(), text);
  resolvePage(loadLesson(trial.toStdString()).pages.back());
  saveFile(markdown, bytes.toStdString());
  dropScene.dismiss();
  return markdown;
}

}  // namespace impulse
