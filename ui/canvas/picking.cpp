#include "ui/canvas/picking.h"
#include "engine/world/queries.h"
#include "playback/scene_quantities.h"

namespace impulse {
namespace {

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 d = to - from;
  const double t = from == to ? 0 : std::clamp(dot(point - from, d) / dot(d, d), 0.0, 1.0);
  return length(point - from - t * d);
}

}  // namespace

std::string idAt(const World& world, const ViewState& view, Vec2 point, double radius) {
  const Indices under = bodiesAt(world, point);
  std::string id = under.empty() ? "world" : world.bodies[under.back()].id;
  // A small body keeps its middle, however near its contacts and anchors are.
  const Body& body = bodyAt(world, under.empty() ? ground : under.back());
  if (body.reach < 5 * radius &&
      length(point - body.pose.center) < std::min(radius, body.reach / 2))
    return id;

  double least = radius;
  for (const Joint& joint : world.joints) {
    const Span span = spanOf(world, joint);
    const double distance = distanceToSegment(point, span.pA, span.pB);
    if (joint.type == JointType::Mouse || distance > least) continue;
    least = distance;
    id = joint.id;
  }
  if (!view.shows(Overlay::Contacts)) return id;
  for (const Contact& contact : world.contacts) {
    for (const ManifoldPoint& each : contact.manifold.used()) {
      if (length(each.position - point) > least) continue;
      least = length(each.position - point);
      id = contactId(world, contact.pair);
    }
  }
  return id;
}

}  // namespace impulse
