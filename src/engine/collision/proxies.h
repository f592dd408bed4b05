#pragma once

// The bodies' stand-ins in the search for contacts: their boxes and shapes
// where they are now, packed close together.

#include <span>

#include "engine/dynamics/body.h"

namespace impulse::detail {

struct BodyProxy {
  /// Of all shapes; under speculation, of all that they may reach.
  Aabb box;
  Pose pose;
  Velocity velocity;
  double reach;
  int firstShape, shapeCount;
  bool moves, dynamic;

  bool isStatic() const { return !moves && !dynamic; }
};

/// One shape of a body, in the world.
struct ShapeProxy {
  Aabb box;
  Contour contour;
  Filter filter;
  /// Of a piece, the place in the body of its outline's first; or `none`.
  int outline;
  double friction, restitution;
};

class Proxies {
 public:
  Proxies() = default;
  Proxies(std::span<const Body> bodies, const Settings& settings) {
    take(bodies, settings);
  }

  /// A body that is not finite has no shapes. The contours, also those of a
  /// copy, last until this object takes others.
  void take(std::span<const Body> bodies, const Settings& settings);

  void countSleepersAsMoving() {
    for (BodyProxy& body : bodies_) body.moves = body.moves || body.dynamic;
  }

  bool anyAsleep() const { return anyAsleep_; }
  int staticShapes() const { return staticShapes_; }
  int size() const { return static_cast<int>(bodies_.size()); }
  const BodyProxy& operator[](int body) const { return bodies_[body]; }
  std::span<const ShapeProxy> shapesOf(int body) const {
    return std::span(shapes_).subspan(bodies_[body].firstShape,
                                      bodies_[body].shapeCount);
  }

 private:
  bool fill(std::span<const Body> bodies, const Settings& settings);

  std::vector<BodyProxy> bodies_;
  std::vector<ShapeProxy> shapes_;
  std::vector<Vec2> points_;
  bool anyAsleep_ = false;
  int staticShapes_ = 0;
};

}  // namespace impulse::detail
