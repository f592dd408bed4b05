#pragma once

#include <cstdint>
#include <optional>

#include "engine/dynamics/solver_kind.h"
#include "engine/math/vec2.h"

namespace impulse {

/// How sequential impulses remove position error from what is rigid.
enum class Correction {
  /// Baumgarte for contacts, rods, ropes and plain hinges, and split
  /// impulses for the other joints.
  Auto,
  Baumgarte,  ///< By a bias, so the bodies keep the speed that it gives.
  SplitImpulses,  ///< In a pass of its own, whose velocities are dropped.
};

/// Which of a contact's two points is solved first. Any order is right.
enum class PointOrder {
  ReferenceEdge,  ///< As that edge runs, counter-clockwise.
  IncidentEdge,   ///< The other way.
  Box2d,          ///< As the incident edge runs, but a clipped point last.
  Box2dLite,      ///< Likewise, with its own order of clipping.
};

/// Both find the same pairs, so the choice changes only the work done.
enum class BroadPhase { Tree, AllPairs };

/// Which inertia a body inverts. Only `Centroid` is right; the others are
/// common mistakes, here to be studied.
enum class InertiaAbout { Centroid, FirstVertex, Origin };

/// Which velocity moves a body: the step's new one, or, as a mistake to be
/// studied, the one that it began with.
enum class Integrator { SemiImplicit, Explicit };

struct Settings {
  Vec2 gravity{0, -10};
  double hertz = 60;    ///< Steps a second.
  int iterations = 10;  ///< Under `SequentialImpulses`.
  Solver solver = Solver::SequentialImpulses;
  int substeps = 4;  ///< Under `SoftStep` and `Xpbd`; at least 1.
  std::optional<SolveOrder> order{};  ///< See `solveOrder`.
  BroadPhase broadPhase = BroadPhase::Tree;
  bool sleeping = false;
  /// Make contacts before shapes touch. `SoftStep` and `Xpbd` always do.
  bool speculative = false;
  /// Start each step from the impulses that the last one ended with.
  bool warmStarting = true;
  /// Feed position error back as velocity. Off sets β = 0.
  bool positionCorrection = true;
  /// Clamp a contact's total impulse, not each increment. Joints ignore it.
  bool accumulateImpulses = true;
  /// Under `SequentialImpulses`: the depth that a contact leaves alone, and
  /// the share of the rest that it removes in a step.
  double contactSlop = 0.01;
  double contactBeta = 0.2;
  /// A slower hit than this, in m/s, does not bounce.
  double restitutionThreshold = 1;
  /// Read by `addBody` and `updateMass`.
  InertiaAbout inertiaAbout = InertiaAbout::Centroid;
  Integrator integrator = Integrator::SemiImplicit;
  PointOrder pointOrder = PointOrder::ReferenceEdge;
  Correction correction = Correction::Auto;
  /// Ignore the faces and corners that static shapes turn to each other.
  bool smoothSeams = true;
  /// The most pairs of shapes that a step will collide. Past it, the step
  /// collides none and sets `World::overcrowded`.
  std::size_t mostPairs = SIZE_MAX;

  SolverKind kind() const { return kindOf(solver); }
  /// The iterations or substeps in a step, whichever the solver has.
  int passes() const { return kind().hasSubsteps ? substeps : iterations; }
  bool isExplicit() const {
    return integrator == Integrator::Explicit && !kind().projects;
  }
  bool warmStarts() const { return warmStarting && !kind().projects; }
  bool speculates() const { return speculative || kind().alwaysSpeculates; }
  SolveOrder solveOrder() const { return order.value_or(kind().order); }
  double timeStep() const { return 1 / hertz; }
  /// h: the time that one pass of the solver covers.
  double solverStep() const {
    return kind().hasSubsteps ? timeStep() / substeps : timeStep();
  }
  bool operator==(const Settings&) const = default;
};

}  // namespace impulse
