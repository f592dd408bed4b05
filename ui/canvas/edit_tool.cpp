#include "ui/canvas/edit_tool.h"

#include <numbers>

#include "engine/world/queries.h"
#include "formats/scene/scene.h"
#include "ui/canvas/picking.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

using Tool = Sandbox::Tool;

constexpr double reachPixels = 9;
constexpr double handlePixels = 28;

std::optional<JointType> jointOf(Tool tool) {
  if (tool < Tool::FirstJoint) return std::nullopt;
  return jointTypes[static_cast<int>(tool) - static_cast<int>(Tool::FirstJoint)].second;
}

Aabb spanned(Vec2 from, Vec2 to) {
  Aabb box{from, from};
  box.include(to);
  return box;
}

}  // namespace

Vec2 EditTool::turnHandle(double pixel) const {
  return sandbox_.chosenBounds().upper + handlePixels * pixel * Vec2{0.7, 0.7};
}

// A body's center draws it in. The grid must not pull it off the body, or onto one.
Vec2 EditTool::anchorPoint(Vec2 point) const {
  const World& world = sandbox_.world();
  const Indices under = bodiesAt(world, point);
  if (!under.empty() &&
      length(point - world.bodies[under.back()].pose.center) < reachPixels * pixel_)
    return world.bodies[under.back()].pose.center;
  return bodiesAt(world, sandbox_.snapped(point)) == under ? sandbox_.snapped(point)
                                                           : snapped(point, Sandbox::finestStep);
}

bool EditTool::press(Vec2 point, double pixel, bool shift) {
  pixel_ = pixel;
  from_ = pointer_ = point;
  const Tool tool = sandbox_.tool();
  if (tool == Tool::Select) return pressToSelect(point, shift);
  sandbox_.rewind();
  if (jointOf(tool)) {
    clicks_.push_back(anchorPoint(point));
    if (clicks_.size() == 2) addJoint();
  } else if (tool != Tool::Polygon) {
    drag_ = Drag::Shape;
  } else if (clicks_.size() >= 3 && (length(point - clicks_.front()) < reachPixels * pixel ||
                                     sandbox_.snapped(point) == clicks_.back())) {
    finish(point);
  } else if (clicks_.empty() || sandbox_.snapped(point) != clicks_.back()) {
    clicks_.push_back(sandbox_.snapped(point));
  }
  return true;
}

bool EditTool::pressToSelect(Vec2 point, bool shift) {
  const double radius = reachPixels * pixel_;
  const std::string id = idAt(sandbox_.shown(), sandbox_.view(), point, radius / 2);
  if (!sandbox_.atStart()) {
    sandbox_.choose(itemOf(sandbox_.scene(), id) != nullptr ? Ids{id} : Ids{});
    return false;
  }
  const World& world = sandbox_.world();
  if (!sandbox_.chosenBounds().isEmpty() && length(point - turnHandle(pixel_)) < radius) {
    const Ids bodies = sandbox_.chosenBodies();
    pivot_ = bodies.size() == 1 ? world.bodies[findBody(world, *bodies.begin())].pose.center
                                : sandbox_.chosenBounds().center();
    drag_ = Drag::Turn;
    return true;
  }
  for (const Joint& joint : world.joints) {
    const Span span = spanOf(world, joint);
    if (!sandbox_.chosen().contains(joint.id) ||
        std::min(length(point - span.pA), length(point - span.pB)) > radius)
      continue;
    joint_ = joint.id;
    end_ = length(point - span.pA) < length(point - span.pB) ? 0 : 1;
    drag_ = Drag::Anchor;
    return true;
  }
  // A rod that ends on a body's center must not stand in the way of moving the body.
  const Indices under = bodiesAt(world, point);
  const int joint = findJoint(world, id);
  const std::string picked =
      !under.empty() && (joint == none || hasLength(world.joints[joint].type))
          ? world.bodies[under.back()].id
          : id;
  if (itemOf(sandbox_.scene(), picked) == nullptr) {
    drag_ = shift ? Drag::Band : Drag::None;
    if (!shift) sandbox_.choose({});
    return shift;
  }
  Ids ids = shift || sandbox_.chosen().contains(picked) ? sandbox_.chosen() : Ids{};
  if (!ids.insert(picked).second && shift) ids.erase(picked);
  sandbox_.choose(ids);
  drag_ = Drag::Move;
  return true;
}

bool EditTool::move(Vec2 point) {
  pointer_ = point;
  const Ids bodies = drag_ == Drag::Move || drag_ == Drag::Turn ? sandbox_.chosenBodies() : Ids{};
  if (drag_ == Drag::Move && !bodies.empty())
    sandbox_.preview([&](Node& scene) {
      if (const Vec2 by = sandbox_.snapped(point - from_); by != Vec2{})
        moveBodies(scene, bodies, {}, 0, by);
    });
  if (drag_ == Drag::Anchor)
    sandbox_.preview([&](Node& scene) { moveAnchor(scene, joint_, end_, anchorPoint(point)); });
  if (drag_ == Drag::Turn) {
    const double notch = (sandbox_.grid() > 0 ? 5 : 0.1) * std::numbers::pi / 180;
    const double angle = angleBetween(from_ - pivot_, point - pivot_);
    sandbox_.preview([&](Node& scene) {
      moveBodies(scene, bodies, pivot_, notch * std::round(angle / notch), {});
    });
  }
  return drag_ != Drag::None;
}

