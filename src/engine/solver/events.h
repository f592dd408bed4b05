#pragma once

// What a step reports. An event that changes the world holds the values
// that it leaves, so a frame can be rebuilt up to any event.

#include <memory>
#include <optional>
#include <vector>

#include "engine/collision/events.h"
#include "engine/constraints/contact.h"
#include "engine/constraints/events.h"

namespace impulse {

/// The phases of a step, about in order.
namespace phase {
inline constexpr std::string_view broad = "broad_phase";
inline constexpr std::string_view narrow = "narrow_phase";
inline constexpr std::string_view wake = "wake";
inline constexpr std::string_view color = "color";
inline constexpr std::string_view forces = "forces";
inline constexpr std::string_view prepare = "prepare";
inline constexpr std::string_view warmStart = "warm_start";
inline constexpr std::string_view solve = "solve";
inline constexpr std::string_view predict = "predict";
inline constexpr std::string_view project = "project";
inline constexpr std::string_view derive = "derive";
inline constexpr std::string_view relax = "relax";
inline constexpr std::string_view store = "store";
inline constexpr std::string_view correct = "correct";
inline constexpr std::string_view integrate = "integrate";
inline constexpr std::string_view takeBack = "take_back";
inline constexpr std::string_view bounce = "bounce";
inline constexpr std::string_view trim = "trim";
inline constexpr std::string_view sleep = "sleep";
}  // namespace phase

/// The events up to the next of these are about its two shapes.
struct ShapesPaired {
  static constexpr std::string_view stage = "pair";
  ShapePair pair;
  Aabb boxA, boxB;
  double margin;
  bool allowed;  ///< By their filters and joints.
};
/// The contact at `Place::contact`, new or in place of its old self.
struct ContactMatched {
  static constexpr std::string_view stage = "match";
  // Held apart, because it would double the size of every event.
  std::shared_ptr<const Contact> contact;
  bool isNew;
  std::array<bool, 2> remembered;  ///< Whether each point's id was known.
};
/// The same, for one whose bodies have hardly moved against each other.
struct ContactKept {
  static constexpr std::string_view stage = "keep";
  std::shared_ptr<const Contact> contact;
  double moved;  ///< In the last step, in meters.
};
struct ContactEnded {
  static constexpr std::string_view stage = "part";
  ShapePair pair;
};

struct IslandWoken {
  static constexpr std::string_view stage = "wake";
  Indices bodies;  ///< Those that were asleep.
};
struct IslandTimed {
  static constexpr std::string_view stage = "island";
  Indices bodies;
  std::vector<double> stillTimes;
  double least;
  bool asleep;
};
struct ConstraintsColored {
  static constexpr std::string_view stage = "color";
  Indices ofContacts, ofJoints;  ///< `none` for one that is not solved.
  int colors;
};

struct ForcesApplied {
  static constexpr std::string_view stage = "gravity";
  int body;
  Vec2 acceleration;
  double angularAcceleration;
  Velocity before, after;
};
struct VelocityDamped {
  static constexpr std::string_view stage = "damping";
  int body;
  Velocity before, after;
};

template <class Real>
struct BasicVelocityPair {
  BasicVelocity<Real> a, b;
};
using VelocityPair = BasicVelocityPair<double>;

struct WarmStarted {
  static constexpr std::string_view stage = "warm_start";
  Row row;  ///< Afterwards.
  VelocityPair before, after;
};

struct RowSolved {
  static constexpr std::string_view stage = "impulse";
  Row row;  ///< Afterwards.
  double jv;
  double accumulatedBefore;
  double lambda;   ///< What the row asked for.
  double impulse;  ///< What its bounds allowed.
  VelocityPair before, after;
  /// For a row that leads a block: what the locked rows after it would add
  /// to its Jv. Its `mass` is then as it feels with them holding.
  std::optional<double> knockOn{};

  bool clamped() const {
    const double wanted = accumulatedBefore + lambda;
    return wanted < row.lower || wanted > row.upper;
  }
};

struct ImpulseStored {
  static constexpr std::string_view stage = "store";
  RowResult before, after;
};
struct BodyMoved {
  static constexpr std::string_view stage = "move";
  int body;
  Pose before, after;
  Velocity velocity;  ///< That it moved with.
};
/// A move by split impulses, whose velocity is then dropped.
struct PoseCorrected : BodyMoved {
  static constexpr std::string_view stage = "correction";
};

/// A move as if there were no constraints, which projections then correct.
struct PosePredicted : BodyMoved {
  static constexpr std::string_view stage = "prediction";
};

struct PosePair {
  Pose a, b;
};

/// A row has moved its bodies. Its λ is in kg·m: an impulse times h.
struct RowProjected {
  static constexpr std::string_view stage = "projection";
  Row row;  ///< Afterwards, with λ/h as its Σλ.
  double h;
  double error;    ///< C
  double moved;    ///< J·Δx
  double knockOn;  ///< What the rows that it is solved with will add to C.
  double asked;    ///< The λ that the row asked for.
  double lambda;   ///< What its bounds allowed.
  PosePair before, after;

  bool clamped() const { return lambda != asked; }
};
struct VelocityDerived {
  static constexpr std::string_view stage = "velocity";
  int body;
  Pose moved;  ///< In this substep.
  Velocity before, after;
};
struct SlipMeasured {
  static constexpr std::string_view stage = "slip";
  double slip;
};

using StepDetail = std::variant<
    LeafMoved, NeighborsFound, ShapesPaired, AxisTested, CentersMeasured,
    NearestFound, ReferenceChosen, IncidentChosen, SegmentClipped,
    PointTested, SeamSmoothed, ContactMatched, ContactKept, ContactEnded,
    IslandWoken, IslandTimed, ConstraintsColored, ForcesApplied,
    ErrorMeasured, DirectionFound, SlackTested, BlockSplit, LimitTested,
    MotorAimed, DepthMeasured, BounceAimed, SpringFound, SoftnessFound,
    JacobianBuilt, EffectiveMassFound, BiasFound, BoundsSet, BiasSplit,
    WarmStarted, RowSolved, ImpulseStored, BodyMoved, PoseCorrected,
    VelocityDamped, PosePredicted, RowProjected, VelocityDerived,
    SlipMeasured>;
using StepEvent = Event<StepDetail>;
using StepTrace = std::vector<StepEvent>;

}  // namespace impulse
