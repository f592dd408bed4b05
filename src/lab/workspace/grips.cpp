#include "lab/workspace/grips.h"

#include <algorithm>

#include "engine/world/queries.h"
#include "playback/strip.h"

namespace impulse {
namespace {

std::vector<std::string> namesOfGrip(const Workspace& workspace, const Grip& grip) {
  std::vector<std::string> names{""};
  for (const auto& [name, kind] : handleNames) {
    if (kind == (grip.isBody() ? Handle::Bodies : grip.kind)) names.emplace_back(name);
  }
  if (grip.kind == Handle::Points) {
    const Indices& ring = workspace.polygon()->study().hull.indices;
    names.push_back("P" + std::to_string(grip.index));
    if (const auto vertex = std::ranges::find(ring, grip.index); vertex != ring.end())
      names.push_back("v" + std::to_string(vertex - ring.begin()));
  }
  if (grip.kind == Handle::Shapes) names.emplace_back(grip.index == 0 ? "A" : "B");
  if (grip.kind == Handle::Knobs) names.emplace_back(grip.index == 0 ? "A.angle" : "B.angle");
  if (workspace.scene() == nullptr) return names;
  const World& world = workspace.scene()->timeline().world();
  if (grip.kind == Handle::Anchors) names.push_back(world.joints[grip.index].id);
  if (grip.isBody()) names.push_back(world.bodies[grip.index].id);
  if (grip.kind == Handle::Marks) names.push_back(world.bodies[grip.index].id + ".mark");
  if (grip.kind == Handle::Turn) names.push_back(world.bodies[grip.index].id + ".angle");
  return names;
}

}  // namespace

std::vector<Grip> posingGripsOf(const Workspace& workspace) {
  const View& view = workspace.view;
  const World& world = workspace.scene()->timeline().world();
  std::vector<Grip> all;
  for (int i = 0; i < std::ssize(world.bodies); ++i) {
    const Body& body = world.bodies[i];
    if (body.mark) all.push_back({Handle::Marks, body.toWorld(*body.mark), i});
    if (view.placed.contains(body.id)) all.push_back({Handle::Place, body.pose.center, i});
    if (view.turned.contains(body.id))
      all.push_back(
          {Handle::Turn, body.pose.center + rotated({0, 1.2 * body.reach}, body.pose.angle), i});
  }
  std::erase_if(all, [&](const Grip& grip) { return !workspace.view.canDrag(grip.kind); });
  return all;
}

std::vector<Grip> gripsOf(const Workspace& workspace, bool playing) {
  std::vector<Grip> all;
  if (const PolygonActivity* polygon = workspace.polygon()) {
    const PolygonStudy& study = polygon->study();
    if (study.input.probe) all.push_back({Handle::Probe, *study.input.probe});
    if (study.input.fanPoint) all.push_back({Handle::FanPoint, *study.input.fanPoint});
    if (const std::optional<Strip> strip = stripOf(study))
      all.push_back({Handle::Strip, strip->middle()});
    for (int i = 0; i < std::ssize(study.points); ++i)
      all.push_back({Handle::Points, study.points[i], i});
    for (int i = 0; study.pair && i < 2; ++i) {
      const PosedShape& posed = study.pair->shapes.at(i);
      all.push_back({Handle::Shapes, posed.offset, i});
      if (posed.shape.kind == ShapeKind::Polygon) all.push_back({Handle::Knobs, posed.knob(), i});
    }
  } else {
    const World& world = workspace.scene()->timeline().world();
    all = posingGripsOf(workspace);
    for (int i = 0; i < std::ssize(world.bodies); ++i)
      all.push_back({Handle::Bodies, world.bodies[i].pose.center, i});
    for (int j = 0; j < std::ssize(workspace.scene()->scene().world.joints); ++j) {
      // While a scene plays, a hand near a hinge means to grab a body, not to pull the hinge apart.
      if (playing && !hasLength(world.joints[j].type)) continue;
      const Span span = spanOf(world, world.joints[j]);
      // Of two that coincide, the first is taken, and B is the more likely to be free to move.
      all.push_back({Handle::Anchors, span.pB, j, JointEnd::B});
      all.push_back({Handle::Anchors, span.pA, j, JointEnd::A});
    }
  }
  std::erase_if(all, [&](const Grip& grip) { return !workspace.view.canDrag(grip.kind); });
  return all;
}

std::optional<Grip> gripAt(const Workspace& workspace, bool playing, Vec2 point, double radius,
                           bool preferAnchors) {
  std::optional<Grip> nearest;
  std::optional<Grip> under;
  std::optional<Grip> passing;
  Indices inside;
  if (const SceneActivity* scene = workspace.scene()) {
    // Scenery is taken only by its center, so that a drag on the ground pans.
    const World& world = scene->timeline().world();
    inside = bodiesAt(world, point);
    std::erase_if(inside, [&](int i) {
      return world.bodies[i].type == BodyType::Static &&
             !workspace.view.placed.contains(world.bodies[i].id);
    });
  }
  double least = infinity;
  for (const Grip& grip : gripsOf(workspace, playing)) {
    const bool isBody = grip.isBody();
    if (isBody && std::binary_search(inside.begin(), inside.end(), grip.index)) under = grip;
    if (grip.kind == Handle::Shapes &&
        contains(workspace.polygon()->study().pair->shapes.at(grip.index).shape, point))
      under = grip;
    const double distance = length(grip.position - point);
    // A body that is moving has moved on by the time that the button is down.
    if (isBody && playing && !under) {
      const Body& body = workspace.scene()->timeline().world().bodies[grip.index];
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

std::vector<Grip> gripsNamed(const Workspace& workspace, bool playing, const std::string& name) {
  std::vector<Grip> grips = gripsOf(workspace, playing);
  std::erase_if(grips, [&](const Grip& grip) {
    return std::ranges::count(namesOfGrip(workspace, grip), name) == 0;
  });
  return grips;
}

}  // namespace impulse