void EditTool::release() {
  const Drag drag = std::exchange(drag_, Drag::None);
  if (drag == Drag::Shape) addShape(sandbox_.snapped(from_), sandbox_.snapped(pointer_));
  if (drag == Drag::Band) chooseInBand();
  // A joint can be dragged out, too.
  if (jointOf(sandbox_.tool()) && clicks_.size() == 1 &&
      length(pointer_ - from_) > 2 * reachPixels * pixel_) {
    clicks_.push_back(anchorPoint(pointer_));
    addJoint();
  }
  sandbox_.commit(drag == Drag::Turn ? "a turn" : "a move");
}

void EditTool::chooseInBand() {
  Ids ids = sandbox_.chosen();
  for (const Body& body : sandbox_.world().bodies) {
    if (spanned(from_, pointer_).overlaps({body.pose.center, body.pose.center}))
      ids.insert(body.id);
  }
  sandbox_.choose(ids);
}

// A click without a drag makes one of the usual size.
void EditTool::addShape(Vec2 from, Vec2 to) {
  const Tool tool = sandbox_.tool();
  const Aabb box = spanned(from, to);
  const Vec2 usual = tool == Tool::Ground ? Vec2{10, 0.5} : Vec2{1, 1};
  const double least = std::max(sandbox_.grid(), 0.05);
  const Vec2 size =
      from == to ? usual : tidied({std::max(box.size().x, least), std::max(box.size().y, least)});
  const double radius =
      from == to ? 0.5 : std::max(sandbox_.snapped({length(to - from), 0}).x, least);
  const char* stem = tool == Tool::Circle ? "ball" : tool == Tool::Ground ? "ground" : "box";
  std::string id;
  const bool added = sandbox_.change(QString("a ") + stem, [&](Node& scene) {
    id = tool == Tool::Circle
             ? addBodyTo(scene, stem, from, Node::ofMap({{"circle", Node::of(radius)}}))
             : addBodyTo(scene, stem, box.center(), Node::ofMap({{"box", Node::of(size)}}));
    if (tool == Tool::Ground) itemOf(scene, id)->put("type", Node::ofText("static"));
  });
  if (added) sandbox_.choose({id});
}

void EditTool::addJoint() {
  const std::vector<Vec2> points = std::exchange(clicks_, {});
  const JointType type = jointOf(sandbox_.tool()).value_or(JointType::Distance);
  std::string id;
  if (sandbox_.change("a joint",
                      [&](Node& scene) { id = addJointTo(scene, type, points[0], points[1]); }))
    sandbox_.choose({id});
}

void EditTool::finish(Vec2 center) {
  const Tool tool = sandbox_.tool();
  if (tool == Tool::Select) return;
  center = sandbox_.snapped(center);
  if (jointOf(tool)) {
    // From the keyboard: between the two chosen bodies, or from above to the one.
    clicks_.clear();
    for (const std::string& id : sandbox_.chosenBodies())
      clicks_.push_back(sandbox_.world().bodies[findBody(sandbox_.world(), id)].pose.center);
    if (clicks_.size() == 1) clicks_.insert(clicks_.begin(), clicks_[0] + Vec2{0, 2});
    if (clicks_.size() == 2) addJoint();
    return clicks_.clear();
  }
  if (tool != Tool::Polygon) return addShape(center, center);
  if (clicks_.empty())
    clicks_ = {center + Vec2{-0.5, -0.5}, center + Vec2{0.5, -0.5}, center + Vec2{0, 0.5}};
  sandbox_.addPolygon(std::exchange(clicks_, {}));
}

bool EditTool::cancel() {
  const bool drawing = !clicks_.empty() || drag_ == Drag::Shape;
  clicks_.clear();
  if (drag_ == Drag::Shape) drag_ = Drag::None;
  return drawing;
}

void EditTool::draw(Sketch& sketch) const {
  if (!sandbox_.atStart()) return;
  for (const Body& body : sandbox_.world().bodies) {
    if (sandbox_.chosen().contains(body.id))
      drawBody(sketch, body, {"accent", 2}, sketch.color("accent", 0.08));
  }
  const Tool tool = sandbox_.tool();
  if (tool == Tool::Select && !sandbox_.chosenBounds().isEmpty() && drag_ != Drag::Move) {
    const Vec2 handle = drag_ == Drag::Turn ? pointer_ : turnHandle(sketch.pixels(1));
    sketch.line(drag_ == Drag::Turn ? pivot_ : sandbox_.chosenBounds().upper, handle,
                {"faint", 1, true});
    sketch.hollowDot(handle, "accent", 6);
    sketch.label(handle, "turn", "accent");
  }
  const Stroke pencil{"accent", 1.5, true};
  const Vec2 from = sandbox_.snapped(from_);
  const Vec2 to = sandbox_.snapped(pointer_);
  if (drag_ == Drag::Band) sketch.box(spanned(from_, pointer_), pencil, 0.06);
  if (drag_ == Drag::Shape && tool == Tool::Circle)
    sketch.circle(from, sandbox_.snapped({length(to - from), 0}).x, pencil);
  if (drag_ == Drag::Shape && tool != Tool::Circle) {
    sketch.box(spanned(from, to), pencil, 0.06);
    sketch.label(to, say("{} × {} m", {std::abs(to.x - from.x), std::abs(to.y - from.y)}),
                 "accent");
  }
  if (tool == Tool::Select) return;
  std::vector<Vec2> path = clicks_;
  path.push_back(jointOf(tool) ? anchorPoint(pointer_) : to);
  sketch.polyline(path, pencil);
  for (const Vec2 point : path) sketch.dot(point, "accent", 3.5);
}

}  // namespace impulse
