#include "ui/canvas/dragger.h"

#include <algorithm>
#include <numbers>

#include "formats/scene/scene_edits.h"
#include "playback/strip.h"

namespace impulse {
namespace {

int bodyOf(const World& world, const Grip& anchor) {
  const Joint& joint = world.joints[anchor.index];
  return anchor.end == JointEnd::A ? joint.bodyA : joint.bodyB;
}

}  // namespace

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
  if (grip.kind == Handle::Place && model_.view().slid.contains(body.id)) {
    double x = snapped(originStart_ + moved, snap).x;
    const auto& ends = model_.view().slideEnds;
    if (const auto found = ends.find(body.id); found != ends.end())
      x = std::clamp(x, found->second.first, found->second.second);
    return editor_.set({{body.id + ".position.x", Node::of(x)}});
  }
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
  if (grip.kind == Handle::Strip)
    return editor_.set({{"strip", Node::of(stripThrough(model_.polygon()->study(), target))}});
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
