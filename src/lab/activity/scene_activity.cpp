#include "lab/activity/scene_activity.h"

#include <algorithm>

#include "lab/activity/scene_figures.h"
#include "lab/activity/scene_values.h"
#include "playback/heap_bytes.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

void putAll(Overrides& all, const Overrides& changes) {
  for (const Override& change : changes) {
    std::erase_if(all, [&](const Override& old) { return old.key == change.key; });
    all.push_back(change);
  }
}

}  // namespace

SceneActivity::Revision SceneActivity::Revision::load(Node document) {
  Scene scene = readScene(document);
  return {std::move(document), std::move(scene)};
}

SceneActivity::SceneActivity(Node document, RunLength length, AttachedLogs logs)
    : length_(length), timeline_(World{}) {
  restart(Revision::load(std::move(document)));
  setLogs(std::move(logs));
}

const SceneActivity::Revision& SceneActivity::current() const {
  const auto end =
      std::ranges::upper_bound(changes_, editedFrame(), {}, &std::pair<int, Difference>::first);
  const auto wanted = static_cast<std::size_t>(end - changes_.begin());
  if (changesMade_ == wanted) return current_;
  while (changesMade_ < wanted) changes_[changesMade_++].second.redo(current_.document);
  while (changesMade_ > wanted) changes_[--changesMade_].second.undo(current_.document);
  current_.scene = readScene(current_.document);
  return current_;
}

int SceneActivity::editedFrame() const {
  return position() - (timeline_.cursor().insideFrame() ? 1 : 0);
}

void SceneActivity::restart(Revision revision) {
  startDocument_ = revision.document;
  timeline_ = Timeline(revision.scene.world);
  steps_ = length_.stepsAt(revision.scene.world.settings.hertz);
  changes_.clear();
  changesMade_ = 0;
  current_ = std::move(revision);
}

void SceneActivity::complete() {
  if (logs_.empty() || steps_) return fillRun();
  const Log& log = *logs_.shown().log;
  const double last = log.steps.values.empty()
                          ? log.times.values.back() * scene().world.settings.hertz
                          : log.steps.values.back();
  timeline_.extendTo(static_cast<int>(std::min<double>(std::round(last), limits::lessonSteps)));
}

void SceneActivity::fillRun() {
  // While a body is held, the future depends on where the pointer goes next.
  if (steps_ && !isHeld(timeline_.world())) timeline_.extendTo(*steps_);
}

void SceneActivity::apply(const Command& command) {
  current();
  changes_.resize(changesMade_);
  timeline_.edit(command);
  fillRun();
}

// A change in the middle of a recorded drag drops the release that ended it.
void SceneActivity::letGo(int frame) {
  if (frame >= lastPosition() || !isHeld(timeline_.world())) return;
  apply(Release{});
  note({frame, Release{}});
}

void SceneActivity::edit(const Command& command) {
  const int frame = editedFrame();
  if (!std::holds_alternative<Pull>(command)) letGo(frame);
  apply(command);
  note({frame, command});
}

void SceneActivity::retune(const Overrides& changes) {
  const int frame = editedFrame();
  Revision next = Revision::load(changedScene(current().document, changes));
  Difference difference(current().document, next.document);
  Retune command(scene().world, next.scene.world);
  // Lists may have room for twice their items.
  command.bytesElsewhere =
      difference.bytes() + 2 * (sizeof(changes_[0]) + sizeof(RecordedInput)) + heapBytes(changes);
  for (const Override& change : changes)
    command.bytesElsewhere += heapBytes(change.key) + heapBytes(change.value);
  apply(command);
  changes_.emplace_back(frame, std::move(difference));
  changesMade_ = changes_.size();
  current_ = std::move(next);
}

void SceneActivity::set(const Overrides& changes) {
  if (changes.empty()) return;
  if (beforeCause_ ||
      std::ranges::any_of(changes, [&](const Override& change) { return logs_.owns(change.key); }))
    return setWithLogs(changes);
  const bool restarts = std::any_of(changes.begin(), changes.end(),
                                    [](const Override& c) { return needsRestart(c.key); });
  const int at = editedFrame();
  if (!steps_ && !restarts && (at > 0 || wasInterferedWith())) {
    if (timeline_.history().isLogFullAt(at))
      throw InputError(
          "the changes made during this run fill its history; go back to before some of them, or "
          "start the program with a larger --history");
    letGo(at);
    retune(changes);
    return note({at, changes});
  }

  Revision next = Revision::load(changedScene(current().document, changes));
  for (const RecordedInput& input : std::exchange(inputs_, {})) {
    const auto* earlier = std::get_if<Overrides>(&input.what);
    if (earlier != nullptr && input.frame <= at) putAll(startingChanges_, *earlier);
  }
  putAll(startingChanges_, changes);
  rerun(std::move(next), steps_ || at == 0);
}

