#pragma once

// Code that builds or solves rows is written for any `Real`. That is a
// plain double when a step is traced, and otherwise several doubles side by
// side, one in each lane, for several constraints at once (batch/lanes.h).
//
// Lanes cannot part ways, so such code says choose(condition, yes, no). An
// `if` is taken only when its condition holds in every lane.

#include <cmath>

namespace impulse {

/// A bool for each lane.
template <class Real>
using Mask = decltype(Real{} < Real{});

inline double choose(bool condition, double yes, double no) {
  return condition ? yes : no;
}

/// At a tie these give the first, in every lane, so that even the sign of a
/// zero comes out the same.
inline double smaller(double a, double b) {
  return b < a ? b : a;
}
inline double larger(double a, double b) {
  return b > a ? b : a;
}

template <class Real>
Real clamp(Real value, Real lower, Real upper) {
  return smaller(larger(value, lower), upper);
}

inline double squareRoot(double a) {
  return std::sqrt(a);
}

}  // namespace impulse
