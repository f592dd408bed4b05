#pragma once

#include "playback/probe.h"

namespace impulse {

/// The order in which a step arrives at its numbers. One that is wrong spoils those after it.
enum class StepPart { Given, Found, Softness, Mass, Bias, Impulse, Speed, Position, Measure };

inline StepPart partOf(const Probe& probe) {
  using enum StepPart;
  const Quantity& quantity = *probe.quantity;
  const std::string_view name = quantity.name;
  if (probe.needsBefore()) return name == "gamma" ? Softness : name == "bias" ? Bias : Mass;
  if (name == "mass" || name == "inertia" || name == "length") return Given;
  if (name == "points" || name == "carried_impulse") return Found;
  if (name.starts_with("ideal")) return Measure;
  if (quantity.unit.starts_with('N')) return Impulse;
  if (probe.owner.kind != Owner::Kind::Body) return Measure;
  return quantity.unit.ends_with("/s") ? Speed : Position;
}

}  // namespace impulse
