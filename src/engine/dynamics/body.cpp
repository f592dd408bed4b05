#include "engine/dynamics/body.h"

#include <algorithm>

#include "engine/geometry/combined_mass.h"

namespace impulse {
namespace {

double inverseOrZero(double value) {
  return value > 0 ? 1 / value : 0;
}

// region body.inertia
// A free body turns about its center of mass, so that is the inertia to
// invert. The other two cases are mistakes, kept to be studied.
double inertiaOf(const MassData& part, Vec2 center, InertiaAbout about) {
  switch (about) {
    case InertiaAbout::FirstVertex: return part.inertiaFirstVertex;
    case InertiaAbout::Origin: return part.inertiaOrigin;
    case InertiaAbout::Centroid: break;
  }
  return inertiaAbout(part, center);
}
// endregion

// The pieces of an outline all have its first vertex.
std::vector<MassData> partsOf(const Body& body) {
  std::vector<MassData> parts;
  Vec2 first;
  for (const Shape& shape : body.shapes) {
    MassData& part = parts.emplace_back(massOf(shape));
    if (!shape.outline.empty()) first = shape.outline.front();
    if (shape.isPiece) part.inertiaFirstVertex = inertiaAbout(part, first);
  }
  return parts;
}

}  // namespace

Body makeBody(const BodyDef& def, InertiaAbout about) {
  Body body;
  body.id = def.id;
  body.type = def.type;
  body.pose = {def.position, def.angle};
  if (def.type != BodyType::Static) {
    body.velocity = {def.velocity, def.angularVelocity};
  }
  body.force = def.force;
  body.torque = def.torque;
  body.shapes = def.shapes;
  body.tether = def.tether;
  body.mark = def.mark;
  body.linearDamping = def.linearDamping;
  body.angularDamping = def.angularDamping;
  updateMass(body, def.inertiaAbout.value_or(about));
  return body;
}

void updateMass(Body& body, InertiaAbout about) {
  const MassData whole = body.type == BodyType::Dynamic
                             ? combinedMass(partsOf(body))
                             : MassData{};
  const Vec2 center = whole.centroid;
  body.mass = whole.mass;
  body.inertia = inertiaOf(whole, center, about);

  body.reach = 0;
  for (const Shape& shape : body.shapes)
    body.reach = std::max(body.reach, reachFrom(center, shape));

  body.pose.center = body.toWorld(center);
  body.localCenter = center;
  body.inverseMass = inverseOrZero(body.mass);
  body.inverseInertia = inverseOrZero(body.inertia);
}

Aabb boundingBox(const Body& body) {
  Aabb box;
  for (const Shape& shape : body.shapes) {
    box.include(boundingBox(placed(shape, body.origin(), body.pose.angle)));
  }
  return box;
}

}  // namespace impulse
