#pragma once

// Which constraints a step solves, in what order, and which of them side by
// side. It is kept from step to step for as long as they stay the same.

#include <cstdint>
#include <span>

#include "engine/batch/solver_bodies.h"
#include "engine/constraints/contact.h"
#include "engine/constraints/placed_joint.h"

namespace impulse::detail {

inline constexpr int mostLanes = 8;
/// The color of all constraints that find no other free.
inline constexpr int crowdedColor = 64;

/// A joint or a contact that is to be solved.
struct Link {
  int index;
  int bodyA, bodyB;
  /// Constraints of one kind take the same branches as they build rows.
  int kind;

  bool operator==(const Link&) const = default;
};

/// The constraints of one bundle.
struct Batch {
  std::array<int, mostLanes> members{};
  int used = 0;
  int kind = 0;
};

/// Of the contacts, or of the joints.
struct Batches {
  std::vector<Batch> all;  ///< In solving order.
  Indices listed;          ///< Into `all`, in the order of first members.
  /// Where each color starts in `all`, and where the last ends.
  std::array<int, crowdedColor + 2> starts{};
};

class Schedule {
 public:
  /// Lists those with a body that is awake. Returns whether they, or the
  /// way to batch them, differ from last time. Then give `colors` and call
  /// `batch`.
  bool list(std::span<const Contact> contacts,
            std::span<const Joint> joints, const SolverBodies& bodies,
            const Settings& settings, int lanes);
  void batch();
  /// Makes the next list count as different.
  void forget() { plan_.lanes = 0; }

  /// Contacts, then joints.
  std::span<const Link> links() const { return links_; }
  std::span<const Link> contactLinks() const {
    return links().first(plan_.contacts);
  }
  std::span<const Link> jointLinks() const {
    return links().subspan(plan_.contacts);
  }
  /// Of each link. All are 0 until they are given.
  std::span<int> colors() { return colors_; }

  const Batches& contacts() const { return contacts_; }
  const Batches& joints() const { return joints_; }
  /// Changes whenever those do.
  long version() const { return version_; }

  static int pointsOf(const Batch& contacts) {
    return contacts.kind % 2 + 1;
  }
  static bool isBouncy(const Batch& contacts) { return contacts.kind >= 2; }
  const JointParameters& parametersOf(const Batch& joints) const {
    return plan_.parameters[joints.kind];
  }

  bool anyBouncy() const { return bouncy_; }
  bool anySplits() const { return plan_.splits; }
  /// Whether a joint still holds impulses of a motor or limit that it lost.
  bool anyLeftovers() const { return leftovers_; }

 private:
  /// All that the batches depend on, apart from the links.
  struct Plan {
    std::size_t contacts = 0;
    int lanes = 0;
    SolveOrder order = SolveOrder::Creation;
    bool splits = false;
    std::vector<JointParameters> parameters;

    bool operator==(const Plan&) const = default;
  };

  void listContacts(std::span<const Contact> contacts,
                    const SolverBodies& bodies);
  void listJoints(std::span<const Joint> joints,
                  const SolverBodies& bodies);
  void fill(Batches& batches, std::size_t first, std::size_t end,
            auto width);

  Plan plan_, lastPlan_;
  std::vector<Link> links_, lastLinks_;
  Indices colors_, places_;
  Batches contacts_, joints_;
  long version_ = 0;
  bool bouncy_ = false, leftovers_ = false;
};

}  // namespace impulse::detail
