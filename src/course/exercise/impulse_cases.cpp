// A contact point between two bodies, and single rows.

#include "course/exercise/case_parts.h"
#include "engine/constraints/contact_rows.h"
#include "engine/world/step.h"

namespace impulse {
namespace {

// Two bodies that touch at a point.
struct Touching {
  std::string title;
  int size = 0;
  Body a, b;
  Vec2 point, n;
  double separation = 0;
  double lambda = 2;  // An impulse to give.
  double pushed = 0;  // The normal row's Σλ so far.
  Settings settings{};

  detail::ContactPoint<double> inSolver() const {
    return {n, point - a.pose.center, point - b.pose.center, separation};
  }
  static detail::InverseMass<double> massOf(const Body& body) {
    return {body.inverseMass, body.inverseInertia};
  }
  Row normalRow() const {
    detail::Silent silent;
    Row row{.n = n, .accumulated = pushed};
    buildNormalRow(row, inSolver(), massOf(a), massOf(b), {settings}, silent);
    return row;
  }
  Row frictionRow() const {
    detail::Silent silent;
    Row row;
    buildFrictionRow(row, inSolver(), massOf(a), massOf(b), mixed().friction * pushed, silent);
    return row;
  }
  // A contact of the bodies' two materials, for the engine's own way to mix them.
  Contact mixed() const {
    World world;
    for (const Body* body : {&a, &b}) {
      Shape ball = makeCircle(1);
      ball.friction = body->shapes.front().friction;
      ball.restitution = body->shapes.front().restitution;
      addBody(world, {.shapes = {ball}});
    }
    step(world);
    return world.contacts.front();
  }
  Diagram diagram(Vec2 direction) const {
    Diagram drawn{.lines = {{{a.pose.center, point, b.pose.center}, false}}};
    addBody(drawn, a, "a");
    addBody(drawn, b, "b");
    addDirection(drawn, point, direction, "n");
    return drawn;
  }
};

std::vector<Touching> standardTouchings() {
  const auto box = [](Vec2 center, Velocity velocity, double friction = 0.25, double e = 0) {
    Shape shape = makeBox(1, 1);
    shape.friction = friction;
    shape.restitution = e;
    return caseBody(shape, center, velocity);
  };
  Shape slab = makeBox(3, 1);
  slab.friction = 1;
  const Body floor = caseBody(slab, {0, -0.5}, {}, 0, BodyType::Static);
  const Vec2 up{0, 1}, middle{0, 0}, corner{0.5, 0}, above{0, 0.5};
  std::vector<Touching> all{
      {"a box that lands flat", plainSize, floor, box(above, {{0, -2}, 0}, 0.25, 0.5), middle, up},
      {"a box that lands on a corner", plainSize, floor, box(above, {{0, -2}, 0}), corner, up,
       -0.05},
      {"a box that slides", plainSize, floor, box(above, {{3, 0}, 0}), middle, up, -0.05, 1, 2},
      {"a box that is leaving", plainSize, floor, box(above, {{0, 2}, 0}, 0.25, 0.5), middle, up,
       -0.005, 1, 1},
      {"a box that was pushed too hard", plainSize, floor, box(above, {{0, 0.5}, 0}), middle, up, 0,
       -1, 2},
      {"a slow hit", plainSize, floor, box(above, {{0, -0.5}, 0}, 0.25, 0.5), middle, up, -0.005},
      {"two boxes that both turn", plainSize, box({0, -0.5}, {{0, 1}, 1}, 1, 0.75),
       box({0.75, 0.5}, {{1, -2}, -1}, 0.25, 0.25), corner, up, -0.02, 1, 1},
      {"a box with no friction", awkwardSize, floor, box(above, {{3, 0}, 0}, 0), corner, up, 0, 1,
       2}};
  Seeds seeds;
  for (int i = 0; i < seededCases; ++i) {
    const Vec2 point = seeds.point(2), n = seeds.direction();
    all.push_back({"a random pair",
                   seededSize,
                   seeds.body(point - 0.5 * n),
                   seeds.body(point + 0.5 * n),
                   point,
                   n,
                   seeds.between(-1, 0) / 20,
                   seeds.between(-3, 3),
                   seeds.between(0, 3),
                   {.hertz = i % 2 == 0 ? 60.0 : 100.0}});
  }
  return all;
}

// The nearest points of the first few bodies, the deepest first.
std::vector<Touching> touchingsOf(const Workspace& page) {
  constexpr double within = 10;
  const World& world = worldOf(page);
  const auto bodies = std::span(world.bodies).first(std::min<std::size_t>(world.bodies.size(), 4));
  std::vector<std::pair<double, Touching>> found;
  for (const Body& a : bodies) {
    for (const Body& b : bodies) {
      if (&a >= &b || a.inverseMass + b.inverseMass == 0 || a.shapes.empty() || b.shapes.empty())
        continue;
      const Manifold manifold =
          collide(shapeInWorld(a, a.shapes.front()), shapeInWorld(b, b.shapes.front()), within);
      if (manifold.count == 0) continue;
      const ManifoldPoint& point = manifold.deepest();
      // An impulse that changes the speed by about 1 m/s.
      const double impulse = 1 / (a.inverseMass + b.inverseMass);
      found.push_back({point.separation,
                       {"this page's bodies",
                        pageSize,
                        a,
                        b,
                        point.position,
                        manifold.normal,
                        std::min(point.separation, 0.0),
                        impulse,
                        impulse,
                        {.hertz = world.settings.hertz}}});
    }
  }
  std::ranges::stable_sort(found, {}, &std::pair<double, Touching>::first);
  std::vector<Touching> all;
  all.reserve(found.size());
  for (auto& [separation, touching] : found) all.push_back(std::move(touching));
  return all;
}

Answer afterImpulse(const char* name, const Touching& at, Row row, double lambda) {
  auto a = solverBodyOf(at.a), b = solverBodyOf(at.b);
  detail::applyImpulse(row, lambda, a, b);
  return velocitiesAnswer(name, at.a, a.v, at.b, b.v);
}

Case contactCase(const Touching& at) {
  const Row row = at.normalRow(), friction = at.frictionRow();
  const double speed = detail::speedAlong(row, at.a.velocity, at.b.velocity);
  detail::Silent silent;
  Row bouncing;
  detail::aimBounce(bouncing, speed, at.mixed().restitution, at.settings, silent);
  Case made{
      at.title,
      at.size,
      Node::ofMap({{"a", bodyValue(at.a)},
                   {"b", bodyValue(at.b)},
                   {"rA", vectorValue(at.inSolver().rA)},
                   {"rB", vectorValue(at.inSolver().rB)},
                   {"n", vectorValue(at.n)},
                   {"separation", Node::of(at.separation)},
                   {"h", Node::of(at.settings.timeStep())},
                   {"lambda", Node::of(at.lambda)},
                   {"pushed", Node::of(at.pushed)}}),
      at.diagram(at.n),
      {numberAnswer("speed", speed, "Jv", at.point),
       numberAnswer("effective_mass", row.mass, "m", at.point),
       afterImpulse("kicked", at, row, at.lambda), numberAnswer("bias", row.bias, "b", at.point),
       numbersAnswer(
           "friction_bounds",
           Node::ofMap({{"lower", Node::of(friction.lower)}, {"upper", Node::of(friction.upper)}}),
           at.point)}};
  if (std::abs(speed + at.settings.restitutionThreshold) > 1e-9)
    made.answers.push_back(numberAnswer("bounce_bias", bouncing.bias, "b", at.point));
  return made;
}

Case rowCase(const Touching& at, const std::string& kind, int extraSize, Row row) {
  const Node given = Node::ofMap({{"a", bodyValue(at.a)},
                                  {"b", bodyValue(at.b)},
                                  {"n", vectorValue(row.n)},
                                  {"rA", vectorValue(at.inSolver().rA)},
                                  {"rB", vectorValue(at.inSolver().rB)},
                                  {"mass", Node::of(row.mass)},
                                  {"bias", Node::of(row.bias)},
                                  {"gamma", Node::of(row.gamma)},
                                  {"lower", Node::of(row.lower)},
                                  {"upper", Node::of(row.upper)},
                                  {"total", Node::of(row.accumulated)}});
  Answer warmed = afterImpulse("warmed", at, row, row.accumulated);
  warmed.value.put("total", Node::of(row.accumulated));

  auto a = solverBodyOf(at.a), b = solverBodyOf(at.b);
  detail::solveRow(row, a, b, detail::Silent{});
  Answer solved = velocitiesAnswer("solved", at.a, a.v, at.b, b.v);
  solved.value.put("total", Node::of(row.accumulated));
  return {kind + " of " + at.title,
          at.size + extraSize,
          Node::ofMap({{"row", given}}),
          at.diagram(row.n),
          {warmed, solved}};
}

std::vector<Case> contactCases(const std::vector<Touching>& touchings) {
  std::vector<Case> cases;
  std::ranges::transform(touchings, std::back_inserter(cases), contactCase);
  return cases;
}

std::vector<Case> rowCases(const std::vector<Touching>& touchings) {
  std::vector<Case> cases;
  for (const Touching& at : touchings) {
    Row soft = at.normalRow();
    detail::holdRow<double>(soft, {0, soft.n, soft.armA, soft.armB}, Touching::massOf(at.a),
                            Touching::massOf(at.b), {.gamma = 0.5, .isSpring = true},
                            detail::Silent{});
    soft.lower = -infinity;
    cases.push_back(rowCase(at, "the normal row", 0, at.normalRow()));
    cases.push_back(rowCase(at, "the friction row", 1, at.frictionRow()));
    cases.push_back(rowCase(at, "a soft row", 2, soft));
  }
  return cases;
}

}  // namespace

std::vector<CaseKind> impulseCaseKinds() {
  return {{"contact",
           {"speed", "effective_mass", "kicked", "bias", "bounce_bias", "friction_bounds"},
           [] { return contactCases(standardTouchings()); },
           [](const Workspace& page) { return contactCases(touchingsOf(page)); }},
          {"row",
           {"warmed", "solved"},
           [] { return rowCases(standardTouchings()); },
           [](const Workspace& page) { return rowCases(touchingsOf(page)); }}};
}

}  // namespace impulse
