#include "lab/activity/scene_figures.h"

#include <algorithm>
#include <map>

#include "engine/world/step.h"
#include "formats/scene/descriptions.h"
#include "formats/scene/quantity_names.h"
#include "formats/scene/wording.h"
#include "formats/text/words.h"
#include "lab/activity/scene_values.h"
#include "lab/explain/explanation.h"
#include "playback/event_quantities.h"
#include "playback/measures.h"
#include "playback/previews.h"

namespace impulse {
namespace {

// More series than this would not fit a legend.
constexpr std::size_t mostDefaultOwners = 3;

std::vector<Probe> probesOf(const World& world, const ChartSpec& spec) {
  std::vector<Probe> probes;
  probes.reserve(spec.quantities.size());
  for (const std::string& name : spec.quantities)
    probes.push_back(probeNamed(world, name, spec.origin));
  return probes;
}

// A name stands for itself, unless it has to be read through underscores.
std::string legendOf(const std::string& name, const QuantityInfo& quantity, const ChartSpec& spec) {
  const std::size_t dot = name.rfind('.');
  if (quantity.isExpression || (!spec.inWords && name.find('_', dot) == std::string::npos))
    return name;
  const std::string owner = name.substr(0, dot);
  if (spec.inWords && (owner == "event" || owner == "ledger")) return quantity.label;
  return owner == "world" || owner == "log" ? quantity.label : owner + " " + quantity.label;
}

Series seriesOf(std::vector<Column> keys, std::vector<double> values,
                const std::optional<Override>& change = {}) {
  return {"",
          "",
          std::move(keys),
          {"", std::move(values)},
          change ? spelled(*change) : "",
          false,
          change ? inWords(*change) : ""};
}

void add(Figure& figure, Chart blank, const ChartSpec& spec, std::size_t index,
         const QuantityInfo& quantity, Series series) {
  const std::string& name = spec.quantities[index];
  if (!spec.title.empty()) blank.title = spec.title;
  blank.y = {spec.yLabel, "", spec.logarithmic || spec.logarithmicOf.contains(name)};
  blank.range = spec.range;
  series.label = index < spec.labels.size() ? spec.labels[index] : legendOf(name, quantity, spec);
  if (!series.run.empty()) series.label += ", " + series.runLabel;
  series.data.name = name;
  addSeries(figure, blank, quantity, std::move(series));
}

std::vector<Column> timeKeys(const Timeline& timeline) {
  const World& lookup = timeline.history().lookupWorld();
  const int count = timeline.history().lastFrame() + 1;
  std::vector<Column> keys{{"step", {}}, {"time", {}}};
  for (Column& key : keys) key.values.resize(count);
  for (int frame = 0; frame < count; ++frame) {
    keys[0].values[frame] = frame;
    keys[1].values[frame] = Moment{lookup, lookup, frame}.time();
  }
  return keys;
}

// The one body or joint that the probes are about, if there is just one.
const Probe* loneSubject(const std::vector<Probe>& probes, Owner::Kind kind) {
  const Probe* only = nullptr;
  for (const Probe& probe : probes) {
    for (const Probe& term : probe.expression ? std::span(probe.terms) : std::span(&probe, 1)) {
      if (term.owner.kind != kind) continue;
      if (only != nullptr && only->owner.index != term.owner.index) return nullptr;
      only = &term;
    }
  }
  return only;
}

// Shades each step that starts in the state.
void shadeStates(Chart& chart, const Timeline& timeline, const std::vector<Probe>& probes,
                 const std::vector<double>& times) {
  const World& lookup = timeline.history().lookupWorld();
  const Probe* joint = loneSubject(probes, Owner::Kind::Joint);
  const Probe* body = loneSubject(probes, Owner::Kind::Body);
  const bool rope =
      joint != nullptr && lookup.joints[joint->owner.index].type == JointType::MaxDistance;
  if (!rope && (body == nullptr || !timeline.world().settings.sleeping)) return;
  const std::string name = rope ? lookup.joints[joint->owner.index].id + ".error"
                                : lookup.bodies[body->owner.index].id + ".asleep";
  const std::vector<double>& values = timeline.samples(probeNamed(lookup, name, {}));
  chart.shadedLabel = rope ? "slack" : "asleep";
  for (std::size_t i = 0; i + 1 < values.size(); ++i) {
    const bool inState = rope ? isSlack(values[i]) : values[i] > 0;
    if (!inState) continue;
    if (chart.shaded.empty() || chart.shaded.back().second != times[i])
      chart.shaded.emplace_back(times[i], times[i]);
    chart.shaded.back().second = times[i + 1];
  }
}

// Each event moves the cursor its share of the way to the end of its pass.
double passCursor(const Timeline& timeline, int passes) {
  const StepEvent* event = timeline.event();
  if (event == nullptr) return passes;
  const int pass = passOf(event->place);
  double size = 0;
  double done = 0;
  for (const StepEvent& each : timeline.events()) {
    if (pass == 0 && &each < event && passOf(each.place) > 0) return passes;
    if (passOf(each.place) != pass) continue;
    ++size;
    if (&each <= event) ++done;
  }
  return pass == 0 ? 0 : pass - 1 + done / size;
}

// The axis itself says "phase".
std::string barName(std::string_view phaseName) {
  return spaced(phaseName.substr(0, phaseName.find("_phase")));
}

}  // namespace

std::vector<std::string> defaultChartQuantities(const World& world) {
  if (world.joints.empty()) return {"world.max_penetration", "world.energy"};
  // Of many joints, a few that are spread along the list.
  const std::size_t shown = std::min(world.joints.size(), mostDefaultOwners);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < shown; ++i) {
    const std::string& id = world.joints[i * world.joints.size() / shown].id;
    names.insert(names.end(), {id + ".error", id + ".impulse"});
  }
  return names;
}

