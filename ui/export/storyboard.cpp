#include "ui/export/storyboard.h"

#include <map>

#include "formats/scene/descriptions.h"
#include "formats/text/limits.h"
#include "lab/explain/explanation.h"
#include "playback/progress_scope.h"
#include "ui/canvas/framing.h"

namespace impulse {
namespace {

Shot shotOf(const Workspace& workspace, double seconds) {
  const Explanation now = captionOf(workspace);
  const SceneActivity* scene = workspace.scene();
  return {scene != nullptr ? scene->timeline().cursor() : Cursor{workspace.activity().position()},
          seconds,
          breadcrumb(workspace),
          now.title,
          now.caption,
          now.trouble};
}

bool goesByFrame(const Workspace& workspace, const AnimationSpan& span) {
  return workspace.scene() != nullptr && span.by == Stride::Frame;
}

double framesPerSecond(const SceneActivity& scene, const AnimationSpan& span) {
  return scene.scene().world.settings.hertz * span.speed;
}

int framesPerShot(const SceneActivity& scene, const AnimationSpan& span) {
  const double frames = std::ceil(framesPerSecond(scene, span) * span.shortestSeconds - 1e-9);
  return static_cast<int>(std::clamp<double>(frames, 1, limits::chartSteps));
}

std::optional<int> lastFrameOf(const SceneActivity& scene) {
  return scene.length().stepsAt(scene.scene().world.settings.hertz);
}

// Of a run that has no end.
int usualFrames(const SceneActivity& scene) {
  constexpr double usualSeconds = 4;
  const double frames = std::ceil(usualSeconds * scene.scene().world.settings.hertz);
  return static_cast<int>(std::min<double>(frames, limits::chartSteps));
}

[[noreturn]] void refuseLength(const AnimationSpan& span) {
  throw InputError(say("this animation is over the limit of {} pictures; choose fewer steps{}",
                       {span.mostShots, span.by != Stride::Frame   ? ", or a wider stride"
                                        : span.shortestSeconds > 0 ? ", or a higher speed"
                                                                   : ""}));
}

// Moves the cursor to each moment of the span in turn, and calls take() there.
void visitMoments(Workspace& workspace, const AnimationSpan& span,
                  const std::function<void()>& take) {
  Activity& activity = workspace.activity();
  SceneActivity* scene = workspace.scene();
  ProgressScope progress(span.last - span.first + 1);
  if (goesByFrame(workspace, span)) {
    const int stride = framesPerShot(*scene, span);
    for (int frame = span.first; frame < span.last + stride; frame += stride) {
      progress.next(stride);
      scene->seek({std::min(frame, span.last)});
      take();
    }
    return;
  }
  activity.scrubTo(scene != nullptr ? std::max(span.first - 1, 0) : span.first);
  if (scene == nullptr) take();
  const auto insideFrame = [&] {
    return scene != nullptr && scene->timeline().cursor().insideFrame();
  };
  while ((activity.position() < span.last || insideFrame()) && !activity.atEnd()) {
    progress.next(insideFrame() ? 0 : 1);
    activity.step(span.by, 1);
    if (scene != nullptr && scene->timeline().tooLarge())
      throw InputError(
          say("step {} has too many events to show; animate by frame", {activity.position()}));
    if (activity.position() > span.last) activity.scrubTo(span.last);
    take();
  }
}

// Among many bodies, one that falls off the edge must not shrink the rest to a speck.
Aabb viewOfRun(const Aabb& start, Aabb whole, std::size_t bodies) {
  constexpr std::size_t few = 4;
  if (bodies > few) {
    const Aabb near = start.widened(length(start.size()) / 3);
    whole = {{std::max(whole.lower.x, near.lower.x), std::max(whole.lower.y, near.lower.y)},
             {std::min(whole.upper.x, near.upper.x), std::min(whole.upper.y, near.upper.y)}};
  }
  return whole.widened(length(whole.size()) / 14);
}

}  // namespace

Workspace revealed(Workspace workspace, const Cue& cue) {
  workspace.reveal(cue);
  workspace.playsAtOnce = cue.play;
  return workspace;
}

AnimationSpan usualSpan(const Workspace& workspace, Stride by) {
  const Activity& activity = workspace.activity();
  const SceneActivity* scene = workspace.scene();
  // Before its first stage, a polygon's caption only says which key to press.
  if (scene == nullptr) return {by, std::min(activity.lastPosition(), 1), activity.lastPosition()};
  if (by != Stride::Frame) {
    const int step = std::max(activity.position(), 1);
    return {by, step, step};
  }
  const int simulated = activity.lastPosition();
  return {by, 0, lastFrameOf(*scene).value_or(simulated > 1 ? simulated : usualFrames(*scene))};
}

std::optional<int> checkSpan(const Workspace& workspace, const AnimationSpan& span) {
  const SceneActivity* scene = workspace.scene();
  const int end = scene != nullptr ? lastFrameOf(*scene).value_or(limits::chartSteps)
                                   : workspace.activity().lastPosition();
  const char* noun = scene != nullptr ? "step" : "stage";
  if (span.first > span.last) throw InputError(say("the first {} is after the last", {noun}));
  if (end == 0) throw InputError("this page has nothing to step through");
  if (span.last > end) throw InputError(say("the last {} here is {}", {noun, end}));
  if (scene == nullptr) return std::nullopt;
  if (span.by != Stride::Frame && span.last == 0)
    throw InputError("nothing happens inside step 0; steps count from 1");
  const int stride = goesByFrame(workspace, span) ? framesPerShot(*scene, span) : 1;
  const int leastShots = (span.last - span.first + stride - 1) / stride + 1;
  if (leastShots > span.mostShots) refuseLength(span);
  return goesByFrame(workspace, span) ? std::optional(leastShots) : std::nullopt;
}

Storyboard storyboardOf(Workspace workspace, const AnimationSpan& span) {
  checkSpan(workspace, span);
  SceneActivity* scene = workspace.scene();
  const bool byFrame = goesByFrame(workspace, span);
  const double seconds =
      byFrame ? framesPerShot(*scene, span) / framesPerSecond(*scene, span) : 1 / span.speed;
  // It is too much work for every frame, as it is while the window plays.
  for (ChartSpec& spec : workspace.charts) spec.exact = spec.exact && !byFrame;

  ProgressScope progress(2);
  progress.next();
  if (scene != nullptr) {
    scene->seek({span.last});
    if (scene->position() < span.last)
      throw InputError(describe(scene->timeline().history().divergence().value()));
    workspace.prepare();
  }
  progress.next();
  std::vector<Shot> shots;
  Aabb start;
  Aabb whole;
  visitMoments(workspace, span, [&] {
    if (std::ssize(shots) == span.mostShots) refuseLength(span);
    whole.include(subjectBounds(workspace));
    if (shots.empty()) start = whole;
    shots.push_back(shotOf(workspace, seconds));
  });
  if (!byFrame) shots.back().seconds *= 2;  // A rest shows where the loop ends.
  if (scene != nullptr && !workspace.view.frame)
    workspace.view.frame = viewOfRun(start, whole, scene->timeline().world().bodies.size());
  moveTo(workspace, shots.front());
  return {std::move(workspace), std::move(shots)};
}

Storyboard tourOf(Workspace workspace, int mostFrames, int mostSteps) {
  Activity& activity = workspace.activity();
  SceneActivity* scene = workspace.scene();
  const Stride stride = workspace.view.stride.value_or(Stride::Event);
  const Shot opening = shotOf(workspace, 0);
  std::map<Cursor, Shot> shots{{opening.cursor, opening}};
  const auto take = [&] {
    const Shot shot = shotOf(workspace, 0);
    shots.emplace(shot.cursor, shot);
  };
  // A third of the steps lead up to the cursor, within its frame.
  for (int i = 0; i < mostSteps / 3; ++i) {
    if (scene != nullptr ? !scene->timeline().cursor().insideFrame() : activity.position() == 0)
      break;
    activity.step(stride, -1);
    take();
  }
  moveTo(workspace, opening);
  for (int i = 0; i < mostSteps && !activity.atEnd(); ++i) {
    activity.step(stride, 1);
    take();
  }

  int last = activity.lastPosition();
  if (scene != nullptr) {
    const int usual = lastFrameOf(*scene).value_or(opening.cursor.frame + usualFrames(*scene));
    scene->seek({std::max(last, usual)});
    last = scene->position();  // A run that blows up ends early.
    workspace.prepare();
  }
  Aabb start;
  Aabb whole;
  const int gap = std::max((last + mostFrames - 1) / mostFrames, 1);
  for (int position = 0; position < last + gap; position += gap) {
    activity.scrubTo(std::min(position, last));
    whole.include(subjectBounds(workspace));
    if (position == 0) start = whole;
    // A polygon's page may step over stages on purpose.
    if (scene != nullptr || stride == Stride::Event || position == 0 || position >= last) take();
  }
  if (scene != nullptr && !workspace.view.frame)
    workspace.view.frame = viewOfRun(start, whole, scene->timeline().world().bodies.size());
  moveTo(workspace, opening);
  Storyboard tour{std::move(workspace), {}};
  for (auto& [cursor, shot] : shots) tour.shots.push_back(std::move(shot));
  return tour;
}

Storyboard stillOf(Workspace workspace) {
  Shot shot = shotOf(workspace, 0);
  return {std::move(workspace), {std::move(shot)}};
}

void moveTo(Workspace& workspace, const Shot& shot) {
  if (SceneActivity* scene = workspace.scene()) return scene->seek(shot.cursor);
  workspace.activity().scrubTo(shot.cursor.frame);
}

}  // namespace impulse
