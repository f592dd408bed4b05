#pragma once

#include "lab/activity/activity.h"
#include "lab/compare/attached_logs.h"
#include "playback/timeline.h"

namespace impulse {

/// A few joints' error and impulse; without joints, the deepest overlap and the energy.
std::vector<std::string> defaultChartQuantities(const World& world);

/// Adds the quantities at every simulated frame. Here and below, `change` is what a fork or one run
/// of a sweep sets otherwise.
void addTimeSeries(Figure& figure, const Timeline& timeline, const ChartSpec& spec,
                   const std::optional<Override>& change = {});

/// Where the cursor is on such a chart.
double timeCursor(const Timeline& timeline, const ChartSpec& spec);

/// Adds the quantities as the cursor's frame would end after 0, 1, … all of its iterations, or
/// as it stands after that many substeps.
void addIterationSeries(Figure& figure, const Timeline& timeline, const ChartSpec& spec,
                        const std::optional<Override>& change = {});

/// Adds a bar for each event of the cursor's frame that has the quantities.
void addEventSeries(Figure& figure, const Timeline& timeline, const ChartSpec& spec,
                    const std::optional<Override>& change = {});
/// The indices of those events.
Indices chartedEvents(const Timeline& timeline, const ChartSpec& spec);

/// Adds a bar for each phase of the cursor's frame, with each quantity's sum over its events.
void addPhaseSeries(Figure& figure, const Timeline& timeline, const ChartSpec& spec,
                    const std::optional<Override>& change = {});
/// The index of each phase's first event. A phase that comes again, as in substeps, counts once.
Indices phaseStarts(const StepTrace& events);

/// The last event of an iteration or substep; for 0, the last before the first. `none` if none.
int lastEventOfPass(const StepTrace& events, int pass);

/// Over time, for a chart that names a quantity of a log.
Figure figureWithLog(const Timeline& timeline, const AttachedLogs& logs, const Node& scene,
                     const ChartSpec& spec);

}  // namespace impulse
