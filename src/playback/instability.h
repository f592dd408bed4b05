#pragma once

// Notices when a run stops being physics.

#include <optional>
#include <string>

#include "engine/world/world.h"

namespace impulse {

/// A step that the run cannot go on from.
struct Divergence {
  int frame = 0;
  /// The one left at a non-finite pose or velocity. Empty if the cause is too many pairs of shapes.
  std::string body;
};
std::optional<Divergence> divergenceOf(const World& world, int frame);

/// The step in which energy or a joint's error had grown past what anything could have put in.
struct Instability {
  enum class Sign { Energy, Gap };

  int frame = 0;
  Sign sign = Sign::Energy;
  double amount = 0;      ///< The joules gained, or the gap in meters.
  std::string_view kind;  ///< Of the culprit: "joint", "contact" or "body".
  std::string culprit;    ///< Its id.

  bool operator==(const Instability&) const = default;
};

/// Keeps a run's energy budget: what it began with, and the most that its sources may have added.
class StabilityWatch {
 public:
  /// Call it after every step. It finds at most one instability.
  void check(const World& world, int frame);
  /// The world was changed from outside at that frame, and any later frames are gone.
  void restartAt(int frame);

  const std::optional<Instability>& found() const { return found_; }

 private:
  void begin(const World& world, int frame);
  std::optional<Instability> checkEnergy(const World& world, int frame);
  std::optional<Instability> checkGaps(const World& world, int frame) const;

  bool begun_ = false;
  double budget_ = 0;
  double mostKinetic_ = 0;  // That the budget has allowed so far.
  double noise_ = 0;        // A gain that is too small to mean anything.
  double firstGap_ = 0;
  int settledAt_ = 0;     // Until this frame, the errors that the run began with are a source.
  bool carried_ = false;  // Whether a kinematic body moves.
  std::optional<Instability> found_;
};

}  // namespace impulse
