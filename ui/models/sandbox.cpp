#include "ui/models/sandbox.h"

#include <algorithm>

#include "formats/points/hull_messages.h"
#include "formats/points/outline_messages.h"

namespace impulse {

class Sandbox::Step final : public QUndoCommand {
 public:
  struct Kept {
    Difference edit;
    // A setting can also be changed from outside the sandbox, which makes no step. This is how far
    // that had taken the scene from the recorded one, on the side of the step that is not shown.
    Difference drift;
    std::size_t editBytes = edit.bytes();
  };

  Step(Sandbox& sandbox, const QString& name, std::shared_ptr<Kept> kept)
      : QUndoCommand(name), sandbox_(sandbox), kept_(std::move(kept)) {}

  void undo() override { cross(&Difference::undo); }
  // The stack calls this when the step is pushed, by when it has been done.
  void redo() override {
    if (std::exchange(pushed_, true)) cross(&Difference::redo);
  }

  const std::shared_ptr<Kept>& kept() const { return kept_; }
  std::size_t bytes() const { return overhead + kept_->editBytes + kept_->drift.bytes(); }

 private:
  static constexpr std::size_t overhead = 512;  // Of the command itself, and its name.

  void cross(void (Difference::*way)(Node&) const) {
    Node& recorded = sandbox_.recorded_;
    const Difference drift = std::exchange(kept_->drift, {recorded, sandbox_.scene()});
    (kept_->edit.*way)(recorded);
    Node next = recorded;
    drift.redo(next);
    if (sandbox_.show(std::move(next))) emit sandbox_.model_.problemSolved();
  }

