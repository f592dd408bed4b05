#include "lab/explain/row_site.h"

#include "lab/explain/explanation.h"
#include "playback/scene_quantities.h"

namespace impulse {
namespace {

using Kind = RowSite::Kind;

// What a joint's row is, and what it is called unless it is the whole joint.
std::pair<RowSite::Kind, std::string> partOf(const RowKind& row) {
  const std::string name(row.name);
  switch (row.role) {
    case RowRole::Motor: return {Kind::Motor, "the motor"};
    case RowRole::LowerLimit:
    case RowRole::UpperLimit: return {Kind::Limit, "the " + name + " limit"};
    case RowRole::Length: return {Kind::Length, ""};
    case RowRole::Pull: return {Kind::Anchor, "the " + name + " row"};
    case RowRole::Pin: return {Kind::Anchor, std::string("pin row ") + name.back()};
    case RowRole::Angle: return {Kind::Angle, "the angle lock"};
    case RowRole::Rail: return {Kind::Anchor, "the rail"};
    case RowRole::Suspension: return {Kind::Anchor, "the spring"};
  }
  return {};
}

}  // namespace

RowSite::RowSite(const World& world, const Place& place) : name(named(constraintId(world, place))) {
  std::tie(bodyA, bodyB) = bodiesOf(world, place);
  if (place.contact != none) {
    contact = &world.contacts[place.contact];
    const int number = Contact::pointOfRow(place.row);
    const ManifoldPoint& point = contact->manifold.points[number];
    const Vec2 p = point.position;
    span = {p - world.bodies[bodyA].pose.center,
            p - world.bodies[bodyB].pose.center,
            p,
            p,
            0,
            point.separation,
            contact->manifold.normal};
    kind = Contact::isFriction(place.row) ? Kind::Friction : Kind::Normal;
    name = say("{}point {}", {kind == Kind::Friction ? "friction at " : "", number + 1});
    if (world.contacts.size() > 1) name += " of " + named(constraintId(world, place));
    return;
  }
  joint = &world.joints[place.joint];
  span = spanOf(world, *joint);
  const RowKind& row = kindOf(joint->type).rows()[place.row];
  angular = row.angular;
  const auto [ofRow, part] = partOf(row);
  kind = ofRow;
  if (!part.empty()) name = part + " of " + name;
}

RowSite::Units RowSite::units() const {
  if (angular) return {"rad", "rad/s", "kg·m²", "N·m·s", "N·m"};
  return {"m", "m/s", "kg", "N·s", "N"};
}

RowSite::Units RowSite::texUnits() const {
  if (angular)
    return {R"(\,\text{rad})", R"(\,\text{rad/s})", R"(\,\text{kg}\,\text{m}^2)",
            R"(\,\text{N}\,\text{m}\,\text{s})", R"(\,\text{N}\,\text{m})"};
  return {R"(\,\text{m})", R"(\,\text{m/s})", R"(\,\text{kg})", R"(\,\text{N}\,\text{s})",
          R"(\,\text{N})"};
}

}  // namespace impulse
