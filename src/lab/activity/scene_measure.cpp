#include "lab/activity/scene_measure.h"

#include <algorithm>
#include <numeric>

#include "engine/world/step.h"
#include "formats/scene/quantity_names.h"
#include "formats/scene/scene.h"
#include "playback/event_quantities.h"
#include "playback/instability.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

// The mean number of samples between upward crossings of the middle of their range.
double periodOf(std::span<const double> values) {
  const auto [least, most] = std::minmax_element(values.begin(), values.end());
  const double middle = std::midpoint(*least, *most);
  std::vector<double> crossings;
  for (std::size_t i = 0; i + 1 < values.size(); ++i) {
    if (values[i] < middle && values[i + 1] >= middle) {
      crossings.push_back(static_cast<double>(i) +
                          (middle - values[i]) / (values[i + 1] - values[i]));
    }
  }
  if (crossings.size() < 2) return noValue;
  return (crossings.back() - crossings.front()) / static_cast<double>(crossings.size() - 1);
}

double firstPeakOf(std::span<const double> values) {
  for (std::size_t i = 1; i + 1 < values.size(); ++i) {
    if (values[i] > values[i - 1] && values[i] >= values[i + 1]) return values[i];
  }
  return noValue;
}

std::vector<double> ofEvents(World world, int steps, const Measure& wanted) {
  const Expression expression = eventExpressionNamed(wanted.quantity, wanted.origin);
  const int number = wanted.number;
  Scratch scratch;
  StepTrace events;
  ProgressScope progress(steps);
  for (int frame = 1; frame < steps; ++frame) {
    progress.next();
    step(world, scratch);
  }
  if (steps > 0) step(world, events);
  std::vector<double> values;
  for (const StepEvent& event : events) {
    if (const std::optional<double> value = valueAt(expression, event)) values.push_back(*value);
  }
  if (number == 0) return values;
  return number <= std::ssize(values) ? std::vector{values[number - 1]} : std::vector<double>{};
}

std::vector<double> ofFrames(const World& start, int steps, const Measure& wanted) {
  const Probe probe = probeNamed(start, wanted.quantity, wanted.origin);
  const int first = wanted.of == Measure::Of::Last ? steps : wanted.from;
  Runner run{start, probe.needsLedger(), probe.needsBefore()};
  std::vector<double> values;
  ProgressScope progress(steps + 1);
  for (int frame = 0; frame <= steps; ++frame) {
    progress.next();
    if (frame > 0) run.step();
    if (divergenceOf(run.world, frame)) return {};
    if (frame >= first)
      values.push_back(probe.read({run.world, start, frame, &run.ledger, &run.before}));
  }
  return values;
}

Figure runScan(const Node& document, const RunLength& length, const ChartSpec& spec,
               const ParameterScan& scan) {
  const World world = readScene(document).world;
  const Column key{scan.binding.key(), scan.values()};
  Chart blank;
  blank.title = spec.title;
  blank.x = scan.axis;
  blank.y = {spec.yLabel, "", spec.logarithmic};
  if (scan.axis.whole) blank.marks = Chart::Marks::Dots;
  Figure figure;
  ProgressScope progress(
      static_cast<double>(scan.runs.size() * spec.quantities.size() * key.values.size()));
  for (const ParameterScan::Run& run : scan.runs) {
    for (std::size_t i = 0; i < spec.quantities.size(); ++i) {
      const QuantityInfo quantity =
          isOfEvents(world, spec.quantities[i])
              ? eventExpressionNamed(spec.quantities[i], spec.origin).info()
              : probeNamed(world, spec.quantities[i], spec.origin).info();
      Measure measure = scan.measure;
      measure.quantity = spec.quantities[i];
      Series series{i < spec.labels.size() ? spec.labels[i] : quantity.label,
                    "",
                    {key},
                    {measure.quantity, {}},
                    run.label};
      if (!run.label.empty()) series.label = run.label;
      for (const double x : key.values) {
        progress.next();
        measure.set = run.binding.setTo(x);
        series.data.values.push_back(
            measureScene(changedScene(document, run.set), length, measure));
      }
      addSeries(figure, blank, quantity, std::move(series));
    }
  }
  return figure;
}

}  // namespace

double reduce(std::span<const double> values, Measure::Of of, double hertz) {
  if (values.empty()) return noValue;
  switch (of) {
    case Measure::Of::Max: return std::ranges::max(values);
    case Measure::Of::Min: return std::ranges::min(values);
    case Measure::Of::Period: return periodOf(values) / hertz;
    case Measure::Of::FirstPeak: return firstPeakOf(values);
    case Measure::Of::Last: break;
  }
  return values.back();
}

int stepsFor(const Measure& wanted, const RunLength& length, double hertz) {
  const std::optional<int> steps = wanted.steps ? wanted.steps : length.stepsAt(hertz);
  if (!steps)
    throw InputError(wanted.origin, R"(say how many "steps" to run, here or in the scene block)");
  if (wanted.from > *steps) throw InputError(wanted.origin, R"("from" is past the last step)");
  return *steps;
}

double measureScene(const Node& document, const RunLength& length, const Measure& wanted) {
  const World start = readScene(changedScene(document, wanted.set)).world;
  const double hertz = start.settings.hertz;
  const int steps = stepsFor(wanted, length, hertz);
  return reduce(isOfEvents(start, wanted.quantity) ? ofEvents(start, steps, wanted)
                                                   : ofFrames(start, steps, wanted),
                wanted.of, hertz);
}

Figure ScanCache::figure(const Node& document, const RunLength& length, const ChartSpec& spec,
                         const ParameterScan& scan) {
  const Node rest = changedScene(document, scan.binding.setTo(scan.from));
  const auto found = std::ranges::find_if(
      kept_, [&](const Kept& each) { return each.chart.sameValue(spec.written); });
  Kept& kept = found != kept_.end() ? *found : kept_.emplace_back();
  if (kept.figure.empty() || !kept.document.sameValue(rest))
    kept = {spec.written, rest, runScan(document, length, spec, scan)};
  Figure figure = kept.figure;
  const std::optional<Node> now = sceneSetting(document, scan.binding.key());
  for (Chart& chart : figure) {
    chart.range = spec.range;
    if (now) chart.cursor = now->asNumber() * scan.binding.scale;
  }
  return figure;
}

}  // namespace impulse
