#pragma once

// Contacts and joints as the solver holds them. Each is a bundle: a
// constraint in every lane, all of one kind, and no two on the same moving
// body. With one lane, a bundle is simply a contact or a joint.

#include "engine/batch/packing.h"
#include "engine/constraints/contact_rows.h"
#include "engine/constraints/placed_joint.h"

namespace impulse::detail {

template <class Real>
struct Bundle {
  InverseMass<Real> a, b;
  LaneIndices<Real> bodyA, bodyB;
  /// Where the new velocities go: nowhere, for a body that cannot give way.
  LaneIndices<Real> targetA, targetB;
  /// Among the world's contacts or joints. Spare lanes repeat the first.
  LaneIndices<Real> members;
  int used = 0;
  bool splits = false;  ///< Whether split impulses correct it.

  int index() const { return members.of[0]; }
};

/// A large pile is solved only as fast as its rows come from memory, so a
/// contact's rows are kept without what they share or what never varies.
template <class Real>
struct PackedRow {
  Real armA, armB, mass, accumulated, applied;
};
template <class Real>
struct PackedPoint {
  PackedRow<Real> normal;
  Real bias, gamma, K;
  PackedRow<Real> friction;
  Real grip;
};

/// A whole row that acts as a reference to a packed one.
template <class Real, bool isFriction>
class UnpackedRow : public BasicRow<Real> {
 public:
  UnpackedRow(PackedPoint<Real>& point, Vec<Real> normal, bool sums)
      : point_(point) {
    this->n = isFriction ? turnRight(normal) : normal;
    this->accumulates = sums;
    this->lower = isFriction ? -point.grip : 0;
    pair([](Real& whole, const Real& packed) { whole = packed; });
  }
  UnpackedRow(const UnpackedRow&) = delete;
  UnpackedRow& operator=(const UnpackedRow&) = delete;
  ~UnpackedRow() {
    pair([](const Real& whole, Real& packed) { packed = whole; });
  }

 private:
  void pair(auto copy) {
    PackedRow<Real>& row = isFriction ? point_.friction : point_.normal;
    copy(this->armA, row.armA);
    copy(this->armB, row.armB);
    copy(this->mass, row.mass);
    copy(this->accumulated, row.accumulated);
    copy(this->applied, row.applied);
    if constexpr (isFriction) {
      copy(this->upper, point_.grip);
    } else {
      copy(this->bias, point_.bias);
      copy(this->gamma, point_.gamma);
      copy(this->K, point_.K);
    }
  }

  PackedPoint<Real>& point_;
};

/// What only the building of a contact's rows needs.
template <class Real>
struct ContactGeometry {
  struct Point {
    Vec<Real> rA, rB;
    Real separation;
  };
  std::array<Point, 2> points;
};

/// What only some contacts need.
template <class Real>
struct ContactExtras {
  Real restitution;
  std::array<Real, 2> drifts;
};

template <class Real>
struct ContactConstraint : Bundle<Real> {
  int count = 0;  ///< Of its points: one or two.
  bool bouncy = false;
  bool accumulates = true;
  ContactGeometry<Real>* geometry = nullptr;
  ContactExtras<Real>* extras = nullptr;
  Vec<Real> n;
  Real friction;  ///< μ
  std::array<PackedPoint<Real>, 2> packed;

  /// Point i, as it was found.
  ContactPoint<Real> point(int i) const {
    const auto& [rA, rB, separation] = geometry->points[i];
    return {n, rA, rB, separation};
  }
  /// The rows of point i. Changing one changes the contact.
  UnpackedRow<Real, false> normalRow(int i) {
    return {packed[i], n, accumulates};
  }
  UnpackedRow<Real, true> frictionRow(int i) {
    return {packed[i], n, accumulates};
  }
  /// e, if it is `bouncy`.
  Real restitution() const { return extras->restitution; }
  /// The bias that point i keeps for split impulses.
  Real& drift(int i) const { return extras->drifts[i]; }
};

template <class Real>
struct JointConstraint : Bundle<Real> {
  std::span<JointRow<Real>> rows;  ///< In solving order.
  int driveRows = 0;
  const JointParameters* parameters = nullptr;
  JointFrames<Real>* frames = nullptr;
};

/// A rod or rope whose anchors coincide drops its row. Where that is so in
/// only some lanes, the row stays, and does nothing in those.
template <class Real>
void idleWhereDirectionless(JointRow<Real>& row) {
  const Mask<Real> idle = row.n.x == 0 && row.n.y == 0;
  if (!row.on) return;
  if (!idle) return;
  for (Real* part : {&row.mass, &row.bias, &row.gamma, &row.accumulated})
    *part = choose(idle, 0, *part);
  row.K = choose(idle, infinity, row.K);
}

/// Where a contact or joint keeps one row's result until the next step.
template <class Real>
class StoredRow {
 public:
  StoredRow(const Bundle<Real>& bundle, auto* members, int row)
      : used_(bundle.used) {
    for (int lane = 0; lane < laneCount<Real>; ++lane)
      places_[lane] = &members[bundle.members.of[lane]].rows[row];
  }

  void set(const BasicRowResult<Real>& wide) const {
    for (int lane = 0; lane < used_; ++lane) {
      *places_[lane] = {laneOf(wide.stored, lane),
                        laneOf(wide.applied, lane),
                        laneOf(wide.residual, lane),
                        {laneOf(wide.n.x, lane), laneOf(wide.n.y, lane)}};
    }
  }
  RowResult get() const { return *places_[0]; }

 private:
  std::array<RowResult*, laneCount<Real>> places_;
  int used_;
};

}  // namespace impulse::detail
