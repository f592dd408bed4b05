#pragma once

// The parts of a setup, as lessons and experiments both write them. All throw `InputError`.

#include "lab/workspace/setup.h"

namespace impulse {

/// Empty, or false, without that key.
std::string textOr(const Node& node, std::string_view key);
bool flagOr(const Node& node, std::string_view key);
double scaleOf(const Node& node);
/// The keys `from` and `to`.
std::pair<double, double> readRange(const Node& node, bool logarithmic);
/// How a run becomes one number.
void readReduction(const Node& node, Measure& measure);
ParameterBinding readBinding(const Node& node);
CursorAddress readAddress(const Node& node, int mostFrames);
/// The keys `set`, `at`, `show`, `play` and `forks`.
Cue readCue(const Node& node);
ChartSpec readChart(const Node& node);
/// Fills in what the charts leave to their subject.
void settleCharts(Setup& setup);

}  // namespace impulse
