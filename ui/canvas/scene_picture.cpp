#include "formats/scene/wording.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

// Past this count, names hide more than they show.
constexpr std::size_t mostNamedBodies = 6;
// Past these, bodies or joints are drawn as a crowd, and then without antialiasing.
constexpr std::size_t mostInDetail = 100;
constexpr std::size_t mostSmooth = 700;

void drawBodies(Sketch& sketch, const World& world, const std::string& selection) {
  const Aabb seen = sketch.camera().seenIn(sketch.area());
  const double width = world.bodies.size() <= mostNamedBodies ? 1.6 : 1;
  std::vector<const Body*> crowd;
  for (const Body& body : world.bodies) {
    if (!seen.overlaps(Aabb{body.pose.center, body.pose.center}.widened(body.reach))) continue;
    // A large body has to be clipped to the view.
    if (world.bodies.size() > mostInDetail && body.reach < sketch.pixels(200)) {
      crowd.push_back(&body);
    } else {
      drawBody(sketch, body, {body.asleep ? "faint" : "muted", width}, sketch.color(fillOf(body)));
    }
  }
  sketch.painter().setRenderHint(QPainter::Antialiasing, crowd.size() <= mostSmooth);
  drawCrowd(sketch, crowd);
  for (const Body& body : world.bodies) {
    // Where a few bodies overlap, the hidden edges are what there is to see.
    if (world.bodies.size() <= mostNamedBodies) drawBody(sketch, body, {"faint", 0.8}, Qt::NoBrush);
    if (body.tether.stiffness == 0) continue;
    drawCoil(sketch, body.tether.anchor, body.pose.center, {"muted", 1.4});
    sketch.hollowDot(body.tether.anchor, "ink", 3.5);
  }
  if (const int chosen = findBody(world, selection); chosen != none)
    drawBody(sketch, world.bodies[chosen], {"accent", 1.8}, Qt::NoBrush);
}

// As one shape, with faint joins where it is filled. `first` is its first piece.
void drawOutline(Sketch& sketch, const Body& body, std::size_t first, Stroke stroke,
                 const QBrush& brush) {
  const auto inWorld = [&](std::size_t i) {
    return placed(body.shapes[i], body.origin(), body.pose.angle);
  };
  const std::vector<Vec2> corners = inWorld(first).outline;
  sketch.fill(corners, brush);
  for (std::size_t i = first; brush.isOpaque() && i < body.shapes.size(); ++i) {
    if (!body.shapes[i].isPiece || (i > first && !body.shapes[i].outline.empty())) break;
    sketch.outline(inWorld(i).vertices, {"faint", 0.5});
  }
  sketch.outline(corners, stroke);
}

// Another run, with its name as the `row`th line of a key.
void drawGhost(Sketch& sketch, const World& world, std::size_t row, const std::string& name) {
  const Stroke stroke{groupColor(row + 1), 1.4, true};
  for (const Body& body : world.bodies) {
    if (body.type == BodyType::Dynamic)
      drawBody(sketch, body, stroke, sketch.color(stroke.color, 0.06));
  }
  for (const Joint& joint : world.joints) {
    if (hasLength(joint.type))
      sketch.line(spanOf(world, joint).pA, spanOf(world, joint).pB, {stroke.color, 1, true});
  }
  if (sketch.isPlain()) return;
  const Vec2 corner = sketch.camera().toWorld(sketch.area().bottomLeft() +
                                              QPointF(40, -26 - 18.0 * static_cast<double>(row)));
  sketch.line(corner, corner + Vec2{sketch.pixels(18), 0}, stroke);
  sketch.label(corner + Vec2{sketch.pixels(18), 0}, name, stroke.color, {1, 0}, 3);
}

void drawGhosts(Sketch& sketch, const SceneActivity& scene) {
  for (std::size_t i = 0; i < scene.forks().size(); ++i)
    drawGhost(sketch, scene.forks()[i].run.timeline().world(), i, inWords(scene.forks()[i].change));
  if (scene.logs().empty()) return;
  if (const std::optional<World> theirs = scene.logs().ghost(scene.timeline()))
    drawGhost(sketch, *theirs, scene.forks().size(), "log: " + scene.logs().shown().name);
}

