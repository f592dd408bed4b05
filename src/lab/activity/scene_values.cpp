#include "lab/activity/scene_values.h"

#include "formats/scene/quantity_names.h"

namespace impulse {
namespace {

Expression::Lookup lookupOfAll(const World& world, const AttachedLogs& logs) {
  return [&world, &logs](std::string_view name) -> const Quantity* {
    if (logs.owns(name)) return logs.findQuantity(name);
    const Quantity* ofRun = lookupIn(world)(name);
    return ofRun != nullptr ? ofRun : findEventQuantity(name);
  };
}

double ofLatestEvent(const EventQuantity& quantity, const Timeline& run) {
  const StepTrace& events = run.events();
  for (int i = std::min(run.cursor().event, static_cast<int>(events.size()) - 1); i >= 0; --i) {
    if (const std::optional<double> found = quantity.read(events[i])) return *found;
  }
  return noValue;
}

}  // namespace

Expression sceneExpression(const std::string& text, const Origin& origin, const Timeline& run,
                           const AttachedLogs& logs) {
  const World& world = run.history().lookupWorld();
  return readExpression(text, origin, lookupOfAll(world, logs), [&](std::string_view name) {
    if (logs.owns(name)) return logs.quantityNames();
    return name.starts_with("event.") && !findOwner(world, "event") ? eventQuantityNames()
                                                                    : probeNamesLike(world, name);
  });
}

bool isKnown(const std::string& text, const Timeline& run, const AttachedLogs& logs) {
  return std::holds_alternative<Expression>(
      Expression::read(text, lookupOfAll(run.history().lookupWorld(), logs)));
}

double valueAtCursor(const Expression& expression, const Timeline& run, const AttachedLogs& logs,
                     const Node& scene) {
  return expression.value([&](std::size_t i) {
    const std::string& name = expression.terms()[i].name;
    if (logs.owns(name)) return logs.samples(name, run, scene)[run.cursor().frame];
    const std::optional<Probe> probe = findPlainProbe(run.history().lookupWorld(), name);
    return probe ? run.read(*probe) : ofLatestEvent(*findEventQuantity(name), run);
  });
}

std::vector<double> samplesOf(const Expression& expression, const Origin& origin,
                              const Timeline& run, const AttachedLogs& logs, const Node& scene) {
  std::vector<std::vector<double>> terms;
  for (const Expression::Term& term : expression.terms()) {
    terms.push_back(logs.owns(term.name) ? logs.samples(term.name, run, scene)
                                         : run.samples(plainProbeNamed(run.history().lookupWorld(),
                                                                       term.name, origin)));
  }
  std::vector<double> values(run.history().lastFrame() + 1);
  for (std::size_t frame = 0; frame < values.size(); ++frame)
    values[frame] = expression.value([&](std::size_t i) { return terms[i][frame]; });
  return values;
}

}  // namespace impulse
