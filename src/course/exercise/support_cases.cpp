// Two shapes, and a direction to find their farthest points in.

#include "course/exercise/case_parts.h"

namespace impulse {
namespace {

// Straight along a face's normal, both of its ends are right.
bool hasOneSupport(const Shape& shape, Vec2 d) {
  return length(supportPoint(shape, rotated(d, 1e-9)) - supportPoint(shape, rotated(d, -1e-9))) <
         1e-6;
}

Case supportCase(std::string title, int size, const Shape& a, const Shape& b, Vec2 d) {
  Case made = caseOfShapes(std::move(title), size, a, b);
  made.given.put("d", vectorValue(d));
  addDirection(made.diagram, massOf(b).centroid, d / length(d), "d");
  if (!hasOneSupport(a, -d) || !hasOneSupport(b, d)) return made;
  const SupportPoint point = PairStudy({a, {}}, {b, {}}).supportAlong(d);
  made.answers = {pointAnswer("of_b", point.b, "support of b"),
                  pointAnswer("of_difference", point.w, "w")};
  return made;
}

std::vector<Case> standardSupports() {
  const Shape wedge = makePolygon({{0, 0}, {2, 0}, {0, 1}});
  const Shape box = placed(makeBox(2, 2), {4, 1}, 0);
  const Shape ball = placed(makeCircle(2), {5, 1}, 0);
  std::vector<Case> cases{
      supportCase("a wedge and a box", plainSize, wedge, box, {0.6, 0.8}),
      supportCase("a box that lies against the direction", plainSize, wedge, box, {-0.8, 0.6}),
      supportCase("a circle", plainSize, wedge, ball, {0.6, 0.8}),
      supportCase("a circle and a long direction", plainSize, wedge, ball, {-3, 4}),
      supportCase("two circles", awkwardSize, makeCircle(0.5), ball, {0, -2}),
      supportCase("a short direction", awkwardSize, ball, box, {1e-3, -2e-3}),
      supportCase("one shape twice", awkwardSize, box, box, {2, 1})};
  Seeds seeds;
  const auto shape = [&](bool round) {
    const Shape local = round ? makeCircle(seeds.between(0.25, 2)) : makePolygon(seeds.polygon(8));
    return placed(local, seeds.point(4), 0);
  };
  for (int i = 0; i < seededCases; ++i) {
    const Shape a = shape(i % 4 == 0);
    const Shape b = shape(i % 3 == 0);
    const double size = seeds.between(0.5, 3);
    cases.push_back(supportCase("two random shapes", seededSize, a, b, size * seeds.direction()));
  }
  return cases;
}

std::vector<Case> supportsOf(const Workspace& page) {
  if (page.polygon() == nullptr || !page.polygon()->study().probedSupport()) return {};
  const PolygonStudy& study = page.polygon()->study();
  return {supportCase("this page's shapes", pageSize, study.pair->a(), study.pair->b(),
                      *study.input.probe)};
}

}  // namespace

std::vector<CaseKind> supportCaseKinds() {
  return {{"support", {"of_b", "of_difference"}, standardSupports, supportsOf}};
}

}  // namespace impulse