  Sandbox& sandbox_;
  std::shared_ptr<Kept> kept_;
  bool pushed_ = false;
};

Sandbox::Sandbox(WorkspaceModel& model, Player& player, Selection& selection, ChartSet& charts,
                 Editor& editor)
    : model_(model), player_(player), selection_(selection), charts_(charts), editor_(editor) {
  history_.setUndoLimit(500);
  connect(&model, &WorkspaceModel::opened, this, [this] {
    beforeDrag_.reset();
    chosen_.clear();
    dormant_.clear();
    setTool(Tool::Select);
  });
}

void Sandbox::setTool(Tool tool) {
  tool_ = tool;
  emit changed();
}

void Sandbox::setInDegrees(bool inDegrees) {
  inDegrees_ = inDegrees;
  emit changed();
}

Aabb Sandbox::chosenBounds() const {
  Aabb bounds;
  for (const Body& body : world().bodies) {
    if (chosen_.contains(body.id)) bounds.include(boundingBox(body));
  }
  return bounds;
}

Ids Sandbox::chosenBodies() const {
  Ids bodies;
  for (const Body& body : world().bodies) {
    if (chosen_.contains(body.id)) bodies.insert(body.id);
  }
  return bodies;
}

const Shape* Sandbox::chosenPolygon() const {
  if (chosen_.size() != 1) return nullptr;
  const std::vector<Shape>& shapes = bodyAt(world(), findBody(world(), *chosen_.begin())).shapes;
  const auto found = std::ranges::find(shapes, ShapeKind::Polygon, &Shape::kind);
  return found != shapes.end() ? &*found : nullptr;
}

void Sandbox::choose(Ids ids) {
  chosen_ = std::move(ids);
  selection_.select(chosen_.size() == 1 ? *chosen_.begin() : "world");
  emit changed();
}

void Sandbox::chooseAll() {
  Ids all;
  for (const Body& body : world().bodies) all.insert(body.id);
  choose(all);
}

void Sandbox::chooseNext() {
  bool takesNext = chosen_.size() != 1;
  for (const char* list : {"bodies", "joints"}) {
    for (const Node& item : scene().required(list).items) {
      const std::string& id = item.required("id").text;
      if (std::exchange(takesNext, chosen_.contains(id))) return choose({id});
    }
  }
  choose({});
}

std::set<std::string> Sandbox::watched() const {
  std::set<std::string> names;
  for (const ChartSpec& chart : charts_.specs()) {
    if (chart.followsRun()) names.insert(chart.quantities.begin(), chart.quantities.end());
  }
  for (const SceneActivity::Fork& fork : model_.scene()->forks())
    names.insert(spelled(fork.change));
  return names;
}

// Charts and forks go with what they are about, and come back with it.
void Sandbox::keepWatching(const std::set<std::string>& before) {
  const std::set<std::string> now = watched();
  std::ranges::set_difference(before, now, std::inserter(dormant_, dormant_.end()));
  std::erase_if(dormant_, [&](const std::string& name) {
    if (now.contains(name)) return true;
    if (findProbe(world(), name)) {
      charts_.toggle(name);
      return true;
    }
    const std::string key(keyOfOverride(name));
    if (key == name || !findOwner(world(), key.substr(0, key.rfind('.')))) return false;
    editor_.addForks({parseOverride(name)});
    return true;
  });
}

bool Sandbox::rename(const std::string& from, const std::string& to) {
  std::set<std::string> renamed;
  for (const std::string& name : watched()) {
    const bool isFork = !findProbe(world(), name);
    renamed.insert(isFork && name.starts_with(from + ".")
                       ? to + name.substr(from.size())
                       : withOwnerRenamed(world(), name, from, to));
  }
  if (!change("a new name", [&](Node& scene) { renameItem(scene, from, to); })) return false;
  dormant_.merge(renamed);
  keepWatching({});
  choose({to});
  return true;
}

bool Sandbox::show(Node scene) {
  const std::set<std::string> before = watched();
  try {
    editor_.replaceScene(std::move(scene));
  } catch (const InputError& error) {
    emit model_.problem(error.what());
    return false;
  }
  keepWatching(before);
  if (std::erase_if(chosen_, [&](const std::string& id) { return !findOwner(world(), id); }) > 0)
    choose(Ids(chosen_));
  return true;
}

bool Sandbox::change(const QString& name, const Edit& edit) {
  Node next = scene();
  try {
    edit(next);
  } catch (const InputError& error) {
    emit model_.problem(error.what());
    return false;
  }
  if (next.sameValue(scene())) return true;  // And the run goes on.
  // It is no longer what its file says, so a message should not name a line of that.
  next.adopt({}, {});
  beforeDrag_ = scene();
  const bool shown = show(std::move(next));
  commit(name);
  if (shown) emit model_.problemSolved();
  return shown;
}

void Sandbox::preview(const Edit& edit) {
  if (!beforeDrag_) beforeDrag_ = scene();
  Node next = *beforeDrag_;
  try {
    edit(next);
  } catch (const InputError& error) {
    previewRefused_ = true;
    emit model_.problem(error.what());
    return;
  }
  if (show(std::move(next)) && std::exchange(previewRefused_, false)) emit model_.problemSolved();
}

void Sandbox::commit(const QString& name) {
  std::optional<Node> before = std::exchange(beforeDrag_, std::nullopt);
  if (!before || before->sameValue(scene())) return;
  if (history_.index() == 0) recorded_ = *before;
  auto kept = std::make_shared<Step::Kept>(Step::Kept{{recorded_, scene()}, {recorded_, *before}});
  kept->edit.redo(recorded_);
  history_.push(new Step(*this, name, std::move(kept)));
  forgetOldSteps();
}

const Sandbox::Step& Sandbox::stepAt(int index) const {
  return dynamic_cast<const Step&>(*history_.command(index));
}

std::size_t Sandbox::historyBytes() const {
  std::size_t sum = 0;
  for (int i = 0; i < history_.count(); ++i) sum += stepAt(i).bytes();
  return sum;
}

// A `QUndoStack` cannot drop its oldest commands on request, so the rest are pushed again.
void Sandbox::forgetOldSteps() {
  int first = 0;
  for (std::size_t sum = historyBytes();
       sum > History::defaultBudget && first + 1 < history_.count();)
    sum -= stepAt(first++).bytes();
  if (first == 0) return;
  std::vector<std::unique_ptr<Step>> rest;
  for (int i = first; i < history_.count(); ++i)
    rest.push_back(std::make_unique<Step>(*this, stepAt(i).text(), stepAt(i).kept()));
  history_.clear();
  for (std::unique_ptr<Step>& step : rest) history_.push(step.release());
}

bool Sandbox::addCorners(const char* key, std::vector<Vec2> points) {
  const Vec2 origin = snapped(boundingBox(points).center());
  for (Vec2& point : points) point = tidied(point - origin);
  std::string id;
  const bool added = change("a polygon", [&](Node& scene) {
    id = addBodyTo(scene, key, origin, Node::ofMap({{key, nodeOf(points)}}));
  });
  if (added) choose({id});
  return added;
}

bool Sandbox::addPolygon(const std::vector<Vec2>& points) {
  const Hull hull = convexHull(points, defaultSlop);
  if (hull.failure == HullFailure::None) return addCorners("polygon", hull.vertices);
  emit model_.problem(
      QString::fromStdString(explainFailure(hull.failure, defaultSlop, "draw it larger")));
  return false;
}

bool Sandbox::addOutline(const std::vector<Vec2>& points) {
  return addCorners("outline", points);
}

void Sandbox::addDrawn(const std::vector<Vec2>& points) {
  const Decomposition outline = convexPieces(points);
  if (!outline.dents.empty()) {
    if (addOutline(points))
      emit drewOutline(*chosen_.begin(),
                       QString::fromStdString("This outline has " + dentsAndPieces(outline) +
                                              ". Its hull would fill it in."));
  } else if (addPolygon(points) && outline.failure != OutlineFailure::None) {
    emit model_.problem(
        QString::fromStdString("The body is the convex hull of your corners, since " +
                               explainFailure(outline, points) + "."));
  }
}

void Sandbox::fillDents(const std::string& id) {
  change("a change to its hull", [&](Node& scene) {
    Node* body = itemOf(scene, id);
    Node* shapes = body != nullptr ? body->find("shapes") : nullptr;
    if (shapes == nullptr) return;
    for (Node& shape : shapes->items) {
      Node* outline = shape.find("outline");
      if (outline == nullptr) continue;
      std::vector<Vec2> points;
      points.reserve(outline->items.size());
      for (const Node& point : outline->items) points.push_back(point.asPoint());
      outline->key = "polygon";
      shape.put("polygon", nodeOf(convexHull(points, defaultSlop).vertices));
    }
  });
}

void Sandbox::moveChosen(Vec2 by) {
  change("a move", [&](Node& scene) { moveBodies(scene, chosenBodies(), {}, 0, by); });
}

void Sandbox::addCopy(const QString& name, const Node& other, std::optional<Vec2> at) {
  Ids added;
  const bool done = change(name, [&](Node& scene) {
    const World copy = readScene(other).world;
    if (copy.bodies.empty()) throw InputError("That scene has no bodies to paste.");
    Aabb bounds;
    for (const Body& body : copy.bodies) {
      bounds.include(body.pose.center);
      bounds.include(boundingBox(body));
    }
    std::set<std::pair<double, double>> taken;
    const auto spot = [](Vec2 point) {
      const Vec2 rounded = impulse::snapped(point, 1e-6);
      return std::pair(rounded.x, rounded.y);
    };
    for (const Body& body : world().bodies) taken.insert(spot(body.pose.center));
    Vec2 by = at ? snapped(*at - bounds.center()) : Vec2{};
    while (taken.erase(spot(copy.bodies.front().pose.center + by)) > 0)
      by += snapped({bounds.size().x + std::max(grid_, 0.1), 0});
    added = pasteInto(scene, other, by);
  });
  if (done) choose(added);
}

void Sandbox::paste(const Node& other, Vec2 at) {
  addCopy("a paste", other, at);
}

void Sandbox::duplicateChosen() {
  if (!chosen_.empty()) addCopy("a duplicate", excerptOf(scene(), chosen_), std::nullopt);
}

void Sandbox::removeChosen() {
  change("a deletion", [&](Node& scene) { removeItems(scene, chosen_); });
}

}  // namespace impulse
