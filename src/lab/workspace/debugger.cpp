#include "lab/workspace/debugger.h"

#include "lab/explain/explanation.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

constexpr int mostFramesSearched = 3600;

Breakpoint search(SceneActivity& scene, std::span<const Breakpoint> breakpoints, int direction,
                  const std::string& wanted) {
  ProgressScope progress(mostFramesSearched);
  int frames = 0;
  for (; frames < mostFramesSearched; ++frames) {
    progress.next();
    const Cursor from = scene.timeline().cursor();
    if (const Breakpoint* hit = scene.advance(breakpoints, direction)) return *hit;
    if (scene.timeline().cursor() == from) break;
  }
  if (frames == 0)
    throw InputError(say("There is no {} from here: this is the {} of the run.",
                         {wanted, direction > 0 ? "end" : "start"}));
  throw InputError(
      say("There is no {} in the {} {}.",
          {wanted, counted(frames, "frame"), direction > 0 ? "from here on" : "before here"}));
}

}  // namespace

void Debugger::toggle(const Breakpoint& breakpoint) {
  if (std::erase(breakpoints_, breakpoint) == 0) breakpoints_.push_back(breakpoint);
  hit_.reset();
}

void Debugger::keepTo(const World& world) {
  std::erase_if(breakpoints_, [&](const Breakpoint& each) {
    return each.kind != Breakpoint::Kind::Line && !each.subject.empty() &&
           !findOwner(world, each.subject) && !findProbe(world, each.subject);
  });
  if (!findOwner(world, followed_)) followed_.clear();
}

void Debugger::runToBreak(SceneActivity& scene, int direction) {
  if (breakpoints_.empty())
    throw InputError(
        "There are no breakpoints. Add one under Breaks, or click a line number in the code.");
  const Breakpoint hit = search(scene, breakpoints_, direction, "hit of a breakpoint");
  hit_ = {scene.timeline().cursor(), hit};
}

void Debugger::stepFollowed(SceneActivity& scene, int direction) const {
  const Breakpoint impulse{Breakpoint::Kind::Impulse, followed_};
  search(scene, {&impulse, 1}, direction, "impulse of " + named(followed_));
}

bool Debugger::playFrame(SceneActivity& scene) {
  if (breakpoints_.empty()) {
    scene.step(Stride::Frame, 1);
    return false;
  }
  const Breakpoint* hit = scene.advance(breakpoints_, 1);
  if (hit != nullptr) hit_ = {scene.timeline().cursor(), *hit};
  return hit != nullptr;
}

std::string describe(const Breakpoint& breakpoint) {
  using enum Breakpoint::Kind;
  const std::string& subject = breakpoint.subject;
  const std::string on = subject.empty() ? "" : ", on " + named(subject);
  switch (breakpoint.kind) {
    case ContactBegins: return "a contact begins" + on;
    case ContactEnds: return "a contact ends" + on;
    case ContactLosesId: return "a contact point loses its id" + on;
    case Clamp: return "a clamp fires" + on;
    case Impulse: return "an impulse is applied" + on;
    case RopeTaut: return "a rope goes taut" + on;
    case RopeSlack: return "a rope goes slack" + on;
    case Crossing:
      return say("{} crosses {}", {subject.empty() ? "a quantity" : subject,
                                   subject.empty() ? Word("a value") : Word(breakpoint.value)});
    case Line: break;
  }
  return say("{}:{} runs", {subject.substr(subject.rfind('/') + 1), breakpoint.firstLine});
}

}  // namespace impulse
