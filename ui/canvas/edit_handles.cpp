// The handles on what is chosen in a sandbox: where they are, taking hold of one, and drawing them.

#include <numbers>

#include "lab/explain/explanation.h"
#include "ui/canvas/edit_tool.h"

namespace impulse {
namespace {

constexpr double knobPixels = 28;
constexpr double handleReachPixels = 6;
constexpr std::size_t mostShapesWithHandles = 12;
constexpr double radiansPerDegree = std::numbers::pi / 180;

void drawSquare(Sketch& sketch, Vec2 at) {
  const Vec2 x{sketch.pixels(3.5), 0}, y{0, sketch.pixels(3.5)};
  const Vec2 corners[] = {at - x - y, at + x - y, at + x + y, at - x + y};
  sketch.fill(corners, sketch.color("paper"));
  sketch.outline(corners, {"accent", 1.3});
}

std::string sizeOf(const Node& shape) {
  if (const Node* box = shape.find("box"))
    return say("{} × {} m", {box->asPoint().x, box->asPoint().y});
  const Node* radius = shape.find("circle");
  return radius != nullptr ? say("radius {} m", {radius->number}) : "";
}

}  // namespace

std::vector<EditTool::Knob> EditTool::knobs(double pixel) const {
  const Aabb bounds = sandbox_.chosenBounds();
  if (bounds.isEmpty() || sandbox_.tool() != Sandbox::Tool::Select || !sandbox_.atStart())
    return {};
  const double out = 0.7 * knobPixels * pixel;
  const Vec2 corner{bounds.upper.x, bounds.lower.y};
  return {{Drag::Turn, bounds.upper, bounds.upper + Vec2{out, out}},
          {Drag::Scale, corner, corner + Vec2{out, -out}}};
}

std::vector<ShapeHandle> EditTool::shapeHandles(double pixel) const {
  if (sandbox_.chosen().size() != 1 || sandbox_.tool() != Sandbox::Tool::Select ||
      !sandbox_.atStart())
    return {};
  const Node* body = itemOf(sandbox_.scene(), *sandbox_.chosen().begin());
  const Node* shapes = body != nullptr ? body->find("shapes") : nullptr;
  if (shapes == nullptr || shapes->items.size() > mostShapesWithHandles) return {};
  std::vector<ShapeHandle> all = handlesOf(*body);
  std::erase_if(all,
                [&](const ShapeHandle& each) { return each.room < 2 * handleReachPixels * pixel; });
  return all;
}

std::optional<ShapeHandle> EditTool::shapeHandleAt(Vec2 point, double pixel) const {
  std::optional<ShapeHandle> nearest;
  double least = handleReachPixels * pixel;
  for (const ShapeHandle& each : shapeHandles(pixel)) {
    if (length(each.at - point) >= least) continue;
    least = length(each.at - point);
    nearest = each;
  }
  return nearest;
}

bool EditTool::hasHandleAt(Vec2 point, double pixel) const {
  return shapeHandleAt(point, pixel) || std::ranges::any_of(knobs(pixel), [&](const Knob& knob) {
           return length(point - knob.at) < reachPixels * pixel;
         });
}

bool EditTool::pressHandle(Vec2 point) {
  if (!sandbox_.atStart()) return false;
  const World& world = sandbox_.world();
  const double radius = reachPixels * pixel_;
  for (const Knob& knob : knobs(pixel_)) {
    if (length(point - knob.at) >= radius) continue;
    const Ids bodies = sandbox_.chosenBodies();
    pivot_ = bodies.size() == 1 ? world.bodies[findBody(world, *bodies.begin())].pose.center
                                : sandbox_.chosenBounds().center();
    drag_ = knob.drag;
    return true;
  }
  if (shift_) return false;  // It adds to the choice, or takes from it.
  if (const std::optional<ShapeHandle> handle = shapeHandleAt(point, pixel_)) {
    handle_ = *handle;
    drag_ = Drag::Reshape;
    return true;
  }
  for (const Joint& joint : world.joints) {
    const Span span = spanOf(world, joint);
    if (!sandbox_.chosen().contains(joint.id) ||
        std::min(length(point - span.pA), length(point - span.pB)) > radius)
      continue;
    held_ = joint.id;
    end_ = length(point - span.pA) < length(point - span.pB) ? 0 : 1;
    drag_ = Drag::Anchor;
    return true;
  }
  return false;
}

double EditTool::turnAngle() const {
  const double notch = (sandbox_.grid() > 0 ? 5 : 0.1) * radiansPerDegree;
  return notch * std::round(angleBetween(from_ - pivot_, pointer_ - pivot_) / notch);
}

double EditTool::scaleFactor() const {
  const double notches = sandbox_.grid() > 0 ? 10 : 100;
  const double factor = length(pointer_ - pivot_) / length(from_ - pivot_);
  return std::max(std::round(factor * notches), 1.0) / notches;
}

void EditTool::drawHandles(Sketch& sketch) const {
  if (drag_ == Drag::Move && moved_) return;
  if (drag_ == Drag::Turn || drag_ == Drag::Scale) {
    sketch.line(pivot_, pointer_, {"faint", 1, true});
    sketch.hollowDot(pointer_, "accent", 6);
    return sketch.label(pointer_,
                        drag_ == Drag::Scale   ? say("× {}", {scaleFactor()})
                        : sandbox_.inDegrees() ? say("{}°", {turnAngle() / radiansPerDegree})
                                               : say("{} rad", {turnAngle()}),
                        "accent");
  }
  for (const ShapeHandle& handle : shapeHandles(sketch.pixels(1))) {
    if (handle.kind == ShapeHandle::Kind::Edge)
      sketch.dot(handle.at, "accent", 2.8);
    else
      drawSquare(sketch, handle.at);
  }
  if (drag_ == Drag::Reshape && sandbox_.chosen().size() == 1) {
    const Node& body = *itemOf(sandbox_.scene(), *sandbox_.chosen().begin());
    if (const std::string size = sizeOf(body.required("shapes").items[handle_.shape]);
        !size.empty())
      sketch.label(pointer_, size, "accent");
    return;
  }
  for (const Knob& knob : knobs(sketch.pixels(1))) {
    sketch.line(knob.corner, knob.at, {"faint", 1, true});
    sketch.hollowDot(knob.at, "accent", 6);
    sketch.label(knob.at, knob.drag == Drag::Turn ? "turn" : "scale", "accent",
                 knob.at - knob.corner);
  }
}

}  // namespace impulse
