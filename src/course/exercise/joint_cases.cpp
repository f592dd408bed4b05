// One rod, rope or hinge between two bodies.

#include "course/exercise/case_parts.h"
#include "engine/constraints/joint_rows.h"
#include "engine/solver/projection.h"

namespace impulse {
namespace {

Answer jointRowAnswer(const Row& row, const Span& span, Vec2 centerA, Vec2 centerB) {
  Answer answer = numbersAnswer("row",
                                Node::ofMap({{"rA", vectorValue(span.rA)},
                                             {"rB", vectorValue(span.rB)},
                                             {"n", vectorValue(row.n)},
                                             {"gamma", Node::of(row.gamma)},
                                             {"mass", Node::of(row.mass)},
                                             {"bias", Node::of(row.bias)}}),
                                0.5 * (span.pA + span.pB));
  answer.draw = [=, label = answer.draw](const Node& value, Diagram& diagram) {
    label(value, diagram);
    const Vec2 pB = centerB + vectorOf(fieldOf(value, "rB"));
    const Vec2 pA = centerA + vectorOf(fieldOf(value, "rA"));
    if (pA != centerA) diagram.arrows.push_back({centerA, pA, "rA"});
    if (pB != centerB) diagram.arrows.push_back({centerB, pB, "rB"});
    addDirection(diagram, pB, vectorOf(fieldOf(value, "n")), "n");
  };
  return answer;
}

// What every case of a joint gives and shows.
Case caseOfJoint(std::string title, int size, const Joint& joint, const Body& a, const Body& b,
                 Node total, double h) {
  const detail::PlacedJoint<double> placed = detail::placeJoint(joint, a, b);
  const Span span = detail::measure(placed, detail::Silent{});
  Case made{std::move(title), size, Node::emptyMap(), {.lines = {{{span.pA, span.pB}, false}}}, {}};
  made.given.put("h", Node::of(h));
  made.given.put("joint", Node::ofMap({{"a", bodyValue(a)},
                                       {"b", bodyValue(b)},
                                       {"anchorA", vectorValue(placed.anchorA)},
                                       {"anchorB", vectorValue(placed.anchorB)},
                                       {"length", Node::of(joint.length)},
                                       {"frequency", Node::of(joint.spring.frequency)},
                                       {"dampingRatio", Node::of(joint.spring.dampingRatio)},
                                       {"total", std::move(total)}}));
  addBody(made.diagram, a, "a");
  addBody(made.diagram, b, "b");
  return made;
}

// `total` is the stored impulse; a rod's or a rope's is its x.
Case jointCase(std::string title, int size, const Joint& joint, const Body& a, const Body& b,
               Vec2 total, double hertz) {
  const bool hinge = joint.type == JointType::Revolute;
  const Settings settings{.hertz = hertz};
  const detail::StepConstants<double> step{settings};
  detail::Silent silent;
  detail::PlacedJoint<double> placed = detail::placeJoint(joint, a, b);
  const Span span = detail::measure(placed, silent);
  const auto soft = jointSoftness(joint.spring, a.inverseMass + b.inverseMass, step, silent);
  const Node softness =
      Node::ofMap({{"beta", Node::of(soft.beta)}, {"gamma", Node::of(soft.gamma)}});

  Case made = caseOfJoint(std::move(title), size, joint, a, b,
                          hinge ? vectorValue(total) : Node::of(total.x), step.h);
  made.given.put("beta", Node::of(soft.beta));
  made.given.put("gamma", Node::of(soft.gamma));
  made.answers.push_back(numbersAnswer("softness", softness, 0.5 * (span.pA + span.pB)));
  // A rope of just its length may be taken for slack or for taut.
  if (joint.type == JointType::MaxDistance && std::abs(span.error) < 1e-9) return made;

  std::array<detail::JointRow<double>, 2> rows{
      {{{.n = {1, 0}, .accumulated = total.x}}, {{.n = {0, 1}, .accumulated = total.y}}}};
  placed.rows = std::span(rows).first(hinge ? 2 : 1);
  buildJoint(placed, step, silent);
  if (!hinge && rows[0].on)
    made.answers.push_back(jointRowAnswer(rows[0], span, a.pose.center, b.pose.center));

  auto movedA = solverBodyOf(a), movedB = solverBodyOf(b);
  for (Row& row : placed.rows) detail::applyImpulse(row, row.accumulated, movedA, movedB);
  for (auto& row : placed.rows) {
    if (row.on) detail::solveRow<double>(row, movedA, movedB, silent);
  }
  Answer& solved = made.answers.emplace_back(velocitiesAnswer("solved", a, movedA.v, b, movedB.v));
  solved.value.put("total", hinge ? vectorValue(rows[0].accumulated * rows[0].n +
                                                rows[1].accumulated * rows[1].n)
                                  : Node::of(rows[0].accumulated));
  return made;
}

// Where a projection has left two bodies, drawn as their outlines.
Answer posesAnswer(const Body& a, const Pose& ofA, const Body& b, const Pose& ofB) {
  const auto valueOf = [](const Pose& pose) {
    return Node::ofMap({{"position", vectorValue(pose.center)}, {"angle", Node::of(pose.angle)}});
  };
  const auto draw = [a, b](const Node& value, Diagram& diagram) {
    for (auto [key, body] : {std::pair{"a", a}, {"b", b}}) {
      const Pose pose{vectorOf(fieldOf(fieldOf(value, key), "position")),
                      numberOf(fieldOf(fieldOf(value, key), "angle"))};
      if (std::exchange(body.pose, pose) != pose)
        addBody(diagram, body, key + std::string(", moved"));
    }
  };
  return {"projected", Node::ofMap({{"a", valueOf(ofA)}, {"b", valueOf(ofB)}}), draw};
}

// One projection of a rope with no damper, whose bodies stand at their predicted poses.
Case projectionCase(std::string title, int size, const Joint& joint, const Body& a, const Body& b,
                    Vec2 /*total*/, double hertz) {
  const Settings settings{.hertz = hertz, .solver = Solver::Xpbd, .substeps = 1};
  const detail::StepConstants<double> step{settings};
  detail::Silent silent;
  Joint rope = joint;
  rope.spring.dampingRatio = 0;
  Case made = caseOfJoint(std::move(title), size, rope, a, b, Node::of(0), step.h);
  const double k = detail::springOf(rope.spring, 1 / (a.inverseMass + b.inverseMass), silent).k;
  made.given.put("compliance", Node::of(k > 0 ? 1 / k : 0));

  detail::JointRow<double> row;
  detail::PlacedJoint<double> placed = detail::placeJoint(rope, a, b);
  placed.rows = {&row, 1};
  buildJoint(placed, step, silent);
  Pose ofA = a.pose, ofB = b.pose, movedA, movedB;
  if (row.on)
    detail::project(row, {solverBodyOf(a), ofA, movedA}, {solverBodyOf(b), ofB, movedB}, step.h, 0,
                    silent);
  made.answers.push_back(posesAnswer(a, ofA, b, ofB));
  return made;
}

template <JointType type, auto make = jointCase>
std::vector<Case> standardJoints() {
  const auto caseOf = [](const char* title, int size, const Joint& joint, const Body& a,
                         const Body& b, Vec2 total = {}, double hertz = 60) {
    return make(title, size, joint, a, b, total, hertz);
  };
  static constexpr bool hinge = type == JointType::Revolute;
  const Body hook = caseBody(makeBox(0.25, 0.25), {0, 0}, {}, 0, BodyType::Static);
  const Vec2 below{0, hinge ? -0.625 : -2.5}, top{0, 0.5}, corner{0.5, 0.5};
  const auto box = [&](Vec2 velocity, double angle = 0) {
    return caseBody(makeBox(1, 1), below, {velocity, 0}, angle);
  };
  const auto joint = [](Vec2 anchorB, double length, Spring spring = {}, Vec2 anchorA = {}) {
    return Joint{.type = type,
                 .localAnchorA = anchorA,
                 .localAnchorB = anchorB,
                 .length = hinge ? 0 : length,
                 .spring = spring};
  };
  const Spring spring{.frequency = 2, .dampingRatio = 0.5};
  std::vector<Case> cases{
      caseOf("a falling box", plainSize, joint(top, 1.875), hook, box({0, -1})),
      caseOf("a box that flies inward", plainSize, joint(top, 1.99), hook, box({0, 3})),
      caseOf("a box with room to spare", plainSize, joint(top, 2.5), hook, box({0, -1})),
      caseOf("a box on a spring", plainSize, joint(top, 1.875, spring), hook, box({0, -1})),
      caseOf("a box that is held by a corner", plainSize, joint(corner, 1.875), hook, box({1, -1})),
      caseOf("a turned box", plainSize, joint(top, 1.875), hook, box({1, -1}, 0.5)),
      caseOf("a box with a stored impulse", plainSize, joint(top, 1.875, spring), hook,
             box({0, -1}), {-1, 0.5}),
      caseOf("a fast box with little room", plainSize, joint(top, 2.05, spring), hook,
             box({0, -10}))};
  if (!hinge)
    cases.push_back(
        caseOf("two anchors in one place", awkwardSize, joint(-below, 1), hook, box({1, 0})));
  Seeds seeds;
  for (int i = 0; i < seededCases; ++i) {
    const Body a = seeds.body({0, 0}), b = seeds.body((hinge ? 0.5 : 2.5) * seeds.direction());
    const Vec2 anchorA = seeds.point(0.5), anchorB = seeds.point(0.5);
    const double apart = length(b.toWorld(anchorB) - a.toWorld(anchorA));
    const Spring random{i % 4 == 0 ? 0 : seeds.between(1, 20), seeds.between(0, 2)};
    const Joint made = joint(anchorB, apart + seeds.between(-1, 1) / 10, random, anchorA);
    cases.push_back(caseOf("a random pair", seededSize, made, a, b,
                           {seeds.between(-2, 0), seeds.between(-2, 2)}, i % 2 == 0 ? 60 : 100));
  }
  return cases;
}

template <JointType type, auto make = jointCase>
std::vector<Case> jointsOf(const Workspace& page) {
  const World& world = worldOf(page);
  std::vector<Case> cases;
  for (const Joint& joint : world.joints) {
    const Body &a = bodyAt(world, joint.bodyA), &b = bodyAt(world, joint.bodyB);
    if (joint.type != type || a.inverseMass + b.inverseMass == 0 || cases.size() == 4) continue;
    // Only what a learner's joint has.
    const Joint plain{.type = type,
                      .localAnchorA = joint.localAnchorA,
                      .localAnchorB = joint.localAnchorB,
                      .length = joint.length,
                      .spring = {joint.spring.frequency, joint.spring.dampingRatio}};
    cases.push_back(make("this page's joint", pageSize, plain, a, b, {}, world.settings.hertz));
  }
  return cases;
}

}  // namespace

std::vector<CaseKind> jointCaseKinds() {
  using enum JointType;
  return {
      {"rod", {"softness", "row", "solved"}, standardJoints<Distance>, jointsOf<Distance>},
      {"rope", {"softness", "row", "solved"}, standardJoints<MaxDistance>, jointsOf<MaxDistance>},
      {"hinge", {"softness", "solved"}, standardJoints<Revolute>, jointsOf<Revolute>},
      {"projection",
       {"projected"},
       standardJoints<MaxDistance, projectionCase>,
       jointsOf<MaxDistance, projectionCase>}};
}

}  // namespace impulse
