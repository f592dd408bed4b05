#include "ui/models/session.h"

#include <algorithm>

#include "course/experiment/experiment.h"
#include "playback/bomb.h"
#include "ui/models/patience.h"

namespace impulse {
namespace {

constexpr int tickMilliseconds = 16;
// A scene too heavy for real time slows down, and leaves the rest of each tick to input.
constexpr int workMilliseconds = 12;
constexpr double polygonStepsPerSecond = 1.0;

// Each unit has a chart of its own, and more than this would be too narrow to read.
constexpr std::size_t mostCharts = 4;

// The first joint or the last body of a small scene; in a large one, none stands out.
std::string firstSelection(const World& world) {
  constexpr std::size_t few = 8;
  if (world.bodies.empty() || world.bodies.size() > few) return "world";
  return world.joints.empty() ? world.bodies.back().id : world.joints.front().id;
}

Page blankPage() {
  Page page;
  page.subject = Page::Subject::Scene;
  page.document = Node::emptyMap();
  return page;
}

}  // namespace

Session::Session() : page_(blankPage()), activity_(openPage(page_)) {
  clock_.setTimerType(Qt::PreciseTimer);
  clock_.setInterval(tickMilliseconds);
  connect(&clock_, &QTimer::timeout, this, &Session::tick);
  connect(this, &Session::restyled, this, &Session::changed);
}

void Session::open(const Page& page) {
  {
    const Patience patience("Opening…", Patience::Stopping::NotOffered);
    activity_ = openPage(page);
  }
  page_ = page;
  clock_.stop();
  locked_ = page.find<Prediction>() != nullptr;
  reward_.clear();
  debugger_ = {};
  if (page.recording) {
    for (const Breakpoint& each : page.recording->breakpoints) debugger_.toggle(each);
    debugger_.follow(page.recording->followed);
  }
  asked_.reset();
  selection_ = page.view.selection;
  if (selection_.empty() && scene() != nullptr) selection_ = firstSelection(scene()->scene().world);
  stride_ = page.view.stride.value_or(scene() != nullptr ? Stride::Frame : Stride::Event);
  speed_ = page.view.speed;
  forgetLost();
  emit opened();
  emit changed();
  setPlaying(page.opening.play);
}

Page Session::snapshot() const {
  Page page = page_;
  page.view.selection = selection_;
  page.view.stride = stride_;
  page.recording = Recording{};
  page.recording->breakpoints = debugger_.breakpoints();
  page.recording->followed = debugger_.followed();
  return recorded(std::move(page), *activity_);
}

void Session::reveal() {
  if (!locked_) return;
  locked_ = false;
  const Cue& cue = page_.find<Prediction>()->reveal;
  page_.view.overlays.insert(cue.overlays.begin(), cue.overlays.end());
  attempt([&] { perform(cue, *activity_); });
  emit opened();
  setPlaying(cue.play);
}

void Session::holdStill() {
  constexpr int framesIn = 45;
  if (playing()) step(Stride::Frame, framesIn);
  setPlaying(false);
}

bool Session::shows(Overlay overlay) const {
  return page_.view.overlays.contains(overlay) || reward_.contains(overlay);
}

void Session::setPlaying(bool play) {
  if (play && !locked_ && (scene() != nullptr || activity_->lastPosition() > 0)) {
    if (activity_->atEnd()) scrubTo(0);
    stepsOwed_ = polygon() != nullptr ? 0.7 : 0;
    sinceTick_.start();
    pace_ = {};
    clock_.start();
  } else if (playing()) {
    clock_.stop();
    emit changed();  // For the panels that skipped the last frames.
  }
  emit transportChanged();
}

std::optional<double> Session::slowedTo() const {
  if (!playing() || !pace_.speed) return std::nullopt;
  // A step or two fewer may be no more than where the ticks happened to fall.
  const double allowance = 2 * scene()->scene().world.settings.timeStep();
  return *pace_.speed + allowance < 0.9 * speed_ ? pace_.speed : std::nullopt;
}

void Session::setSpeed(double speed) {
  speed_ = speed;
  pace_ = {};
  emit transportChanged();
}

void Session::setStride(Stride stride) {
  stride_ = stride;
  emit transportChanged();
}

void Session::select(const std::string& id) {
  try {
    const Patience patience("Replaying the run for its ledger…");
    if (scene() != nullptr && id == "ledger" &&
        findProbe(scene()->timeline().world(), "ledger.total"))
      activity_->value("ledger.total");
  } catch (const Canceled&) {
    return;
  }
  selection_ = id;
  asked_.reset();
  emit changed();
}

void Session::ask(Vec2 from, Vec2 to) {
  asked_ = {from, to};
  emit changed();
}

std::optional<Query> Session::query() const {
  if (!asked_ || scene()->timeline().cursor().insideFrame()) return std::nullopt;
  return Query(scene()->timeline().world(), asked_->front(), asked_->back());
}

void Session::toggleOverlay(Overlay overlay) {
  if (page_.view.overlays.erase(overlay) == 0) page_.view.overlays.insert(overlay);
  emit changed();
}

void Session::toggleFollow() {
  page_.view.follow = !page_.view.follow;
  emit changed();
}

bool Session::charts(const std::string& quantity) const {
  return std::any_of(page_.charts.begin(), page_.charts.end(), [&](const ChartSpec& spec) {
    return spec.followsRun() && std::ranges::count(spec.quantities, quantity) > 0;
  });
}

void Session::dropCharted(const std::function<bool(const std::string&)>& unwanted) {
  for (ChartSpec& spec : page_.charts) {
    if (!spec.followsRun()) continue;
    for (const std::string& name : spec.quantities) {
      if (unwanted(name)) scene()->timeline().forget(name);
    }
    if (std::erase_if(spec.quantities, unwanted) > 0) spec.labels.clear();
  }
  std::erase_if(page_.charts, [](const ChartSpec& spec) { return spec.quantities.empty(); });
}

// Returns false if the user will not wait for the replay that fills in its past.
bool Session::sample(const std::string& quantity) {
  ChartSpec spec;
  spec.quantities = {quantity};
  spec.by = "time";
  try {
    const Patience patience("Replaying the run to chart it…");
    if (scene() != nullptr && findProbe(scene()->timeline().history().cast(), quantity))
      activity_->figure(spec);
    return true;
  } catch (const Canceled&) {
    return false;
  }
}

void Session::toggleChart(const std::string& quantity) {
  if (charts(quantity)) {
    dropCharted([&](const std::string& each) { return each == quantity; });
  } else if (sample(quantity)) {
    const auto last = std::find_if(page_.charts.rbegin(), page_.charts.rend(),
                                   std::mem_fn(&ChartSpec::followsRun));
    ChartSpec& spec = last != page_.charts.rend() ? *last : page_.charts.emplace_back();
    if (spec.by.empty()) spec.by = "time";
    std::vector<std::string>& names = spec.quantities;
    names.push_back(quantity);
    const auto unitOf = [&](const std::string& name) { return activity_->describe(name, {}).unit; };
    std::set<std::string_view> units;
    for (const std::string& name : names) units.insert(unitOf(name));
    const std::string_view oldest = unitOf(names.front());
    if (units.size() > mostCharts)
      dropCharted([&](const std::string& each) { return unitOf(each) == oldest; });
  }
  emit chartsChanged();
  emit changed();
}

void Session::launchBomb(const Aabb& target) {
  if (scene() == nullptr || !canDrag(Handle::Bodies)) return;
  if (activity_->atEnd()) scrubTo(0);
  edit(bombFor(scene()->scene().world, target, ++bombs_));
  setPlaying(true);
}

void Session::setRewardOverlays(const std::set<Overlay>& overlays) {
  if (std::exchange(reward_, overlays) != overlays) emit changed();
}

void Session::step(Stride stride, int count) {
  if (locked_) return;
  if (stride == Stride::Impulse && !debugger_.followed().empty())
    return stepOnce(count > 0 ? 1 : -1);
  moveCursor([&] {
    for (int i = 0; i < std::abs(count); ++i) activity_->step(stride, count > 0 ? 1 : -1);
  });
}

void Session::stepOnce(int direction) {
  if (debugger_.followed().empty()) return step(stride_, direction);
  debug([&](SceneActivity& scene, Debugger& debugger) { debugger.stepFollowed(scene, direction); });
}

void Session::debug(const std::function<void(SceneActivity&, Debugger&)>& action) {
  if (locked_ || scene() == nullptr) return;
  try {
    emit problemSolved();
    const Patience patience("Running the scene…");
    action(dynamic_cast<SceneActivity&>(*activity_), debugger_);
  } catch (const Canceled&) {
    emit problemSolved();
  } catch (const InputError& error) {
    emit problem(error.what());
  }
  setPlaying(false);
  emit changed();
}

void Session::toggleFollowed() {
  debug([&](SceneActivity& scene, Debugger& debugger) {
    if (!debugger.followed().empty()) return debugger.follow({});
    const World& world = scene.timeline().world();
    const StepEvent* event = scene.timeline().event();
    if (event != nullptr && event->place.hasConstraint())
      return debugger.follow(constraintId(world, event->place));
    const Owner::Kind kind = findOwner(world, selection_).value_or(Owner{}).kind;
    if (kind == Owner::Kind::World || kind == Owner::Kind::Ledger)
      throw InputError("First step to a joint or a contact, or click one.");
    debugger.follow(selection_);
  });
}

void Session::lightRole(const std::string& role) {
  if (std::exchange(litRole_, role) != role) emit litRoleChanged();
}

void Session::editCharts(const std::function<void(ChartSpec&)>& change,
                         const std::optional<ChartSpec>& like) {
  for (ChartSpec& spec : page_.charts) {
    if (!like || spec.sharesXWith(*like)) change(spec);
  }
  emit chartsChanged();
}

void Session::scrubTo(int position) {
  if (locked_) return;
  moveCursor([&] { activity_->scrubTo(position); });
}

void Session::moveCursor(const std::function<void()>& move) {
  try {
    const Patience patience("Replaying the run…");
    move();
  } catch (const Canceled&) {
    emit problemSolved();
  }
  setPlaying(false);
  emit changed();
}

void Session::pick(const ChartSpec& spec, double x) {
  if (!spec.sweep) return moveCursor([&] { activity_->pick(spec, x); });
  setPlaying(false);
  attempt([&] { activity_->pick(spec, x); });
}

void Session::set(const Overrides& changes) {
  attempt([&] { activity_->set(changes); });
}

void Session::replaceScene(Node document) {
  setPlaying(false);  // First, while the charts still name things that exist.
  dynamic_cast<SceneActivity&>(*activity_).replaceScene(std::move(document));
  announceEdit();
}

void Session::attachLog(LogBench logs) {
  setPlaying(false);
  const std::vector<LogColumn>& columns = logs.shown().log->columns;
  ChartSpec chart;
  chart.by = "time";
  chart.ofLog = chart.logarithmic = true;
  const auto add = [&](const char* name, const char* label, const auto& suits) {
    if (std::ranges::none_of(
            columns, [&](const LogColumn& column) { return suits(*column.probe.quantity); }))
      return;
    chart.quantities.emplace_back(name);
    chart.labels.emplace_back(label);
  };
  add("log.position_difference", "largest",
      [](const Quantity& each) { return isPosition(each, 'x') || isPosition(each, 'y'); });
  add("log.angle_difference", "largest", [](const Quantity& each) { return each.unit == "rad"; });
  if (chart.quantities.empty()) chart.quantities = {"log.difference." + columns.front().probe.name};
  page_.charts = {chart};
  page_.view.panels.insert(page_.view.panels.begin(), Panel::Log);
  attempt([&] { dynamic_cast<SceneActivity&>(*activity_).setLogs(std::move(logs)); });
}

void Session::chartLogged(const std::string& quantity) {
  std::erase_if(page_.charts,
                [](const ChartSpec& each) { return each.ofLog && !each.logarithmic; });
  ChartSpec& chart = page_.charts.emplace_back();
  chart.quantities = {quantity, "log." + quantity};
  chart.labels = {"ours", "yours"};
  chart.title = quantity;
  chart.by = "time";
  chart.ofLog = true;
  emit chartsChanged();
}

void Session::movePoint(int index, Vec2 point) {
  attempt([&] { dynamic_cast<PolygonActivity&>(*activity_).movePoint(index, point); });
}

void Session::edit(const Command& command) {
  dynamic_cast<SceneActivity&>(*activity_).edit(command);
  if (forgetLost()) emit chartsChanged();
  emit changed();
}

void Session::attempt(const std::function<void()>& change) {
  try {
    const Patience patience("Running the scene again…", Patience::Stopping::NotOffered);
    change();
  } catch (const InputError& error) {
    emit problem(error.what());
  }
  announceEdit();
}

// A run that starts again, or goes another way, has lost its bomb. Returns whether a chart went.
bool Session::forgetLost() {
  if (scene() == nullptr) return false;
  const World& cast = scene()->timeline().history().cast();
  bool any = false;
  const auto lost = [&](const std::string& name) {
    const bool gone = !name.empty() && !findProbe(cast, name);
    any = any || gone;
    return gone;
  };
  dropCharted(lost);
  for (ChartSpec& spec : page_.charts) {
    if (lost(spec.against)) spec.against.clear();
  }
  if (!findOwner(cast, selection_)) selection_ = "world";
  debugger_.keepTo(cast);
  return any;
}

void Session::announceEdit() {
  if (scene() != nullptr) {
    if (scene()->logs().empty()) std::erase_if(page_.charts, std::mem_fn(&ChartSpec::ofLog));
    forgetLost();
    emit chartsChanged();
  }
  emit edited();
  emit changed();
}

void Session::tick() {
  const double rate =
      scene() != nullptr ? scene()->scene().world.settings.hertz : polygonStepsPerSecond;
  constexpr double longestTick = 0.1;
  const double seconds = 1e-9 * static_cast<double>(sinceTick_.nsecsElapsed());
  stepsOwed_ += std::min(seconds, longestTick) * rate * speed_;
  pace_.seconds += seconds;
  sinceTick_.start();
  if (stepsOwed_ < 1) return;
  bool hit = false;
  while (stepsOwed_ >= 1 && !hit && !activity_->atEnd() &&
         sinceTick_.elapsed() < workMilliseconds) {
    if (scene() != nullptr) hit = debugger_.playFrame(dynamic_cast<SceneActivity&>(*activity_));
    if (scene() == nullptr) activity_->step(Stride::Event, 1);
    --stepsOwed_;
    pace_.simulated += 1 / rate;
  }
  if (scene() != nullptr && pace_.seconds > 0.5) pace_ = {.speed = pace_.simulated / pace_.seconds};
  stepsOwed_ = std::fmod(stepsOwed_, 1);
  if (hit || activity_->atEnd()) setPlaying(false);
  emit changed();
}

}  // namespace impulse
