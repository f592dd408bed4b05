// One free body, and whole scenes.

#include "course/exercise/case_parts.h"
#include "engine/world/step.h"
#include "formats/text/words.h"
#include "lab/ladder/ladder.h"

namespace impulse {
namespace {

Answer steppedAnswer(const Body& body, Vec2 gravity, double h) {
  World world{{.gravity = gravity, .hertz = 1 / h}, {body}, {}, {}, {}};
  step(world);
  Node value = bodyValue(world.bodies[0]);
  for (const char* key : {"invMass", "invI", "friction", "restitution"}) value.remove(key);
  return {"stepped", value, [body](const Node& stepped, Diagram& diagram) {
            Body moved = body;
            moved.pose = {vectorOf(fieldOf(stepped, "position")),
                          numberOf(fieldOf(stepped, "angle"))};
            addBody(diagram, moved, "");
            addVelocity(diagram, moved.pose.center, vectorOf(fieldOf(stepped, "velocity")), "v");
          }};
}

// `local` is in the body's frame, and `point` in the world.
Case bodyCase(std::string title, int size, const Body& body, Vec2 local, Vec2 point,
              Vec2 gravity = {0, -10}, double h = 0.25) {
  Diagram diagram{.dots = {{point, "point"}}};
  addBody(diagram, body, "body");
  const Answer inBody{"in_body", vectorValue(body.toLocal(point)),
                      [body](const Node& value, Diagram& drawn) {
                        const Vec2 at = vectorOf(value);
                        drawn.lines.push_back(
                            {{body.pose.center, body.toWorld({at.x, 0}), body.toWorld(at)}, false});
                        drawn.dots.push_back({body.toWorld(at), "in the body"});
                      }};
  const Answer velocity{"point_velocity", vectorValue(body.velocityAt(point - body.pose.center)),
                        [point](const Node& value, Diagram& drawn) {
                          addVelocity(drawn, point, vectorOf(value), "v");
                        }};
  return {std::move(title),
          size,
          Node::ofMap({{"body", bodyValue(body)},
                       {"gravity", vectorValue(gravity)},
                       {"h", Node::of(h)},
                       {"local", vectorValue(local)},
                       {"point", vectorValue(point)}}),
          std::move(diagram),
          {steppedAnswer(body, gravity, h),
           pointAnswer("in_world", body.toWorld(local), "in the world"), inBody, velocity}};
}

std::vector<Case> standardBodies() {
  const Shape box = makeBox(2, 1);
  const Vec2 corner{1, 0.5};
  std::vector<Case> cases{
      bodyCase("a box at rest", plainSize, caseBody(box, {0, 0}), corner, {1, 0}),
      bodyCase("a thrown box", plainSize, caseBody(box, {1, 2}, {{2, 1}, 0}), corner, {2, 2}),
      bodyCase("a spinning box", plainSize, caseBody(box, {0, 0}, {{}, 2}), corner, {1, 0}),
      bodyCase("a turned box", plainSize, caseBody(box, {0, 0}, {}, 0.5), corner, {1, 0}),
      bodyCase("a box that is turned, moved and spinning", plainSize,
               caseBody(box, {1, 2}, {{1, 0}, 2}, 0.5), corner, {2, 2}),
      bodyCase("a body with invMass 0, which gravity leaves alone", awkwardSize,
               caseBody(box, {0, 1}, {{1, 0}, 1}, 0, BodyType::Kinematic), corner, {1, 1})};
  Seeds seeds;
  for (int i = 0; i < seededCases; ++i) {
    const Body body = seeds.body(seeds.point(3));
    const Vec2 local = seeds.point(1), point = body.pose.center + seeds.point(1);
    cases.push_back(bodyCase("a random body", seededSize, body, local, point, seeds.point(10),
                             i % 2 == 0 ? 0.125 : 1.0 / 60));
  }
  return cases;
}

std::vector<Case> bodiesOfPage(const Workspace& page) {
  const World& world = worldOf(page);
  const auto found = std::ranges::find(world.bodies, BodyType::Dynamic, &Body::type);
  if (found == world.bodies.end()) return {};
  const Body body =
      caseBody(found->shapes.front(), found->pose.center, found->velocity, found->pose.angle);
  const Vec2 local = found->mark ? *found->mark - found->localCenter : Vec2{body.reach / 2, 0};
  return {bodyCase("this page's body", pageSize, body, local, body.toWorld(local),
                   world.settings.gravity, world.settings.timeStep())};
}

// Each body's path, and its outline at the end.
void drawPoses(const World& start, const Node& steps, Diagram& diagram) {
  for (const Body& body : start.bodies) {
    Diagram::Line path{{}, false};
    for (const Node& poses : steps.items) path.points.push_back(vectorOf(fieldOf(poses, body.id)));
    if (!body.moves() || path.points.empty()) continue;
    const double angle = numberOf(fieldOf(fieldOf(steps.items.back(), body.id), "angle"));
    for (const Shape& shape : body.shapes)
      addShape(diagram, placed(shape, path.points.back(), angle));
    diagram.lines.push_back(std::move(path));
  }
}

Case sceneCase(std::string title, int size, const Node& document, int steps) {
  const World start = readScene(document).world;
  Diagram diagram;
  for (const Body& body : start.bodies) addBody(diagram, body, body.id);

  Node all = Node::ofList({});
  for (World world = start; std::ssize(all.items) <= steps; step(world)) {
    Node& poses = all.items.emplace_back(Node::emptyMap());
    for (const Body& body : world.bodies) {
      if (!body.moves()) continue;
      Node pose = vectorValue(body.origin());
      pose.put("angle", Node::of(body.pose.angle));
      poses.put(body.id, std::move(pose));
    }
  }
  return {std::move(title),
          size,
          Node::ofMap({{"scene", withIds(document)}, {"steps", Node::of(steps)}}),
          std::move(diagram),
          {{"poses", std::move(all),
            [start](const Node& value, Diagram& drawn) { drawPoses(start, value, drawn); }}}};
}

std::vector<Case> standardScenes() {
  std::vector<Case> cases;
  for (const Rung& rung : ladder())
    cases.push_back(sceneCase("the scene " + inQuotes(rung.name) + " (" + rung.adds + ")",
                              plainSize, rung.scene, rung.steps));
  return cases;
}

std::vector<Case> scenesOf(const Workspace& page) {
  // Much later, chaos may have made rounding visible.
  constexpr int steps = 60;
  if (page.scene() == nullptr) return {};
  return {sceneCase("this page's scene", pageSize, page.scene()->startDocument(), steps)};
}

}  // namespace

std::vector<CaseKind> motionCaseKinds() {
  return {
      {"body", {"stepped", "in_world", "in_body", "point_velocity"}, standardBodies, bodiesOfPage},
      {"scene", {"poses"}, standardScenes, scenesOf}};
}

}  // namespace impulse
