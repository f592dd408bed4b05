// A scene document into a world.

#include <algorithm>
#include <map>

#include "engine/geometry/hull.h"
#include "formats/points/hull_messages.h"
#include "formats/scene/descriptions.h"
#include "formats/scene/joint_reader.h"
#include "formats/scene/scene.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"
#include "playback/measures.h"

namespace impulse {
namespace {

void checkCount(const Node& list, int most) {
  if (std::ssize(list.asList()) > most) {
    list.fail(inQuotes(list.key) + " has " + std::to_string(list.items.size()) +
              " items; the limit is " + std::to_string(most));
  }
}

Settings readSettings(const Node& node) {
  node.allowOnly({"gravity",
                  "hertz",
                  "iterations",
                  "solver",
                  "substeps",
                  "order",
                  "sleeping",
                  "warm_starting",
                  "position_correction",
                  "accumulate_impulses",
                  "inertia_about",
                  "speculative",
                  "broad_phase",
                  "contact_slop",
                  "contact_beta",
                  "restitution_threshold",
                  "integrator",
                  "correction",
                  "smooth_seams",
                  "point_order"});
  Settings settings;
  if (const Node* n = node.find("gravity")) settings.gravity = n->asPoint();
  if (const Node* n = node.find("hertz")) settings.hertz = n->asNumber(0.001, 1e6);
  if (const Node* n = node.find("iterations"))
    settings.iterations = n->asInteger(0, limits::iterations);
  if (const Node* n = node.find("warm_starting")) settings.warmStarting = n->asFlag();
  if (const Node* n = node.find("position_correction")) settings.positionCorrection = n->asFlag();
  if (const Node* n = node.find("accumulate_impulses")) settings.accumulateImpulses = n->asFlag();
  if (const Node* n = node.find("inertia_about"))
    settings.inertiaAbout = n->asChoice(inertiaReferences);
  if (const Node* n = node.find("solver")) settings.solver = n->asChoice(solvers);
  if (const Node* n = node.find("integrator")) settings.integrator = n->asChoice(integrators);
  if (const Node* n = node.find("order")) settings.order = n->asChoice(solveOrders);
  if (const Node* n = node.find("point_order")) settings.pointOrder = n->asChoice(pointOrders);
  if (const Node* n = node.find("substeps"))
    settings.substeps = n->asInteger(1, limits::iterations);
  if (const Node* n = node.find("sleeping")) settings.sleeping = n->asFlag();
  if (const Node* n = node.find("speculative")) settings.speculative = n->asFlag();
  if (const Node* n = node.find("broad_phase")) settings.broadPhase = n->asChoice(broadPhases);
  if (const Node* n = node.find("contact_slop")) settings.contactSlop = n->asNumber(0);
  if (const Node* n = node.find("contact_beta")) settings.contactBeta = n->asNumber(0);
  if (const Node* n = node.find("restitution_threshold"))
    settings.restitutionThreshold = n->asNumber(0);
  if (const Node* n = node.find("correction")) settings.correction = n->asChoice(corrections);
  if (const Node* n = node.find("smooth_seams")) settings.smoothSeams = n->asFlag();
  return settings;
}

// Layers 0 to 31, as bits.
std::uint32_t readLayers(const Node& node) {
  std::uint32_t bits = 0;
  for (const Node& layer : node.asOneOrMany()) bits |= std::uint32_t{1} << layer.asInteger(0, 31);
  return bits;
}

Filter readFilter(const Node& shape) {
  Filter filter;
  if (const Node* n = shape.find("layers")) filter.category = readLayers(*n);
  if (const Node* n = shape.find("collides_with")) filter.mask = readLayers(*n);
  if (const Node* n = shape.find("group")) filter.group = n->asInteger(-1'000'000, 1'000'000);
  return filter;
}

class SceneReader {
 public:
  Scene read(const Node& document) {
    if (isExperiment(document))
      document.fail("this is an experiment, which opens in the window; a scene is needed here");
    document.checkFormat("scene", sceneFormat);
    document.allowOnly({"format", "name", "description", "view", "settings", "bodies", "joints"});
    if (const Node* n = document.find("name")) scene_.name = n->asText();
    if (const Node* n = document.find("description")) scene_.description = n->asText();
    if (const Node* n = document.find("view")) scene_.view = n->asBox();
    if (const Node* n = document.find("settings")) scene_.world.settings = readSettings(*n);
    scene_.world.settings.mostPairs = limits::overlaps;
    if (const Node* bodies = document.find("bodies")) {
      checkCount(*bodies, limits::bodies);
      for (const Node& body : bodies->items) readBody(body);
      checkWork(*bodies, scene_.world.bodies.size(), limits::bodySweepsPerStep);
      if (hasMorePairsThan(scene_.world, limits::overlaps)) bodies->fail(describeHeap());
    }
    if (const Node* joints = document.find("joints")) {
      checkCount(*joints, limits::joints);
      checkWork(*joints, joints->items.size(), limits::solvesPerStep);
      for (const Node& joint : joints->items) readJoint(joint);
    }
    return std::move(scene_);
  }

