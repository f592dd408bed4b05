// The subcommands that run a scene and print text.

#include <algorithm>
#include <iostream>

#include "engine/world/step.h"
#include "formats/report/csv.h"
#include "formats/report/trace_report.h"
#include "formats/scene/descriptions.h"
#include "formats/scene/quantity_names.h"
#include "formats/text/files.h"
#include "formats/text/words.h"
#include "lab/compare/comparison.h"
#include "ui/app/commands.h"

namespace impulse {
namespace {

// Warns once if the run turns unstable, and refuses one that cannot go on.
void checkStep(StabilityWatch& watch, const World& world, int frame, const Origin& scene) {
  if (const auto divergence = divergenceOf(world, frame))
    throw InputError(scene.at(0), describe(*divergence));
  if (watch.found()) return;
  watch.check(world, frame);
  if (watch.found()) warnOf(*watch.found(), world.settings, "");
}

std::vector<Probe> defaultProbes(const World& world) {
  std::vector<Probe> probes;
  const auto add = [&](const auto& owners, Owner::Kind kind,
                       std::initializer_list<std::string_view> wanted) {
    for (int i = 0; i < std::ssize(owners); ++i) {
      for (const SceneQuantity* quantity : quantitiesOf(world, {kind, i})) {
        if (std::find(wanted.begin(), wanted.end(), quantity->name) == wanted.end()) continue;
        probes.push_back({owners[i].id + "." + std::string(quantity->name), quantity, {kind, i}});
      }
    }
  };
  add(world.bodies, Owner::Kind::Body, {"x", "y", "angle"});
  add(world.joints, Owner::Kind::Joint, {"error", "impulse"});
  return probes;
}

}  // namespace

Node sceneDocument(const Arguments& arguments) {
  return loadSceneDocument(arguments.operand("a scene file"), arguments.overrides());
}

Scene readAndReport(const Node& document) {
  Scene scene = readScene(document);
  for (const std::string& note : scene.notes) std::cerr << "impulselab: note: " << note << '\n';
  return scene;
}

void warnOf(const Instability& instability, const Settings& settings, const std::string& run) {
  std::vector<std::string> cures;
  for (const Cure& cure : curesFor(settings)) cures.push_back("--set " + cure.setting);
  std::cerr << "impulselab: warning: " << (run.empty() ? "" : "with " + run + ", ")
            << describe(instability) << ". Try " << joined(cures, " or ") << '\n';
}

int runCommand(const Arguments& arguments) {
  const int steps = arguments.integer("steps", 0, limits::steps);
  const Node document = sceneDocument(arguments);
  const World start = readAndReport(document).world;
  std::vector<Probe> probes;
  for (const std::string& name : arguments.all("probe"))
    probes.push_back(probeNamed(start, name, Origin("--probe")));
  if (probes.empty()) probes = defaultProbes(start);

  std::vector<std::string> names{"step", "time"};
  for (const Probe& probe : probes) names.push_back(probe.name);
  std::cout << csvHeader(names);
  Runner run{start, std::ranges::any_of(probes, &Probe::needsLedger),
             std::ranges::any_of(probes, &Probe::needsBefore)};
  StabilityWatch watch;
  for (int frame = 0; frame <= steps && std::cout; ++frame) {
    if (frame > 0) {
      run.step();
      checkStep(watch, run.world, frame, document.origin);
    }
    const Moment moment{run.world, start, frame, &run.ledger, &run.before};
    std::vector<double> row{static_cast<double>(frame), moment.time()};
    for (const Probe& probe : probes) row.push_back(probe.read(moment));
    std::cout << csvRow(row);
  }
  return 0;
}

int compareCommand(const Arguments& arguments) {
  const std::vector<std::string> paths = arguments.operands(2);
  if (paths.size() < 2) throw InputError("give a scene file and a log");
  if (paths[0] == "-" && paths[1] == "-")
    throw InputError("only one of the two can be standard input");
  LogReading reading{.yDown = arguments.has("y-down"),
                     .clockwise = arguments.has("clockwise"),
                     .degrees = arguments.has("degrees"),
                     .pixelsPerMeter = arguments.pixelsPerMeter()};
  if (arguments.has("origin"))
    reading.origin =
        parseOverride("origin=[" + arguments.text("origin") + "]", "the flag").value.asPoint();
  const std::optional<double> tolerance =
      arguments.has("tolerance")
          ? std::optional(arguments.number("tolerance", 0, limits::magnitude))
          : std::nullopt;
  const Node document = loadSceneDocument(paths[0], arguments.overrides());
  const Log log =
      readLog(readTextFile(paths[1]), Origin(nameOfFile(paths[1])), readAndReport(document).world);
  const Comparison comparison = compare(document, log, reading, tolerance);
  std::cout << comparison.report;
  return comparison.differs ? 1 : 0;
}

int traceCommand(const Arguments& arguments) {
  const int wanted = arguments.integer("step", 1, limits::steps);
  const Node document = sceneDocument(arguments);
  World world = readAndReport(document).world;
  Scratch scratch;
  StabilityWatch watch;
  for (int frame = 1; frame < wanted; ++frame) {
    step(world, scratch);
    checkStep(watch, world, frame, document.origin);
  }
  StepTrace events;
  step(world, events);
  if (events.size() == maxStepEvents)
    throw InputError(document.origin.at(0), "this step has more than the limit of " +
                                                std::to_string(maxStepEvents) + " events");
  if (world.overcrowded) events.clear();
  for (const StepEvent& event : events) std::cout << traceLine(world, event);
  checkStep(watch, world, wanted, document.origin);
  return 0;
}

}  // namespace impulse