void SceneActivity::setLogs(AttachedLogs logs) {
  logs_ = std::move(logs);
  beforeCause_.reset();
  if (!logs_.empty()) logs_.reading = logs_.shown().reading;
  complete();
}

void SceneActivity::setWithLogs(const Overrides& changes) {
  AttachedLogs logs = logs_;
  Node base = withoutCause();
  Overrides ofScene;
  for (const Override& change : changes)
    logs.owns(change.key) ? logs.set(change) : ofScene.push_back(change);
  base = changedScene(std::move(base), ofScene);
  const Suspect suspect = logs.suspect(readScene(base).world);
  Revision next = Revision::load(changedScene(base, suspect.changes));
  logs_ = std::move(logs);
  logs_.reading = suspect.reading;
  beforeCause_ = suspect.changes.empty() ? std::nullopt : std::optional(std::move(base));
  if (next.document.sameValue(startDocument_)) return;
  inputs_.clear();
  putAll(startingChanges_, ofScene);
  rerun(std::move(next), true);
}

void SceneActivity::replaceScene(Node document) {
  Revision next = Revision::load(std::move(document));
  const World& old = scene().world;
  if (!std::ranges::equal(old.bodies, next.scene.world.bodies, {}, &Body::id, &Body::id) ||
      !std::ranges::equal(old.joints, next.scene.world.joints, {}, &Joint::id, &Joint::id))
    setLogs({});
  inputs_.clear();
  startingChanges_.clear();
  restart(std::move(next));
  remakeForks();
}

void SceneActivity::replay(const std::vector<RecordedInput>& inputs, int lastFrame) {
  ProgressScope progress(lastFrame);
  for (const RecordedInput& input : inputs) {
    progress.next(std::max(input.frame - position(), 0));
    repeat(input, input.frame, {});
    inputs_.push_back(input);
  }
  progress.next(lastFrame);
  timeline_.extendTo(lastFrame);
}

void SceneActivity::rerun(Revision revision, bool keepsPlace) {
  int frame = keepsPlace ? position() : 0;
  if (length_.seconds && frame > 0) {
    const double faster = revision.scene.world.settings.hertz / scene().world.settings.hertz;
    frame = std::max(static_cast<int>(std::lround(frame * faster)), 1);
  }
  std::optional<Bookmark> wanted = keepsPlace ? bookmark_ : std::nullopt;
  if (const StepEvent* event = timeline_.event(); event != nullptr && keepsPlace && !wanted)
    wanted = {event->place.phase, event->stage(),
              occurrenceOf(timeline_.events(), timeline_.cursor().event)};
  restart(std::move(revision));
  complete();
  timeline_.seek({std::min(frame, steps_.value_or(frame))});
  if (wanted) {
    // Without its stage, the last event of its phase shows why.
    const StepTrace& events = timeline_.events();
    int index = findStage(events, wanted->stage, wanted->occurrence);
    for (int i = static_cast<int>(events.size()) - 1; i >= 0 && index == none; --i) {
      if (events[i].place.phase == wanted->phase) index = i;
    }
    if (index != none) timeline_.seek({position(), index});
  }
  remakeForks();
  bookmark_ = wanted;
}

void SceneActivity::note(const RecordedInput& input) {
  const bool dropsLater =
      std::erase_if(inputs_, [&](const RecordedInput& old) { return old.frame > input.frame; }) > 0;
  const auto* command = std::get_if<Command>(&input.what);
  const auto* last = inputs_.empty() || inputs_.back().frame != input.frame
                         ? nullptr
                         : std::get_if<Command>(&inputs_.back().what);
  if (command != nullptr && last != nullptr && supersedes(*command, *last)) inputs_.pop_back();
  inputs_.push_back(input);
  for (Fork& fork : forks_) {
    const int frame = frameIn(fork.run, input.frame);
    // A slower fork may have taken what is now dropped in this very frame of its own.
    if (dropsLater && frameIn(fork.run, input.frame + 1) == frame) {
      fork = makeFork(fork.change);
    } else {
      fork.run.repeat(input, frame, fork.change.key);
    }
  }
  syncForks();
}

void SceneActivity::repeat(const RecordedInput& input, int frame, const std::string& keptKey) {
  timeline_.seek({frame});
  if (const auto* command = std::get_if<Command>(&input.what)) return apply(*command);
  Overrides changes = std::get<Overrides>(input.what);
  std::erase_if(changes, [&](const Override& change) { return change.key == keptKey; });
  retune(changes);
}

void SceneActivity::seek(Cursor cursor) {
  timeline_.seek(cursor);
  syncForks();
}

