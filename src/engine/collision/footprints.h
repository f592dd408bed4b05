#pragma once

// The bodies' shapes where they are now, packed close together.

#include <span>

#include "engine/dynamics/body.h"

namespace impulse {

struct Footprint {
  Aabb box;  ///< Of all shapes; under speculation, of all that they may
             ///< reach.
  Pose pose;
  Velocity velocity;
  double reach;
  int firstPart, parts;
  bool moves, dynamic;

  bool isStatic() const { return !moves && !dynamic; }
};

/// One shape of a footprint.
struct Part {
  Aabb box;
  Contour contour;
  Filter filter;
  double friction, restitution;
};

class Footprints {
 public:
  Footprints() = default;
  Footprints(std::span<const Body> bodies, const Settings& settings) {
    take(bodies, settings);
  }

  /// A body that is not finite has no parts. The contours, also those of a
  /// copy, last until this object takes others.
  void take(std::span<const Body> bodies, const Settings& settings);

  void countSleepersAsMoving() {
    for (Footprint& print : prints_)
      print.moves = print.moves || print.dynamic;
  }

  bool anyAsleep() const { return anyAsleep_; }
  int staticParts() const { return staticParts_; }
  int size() const { return static_cast<int>(prints_.size()); }
  const Footprint& operator[](int body) const { return prints_[body]; }
  std::span<const Part> partsOf(int body) const {
    return std::span(parts_).subspan(prints_[body].firstPart,
                                     prints_[body].parts);
  }

 private:
  bool fill(std::span<const Body> bodies, const Settings& settings);

  std::vector<Footprint> prints_;
  std::vector<Part> parts_;
  std::vector<Vec2> points_;
  bool anyAsleep_ = false;
  int staticParts_ = 0;
};

}  // namespace impulse
