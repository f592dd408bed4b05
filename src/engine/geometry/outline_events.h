#pragma once

// What cutting an outline into convex pieces reports, and adding up their
// masses. Points are named by their index in the input.

#include <string_view>
#include <vector>

#include "engine/math/vec2.h"

namespace impulse {

/// A point of a counter-clockwise ring, between its two neighbors.
struct Corner {
  int previous, point, next;
};

struct CornersFound {
  static constexpr std::string_view stage = "corners";
  std::vector<int> ring;
  bool reversed;  ///< The points ran clockwise.
};
struct TurnMeasured {
  static constexpr std::string_view stage = "turn";
  Corner corner;
  Vec2 in, out;
  double turn;  ///< Negative at a dent.
};
struct EarTested {
  static constexpr std::string_view stage = "ear_test";
  Corner corner;
  double turn;
  bool turnsLeft;
  int intruder;  ///< A point in its triangle, or `none`.
};
struct EarClipped {
  static constexpr std::string_view stage = "ear";
  Corner corner;
  double cut;  ///< The length of the new edge.
  int left;    ///< The corners that remain; 0 after the last triangle.
};
struct JoinTested {
  static constexpr std::string_view stage = "join";
  std::vector<int> both;  ///< The two pieces as one.
  Corner first, second;   ///< Of that, at the ends of the join.
  double firstTurn, secondTurn;
  bool firstIsDent, secondIsDent;
};
struct PieceHalved {
  static constexpr std::string_view stage = "halve";
  int from, to;
  int corners;  ///< Of the whole.
};
struct PiecesDone {
  static constexpr std::string_view stage = "pieces";
  int pieces, dents;
};

struct PartWeighed {
  static constexpr std::string_view stage = "piece_mass";
  int part;
  double area, mass;
  Vec2 centroid;
  double massSum;  ///< With this part, as is the next.
  Vec2 momentSum;
};
struct CenterFound {
  static constexpr std::string_view stage = "center";
  double mass;
  Vec2 moment, center;
};
struct PartShifted {
  static constexpr std::string_view stage = "piece_inertia";
  int part;
  Vec2 centroid, center;
  double mass, own;  ///< The inertia is about the part's own centroid.
  double shifted, sum;
};

}  // namespace impulse
