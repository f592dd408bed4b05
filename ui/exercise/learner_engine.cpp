#include "ui/exercise/learner_engine.h"

#include "formats/log/log.h"
#include "lab/explain/explanation.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr auto engineLogName = "your engine";
constexpr double openEndedSeconds = 5;

}  // namespace

LearnerEngine::LearnerEngine(Course& course, const WorkspaceModel& model, Player& player,
                             Editor& editor, LearnerFiles& files,
                             std::shared_ptr<LazyMarker> marker)
    : model_(model), player_(player), editor_(editor), files_(files), marker_(std::move(marker)) {
  worker_.setWait(0);
  connect(&model, &WorkspaceModel::closing, this, &LearnerEngine::forget);
  connect(&course, &Course::leaving, this, [this, &course] { course.notes().engineRun = run_; });
  connect(&course, &Course::moved, this, [this, &course] { run_ = course.notes().engineRun; });
  // Queued, since it changes the workspace in turn.
  connect(&model, &WorkspaceModel::edited, this, &LearnerEngine::followScene, Qt::QueuedConnection);
}

void LearnerEngine::forget() {
  run_.scene.reset();
  run_.charts.clear();
  worker_.cancel();
  tell({}, false);
}

void LearnerEngine::tell(const QString& status, bool running, bool failed) {
  status_ = status;
  running_ = running;
  failed_ = failed;
  emit changed();
}

bool LearnerEngine::isAttached() const {
  const AttachedLogs& logs = model_.scene()->logs();
  return !logs.empty() && logs.shown().name == engineLogName;
}

void LearnerEngine::run() {
  if (model_.scene() == nullptr || model_.view().locked) return;
  try {
    run_.code = files_.builtInCode();
  } catch (const InputError& error) {
    worker_.cancel();
    run_.scene.reset();
    return fail(error);
  }
  plays_ = true;
  start();
}

void LearnerEngine::followScene() {
  if (!run_.scene || run_.scene->sameValue(model_.scene()->startDocument())) return;
  plays_ = false;
  // A log that the user has opened since is not ours to replace.
  model_.scene()->logs().empty() || isAttached() ? start() : forget();
}

void LearnerEngine::start() {
  worker_.cancel();
  const SceneActivity& scene = *model_.scene();
  const double hertz = scene.scene().world.settings.hertz;
  const int steps = scene.length().stepsAt(hertz).value_or(
      static_cast<int>(std::clamp<double>(openEndedSeconds * hertz, 1, limits::lessonSteps)));
  run_.scene = scene.startDocument();
  tell("Your engine is running the scene…", true);
  worker_.run(
      {}, this,
      [marker = marker_, code = run_.code, document = *run_.scene, steps] {
        auto log = std::make_shared<Log>(readLog(marker->get().logOf(code, document, steps),
                                                 Origin(engineLogName), readScene(document).world));
        return AttachedLogs({{engineLogName, std::move(log)}});
      },
      [this](const AttachedLogs& logs) { attach(logs); },
      [this](const InputError& error) {
        if (dynamic_cast<const Canceled*>(&error) == nullptr) fail(error);
      });
}

void LearnerEngine::attach(const AttachedLogs& logs) {
  // The charts that the user has made beside the ghost are kept.
  const bool again = isAttached();
  if (run_.charts.empty()) run_.charts = model_.workspace().charts;
  editor_.setLogBeside(
      *run_.scene, logs, again ? std::nullopt : std::optional(run_.charts),
      [this, steps = logs.shown().log->rowCount() - 1](bool done) {
        if (worker_.busy()) return;
        if (!done) return tell({}, false);
        if (std::exchange(plays_, false)) {
          player_.scrubTo(0);
          player_.setPlaying(true);
        }
        tell(toQt(say("The ghost is your engine, for {} steps. Ours stands in for any function "
                      "before step that does not pass yet.{}",
                      {steps, model_.scene()->wasInterferedWith()
                                  ? " It knows nothing of what you changed in mid-run."
                                  : ""})),
             false);
      });
}

RungTrial LearnerEngine::rungTrial() {
  try {
    return [marker = marker_, code = files_.builtInCode()](const Rung& rung,
                                                           std::span<const RungVerdict> below) {
      const std::optional<RungVerdict> skipped = givenUp(below);
      return skipped ? *skipped : marker->get().tryRung(code, rung);
    };
  } catch (const InputError& error) {
    // The climb then ends with that message.
    return [error](const Rung& /*rung*/, std::span<const RungVerdict> /*below*/) -> RungVerdict {
      throw InputError(error);
    };
  }
}

// A ghost of another scene, or of other code, would mislead.
void LearnerEngine::fail(const InputError& error) {
  if (isAttached()) editor_.setLogBeside(model_.scene()->startDocument(), {}, run_.charts);
  tell(QString("Your engine did not run. ") + error.what(), false, true);
}

}  // namespace impulse
