#include "lab/compare/attached_logs.h"

#include <algorithm>
#include <cctype>

#include "formats/scene/scene.h"
#include "formats/text/words.h"
#include "lab/compare/trial.h"

namespace impulse {
namespace {

constexpr std::string_view prefix = "log.";
constexpr std::string_view differencePrefix = "log.difference.";

constexpr Quantity summaries[] = {
    {"log.position_difference", "difference in position", "m", "error",
     "the largest, in any x or y of the log"},
    {"log.angle_difference", "difference in angle", "rad", "normal",
     "the largest, in any angle of the log"},
    {"log.first_difference", "first difference", "", "error", "the step at which the log departs"},
    {"log.explained", "logs explained", "", "velocity",
     "that fit the run once their cause is applied"}};

constexpr std::pair<std::string_view, bool LogReading::*> switches[] = {
    {"log.y_down", &LogReading::yDown},
    {"log.x_left", &LogReading::xLeft},
    {"log.clockwise", &LogReading::clockwise},
    {"log.degrees", &LogReading::degrees}};

}  // namespace

Overrides keysOf(const LogReading& reading) {
  Overrides keys{{"pixels_per_meter", Node::of(reading.pixelsPerMeter)},
                 {"shift", Node::of(reading.shift)},
                 {"origin", Node::of(reading.origin)}};
  for (const auto& [name, member] : switches)
    keys.push_back({std::string(name.substr(prefix.size())), Node::ofFlag(reading.*member)});
  return keys;
}

std::optional<Node> AttachedLogs::setting(const std::string& key) const {
  if (key == "log") return Node::ofText(shown().name);
  for (const Override& each : keysOf(shown().reading)) {
    if (key == "log." + each.key) return each.value;
  }
  for (const Entry& entry : entries_) {
    if (key == "log.cause." + entry.name) return Node::ofText(entry.cause);
  }
  return std::nullopt;
}

void AttachedLogs::set(const Override& change) {
  const auto& [key, value] = change;
  std::vector<std::string> names;
  names.reserve(entries_.size());
  for (const Entry& entry : entries_) names.push_back(entry.name);
  if (key == "log" || key.starts_with("log.cause.")) {
    const std::string name =
        key == "log" ? value.asText() : key.substr(std::string_view("log.cause.").size());
    if (std::ranges::count(names, name) == 0) value.fail(unknownName("log", name, names));
    shown_ = std::ranges::find(names, name) - names.begin();
    if (key != "log") entries_[shown_].cause = value.asText();
    return;
  }
  if (!setting(key))
    value.fail(unknownName("key", key,
                           {"log.y_down", "log.x_left", "log.clockwise", "log.degrees",
                            "log.pixels_per_meter", "log.shift", "log.origin"}));
  LogReading& given = entries_[shown_].reading;
  if (key == "log.pixels_per_meter") given.pixelsPerMeter = value.asPositive();
  if (key == "log.shift") given.shift = value.asInteger(-1000, 1000);
  if (key == "log.origin") given.origin = value.asPoint();
  for (const auto& [name, member] : switches) {
    if (key == name) given.*member = value.asFlag();
  }
}

Suspect AttachedLogs::suspectOf(const Entry& entry, const World& start) {
  if (entry.cause == "unsure" || entry.cause == "none") return {entry.cause, "", {}, entry.reading};
  std::vector<std::string> names{"unsure", "none"};
  for (const auto& list :
       {readingSuspects(entry.reading), physicsSuspects(start, *entry.log, entry.reading)}) {
    for (const Suspect& suspect : list) {
      if (suspect.name == entry.cause) return suspect;
      names.push_back(suspect.name);
    }
  }
  throw InputError(entry.log->origin, unknownName("cause", entry.cause, names));
}

const LogColumn* AttachedLogs::columnOf(std::string_view quantity) const {
  for (const LogColumn& column : shown().log->columns) {
    for (const std::string_view start : {prefix, differencePrefix}) {
      if (quantity.starts_with(start) && quantity.substr(start.size()) == column.probe.name)
        return &column;
    }
  }
  return nullptr;
}

bool AttachedLogs::isNamedIn(std::string_view text) const {
  for (std::size_t at = text.find(prefix); !empty() && at != std::string_view::npos;
       at = text.find(prefix, at + 1)) {
    const auto before = static_cast<unsigned char>(at > 0 ? text[at - 1] : ' ');
    if (std::isalnum(before) == 0 && before != '_' && before != ':') return true;
  }
  return false;
}

const Quantity* AttachedLogs::findQuantity(std::string_view name) const {
  if (!owns(name)) return nullptr;
  if (const LogColumn* column = columnOf(name)) return column->probe.quantity;
  const Quantity* summary = std::ranges::find(summaries, name, &Quantity::name);
  return summary != std::end(summaries) ? summary : nullptr;
}

std::vector<std::string> AttachedLogs::quantityNames() const {
  std::vector<std::string> names;
  for (const Quantity& summary : summaries) names.emplace_back(summary.name);
  for (const LogColumn& column : shown().log->columns)
    names.push_back(std::string(prefix) + column.probe.name);
  return names;
}

std::vector<double> AttachedLogs::columnSamples(const LogColumn& column, const Timeline& run,
                                                bool difference) const {
  const Quantity& quantity = *column.probe.quantity;
  const std::vector<double>& ours = run.samples(column.probe);
  std::vector values(ours.size(), noValue);
  for (int row = 0; row < shown().log->rowCount(); ++row) {
    const std::optional<int> step = reading.stepOf(*shown().log, row, run.world().settings.hertz);
    if (step && *step >= std::ssize(ours)) break;
    if (!step || std::isnan(column.values[row])) continue;
    const double theirs = reading.converted(column, column.values[row]);
    values[*step] = difference ? std::abs(differenceOf(quantity, theirs, ours[*step])) : theirs;
  }
  return values;
}

double AttachedLogs::countExplained(const Node& scene) const {
  const World start = readScene(scene).world;
  return static_cast<double>(std::ranges::count_if(entries_, [&](const Entry& entry) {
    const auto fits = [&](const Suspect& suspect) {
      return !Trial(readScene(changedScene(scene, suspect.changes)).world, *entry.log)
                  .fit(suspect.reading, {})
                  .departure;
    };
    // A cause that changes nothing explains nothing.
    const bool sound = fits({"", "", {}, entry.reading});
    return entry.cause == "none"
               ? sound
               : entry.cause != "unsure" && !sound && fits(suspectOf(entry, start));
  }));
}

std::vector<double> AttachedLogs::samples(const std::string& quantity, const Timeline& run,
                                          const Node& scene) const {
  if (const LogColumn* column = columnOf(quantity))
    return columnSamples(*column, run, quantity.size() > prefix.size() + column->probe.name.size());
  const std::string_view unit = findQuantity(quantity)->unit;
  std::vector values(run.history().lastFrame() + 1, noValue);
  if (quantity == "log.explained") std::ranges::fill(values, countExplained(scene));
  if (quantity == "log.first_difference") {
    if (const auto departure =
            Trial(run.history().start(), *shown().log).fit(reading, {}).departure)
      std::ranges::fill(values, departure->step);
  }
  std::vector<const LogColumn*> columns;
  std::vector<Probe> probes;
  for (const LogColumn& column : shown().log->columns) {
    const Quantity& each = *column.probe.quantity;
    if (unit == "m" ? !isPosition(each, 'x') && !isPosition(each, 'y')
                    : unit != "rad" || each.unit != unit)
      continue;
    columns.push_back(&column);
    probes.push_back(column.probe);
  }
  run.watch(probes);
  for (const LogColumn* column : columns) {
    std::ranges::transform(values, columnSamples(*column, run, true), values.begin(),
                           [least = std::abs(reading.factorFor(*column)) * column->rounding(0)](
                               double most, double each) {
                             return std::isnan(each) ? most
                                                     : std::fmax(most, std::max(each, least));
                           });
  }
  return values;
}

std::optional<World> AttachedLogs::ghost(const Timeline& run) const {
  const Log& log = *shown().log;
  const std::vector<double>& key = (log.steps.values.empty() ? log.times : log.steps).values;
  const double perStep = log.steps.values.empty() ? run.world().settings.timeStep() : 1;
  const double now = (run.cursor().frame - reading.shift) * perStep;
  if (now < key.front() - perStep / 2 || now > key.back() + perStep / 2) return std::nullopt;
  // Between two rows, on the line from one to the other.
  const auto after =
      std::min(std::ranges::lower_bound(key, now) - key.begin(), std::ssize(key) - 1);
  const auto before = std::max<std::ptrdiff_t>(after - 1, 0);
  const double share =
      after == before ? 1 : std::min((now - key[before]) / (key[after] - key[before]), 1.0);
  World world = run.world();
  // Only dynamic bodies have a ghost, and one that the log leaves out must not seem to agree.
  std::vector<bool> logged(world.bodies.size());
  for (const bool angles : {true, false}) {
    for (const LogColumn& column : log.columns) {
      const Quantity& quantity = *column.probe.quantity;
      const double from = reading.converted(column, column.values[before]);
      const double to = reading.converted(column, column.values[after]);
      if (std::isinf(column.values[share < 1 ? before : after])) return std::nullopt;
      if (column.probe.owner.kind != Owner::Kind::Body || !std::isfinite(from + to)) continue;
      const double value = from + share * differenceOf(quantity, to, from);
      Pose& pose = world.bodies[column.probe.owner.index].pose;
      logged[column.probe.owner.index] = true;
      if (angles && quantity.name == "angle") pose.angle = value;
      if (angles || (!isPosition(quantity, 'x') && !isPosition(quantity, 'y')) ||
          quantity.name.starts_with("ideal"))
        continue;
      (isPosition(quantity, 'x') ? pose.center.x : pose.center.y) +=
          value - column.probe.read({world, world, 0});
    }
  }
  for (std::size_t i = 0; i < logged.size(); ++i) {
    if (!logged[i]) world.bodies[i].type = BodyType::Static;
  }
  return world;
}

}  // namespace impulse
