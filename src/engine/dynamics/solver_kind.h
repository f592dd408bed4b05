#pragma once

// Each solver is declared here, once. Its stages are in solver/recipes.h.

#include <string_view>

#include "engine/dynamics/every_declared.h"

namespace impulse {

enum class Solver {
  SequentialImpulses,  ///< One step of many iterations, as Box2D-Lite.
  SoftStep,  ///< Substeps of one soft iteration and one rigid one.
  Xpbd,      ///< Substeps that correct positions, and derive velocities.
};

enum class SolveOrder {
  Creation,  ///< Contacts by their bodies, then joints as listed.
  Color,     ///< In groups whose constraints share no dynamic body.
};

struct SolverKind {
  std::string_view name;    ///< In a scene file.
  std::string_view label;   ///< In a sentence.
  std::string_view recipe;  ///< The region of code that lists its stages.
  /// Whether its passes are substeps. Otherwise they are iterations.
  bool hasSubsteps;
  int sweepsInPass;
  /// Whether a stiff spring stands in for what is rigid. There is then no
  /// slop, and no use for split impulses.
  bool softensRigid;
  /// Whether its rows move the bodies, instead of changing their
  /// velocities. It then has no warm start, and works on no lanes.
  bool projects;
  bool alwaysSpeculates;
  bool keepsRestingContacts;
  SolveOrder order;  ///< Unless the settings say otherwise.

  /// What one pass is called.
  constexpr std::string_view pass() const {
    return hasSubsteps ? "substep" : "iteration";
  }
  /// Whether a rigid row removes a share of its error in each step, by its
  /// bias or by split impulses, and a contact leaves a slop.
  constexpr bool correctsByShares() const {
    return !softensRigid && !projects;
  }
};

/// Past the last solver, one with no name.
constexpr SolverKind kindOf(Solver solver) {
  switch (solver) {
    case Solver::SequentialImpulses:
      return {.name = "sequential_impulses",
              .label = "sequential impulses",
              .recipe = "step.recipe",
              .hasSubsteps = false,
              .sweepsInPass = 1,
              .softensRigid = false,
              .projects = false,
              .alwaysSpeculates = false,
              .keepsRestingContacts = false,
              .order = SolveOrder::Creation};
    case Solver::SoftStep:
      return {.name = "soft_step",
              .label = "the soft step",
              .recipe = "step.soft_recipe",
              .hasSubsteps = true,
              .sweepsInPass = 2,
              .softensRigid = true,
              .projects = false,
              .alwaysSpeculates = true,
              .keepsRestingContacts = true,
              .order = SolveOrder::Color};
    case Solver::Xpbd:
      return {.name = "xpbd",
              .label = "XPBD",
              .recipe = "step.xpbd_recipe",
              .hasSubsteps = true,
              .sweepsInPass = 1,
              .softensRigid = false,
              .projects = true,
              .alwaysSpeculates = true,
              .keepsRestingContacts = false,
              .order = SolveOrder::Creation};
  }
  return {};
}

inline constexpr auto everySolver =
    everyDeclared<Solver, [](Solver solver) { return kindOf(solver); }>();

}  // namespace impulse
