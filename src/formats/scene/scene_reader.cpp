// A scene document into a world.

#include <algorithm>
#include <map>

#include "formats/points/hull_messages.h"
#include "formats/points/outline_messages.h"
#include "formats/scene/descriptions.h"
#include "formats/scene/key_table.h"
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

void refuseKeysOfOtherTypes(const Node& joint, const SceneKeys& keys) {
  for (const SceneKey& key : keys) {
    if (key.applies || joint.find(key.name) == nullptr) continue;
    std::vector<std::string> names;
    for (const auto& [name, type] : jointTypes) {
      if (findKey(usualKeys(type), key.name)->applies) names.push_back(inQuotes(name));
    }
    joint.required(key.name).fail("only a " + joined(names, " or ") + " joint has the key " +
                                  inQuotes(key.name));
  }
}

// What no one key can check by itself.
void checkJoint(const Node& node, const JointDef& def) {
  node.required("type");
  if (length(def.axis) < limits::smallest)
    node.required("axis").fail(R"("axis" is a direction, so it cannot be [0, 0])");
  if (def.limits.upper < def.limits.lower)
    node.required("upper_limit").fail(R"("upper_limit" is below "lower_limit")");
  const Node* speed = node.find("motor_speed");
  if (speed != nullptr && node.find(motorStrengthKey(def.type)) == nullptr)
    speed->fail("a motor also needs " + inQuotes(motorStrengthKey(def.type)));
}

class SceneReader {
 public:
  Scene read(const Node& document) {
    if (isExperiment(document))
      document.fail("this is an experiment, which opens in the window; a scene is needed here");
    document.checkFormat("scene", sceneFormat);
    readKeys(document, keysOf(scene_));
    if (const Node* n = document.find("settings")) readKeys(*n, keysOf(scene_.world.settings));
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
    if (count * settings.passes() > most)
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

  static std::vector<Vec2> readPoints(const Node& list, int most) {
    checkCount(list, most);
    std::vector<Vec2> points;
    points.reserve(list.items.size());
    for (const Node& point : list.items) points.push_back(point.asPoint());
    return points;
  }

  Decomposition readOutline(const Node& list) {
    const std::vector<Vec2> points = readPoints(list, maxOutlinePoints);
    outlinePoints_ += points.size();
    if (outlinePoints_ > limits::outlinePoints)
      list.fail("with this one, the outlines of the scene are over the limit of " +
                std::to_string(limits::outlinePoints) + " points");
    Decomposition outline = convexPieces(points);
    if (outline.failure != OutlineFailure::None) list.fail(explainFailure(outline, points));
    return outline;
  }

  Shape readPolygon(const Node& list, double slop) {
    const std::vector<Vec2> points = readPoints(list, limits::points);
    const Hull hull = convexHull(points, slop);
    if (hull.failure != HullFailure::None) {
      list.fail(explainFailure(hull.failure, slop, "give the shape a lower \"slop\""));
    }
    if (hull.vertices.size() > maxShapeVertices) {
      list.fail("this polygon's hull has " + std::to_string(hull.vertices.size()) +
                " vertices; the limit is " + std::to_string(maxShapeVertices));
    }
    const std::string note =
        noteOnDroppedPoints(points.size(), hull, R"(write "outline" for "polygon")");
    if (!note.empty()) scene_.notes.push_back(list.origin.say(note));
    return makePolygon(hull.vertices);
  }

  // An outline adds one for each of its pieces.
  void readShape(const Node& node, std::vector<Shape>& shapes) {
    const auto isForm = [](const Node& n) {
      return n.key == "box" || n.key == "circle" || n.key == "polygon" || n.key == "outline";
    };
    const auto forms = std::ranges::count_if(node.items, isForm);
    shape_ = {};
    if (forms <= 1) readKeys(node, shapeKeys_);  // First, since a missing one may be mistyped.
    if (forms != 1)
      node.fail(R"(a shape needs exactly one of "box", "circle", "polygon" and "outline")");
    if (const Node* n = node.find("outline")) {
      for (const Shape& piece : makeOutline(readOutline(*n), shape_.shape))
        shapes.push_back(placed(piece, shape_.offset, shape_.angle));
      return;
    }
    if (const Node* n = node.find("polygon")) {
      Shape polygon = readPolygon(*n, shape_.slop);
      shape_.shape.kind = polygon.kind;
      shape_.shape.vertices = std::move(polygon.vertices);
      shape_.shape.normals = std::move(polygon.normals);
    }
    shapes.push_back(placed(shape_.shape, shape_.offset, shape_.angle));
  }

  void readBody(const Node& node) {
    for (const char* key :
         {"box", "circle", "polygon", "outline", "density", "friction", "restitution"}) {
      if (const Node* n = node.find(key))
        n->fail(inQuotes(key) + R"( is a key of a shape; put it inside "shapes")");
    }
    BodyDraft& def = body_ = {};
    readKeys(node, bodyKeys_);
    const int index = static_cast<int>(scene_.world.bodies.size());
    def.id = claimId(node, defaultId("bodies", index), index);
    if (node.find("tether") != nullptr) node.required("tether_stiffness");
    if (node.find("tether_stiffness") != nullptr) node.required("tether");
    if (const Node* n = node.find("shapes")) {
      checkCount(*n, limits::shapesPerBody);
      for (const Node& shape : n->items) readShape(shape, def.shapes);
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
  void addCopies(const Node& node, const Node& copies, const BodyDraft& first) {
    node.required("spacing");
    const int count = first.copies;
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
      BodyDraft def = first;
      def.id = claimId(copies, first.id + std::to_string(i + 1),
                       static_cast<int>(scene_.world.bodies.size()));
      def.position += offsetOfCopy(i, first.columns, first.spacing);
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
    // The type first, since it decides the keys; but a missing one may just be mistyped.
    const Node* type = node.find("type");
    JointDraft& def = joint_ =
        type != nullptr ? JointDraft(type->asChoice(jointTypes)) : JointDraft();
    SceneKeys& keys = jointKeys_[def.type];
    if (keys.empty()) keys = keysOf(def);
    refuseKeysOfOtherTypes(node, keys);
    readKeys(node, keys);
    checkJoint(node, def);
    def.spring = def.givenSpring;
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
      if (std::isinf(limit) || std::abs(limit) < 10 || findKey(keys, "lower_limit")->unit != "rad")
        continue;
      scene_.notes.push_back(node.origin.say("limits are in radians, and " + exactNumber(limit) +
                                             " is more than a full turn"));
      break;
    }
    addJoint(scene_.world, def);
  }

  Scene scene_;
  // The items that are being read, and the keys that are bound to them.
  BodyDraft body_;
  ShapeDraft shape_;
  JointDraft joint_;
  SceneKeys bodyKeys_ = keysOf(body_), shapeKeys_ = keysOf(shape_);
  std::map<JointType, SceneKeys> jointKeys_;
  std::size_t copiedVertices_ = 0, outlinePoints_ = 0;
  std::map<std::string, int> bodyOfId_;  // `none` for a joint's id.
};

}  // namespace

Scene readScene(const Node& document) {
  return SceneReader().read(document);
}

}  // namespace impulse
