#include "course/lesson/document.h"

#include <QFileInfo>

#include "course/lesson/lesson_check.h"
#include "course/lesson/lesson_reader.h"
#include "course/lesson/scene_page.h"
#include "lab/experiment/experiment.h"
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
  return {
      std::move(workspace), path.substr(path.rfind('/') + 1), path, std::move(page), true, differs};
}

}  // namespace

LessonOrDocument loadFile(const std::string& path, const Overrides& overrides) {
  const QFileInfo file(QString::fromStdString(path));
  if (!file.isDir() && file.suffix().toLower() != "md") {
    Node document = loadSceneDocument(path);
    if (!isExperiment(document)) return lessonOfScene(std::move(document), path, overrides);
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
