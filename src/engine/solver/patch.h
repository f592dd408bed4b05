#pragma once

// A contact through a step, packed small: a large pile is solved only as
// fast as its rows come from memory.

#include "engine/constraints/contact_rows.h"

namespace impulse {

/// As it was found.
template <class Lane>
struct Patch {
  struct Point {
    Vec<Lane> rA, rB;
    Lane separation;
  };
  std::array<Point, 2> points;
};

/// Its rows, without what they share and what never varies.
template <class Lane>
struct ContactRows {
  struct Packed {
    Lane armA, armB, mass, accumulated, applied;
  };
  struct Point {
    Packed normal;
    Lane bias, gamma, rigidMass;
    Packed friction;
    Lane grip;  ///< The friction row's bound.
  };
  Vec<Lane> n;
  Lane friction;
  std::array<Point, 2> points;

  Packed& packed(int i) {
    Point& p = points[Contact::pointOfRow(i)];
    return Contact::isFriction(i) ? p.friction : p.normal;
  }

  BasicRow<Lane> get(int i, double memory) {
    const Point& p = points[Contact::pointOfRow(i)];
    const auto [armA, armB, mass, accumulated, applied] = packed(i);
    if (Contact::isFriction(i)) {
      return {turnRight(n), armA,   armB,   mass,        0,      0, 0,
              -p.grip,      p.grip, memory, accumulated, applied};
    }
    return {n,           armA, armB,     mass,   p.bias,      p.gamma,
            p.rigidMass, 0,    infinity, memory, accumulated, applied};
  }

  void put(int i, const BasicRow<Lane>& row) {
    Point& p = points[Contact::pointOfRow(i)];
    packed(i) = {row.armA, row.armB, row.mass, row.accumulated,
                 row.applied};
    if (Contact::isFriction(i)) {
      p.grip = row.upper;
    } else {
      p.bias = row.bias;
      p.gamma = row.gamma;
      p.rigidMass = row.rigidMass;
    }
  }
};

/// Calls visit(i) for each of a contact's first `count` rows, with an `i`
/// that the compiler knows.
void forEachIndex(int count, auto visit) {
  visit(0);
  visit(1);
  if (count == 2) return;
  visit(2);
  visit(3);
}

}  // namespace impulse
