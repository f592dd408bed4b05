#include "course/lesson/document.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>

#include "course/lesson/lesson_check.h"
#include "course/lesson/lesson_reader.h"
#include "course/lesson/scene_page.h"
#include "formats/scene/scene_edits.h"
#include "formats/text/files.h"
#include "formats/text/words.h"
#include "lab/experiment/experiment.h"
#include "lab/workspace/setup_reader.h"
#include "playback/progress_scope.h"

namespace impulse {

namespace {

Document documentOf(Experiment experiment, const std::string& path) {
  std::optional<Page> page;
  if (!experiment.sandbox)
    experiment.document = page.emplace(pageAbout(experiment, false)).document;
  Workspace workspace = replay(experiment);
  const Experiment now = experimentOf(workspace);
  const bool differs =
      !experiment.fingerprint.empty() &&
      (now.fingerprint != experiment.fingerprint || now.cursor.stage != experiment.cursor.stage);
  Document document{std::move(workspace), path.substr(path.rfind('/') + 1), path, std::move(page)};
  if (differs)
    document.warning =
        "This version's engine replays the experiment differently, so the numbers at the cursor "
        "are not those that were saved. The scene and every input are here.";
  return document;
}

// The file has the last word on the scene. If that has changed since, the old run means nothing,
// but the charts and forks that still fit are kept.
Document withCompanion(const Node& scene, const std::string& path, const std::string& companion) {
  Experiment kept = readExperiment(loadSceneDocument(companion));
  if (!kept.sandbox) throw InputError(Origin(companion), "this is no sandbox");
  if (kept.document.sameValue(scene)) return documentOf(kept, path);
  kept.inputs.clear();
  kept.lastFrame = 0;
  kept.cursor = {};
  kept.fingerprint.clear();
  Document document = documentOf(kept, path);
  document.workspace.scene()->replaceScene(scene);
  document.workspace.scene()->complete();
  document.workspace.prepare();
  return document;
}

Document sandboxOfFile(const Node& scene, const std::string& path, const std::string& companion) {
  std::optional<Document> document;
  try {
    document = withCompanion(scene, path, companion);
  } catch (const Canceled&) {
    throw;
  } catch (const InputError& error) {
    document = documentOf({setupOfSandbox(scene), true}, path);
    document->warning =
        std::string("The scene is whole, but its charts and forks did not come back. ") +
        error.what();
  }
  document->isPlain = true;
  return *std::move(document);
}

}  // namespace

std::string companionOf(const std::string& scenePath, const std::string& companions) {
  const QByteArray digest = QCryptographicHash::hash(
      QFileInfo(QString::fromStdString(scenePath)).canonicalFilePath().toUtf8(),
      QCryptographicHash::Sha256);
  return companions + "/" + digest.toHex().left(32).toStdString() + "." +
         std::string(experimentEnding);
}

std::string lostByEditing(const std::string& path) {
  std::vector<std::string> lost;
  try {
    const Node file = loadSceneDocument(path);
    const auto has = [](const Node& map, const char* list, const auto& suits) {
      return map.find(list) != nullptr && std::ranges::any_of(map.required(list).items, suits);
    };
    // Qt reads only strict JSON.
    if (QJsonDocument::fromJson(QByteArray::fromStdString(readTextFile(path))).isNull())
      lost.emplace_back("its comments");
    if (has(file, "bodies", [](const Node& body) { return copiesOf(body) > 1; }))
      lost.emplace_back(R"(its "copies", each of which becomes a body of its own)");
    if (isExperiment(file) && !flagOr(file, "sandbox") &&
        has(file, "inputs", [](const Node& /*input*/) { return true; }))
      lost.emplace_back("the drags and changes of its run");
  } catch (const InputError&) {
    return {};  // It is gone or was changed by another program, which is a question of its own.
  }
  return joined(lost, " and ");
}

LessonOrDocument loadFile(const std::string& path, const Overrides& overrides,
                          const std::string& companions) {
  const QFileInfo file(QString::fromStdString(path));
  if (!file.isDir() && file.suffix().toLower() != "md") {
    Node document = loadSceneDocument(path);
    if (!isExperiment(document)) {
      const std::string companion = companionOf(path, companions);
      if (companions.empty() || !overrides.empty() ||
          !QFileInfo::exists(QString::fromStdString(companion)))
        return lessonOfScene(std::move(document), path, overrides);
      return sandboxOfFile(editable(std::move(document)), path, companion);
    }
    if (!overrides.empty()) overrides.front().value.fail("--set is for scenes, not experiments");
    return documentOf(readExperiment(document), path);
  }
  if (!overrides.empty()) overrides.front().value.fail("--set is for scenes, not lessons");
  Lesson lesson = loadLesson(path);
  ProgressScope progress(static_cast<double>(lesson.pages.size()));
  for (const Page& page : lesson.pages) {
    progress.next();
    resolvePage(page);
  }
  return lesson;
}

}  // namespace impulse
