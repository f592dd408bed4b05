#include "ui/canvas/edit_tool.h"

#include "engine/world/queries.h"
#include "formats/scene/scene.h"
#include "ui/canvas/picking.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

using Tool = Sandbox::Tool;

// A hand that clicks moves a little.
constexpr double slipPixels = 3;

std::optional<JointType> jointOf(Tool tool) {
  if (tool < Tool::FirstJoint || tool == Tool::Chain) return std::nullopt;
  return jointTypes[static_cast<int>(tool) - static_cast<int>(Tool::FirstJoint)].second;
}

bool hasTwoEnds(Tool tool) {
  return tool >= Tool::FirstJoint;
}

Aabb spanned(Vec2 from, Vec2 to) {
  Aabb box{from, from};
  box.include(to);
  return box;
}

}  // namespace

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
  moved_ = false;
  shift_ = shift;
  const Tool tool = sandbox_.tool();
  if (tool == Tool::Select) return pressToSelect(point);
  sandbox_.rewind();
  if (hasTwoEnds(tool)) {
    clicks_.push_back(anchorPoint(point));
    if (clicks_.size() == 2) connectClicks();
  } else if (tool != Tool::Polygon) {
    drag_ = Drag::Shape;
  } else if (clicks_.size() >= 3 && (length(point - clicks_.front()) < reachPixels * pixel ||
                                     sandbox_.snapped(point) == clicks_.front() ||
                                     sandbox_.snapped(point) == clicks_.back())) {
    finish(point);
  } else if (clicks_.empty() || sandbox_.snapped(point) != clicks_.back()) {
    clicks_.push_back(sandbox_.snapped(point));
  }
  return true;
}

std::string EditTool::itemAt(Vec2 point, double pixel) const {
  const World& world = sandbox_.shown();
  std::string id = idAt(world, sandbox_.view(), point, reachPixels * pixel / 2);
  // A rod that ends on a body's center must not stand in the way of moving the body.
  const Indices under = bodiesAt(world, point);
  const int joint = findJoint(world, id);
  if (!under.empty() && (joint == none || hasLength(world.joints[joint].type)))
    id = world.bodies[under.back()].id;
  return itemOf(sandbox_.scene(), id) != nullptr ? id : "";
}

bool EditTool::pressToSelect(Vec2 point) {
  if (pressHandle(point)) return true;
  held_ = itemAt(point, pixel_);
  if (!sandbox_.atStart()) {
    sandbox_.choose(held_.empty() ? Ids{} : Ids{held_});
    return false;
  }
  if (held_.empty()) {
    drag_ = shift_ ? Drag::Band : Drag::None;
    if (!shift_) sandbox_.choose({});
    return shift_;
  }
  Ids ids = shift_ || sandbox_.chosen().contains(held_) ? sandbox_.chosen() : Ids{};
  if (!ids.insert(held_).second && shift_) ids.erase(held_);
  sandbox_.choose(ids);
  drag_ = Drag::Move;
  return true;
}

bool EditTool::move(Vec2 point, bool shift) {
  pointer_ = point;
  moved_ = moved_ || length(point - from_) > slipPixels * pixel_;
  if (sandbox_.tool() == Tool::Chain) shift_ = shift_ || (shift && clicks_.size() == 1);
  if (!moved_ || drag_ == Drag::None || drag_ == Drag::Shape || drag_ == Drag::Band)
    return drag_ != Drag::None;
  const Ids bodies = sandbox_.chosenBodies();
  if (bodies.empty() && drag_ != Drag::Anchor) return true;
  sandbox_.preview([&](Node& scene) {
    if (const Vec2 by = sandbox_.snapped(point - from_); drag_ == Drag::Move && by != Vec2{})
      moveBodies(scene, bodies, {}, 0, by);
    if (drag_ == Drag::Anchor) moveAnchor(scene, held_, end_, anchorPoint(point));
    if (drag_ == Drag::Turn) moveBodies(scene, bodies, pivot_, turnAngle(), {});
    if (drag_ == Drag::Scale && scaleFactor() != 1)
      scaleBodies(scene, bodies, pivot_, scaleFactor());
    if (drag_ == Drag::Reshape) reshape(*itemOf(scene, *bodies.begin()));
  });
  return true;
}

void EditTool::reshape(Node& body) {
  refused_.reset();
  try {
    dragHandle(body, handle_, handle_.at + pointer_ - from_, sandbox_.step());
  } catch (const RefusedOutline& outline) {
    refused_ = outline;
    throw;
  }
}

void EditTool::release() {
  const Drag drag = std::exchange(drag_, Drag::None);
  refused_.reset();
  if (drag == Drag::Shape) addShape(sandbox_.snapped(from_), sandbox_.snapped(pointer_));
  if (drag == Drag::Band) chooseInBand();
  // A press on one of several keeps them all, in case it becomes a drag.
  if (drag == Drag::Move && !moved_ && !shift_ && sandbox_.chosen().size() > 1)
    sandbox_.choose({held_});
  // A joint can be dragged out, too.
  if (hasTwoEnds(sandbox_.tool()) && clicks_.size() == 1 &&
      length(pointer_ - from_) > 2 * reachPixels * pixel_) {
    clicks_.push_back(anchorPoint(pointer_));
    connectClicks();
  }
  sandbox_.commit(drag == Drag::Turn      ? "a turn"
                  : drag == Drag::Scale   ? "a change of size"
                  : drag == Drag::Reshape ? "a change of shape"
                                          : "a move");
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

void EditTool::connectClicks() {
  const std::vector<Vec2> points = std::exchange(clicks_, {});
  const std::optional<JointType> type = jointOf(sandbox_.tool());
  Ids added;
  if (sandbox_.change(type ? "a joint" : "a chain", [&](Node& scene) {
        added = type ? Ids{addJointTo(scene, *type, points[0], points[1])}
                     : addChainTo(scene, points[0], points[1], sandbox_.linkLength(), shift_);
      }))
    sandbox_.choose(added);
}

void EditTool::finish(Vec2 center) {
  const Tool tool = sandbox_.tool();
  if (tool == Tool::Select) return;
  center = sandbox_.snapped(center);
  if (hasTwoEnds(tool)) {
    shift_ = false;
    // From the keyboard: between the two chosen bodies, or from above to the one.
    clicks_.clear();
    for (const std::string& id : sandbox_.chosenBodies())
      clicks_.push_back(sandbox_.world().bodies[findBody(sandbox_.world(), id)].pose.center);
    if (clicks_.empty() && tool == Tool::Chain) clicks_ = {center, center + Vec2{3, 0}};
    if (clicks_.size() == 1) clicks_.insert(clicks_.begin(), clicks_[0] + Vec2{0, 2});
    if (clicks_.size() == 2) connectClicks();
    return clicks_.clear();
  }
  if (tool != Tool::Polygon) return addShape(center, center);
  if (clicks_.empty())
    clicks_ = {center + Vec2{-0.5, -0.5}, center + Vec2{0.5, -0.5}, center + Vec2{0, 0.5}};
  sandbox_.addDrawn(std::exchange(clicks_, {}));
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
  if (refused_) drawBadOutline(sketch, refused_->points, refused_->edges);
  drawHandles(sketch);
  drawDraft(sketch);
}

void EditTool::drawDraft(Sketch& sketch) const {
  const Tool tool = sandbox_.tool();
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
  path.push_back(hasTwoEnds(tool) ? anchorPoint(pointer_) : to);
  sketch.polyline(path, pencil);
  for (const Vec2 point : path) sketch.dot(point, "accent", 3.5);
}

}  // namespace impulse
