#include "playback/bomb.h"

#include <random>

namespace impulse {

Launch bombFor(const World& scene, const Aabb& target, int seed) {
  std::mt19937 bits(static_cast<std::uint32_t>(seed));
  const auto plusOrMinus = [&](double most) {
    return most * (static_cast<double>(bits()) / 0x1p31 - 1);
  };

  double mass = 0;
  int count = 0;
  for (const Body& body : scene.bodies) {
    mass += body.mass;
    count += body.mass > 0 ? 1 : 0;
  }
  const double size = length(target.size()) / 30;
  Shape box = makeBox(size, size);
  box.density = (count > 0 ? 5 * mass / count : 1) / (size * size);

  std::string id = "bomb";
  while (findBody(scene, id) != none || findJoint(scene, id) != none) id += "'";
  const Vec2 from{target.center().x + plusOrMinus(target.size().x / 2), target.upper.y + size};
  const Vec2 aim{target.center().x, std::lerp(target.lower.y, target.upper.y, 0.2)};
  // Gravity's share of the way is allowed for, so that it arrives in this many seconds.
  constexpr double flight = 0.7;
  const Vec2 velocity = (aim - from) / flight - flight / 2 * scene.settings.gravity;
  return {{.id = id,
           .position = from,
           .angle = plusOrMinus(1.5),
           .velocity = velocity,
           .angularVelocity = plusOrMinus(20),
           .shapes = {box}}};
}

}  // namespace impulse
