// The painter has quick ways only for a hairline pen, and is slow to change its pen or brush.

#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

void addCorners(QPolygonF& corners, const Camera& camera, Vertices vertices, Vec2 origin,
                Rotation turn) {
  corners.clear();
  for (const Vec2 vertex : vertices) corners << camera.toScreen(origin + turn(vertex));
}

}  // namespace

void drawCrowd(Sketch& sketch, std::span<const Body* const> bodies) {
  QPainter& painter = sketch.painter();
  const Camera& camera = sketch.camera();
  const bool smooth = painter.testRenderHint(QPainter::Antialiasing);
  std::string_view fill;
  QPolygonF corners;
  QList<QLineF> spokes;
  for (const Body* body : bodies) {
    if (std::exchange(fill, fillOf(*body)) != fillOf(*body)) {
      painter.setPen(QPen(sketch.color(body->asleep ? "faint" : "muted"), 0));
      painter.setBrush(sketch.color(fill));
    }
    const Rotation turn(body->pose.angle);
    const Vec2 origin = body->pose.center - turn(body->localCenter);
    for (const Shape& shape : body->shapes) {
      const Vec2 center = origin + turn(shape.center);
      const double radius = shape.radius * camera.pixelsPerMeter();
      if (shape.isPiece) {
        if (shape.outline.empty()) continue;
        addCorners(corners, camera, shape.outline, origin, turn);
        painter.drawPolygon(corners);
      } else if (shape.kind == ShapeKind::Polygon) {
        addCorners(corners, camera, shape.vertices, origin, turn);
        painter.drawConvexPolygon(corners);
      } else if (smooth) {
        painter.drawEllipse(camera.toScreen(center), radius, radius);
      } else {
        const int whole = std::max(qRound(radius), 1);
        painter.drawEllipse(camera.toScreen(center).toPoint(), whole, whole);
      }
      if (radius > 4 && body->type != BodyType::Static)
        spokes << QLineF(camera.toScreen(center),
                         camera.toScreen(center + turn({shape.radius, 0})));
    }
  }
  painter.setPen(QPen(sketch.color("faint"), 0));
  painter.drawLines(spokes);
}

void drawContactCrowd(Sketch& sketch, const World& world, bool points, bool normals) {
  QPainter& painter = sketch.painter();
  const double size = std::clamp(0.1 * sketch.camera().pixelsPerMeter(), 2.0, 5.0);
  const QColor touching = sketch.color("error");
  const QColor speculative = sketch.color("faint");
  QList<QLineF> lines;
  for (const Contact& contact : world.contacts) {
    const Vec2 n = 3 * size * contact.manifold.normal;
    for (const ManifoldPoint& point : contact.manifold.used()) {
      const QPointF at = sketch.camera().toScreen(point.position);
      if (!sketch.area().contains(at)) continue;
      if (normals) lines << QLineF(at, at + QPointF(n.x, -n.y));
      if (points)
        painter.fillRect(QRect((at - QPointF(size, size) / 2).toPoint(), QSize(1, 1) * size),
                         point.separation > 0 ? speculative : touching);
    }
  }
  painter.setPen(QPen(sketch.color("normal"), 0));
  painter.drawLines(lines);
}

// A rod or a rope as a line between its anchors, and any other joint as the way from one center to
// the other through them.
void drawJointCrowd(Sketch& sketch, const World& world) {
  QList<QLineF> lines;
  const auto add = [&](Vec2 from, Vec2 to) {
    lines << QLineF(sketch.camera().toScreen(from), sketch.camera().toScreen(to));
  };
  for (const Joint& joint : world.joints) {
    const Span span = spanOf(world, joint);
    add(span.pA, span.pB);
    if (hasLength(joint.type)) continue;
    if (bodyAt(world, joint.bodyA).type != BodyType::Static) add(span.pA - span.rA, span.pA);
    if (bodyAt(world, joint.bodyB).type != BodyType::Static) add(span.pB - span.rB, span.pB);
  }
  sketch.painter().setPen(QPen(sketch.color("muted"), 0));
  sketch.painter().drawLines(lines);
}

}  // namespace impulse
