#include "ui/lesson/lesson_files.h"

#include <QFileInfo>

#include "course/experiment/experiment.h"
#include "course/lesson/lesson_reader.h"
#include "course/lesson/scene_page.h"
#include "ui/lesson/prose_document.h"
#include "ui/theme/theme.h"

namespace impulse {

namespace {

Lesson openJson(const std::string& path, const Overrides& overrides) {
  Node document = loadSceneDocument(path);
  if (!isExperiment(document)) return lessonOfScene(std::move(document), path, overrides);
  if (!overrides.empty()) overrides.front().value.fail("--set is for scenes, not experiments");
  return {.id = "",
          .title = QFileInfo(toQt(path)).fileName().toStdString(),
          .summary = "",
          .pages = {readExperiment(document)},
          .path = path,
          .isWork = true};
}

}  // namespace

FormulaCheck formulaCheck(Typesetter& typesetter) {
  return [&typesetter](const Insert& insert) {
    const Formula formula =
        typesetter.typeset(insert.tex, insert.kind == Insert::Kind::DisplayMath);
    if (!formula.error.isEmpty()) throw formulaError(insert, formula);
  };
}

Lesson openLessonOrScene(const std::string& path, Typesetter& typesetter,
                         const Overrides& overrides) {
  const QFileInfo file(toQt(path));
  if (!file.isDir() && file.suffix().toLower() != "md") return openJson(path, overrides);
  if (!overrides.empty()) overrides.front().value.fail("--set is for scenes, not lessons");
  Lesson lesson = loadLesson(path);
  for (const Page& page : lesson.pages) resolvePage(page);
  typesetter.forgetTimeouts();
  return lesson;
}

}  // namespace impulse
