#pragma once

// Hertel and Mehlhorn's method: take out every join that no dent needs. A
// dent needs at most two, so r dents leave at most 2r + 1 pieces.

#include <functional>
#include <tuple>

#include "engine/geometry/corners.h"
#include "engine/geometry/outline.h"

namespace impulse::detail {

/// The piece that has the edge a → b, turned to run from b around to a.
inline Indices& pieceAlong(std::vector<Indices>& pieces, int a, int b) {
  for (Indices& piece : pieces) {
    const auto start = std::ranges::find(piece, b);
    if (start == piece.end()) continue;
    if (*std::prev(start == piece.begin() ? piece.end() : start) != a)
      continue;
    std::ranges::rotate(piece, start);
    return piece;
  }
  return pieces.back();  // Not reached: each side of a join has a piece.
}

inline void sortLongestFirst(Vertices p, std::vector<InputEdge>& joins) {
  std::ranges::sort(joins, std::greater(), [&](InputEdge join) {
    return std::tuple(length(p[join.to] - p[join.from]), join.from,
                      join.to);
  });
}

// region outline.merge
void mergePieces(Vertices p, std::vector<InputEdge> joins, double tolerance,
                 std::vector<Indices>& pieces, auto& trace) {
  const auto isDent = [&](Corner k) {
    return turnAt(p, k) < -tolerance * cutAt(p, k);
  };

  // The joins that are tried last are the likeliest to stay.
  sortLongestFirst(p, joins);
  for (int i = 0; i < std::ssize(joins); ++i) {
    trace.at({"joins", i + 1});
    const auto [a, b] = joins[i];
    Indices& left = pieceAlong(pieces, a, b);
    Indices& right = pieceAlong(pieces, b, a);

    // From b around the left piece to a, and around the right one back.
    Indices both = left;
    both.insert(both.end(), right.begin() + 1, right.end() - 1);

    // Only the corners at the two ends of the join are new.
    const Corner atA = cornerOf(both, left.size() - 1);
    const Corner atB = cornerOf(both, 0);
    trace(JoinTested{trace.copy(both), atA, atB, turnAt(p, atA),
                     turnAt(p, atB), isDent(atA), isDent(atB)});
    if (isDent(atA) || isDent(atB)) continue;

    left = both;
    right.clear();
  }
  std::erase(pieces, Indices{});
}
// endregion

// region outline.halve
// A shape has a limit on its vertices. Both halves of a convex piece are
// convex, wherever it is cut.
void addHalved(const Indices& piece, std::vector<Indices>& pieces,
               auto& trace) {
  const int count = static_cast<int>(piece.size());
  if (count <= maxShapeVertices) return pieces.push_back(piece);

  const auto middle = piece.begin() + count / 2;
  Indices second(middle, piece.end());
  second.push_back(piece.front());
  trace(PieceHalved{piece.front(), *middle, count});

  addHalved(Indices(piece.begin(), middle + 1), pieces, trace);
  addHalved(second, pieces, trace);
}
// endregion

}  // namespace impulse::detail
