#include "tests/fuzz/readers.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include "course/homework/standing.h"
#include "course/lesson/lesson_check.h"
#include "course/lesson/lesson_reader.h"
#include "course/lesson/paper.h"
#include "course/lesson/prose_html.h"
#include "engine/world/step.h"
#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/points/point_list.h"
#include "formats/report/polygon_report.h"
#include "formats/site/site_folder.h"
#include "formats/text/files.h"
#include "lab/compare/comparison.h"
#include "lab/experiment/experiment.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

constexpr auto sampleCourse = IMPULSE_SOURCE_DIR "/tests/data/formats/course-1";

// With the scenes and logs that lessons name.
struct Folder : QTemporaryDir {
  Folder() {
    for (const char* source : {"/tests/data/formats", "/lessons"}) {
      QDirIterator files(IMPULSE_SOURCE_DIR + QString(source), {"*.json", "*.csv", "*.png"},
                         QDir::Files, QDirIterator::Subdirectories);
      while (files.hasNext()) {
        const QString file = files.next();
        QFile::copy(file, filePath(files.fileName()));
      }
    }
  }
};

// A long run is no bug: the window would offer to cancel it. This cancels it.
struct StepLimit {
  StepLimit() {
    ProgressScope::listener = [stepsLeft = 5000](double /*share*/) mutable {
      if (--stepsLeft < 0) throw Canceled();
    };
  }
  ~StepLimit() { ProgressScope::listener = nullptr; }
};

bool isLight(const World& world) {
  return world.bodies.size() <= 100 && world.settings.iterations <= 200 &&
         world.settings.substeps <= 50;
}

bool isLight(const Setup& page) {
  return page.subject != Setup::Subject::Scene || isLight(readScene(page.document).world);
}

void usePoints(const std::string& path) {
  const std::vector<Vec2> points = readPointList(readTextFile(path), Origin(path)).points;
  for (const double slop : {0.0, defaultSlop}) {
    GeometryTrace events;
    const Hull hull = convexHull(points, slop, events);
    if (hull.failure == HullFailure::None) polygonReport(hull, 1, &events);
  }
}

void useScene(const std::string& path) {
  World world = readScene(loadSceneDocument(path)).world;
  if (!isLight(world)) return;
  for (int i = 0; i < 4 && firstNonFiniteBody(world) == none; ++i) {
    StepTrace events;
    i == 1 ? step(world, events) : step(world);
  }
}

void useLesson(const std::string& path) {
  for (const Page& page : loadLesson(path).pages) {
    for (const Prose* prose : proseOf(page)) {
      const auto any = [](const auto& /*part*/) { return "a"; };
      htmlOf(onPaper(*prose), {any, any, any, any});
    }
    if (isLight(page)) resolvePage(page);
  }
}

void useExperiment(const std::string& path) {
  const Experiment experiment = readExperiment(loadSceneDocument(path));
  if (!isLight(experiment)) return;
  const std::string saved = readableJson(experimentNode(experimentOf(replay(experiment))));
  try {
    replay(readExperiment(readJson(saved, Origin("saved"))));
  } catch (const Canceled&) {
    throw;
  } catch (const InputError& error) {
    throw std::logic_error(std::string("what was saved does not open: ") + error.what());
  }
}

void useLog(const std::string& path) {
  static const Node scene =
      loadSceneDocument(IMPULSE_SOURCE_DIR "/tests/data/answers/scenes/rope-drop.json");
  const std::string text = readTextFile(path);
  looksLikeLog(text);
  const Log log = readLog(text, Origin(path), readScene(scene).world);
  compare(scene, log, {});
}

// Under the name that it must have. A refusal then names the file as it was given.
void useAsCourse(const std::string& path, const std::string& name) {
  saveFile(name, readFile(path).toStdString());
  try {
    tasksOf(loadCurriculum(name));
  } catch (const InputError& error) {
    throw InputError(Origin(path), error.what());
  }
}

void useCourse(const std::string& path) {
  static const QTemporaryDir folder;
  if (QDir(folder.path()).isEmpty()) {
    for (const Lesson& lesson : loadCurriculum(sampleCourse).lessons) {
      if (!lesson.isBuiltIn()) copyLesson(lesson, folder.path().toStdString() + '/' + lesson.id);
    }
  }
  useAsCourse(path, folder.filePath("course.yaml").toStdString());
}

void usePack(const std::string& path) {
  useAsCourse(path, path + ".ilcourse");
}

// It does all that grading does but run the code, which is no reader's business.
void useHandIn(const std::string& path) {
  static const Curriculum course = loadCurriculum(sampleCourse);
  standingsOf(course, loadHandIn(path), {});
}

void useSite(const std::string& path) {
  readSiteRecord(path);
}

}  // namespace

std::string feedReader(std::string_view reader, std::string_view bytes) {
  static const Folder folder;
  QFile file(folder.filePath("input.md"));
  if (!file.open(QIODevice::WriteOnly)) throw std::logic_error("cannot write the input");
  file.write(QByteArrayView(bytes).toByteArray());
  file.close();
  const std::map<std::string_view, void (*)(const std::string&)> uses{
      {"points", usePoints}, {"scene", useScene},
      {"lesson", useLesson}, {"experiment", useExperiment},
      {"log", useLog},       {"course", useCourse},
      {"pack", usePack},     {"handin", useHandIn},
      {"site", useSite}};
  try {
    const StepLimit limit;
    uses.at(reader)(file.fileName().toStdString());
    return {};
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace impulse
