#include "lab/explain/row_site.h"

#include "lab/explain/explanation.h"
#include "playback/scene_quantities.h"

namespace impulse {

RowSite::RowSite(const World& world, const Place& place) : name(named(constraintId(world, place))) {
  std::tie(bodyA, bodyB) = bodiesOf(world, place);
  const std::string row(rowName(world, place));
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
  kind = hasLength(joint->type)             ? Kind::Length
         : row == "angle"                   ? Kind::Angle
         : row == "motor"                   ? Kind::Motor
         : row == "lower" || row == "upper" ? Kind::Limit
                                            : Kind::Anchor;
  angular = kind == Kind::Angle || (joint->type == JointType::Revolute && kind != Kind::Anchor);
  if (kind == Kind::Motor) name = "the motor of " + name;
  if (kind == Kind::Limit) name = "the " + row + " limit of " + name;
  if (row.starts_with("pin_")) name = "pin row " + row.substr(4) + " of " + name;
  if (row == "across") name = "the rail of " + name;
  if (row == "x" || row == "y") name = "the " + row + " row of " + name;
  if (kind == Kind::Angle) name = "the angle lock of " + name;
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