void addTimeSeries(Figure& figure, const Timeline& timeline, const ChartSpec& spec,
                   const std::optional<Override>& change) {
  const World& lookup = timeline.history().lookupWorld();
  const std::vector<Probe> probes = probesOf(lookup, spec);
  timeline.watch(probes);
  std::vector<Column> keys = timeKeys(timeline);

  Chart blank;
  blank.x = {"time", "s"};
  if (!spec.against.empty()) {
    const Probe x = probeNamed(lookup, spec.against, spec.origin);
    keys.push_back({x.name, timeline.samples(x)});
    blank.x = {legendOf(x.name, x.info(), spec), x.info().unit};
  } else if (!change) {
    shadeStates(blank, timeline, probes, keys[1].values);
  }
  blank.cursor = timeCursor(timeline, spec);
  for (std::size_t i = 0; i < probes.size(); ++i)
    add(figure, blank, spec, i, probes[i].info(),
        seriesOf(keys, timeline.samples(probes[i]), change));
}

double timeCursor(const Timeline& timeline, const ChartSpec& spec) {
  if (spec.against.empty() || spec.ofLog) return timeline.moment().time();
  const Probe x = probeNamed(timeline.history().lookupWorld(), spec.against, spec.origin);
  return timeline.samples(x)[timeline.cursor().frame];
}

Figure figureWithLog(const Timeline& timeline, const AttachedLogs& logs, const Node& scene,
                     const ChartSpec& spec) {
  const std::vector<Column> keys = timeKeys(timeline);
  Chart blank;
  blank.x = {"time", "s"};
  blank.cursor = keys.back().values[timeline.cursor().frame];
  Figure figure;
  for (std::size_t i = 0; i < spec.quantities.size(); ++i) {
    const Expression expression = sceneExpression(spec.quantities[i], spec.origin, timeline, logs);
    add(figure, blank, spec, i, expression.info(),
        seriesOf(keys, samplesOf(expression, spec.origin, timeline, logs, scene)));
  }
  return figure;
}

void addIterationSeries(Figure& figure, const Timeline& timeline, const ChartSpec& given,
                        const std::optional<Override>& change) {
  ChartSpec spec = given;
  const std::string residual = "world.residual";
  if (spec.exact &&
      std::find(spec.quantities.begin(), spec.quantities.end(), residual) == spec.quantities.end())
    spec.quantities.push_back(residual);
  if (spec.exact) spec.logarithmicOf.insert(residual);
  const World& start = timeline.history().start();
  const std::vector<Probe> probes = probesOf(timeline.history().lookupWorld(), spec);
  const int frame = timeline.cursor().frame;
  const std::string pass = std::string(timeline.world().settings.kind().pass());
  Column passes{pass, {}};
  std::vector<std::vector<double>> values(probes.size());
  Chart blank;
  if (frame > 0) {
    previewPasses(timeline.worldBefore(), [&](const World& world) {
      passes.values.push_back(static_cast<double>(passes.values.size()));
      for (std::size_t i = 0; i < probes.size(); ++i)
        values[i].push_back(
            probes[i].read({world, start, frame, nullptr, &timeline.worldBefore()}));
    });
    if (!change) blank.cursor = passCursor(timeline, static_cast<int>(passes.values.size()) - 1);
  }
  blank.x = {frame > 0 ? pass + "s done in frame " + std::to_string(frame)
                       : pass + "s (step past frame 0 to see them)",
             "", false, true};
  blank.marks = Chart::Marks::Dots;

  std::optional<World> exact;
  if (spec.exact && !change && frame > 0) {
    if (timeline.exact().status != ExactAnswer::Status::Unique)
      blank.note = describe(timeline.exact().status);
    if (timeline.exact().exists())
      stepWithImpulses(exact.emplace(timeline.worldBefore()), timeline.exact().impulses);
  }
  for (std::size_t i = 0; i < probes.size(); ++i) {
    add(figure, blank, spec, i, probes[i].info(), seriesOf({passes}, std::move(values[i]), change));
    blank.note.clear();
    if (!exact || probes[i].name == residual) continue;
    const std::vector level(passes.values.size(), probes[i].read({*exact, start, frame, nullptr,
                                                                  &timeline.worldBefore()}));
    add(figure, blank, spec, i, probes[i].info(),
        {"", "", {passes}, {"", level}, "exact", true, "exact"});
  }
}