 private:
  // A single step cannot be canceled.
  void checkWork(const Node& list, std::size_t count, std::size_t most) const {
    const Settings& settings = scene_.world.settings;
    if (count * (settings.passes()) > most)
      list.fail(list.key + " times iterations or substeps is over the limit of " +
                std::to_string(most));
  }

  std::string claimId(const Node& owner, const std::string& fallback, int bodyIndex) {
    const Node* given = owner.kind == Node::Kind::Map ? owner.find("id") : nullptr;
    const Node& place = given != nullptr ? *given : owner;
    const std::string& id = given != nullptr ? given->asText() : fallback;
    if (id.empty()) place.fail("an id cannot be empty");
    if (given != nullptr && id.size() > limits::idBytes)
      place.fail("an id is limited to " + std::to_string(limits::idBytes) + " bytes");
    if (id == "world") place.fail("the id \"world\" is taken by the world's own quantities");
    if (!bodyOfId_.emplace(id, bodyIndex).second) {
      place.fail("the id " + inQuotes(id) +
                 " is used twice; ids are unique across bodies and joints");
    }
    return id;
  }

  Shape readPolygon(const Node& list, double slop) {
    checkCount(list, limits::points);
    std::vector<Vec2> points;
    points.reserve(list.items.size());
    for (const Node& point : list.items) points.push_back(point.asPoint());
    const Hull hull = convexHull(points, slop);
    if (hull.failure != HullFailure::None) {
      list.fail(explainFailure(hull.failure, slop, "give the shape a lower \"slop\""));
    }
    if (hull.vertices.size() > maxShapeVertices) {
      list.fail("this polygon's hull has " + std::to_string(hull.vertices.size()) +
                " vertices; the limit is " + std::to_string(maxShapeVertices));
    }
    const std::string note = noteOnDroppedPoints(points.size(), hull);
    if (!note.empty()) scene_.notes.push_back(list.origin.say(note));
    return makePolygon(hull.vertices);
  }

  Shape readShape(const Node& node) {
    node.allowOnly({"box", "circle", "polygon", "slop", "offset", "angle", "density", "friction",
                    "restitution", "layers", "collides_with", "group"});
    const auto isOutline = [](const Node& n) {
      return n.key == "box" || n.key == "circle" || n.key == "polygon";
    };
    if (std::count_if(node.items.begin(), node.items.end(), isOutline) != 1) {
      node.fail(R"(a shape needs exactly one of "box", "circle" and "polygon")");
    }
    Shape shape;
    if (const Node* n = node.find("circle")) shape = makeCircle(n->asPositive());
    if (const Node* n = node.find("box")) {
      n->asPoint();
      shape = makeBox(n->items[0].asPositive(), n->items[1].asPositive());
    }
    if (const Node* n = node.find("polygon")) {
      const Node* slop = node.find("slop");
      shape = readPolygon(*n, slop != nullptr ? slop->asNumber(0) : defaultSlop);
    }
    if (const Node* n = node.find("density")) shape.density = n->asZeroOrPositive();
    if (const Node* n = node.find("friction")) shape.friction = n->asNumber(0);
    if (const Node* n = node.find("restitution")) shape.restitution = n->asNumber(0);
    shape.filter = readFilter(node);
    const Node* offset = node.find("offset");
    const Node* angle = node.find("angle");
    return placed(shape, offset != nullptr ? offset->asPoint() : Vec2{},
                  angle != nullptr ? angle->asNumber() : 0);
  }