// On the first side of its body where no other body is.
void drawName(Sketch& sketch, const World& world, const Body& body) {
  const Aabb box = boundingBox(body);
  if (box.isEmpty()) return sketch.label(body.pose.center, body.id, "muted", {0, 1}, 3);
  const double up = body.type == BodyType::Static || world.joints.empty() ? 1 : -1;
  for (const Vec2 side : {Vec2{0, up}, Vec2{0, -up}, Vec2{-1, 0}, Vec2{1, 0}}) {
    const Vec2 edge = box.center() + 0.5 * Vec2{side.x * box.size().x, side.y * box.size().y};
    const bool free = bodiesAt(world, edge + sketch.pixels(8) * side).empty() &&
                      bodiesAt(world, edge + sketch.pixels(20) * side).empty();
    if (free) return sketch.label(edge, body.id, "muted", side, 3);
  }
}

}  // namespace

std::string_view fillOf(const Body& body) {
  return body.type != BodyType::Dynamic ? "line" : body.asleep ? "panel" : "body";
}

void drawShape(Sketch& sketch, const Shape& shape, Stroke stroke, const QBrush& brush) {
  if (shape.kind == ShapeKind::Circle)
    return sketch.circle(shape.center, shape.radius, stroke, brush);
  sketch.fill(shape.vertices, brush);
  sketch.outline(shape.vertices, stroke);
}

void drawBody(Sketch& sketch, const Body& body, Stroke stroke, const QBrush& brush) {
  for (std::size_t i = 0; i < body.shapes.size(); ++i) {
    if (!body.shapes[i].outline.empty()) drawOutline(sketch, body, i, stroke, brush);
    if (body.shapes[i].isPiece) continue;
    const Shape shape = placed(body.shapes[i], body.origin(), body.pose.angle);
    drawShape(sketch, shape, stroke, brush);
    if (shape.kind == ShapeKind::Circle && body.type != BodyType::Static)
      sketch.line(shape.center, shape.center + rotated({shape.radius, 0}, body.pose.angle),
                  {"faint", 1});
  }
}

void drawBodyAt(Sketch& sketch, Body body, const Pose& pose, Stroke stroke) {
  body.pose = pose;
  drawBody(sketch, body, stroke, Qt::NoBrush);
}

void drawWorld(Sketch& sketch, const World& world) {
  drawBodies(sketch, world, {});
  for (const Joint& joint : world.joints) drawJoint(sketch, world, joint, false, false);
}

void drawWorkspace(Sketch& sketch, const Workspace& workspace) {
  if (const SceneActivity* scene = workspace.scene())
    return drawScene(sketch, *scene, workspace.view);
  drawPolygon(sketch, *workspace.polygon(), workspace.view);
}

void drawScene(Sketch& sketch, const SceneActivity& scene, const ViewState& view) {
  const Timeline& timeline = scene.timeline();
  const World& world = timeline.world();
  const StepEvent* event = timeline.event();
  drawBodies(sketch, world, event == nullptr ? view.selection : "");
  drawGhosts(sketch, scene);
  drawGroupings(sketch, scene, view);
  const bool crowded = world.joints.size() > 2 * mostInDetail;
  if (crowded) drawJointCrowd(sketch, world);
  for (int j = 0; j < std::ssize(world.joints); ++j) {
    const bool current = event != nullptr && event->place.joint == j;
    const bool lit = event != nullptr ? current : world.joints[j].id == view.selection;
    if (crowded && !lit && world.joints[j].type != JointType::Mouse) continue;
    drawJoint(sketch, world, world.joints[j], lit, current && event->as<SpringFound>() != nullptr);
  }
  if (event != nullptr) {
    drawStepEvent(sketch, timeline, view.untaught);
  } else {
    drawMarks(sketch, scene, view);
  }
  if (const std::optional<Query> query = queryOf(scene.timeline(), view))
    drawQuery(sketch, world, *query);
  if (world.bodies.size() > mostNamedBodies) return;
  for (const Body& body : world.bodies) {
    // Scenery that runs out of the picture has no side to put a name on.
    if (body.type != BodyType::Static || body.reach <= sketch.pixels(150))
      drawName(sketch, world, body);
  }
}

}  // namespace impulse