Indices chartedEvents(const Timeline& timeline, const ChartSpec& spec) {
  return eventsWith(eventExpressionNamed(spec.quantities.front(), spec.origin), timeline.events());
}

void addEventSeries(Figure& figure, const Timeline& timeline, const ChartSpec& spec,
                    const std::optional<Override>& change) {
  const Indices events = chartedEvents(timeline, spec);
  const std::string counts(countedBy(eventExpressionNamed(spec.quantities.front(), spec.origin)));
  Chart blank;
  blank.marks = Chart::Marks::Bars;
  blank.x = {counts + ", in the order of frame " + std::to_string(timeline.cursor().frame), "",
             false, true};
  Column key{counts, {}};
  for (const int event : events) {
    key.values.push_back(static_cast<double>(key.values.size()) + 1);
    if (event <= timeline.cursor().event && timeline.cursor().insideFrame())
      blank.cursor = key.values.back();
  }
  for (std::size_t i = 0; i < spec.quantities.size(); ++i) {
    const Expression expression = eventExpressionNamed(spec.quantities[i], spec.origin);
    Series series = seriesOf({key}, {}, change);
    for (const int event : events)
      series.data.values.push_back(valueAt(expression, timeline.events()[event]).value_or(noValue));
    add(figure, blank, spec, i, expression.info(), std::move(series));
  }
}

Indices phaseStarts(const StepTrace& events) {
  Indices starts;
  std::set<std::string_view> seen;
  for (int i = 0; i < std::ssize(events); ++i) {
    if (seen.insert(events[i].place.phase).second) starts.push_back(i);
  }
  return starts;
}

void addPhaseSeries(Figure& figure, const Timeline& timeline, const ChartSpec& spec,
                    const std::optional<Override>& change) {
  const StepTrace& events = timeline.events();
  Chart blank;
  blank.marks = Chart::Marks::Bars;
  blank.x = {"phase of frame " + std::to_string(timeline.cursor().frame), "", false, true};
  for (const int start : phaseStarts(events))
    blank.x.names.push_back(barName(events[start].place.phase));
  // A fork is drawn over the phases of the main run.
  if (!figure.empty()) blank.x.names = figure.front().x.names;

  Column key{"phase", {}};
  for (const std::string& name : blank.x.names) {
    key.values.push_back(static_cast<double>(key.values.size()) + 1);
    if (timeline.event() != nullptr && barName(timeline.event()->place.phase) == name)
      blank.cursor = key.values.back();
  }
  for (std::size_t i = 0; i < spec.quantities.size(); ++i) {
    const Expression expression = eventExpressionNamed(spec.quantities[i], spec.origin);
    std::map<std::string_view, double> sums;
    for (const StepEvent& event : events)
      sums[event.place.phase] += valueAt(expression, event).value_or(0);
    Series series = seriesOf({key}, std::vector<double>(key.values.size()), change);
    for (const auto& [name, sum] : sums) {
      const auto bar = std::ranges::find(blank.x.names, barName(name));
      if (bar != blank.x.names.end()) series.data.values[bar - blank.x.names.begin()] = sum;
    }
    add(figure, blank, spec, i, expression.info(), std::move(series));
  }
}

int lastEventOfPass(const StepTrace& events, int pass) {
  int found = none;
  bool begun = false;
  for (int i = 0; i < std::ssize(events); ++i) {
    const int each = passOf(events[i].place);
    if (each > pass || (begun && each == 0)) break;
    begun = each > 0;
    found = i;
  }
  return found;
}

}  // namespace impulse
