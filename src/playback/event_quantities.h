#pragma once

// Quantities of single events inside a frame, such as "event.impulse".

#include <optional>

#include "engine/solver/events.h"
#include "playback/expression.h"

namespace impulse {

struct EventQuantity : Quantity {
  std::string_view counts;  ///< What each event that has it is called on a chart.
  /// Empty for an event of another kind.
  std::optional<double> (*read)(const StepEvent& event);
};

std::vector<std::string> eventQuantityNames();
/// Null if there is none.
const EventQuantity* findEventQuantity(std::string_view name);

// These take an expression of events' quantities alone, which names at least one.

/// What each of its events is called on a chart.
std::string_view countedBy(const Expression& expression);
/// Empty for an event that lacks one of its quantities.
std::optional<double> valueAt(const Expression& expression, const StepEvent& event);
/// The indices of the events that have a value.
Indices eventsWith(const Expression& expression, const StepTrace& events);

}  // namespace impulse
