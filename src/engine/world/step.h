#pragma once

#include <memory>

#include "engine/world/world.h"

namespace impulse {

namespace detail {
struct Workspace;
}

/// Working memory for a step. Any one gives the same result; passing the
/// same one each time saves allocations and searches. A copy starts empty.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch& other);
  Scratch(Scratch&&) noexcept;
  Scratch& operator=(Scratch other) noexcept;
  ~Scratch();

  detail::Workspace& workspace();

  /// The most constraints to solve at once. Fewer change only the speed.
  int lanes = 8;

 private:
  std::unique_ptr<detail::Workspace> workspace_;
};

/// A trace stops growing here, at about 1.4 GB.
inline constexpr std::size_t maxStepEvents = 4'000'000;

/// Advances the world by 1/hertz seconds. Every overload gives the same
/// bits; the last also appends what it did to `events`.
void step(World& world);
void step(World& world, Scratch& scratch);
void step(World& world, StepTrace& events);

/// Makes the change that an event reports. Applying all of a step's events
/// to the world before it gives the world after it.
void applyEvent(World& world, const StepEvent& event);

}  // namespace impulse
