#pragma once

#include <optional>

#include "engine/solver/events.h"

namespace impulse {

/// One visit to a row, in N·s whichever the solver: a projection's λ counts as the impulse λ/h.
struct RowImpulse {
  const Row* row;  ///< Afterwards.
  double asked, impulse;
  bool clamped;
};

inline std::optional<RowImpulse> impulseIn(const StepEvent& event) {
  if (const auto* e = event.as<RowSolved>())
    return RowImpulse{&e->row, e->lambda, e->impulse, e->clamped()};
  if (const auto* e = event.as<RowProjected>())
    return RowImpulse{&e->row, e->asked / e->h, e->row.accumulated, e->clamped()};
  return std::nullopt;
}

/// The same, only in the solver's main sweep.
inline std::optional<RowImpulse> sweptImpulseIn(const StepEvent& event) {
  const bool swept = event.place.phase == phase::solve || event.place.phase == phase::project;
  return swept ? impulseIn(event) : std::nullopt;
}

}  // namespace impulse