  void readBody(const Node& node) {
    for (const char* key : {"box", "circle", "polygon", "density", "friction", "restitution"}) {
      if (const Node* n = node.find(key))
        n->fail(inQuotes(key) + R"( is a key of a shape; put it inside "shapes")");
    }
    node.allowOnly({"id", "type", "position", "angle", "velocity", "angular_velocity", "force",
                    "torque", "inertia_about", "shapes", "tether", "tether_stiffness", "mark",
                    "copies", "columns", "spacing"});
    const int index = static_cast<int>(scene_.world.bodies.size());
    BodyDef def{.id = claimId(node, defaultId("bodies", index), index)};
    if (const Node* n = node.find("type")) def.type = n->asChoice(bodyTypes);
    if (const Node* n = node.find("position")) def.position = n->asPoint();
    if (const Node* n = node.find("angle")) def.angle = n->asNumber();
    if (const Node* n = node.find("velocity")) def.velocity = n->asPoint();
    if (const Node* n = node.find("angular_velocity")) def.angularVelocity = n->asNumber();
    if (const Node* n = node.find("force")) def.force = n->asPoint();
    if (const Node* n = node.find("torque")) def.torque = n->asNumber();
    if (const Node* n = node.find("inertia_about"))
      def.inertiaAbout = n->asChoice(inertiaReferences);
    if (const Node* n = node.find("mark")) def.mark = n->asPoint();
    if (node.find("tether") != nullptr || node.find("tether_stiffness") != nullptr)
      def.tether = {node.required("tether").asPoint(),
                    node.required("tether_stiffness").asNumber(0)};
    if (const Node* n = node.find("shapes")) {
      checkCount(*n, limits::shapesPerBody);
      for (const Node& shape : n->items) def.shapes.push_back(readShape(shape));
    }
    const Body& body = scene_.world.bodies[addBody(scene_.world, def)];
    const bool hasMass = body.inverseMass > 0 && body.inverseInertia > 0 && isFinite(body);
    if (body.type == BodyType::Dynamic && !hasMass) {
      node.fail("the dynamic body " + inQuotes(def.id) +
                R"( has no mass; give it a shape with a size and a density, or "type": "static")");
    }
    if (body.type == BodyType::Static && (def.velocity != Vec2{} || def.angularVelocity != 0)) {
      scene_.notes.push_back(
          node.origin.say("the static body " + inQuotes(def.id) +
                          " ignores its velocity; a kinematic body would keep it"));
    }
    if (const Node* n = node.find("copies")) addCopies(node, *n, def);
  }

  // In rows of `columns`. The first is the body itself; the others add a number from 2 to its id.
  void addCopies(const Node& node, const Node& copies, const BodyDef& first) {
    const int count = copies.asInteger(1, limits::bodies);
    const Node* given = node.find("columns");
    const int columns = given != nullptr ? given->asInteger(1, limits::bodies) : 1;
    const Vec2 spacing = node.required("spacing").asPoint();
    std::size_t vertices = 0;
    for (const Shape& shape : first.shapes) vertices += shape.vertices.size() + 1;
    copiedVertices_ += vertices * count;
    if (std::ssize(scene_.world.bodies) + count - 1 > limits::bodies ||
        copiedVertices_ > limits::copiedVertices) {
      copies.fail("with these copies the scene is over the limit of " +
                  std::to_string(limits::bodies) + " bodies, or of " +
                  std::to_string(limits::copiedVertices) + " copied vertices");
    }
    for (int i = 1; i < count; ++i) {
      BodyDef def = first;
      def.id = claimId(copies, first.id + std::to_string(i + 1),
                       static_cast<int>(scene_.world.bodies.size()));
      def.position += offsetOfCopy(i, columns, spacing);
      addBody(scene_.world, def);
    }
  }

  int bodyNamed(const Node& name) const {
    const auto found = bodyOfId_.find(name.asText());
    if (found != bodyOfId_.end() && found->second != none) return found->second;
    std::vector<std::string> ids;
    ids.reserve(scene_.world.bodies.size());
    for (const Body& body : scene_.world.bodies) ids.push_back(body.id);
    name.fail(unknownName("body", name.text, ids));
  }

  void readJoint(const Node& node) {
    JointDef def = readJointDef(node);
    def.id = claimId(node, defaultId("joints", scene_.world.joints.size()), none);
    const std::vector<Node>& bodies = pairOf(node.required("bodies"));
    def.bodyA = bodyNamed(bodies[0]);
    def.bodyB = bodyNamed(bodies[1]);
    if (def.bodyA == def.bodyB)
      bodies[1].fail("a joint needs two different bodies, not " + inQuotes(bodies[1].text) +
                     " twice");
    if (scene_.world.bodies[def.bodyA].mass + scene_.world.bodies[def.bodyB].mass == 0)
      scene_.notes.push_back(
          node.origin.say("the joint " + inQuotes(def.id) +
                          " does nothing, because neither of its bodies is dynamic"));
    for (const double limit : {def.limits.lower, def.limits.upper}) {
      if (def.type != JointType::Revolute || std::isinf(limit) || std::abs(limit) < 10) continue;
      scene_.notes.push_back(node.origin.say("limits are in radians, and " + exactNumber(limit) +
                                             " is more than a full turn"));
      break;
    }
    addJoint(scene_.world, def);
  }

  Scene scene_;
  std::size_t copiedVertices_ = 0;
  std::map<std::string, int> bodyOfId_;  // `none` for a joint's id.
};

}  // namespace

Scene readScene(const Node& document) {
  return SceneReader().read(document);
}

}  // namespace impulse
