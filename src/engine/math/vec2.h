#pragma once

#include <cmath>

#include "engine/math/real.h"

namespace impulse {

/// A vector in the plane. `Real` is a double, or a SIMD lane of them.
template <class Real>
struct Vec {
  Real x{};
  Real y{};

  friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec operator-(Vec a) { return {-a.x, -a.y}; }
  friend Vec operator*(Real s, Vec a) { return {s * a.x, s * a.y}; }
  friend Vec operator/(Vec a, Real s) { return {a.x / s, a.y / s}; }
  Vec& operator+=(Vec b) { return *this = *this + b; }
  Vec& operator-=(Vec b) { return *this = *this - b; }
  bool operator==(const Vec&) const = default;
};

using Vec2 = Vec<double>;

template <class Real>
Real dot(Vec<Real> a, Vec<Real> b) {
  return a.x * b.x + a.y * b.y;
}

/// Positive when b is counter-clockwise of a.
template <class Real>
Real cross(Vec<Real> a, Vec<Real> b) {
  return a.x * b.y - a.y * b.x;
}

template <class Real = double>
Real length(Vec<Real> a) {
  return squareRoot(dot(a, a));
}

/// A quarter turn counter-clockwise.
template <class Real = double>
Vec<Real> turnLeft(Vec<Real> a) {
  return {-a.y, a.x};
}

/// A quarter turn clockwise.
template <class Real = double>
Vec<Real> turnRight(Vec<Real> a) {
  return {a.y, -a.x};
}

template <class Real>
Vec<Real> choose(Mask<Real> condition, Vec<Real> yes, Vec<Real> no) {
  return {choose(condition, yes.x, no.x), choose(condition, yes.y, no.y)};
}

/// Turned by the angle whose cosine and sine are `heading`.
template <class Real>
Vec<Real> turned(Vec<Real> a, Vec<Real> heading) {
  return {heading.x * a.x - heading.y * a.y,
          heading.y * a.x + heading.x * a.y};
}

/// A turn by an angle, with its cosine and sine worked out once.
struct Rotation {
  explicit Rotation(double angle) : sine(angle) {
    if (angle == 0) return;  // As it is for many bodies, all the time.
    cosine = std::cos(angle);
    sine = std::sin(angle);
  }

  Vec2 operator()(Vec2 a) const { return turned(a, heading()); }
  Vec2 heading() const { return {cosine, sine}; }

  double cosine = 1, sine;
};

inline Vec2 rotated(Vec2 a, double angle) {
  return Rotation(angle)(a);
}

/// From a to b, counter-clockwise, within ±π.
inline double angleBetween(Vec2 a, Vec2 b) {
  return std::atan2(cross(a, b), dot(a, b));
}

inline bool isFinite(Vec2 a) {
  return std::isfinite(a.x) && std::isfinite(a.y);
}

}  // namespace impulse
