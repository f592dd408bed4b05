// The forks of a `SceneActivity`.

#include <algorithm>

#include "formats/text/numbers.h"
#include "lab/activity/scene_activity.h"
#include "lab/activity/scene_figures.h"
#include "playback/progress_scope.h"

namespace impulse {

void checkForkRate(const Override& change, const Settings& ours, const Settings& theirs) {
  if (theirs.hertz > limits::forkSteps * ours.hertz)
    change.value.fail("a fork's step rate is limited to " + std::to_string(limits::forkSteps) +
                      " times the scene's " + plainNumber(ours.hertz) + " Hz");
}

int SceneActivity::frameIn(const SceneActivity& fork, int frame) const {
  return frameAtSameTime(frame, timeline_.world().settings, fork.timeline_.world().settings);
}

bool SceneActivity::keepsStep(const Fork& fork) const {
  return frameIn(fork.run, position()) > frameIn(fork.run, position() - 1);
}

SceneActivity::Fork SceneActivity::makeFork(const Override& change) const {
  Fork fork{change, SceneActivity(changedScene(startDocument_, {change}))};
  const World& theirs = fork.run.scene().world;
  const auto sameBody = [](const Body& a, const Body& b) { return a.id == b.id; };
  const auto sameJoint = [](const Joint& a, const Joint& b) {
    return a.id == b.id && std::ranges::equal(kindOf(a.type).rows(), kindOf(b.type).rows(), {},
                                              &RowKind::name, &RowKind::name);
  };
  if (!std::ranges::equal(theirs.bodies, scene().world.bodies, sameBody) ||
      !std::ranges::equal(theirs.joints, scene().world.joints, sameJoint))
    change.value.fail("a fork must keep the scene's bodies and joints");
  checkForkRate(change, scene().world.settings, theirs.settings);
  if (steps_) fork.run.length_.steps = fork.run.steps_ = frameIn(fork.run, *steps_);
  fork.run.fillRun();
  for (const RecordedInput& input : inputs_)
    fork.run.repeat(input, frameIn(fork.run, input.frame), change.key);
  return fork;
}

void SceneActivity::addForks(const Overrides& changes) {
  if (forks_.size() + changes.size() > limits::forks)
    throw InputError("there can be at most " + std::to_string(limits::forks) + " forks");
  std::vector<Fork> added;
  ProgressScope progress(static_cast<double>(changes.size()));
  for (const Override& change : changes) {
    progress.next();
    SceneActivity& run = added.emplace_back(makeFork(change)).run;
    run.timeline_.extendTo(frameIn(run, lastPosition()));
  }
  std::ranges::move(added, std::back_inserter(forks_));
  syncForks();
}

void SceneActivity::removeFork(int index) {
  forks_.erase(forks_.begin() + index);
}

void SceneActivity::remakeForks() {
  for (const Fork& fork : std::exchange(forks_, {})) {
    try {
      forks_.push_back(makeFork(fork.change));
    } catch (const Canceled&) {
      throw;
    } catch (const InputError&) {
      continue;  // It no longer fits the scene.
    }
  }
  syncForks();
}

// Inside a frame, a fork goes to the same event if it has it, and else to the end of the same pass.
void SceneActivity::syncForks() {
  bookmark_.reset();  // Every move of the cursor ends here.
  for (Fork& fork : forks_) {
    Timeline& other = fork.run.timeline_;
    const int frame = frameIn(fork.run, position());
    other.extendTo(frameIn(fork.run, lastPosition()));
    // A few steps on is less work than a replay from a keyframe.
    if (frame < fork.run.lastPosition() &&
        other.cursor() == Cursor{frameIn(fork.run, position() - 1)}) {
      for (int next = other.cursor().frame + 1; next < frame; ++next) other.seek({next});
    }
    if (other.cursor() != Cursor{frame}) other.seek({frame});
    const StepEvent* event = timeline_.event();
    if (event == nullptr || other.cursor().frame != frame || !keepsStep(fork)) continue;
    const int twin = findTwin(timeline_, other);
    other.seek(
        {frame, twin != none ? twin : lastEventOfPass(other.events(), passOf(event->place))});
  }
}

}  // namespace impulse
