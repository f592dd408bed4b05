#include "ui/canvas/dragger.h"

#include <numbers>

#include "engine/world/queries.h"
#include "formats/scene/scene_edits.h"

namespace impulse {
namespace {

int bodyOf(const World& world, const Grip& anchor) {
  const Joint& joint = world.joints[anchor.index];
  return anchor.end == JointEnd::A ? joint.bodyA : joint.bodyB;
}

}  // namespace

std::vector<Grip> Dragger::posingGrips() const {
  const View& view = model_.view();
  const World& world = model_.scene()->timeline().world();
  std::vector<Grip> all;
  for (int i = 0; i < std::ssize(world.bodies); ++i) {
    const Body& body = world.bodies[i];
    if (body.mark) all.push_back({Handle::Marks, body.toWorld(*body.mark), i});
    if (view.placed.contains(body.id)) all.push_back({Handle::Place, body.pose.center, i});
    if (view.turned.contains(body.id))
      all.push_back(
          {Handle::Turn, body.pose.center + rotated({0, 1.2 * body.reach}, body.pose.angle), i});
  }
  std::erase_if(all, [&](const Grip& grip) { return !model_.view().canDrag(grip.kind); });
  return all;
}

std::vector<Grip> Dragger::grips() const {
  std::vector<Grip> all;
  if (const PolygonActivity* polygon = model_.polygon()) {
    const PolygonStudy& study = polygon->study();
    if (study.input.probe) all.push_back({Handle::Probe, *study.input.probe});
    if (study.input.fanPoint) all.push_back({Handle::FanPoint, *study.input.fanPoint});
    for (int i = 0; i < std::ssize(study.points); ++i)
      all.push_back({Handle::Points, study.points[i], i});
    for (int i = 0; study.pair && i < 2; ++i) {
      const PosedShape& posed = study.pair->shapes.at(i);
      all.push_back({Handle::Shapes, posed.offset, i});
      if (posed.shape.kind == ShapeKind::Polygon) all.push_back({Handle::Knobs, posed.knob(), i});
    }
  } else {
    const World& world = model_.scene()->timeline().world();
    all = posingGrips();
    for (int i = 0; i < std::ssize(world.bodies); ++i)
      all.push_back({Handle::Bodies, world.bodies[i].pose.center, i});
    for (int j = 0; j < std::ssize(model_.scene()->scene().world.joints); ++j) {
      // While a scene plays, a hand near a hinge means to grab a body, not to pull the hinge apart.
      if (player_.playing() && !hasLength(world.joints[j].type)) continue;
      const Span span = spanOf(world, world.joints[j]);
      // Of two that coincide, the first is taken, and B is the more likely to be free to move.
      all.push_back({Handle::Anchors, span.pB, j, JointEnd::B});
      all.push_back({Handle::Anchors, span.pA, j, JointEnd::A});
    }
  }
  std::erase_if(all, [&](const Grip& grip) { return !model_.view().canDrag(grip.kind); });
  return all;
}

std::optional<Grip> Dragger::gripAt(Vec2 point, double radius, bool preferAnchors) const {
  std::optional<Grip> nearest;
  std::optional<Grip> under;
  std::optional<Grip> passing;
  Indices inside;
  if (const SceneActivity* scene = model_.scene()) {
    // Scenery is taken only by its center, so that a drag on the ground pans.
    const World& world = scene->timeline().world();
    inside = bodiesAt(world, point);
    std::erase_if(inside, [&](int i) {
      return world.bodies[i].type == BodyType::Static &&
             !model_.view().placed.contains(world.bodies[i].id);
    });
  }
  double least = infinity;
  for (const Grip& grip : grips()) {
    const bool isBody = grip.kind == Handle::Bodies || grip.kind == Handle::Place;
    if (isBody && std::binary_search(inside.begin(), inside.end(), grip.index)) under = grip;
    if (grip.kind == Handle::Shapes &&
        contains(model_.polygon()->study().pair->shapes.at(grip.index).shape, point))
      under = grip;
    const double distance = length(grip.position - point);
    // A body that is moving has moved on by the time that the button is down.
    if (isBody && player_.playing() && !under) {
      const Body& body = model_.scene()->timeline().world().bodies[grip.index];
      if (body.isAwake() &&
          distance < body.reach + std::min(0.15 * length(body.velocity.linear), 5 * radius))
        passing = grip;
    }
    const double handicap = isBody == preferAnchors ? radius / 2 : 0;
    if (distance <= radius && distance + handicap < least) {
      least = distance + handicap;
      nearest = grip;
    }
  }
  return nearest ? nearest : under ? under : passing;
}

void Dragger::begin(const Grip& grip, Vec2 pointer) {
  held_ = grip;
  pointerStart_ = pointer;
  if (grip.kind == Handle::Knobs) {
    const PosedShape& posed = model_.polygon()->study().pair->shapes.at(grip.index);
    centerStart_ = posed.offset;
    angleStart_ = posed.angle;
  }
  if (model_.scene() == nullptr) return;
  const World& world = model_.scene()->timeline().world();

  if (grip.editsScene()) {
    player_.setPlaying(false);
    const Body& start = model_.scene()->scene().world.bodies[grip.index];
    centerStart_ = world.bodies[grip.index].pose.center;
    originStart_ = start.origin();
    angleStart_ = start.pose.angle;
  }
  pulling_ = grip.kind == Handle::Bodies && player_.playing() &&
             world.bodies[grip.index].type == BodyType::Dynamic;
  if (!pulling_) return;
  const Body& body = world.bodies[grip.index];
  editor_.edit(Grab{grip.index,
                    length(pointer - body.pose.center) <= body.reach ? pointer : body.pose.center});
}

void Dragger::pose(const Grip& grip, Vec2 moved) {
  const Body& body = model_.scene()->timeline().world().bodies[grip.index];
  const double snap = model_.view().snap;
  if (grip.kind == Handle::Marks)
    return editor_.set(
        {{body.id + ".mark", Node::of(snapped(body.toLocal(grip.position + moved), snap))}});
  if (grip.kind == Handle::Place)
    return editor_.set({{body.id + ".position", Node::of(snapped(originStart_ + moved, snap))}});
  turn(body.id + ".angle", grip, moved);
}

void Dragger::turn(const std::string& key, const Grip& knob, Vec2 moved) {
  constexpr double degree = std::numbers::pi / 180;
  const Vec2 from = knob.position - centerStart_;
  const double angle = angleStart_ + angleBetween(from, from + moved);
  editor_.set({{key, Node::of(degree * std::round(angle / degree))}});
}

void Dragger::moveTo(Vec2 pointer) {
  if (!held_) return;
  const Grip grip = *held_;
  // Stepping back in the middle of the drag may have taken it away.
  if (std::ranges::none_of(grips(), [&](const Grip& each) {
        return each.kind == grip.kind && each.index == grip.index;
      }))
    return;
  if (pulling_) return editor_.edit(Pull{pointer});
  if (grip.editsScene()) return pose(grip, pointer - pointerStart_);
  const Vec2 target = snapped(grip.position + (pointer - pointerStart_), model_.view().snap);
  if (grip.kind == Handle::Shapes)
    return editor_.set({{grip.index == 0 ? "offset" : "offset_b", Node::of(target)}});
  if (grip.kind == Handle::Knobs)
    return turn(grip.index == 0 ? "angle" : "angle_b", grip, pointer - pointerStart_);
  if (grip.kind == Handle::Points) return editor_.movePoint(grip.index, target);
  if (grip.kind == Handle::Probe) return editor_.set({{"probe", Node::of(target)}});
  if (grip.kind == Handle::FanPoint) return editor_.set({{"fan_point", Node::of(target)}});
  const World& world = model_.scene()->timeline().world();
  if (grip.kind == Handle::Bodies)
    return editor_.edit(PlaceBody{grip.index, {target, world.bodies[grip.index].pose.angle}});
  editor_.edit(
      MoveAnchor{grip.index, grip.end, bodyAt(world, bodyOf(world, grip)).toLocal(target)});
}

void Dragger::end() {
  held_.reset();
  if (std::exchange(pulling_, false)) editor_.edit(Release{});
}

}  // namespace impulse