void SceneActivity::stepGroup(bool out) {
  if (!atEnd()) timeline_.stepGroup(out);
  syncForks();
}

const Breakpoint* SceneActivity::advance(std::span<const Breakpoint> breakpoints, int direction) {
  const Breakpoint* hit =
      direction > 0 && atEnd() ? nullptr : advanceToBreak(timeline_, breakpoints, direction);
  syncForks();
  return hit;
}

std::optional<Node> SceneActivity::setting(const std::string& key) const {
  if (logs_.owns(key)) return logs_.setting(key);
  const std::optional<Node> written = sceneSetting(current().document, key);
  return written ? written : usualSetting(current().document, scene().world, key);
}

QuantityInfo SceneActivity::describe(const std::string& quantity, const Origin& origin) const {
  return sceneExpression(quantity, origin, timeline_, logs_).info();
}

double SceneActivity::value(const std::string& quantity) const {
  return valueAtCursor(sceneExpression(quantity, {}, timeline_, logs_), timeline_, logs_,
                       withoutCause());
}

double SceneActivity::measureOne(const Measure& wanted) const {
  if (!logs_.isNamedIn(wanted.quantity)) return measureScene(current().document, length_, wanted);
  SceneActivity fresh(withoutCause(), {stepsFor(wanted, length_, scene().world.settings.hertz)},
                      logs_);
  fresh.setWithLogs(wanted.set);
  std::vector<double> values =
      samplesOf(sceneExpression(wanted.quantity, wanted.origin, fresh.timeline_, fresh.logs_),
                wanted.origin, fresh.timeline_, fresh.logs_, fresh.withoutCause());
  values.erase(values.begin(),
               values.begin() + std::min<std::ptrdiff_t>(wanted.from, std::ssize(values)));
  std::erase_if(values, [](double value) { return std::isnan(value); });
  return reduce(values, wanted.of, scene().world.settings.hertz);
}

bool SceneActivity::atEnd() const {
  if (timeline_.cursor().insideFrame()) return false;
  if (timeline_.history().divergence() && position() == lastPosition()) return true;
  return position() >= steps_.value_or(limits::chartSteps);
}

void SceneActivity::scrubTo(int position) {
  seek({std::min(position, lastPosition())});
}

void SceneActivity::step(Stride stride, int direction) {
  if (direction < 0 || !atEnd()) timeline_.step(stride, direction);
  syncForks();
}

void SceneActivity::goTo(const CursorAddress& address) {
  if (address.stage == "end") return scrubTo(lastPosition());
  if (steps_ && address.frame > *steps_)
    throw InputError(address.origin, "that frame is past the last of the scene's steps");
  seek({address.frame});
  if (!address.stage.empty()) seek({position(), indexAt(timeline_.events(), address)});
}

Figure SceneActivity::figure(const ChartSpec& spec) const {
  if (spec.scan) return scans_.figure(current().document, length_, spec, *spec.scan);
  if (std::ranges::any_of(spec.quantities,
                          [&](const std::string& name) { return logs_.isNamedIn(name); }))
    return figureWithLog(timeline_, logs_, startDocument_, spec);
  Figure figure;
  const auto add = spec.by == "event"       ? addEventSeries
                   : spec.by == "phase"     ? addPhaseSeries
                   : spec.by == "iteration" ? addIterationSeries
                                            : addTimeSeries;
  add(figure, timeline_, spec, std::nullopt);
  for (const Fork& fork : forks_) add(figure, fork.run.timeline_, spec, fork.change);
  return figure;
}

std::optional<double> SceneActivity::cursorOver(const ChartSpec& spec) const {
  if (spec.scan || spec.by != "time") return std::nullopt;
  return timeCursor(timeline_, spec);
}

void SceneActivity::pick(const ChartSpec& spec, double x) {
  if (spec.scan) return set(spec.scan->binding.setTo(spec.scan->nearest(x)));
  if (spec.by == "event" || spec.by == "phase") {
    const Indices events =
        spec.by == "phase" ? phaseStarts(timeline_.events()) : chartedEvents(timeline_, spec);
    if (events.empty()) return;
    return seek({position(),
                 events[std::lround(std::clamp(x, 1.0, static_cast<double>(events.size()))) - 1]});
  }
  if (spec.by == "iteration") {
    const int target =
        lastEventOfPass(timeline_.events(), static_cast<int>(std::lround(std::max(x, 0.0))));
    if (target != none) seek({position(), target});
    return;
  }
  if (!spec.against.empty()) return;  // One x may be many moments.
  scrubTo(static_cast<int>(
      std::lround(std::clamp(x * scene().world.settings.hertz, 0.0, 1.0 * lastPosition()))));
}

}  // namespace impulse
