// The numbers behind two pictures that the engine itself has no use for.

#include <QTest>

#include "playback/shadows.h"
#include "playback/strip.h"
#include "tests/support/checks.h"

using namespace impulse;

namespace {

// Simpson's rule, which is exact up to cubes.
double simpson(double to, const auto& f) {
  return to / 6 * (f(0.0) + 4 * f(to / 2) + f(to));
}

PolygonStudy triangleWithStrip(double v) {
  PolygonInput input;
  input.points = {{1, 2}, {4, 1.5}, {3.5, 4}};
  input.asGiven = true;
  input.strip = v;
  return PolygonStudy(input);
}

Body boxAt(Vec2 center) {
  Body body;
  body.shapes = {makeBox(2, 1)};
  body.pose.center = center;
  return body;
}

}  // namespace

class PicturedSumsTest : public QObject {
  Q_OBJECT

 private slots:
  void aStripsIntegralsAgreeWithQuadrature() {
    for (const double v : {0.0, 0.1, 0.37, 0.5, 0.9, 1.0}) {
      const Strip strip = stripOf(triangleWithStrip(v)).value_or(Strip{});
      const auto check = [&](double SquareTerms::* term, const auto& f) {
        const auto inner = [&](double w) {
          return simpson(1 - w, [&](double u) { return f(u, w); });
        };
        VERIFY_NEAR(strip.along().*term, inner(v), 1e-15);
        VERIFY_NEAR(strip.swept().*term, simpson(v, inner), 1e-15);
      };
      check(&SquareTerms::uu, [](double u, double) { return u * u; });
      check(&SquareTerms::uv, [](double u, double w) { return 2 * u * w; });
      check(&SquareTerms::vv, [](double, double w) { return w * w; });
      VERIFY_NEAR(stripThrough(triangleWithStrip(0.5), strip.middle()), v, 1e-15);
    }
  }

  void allTheStripsGiveTheEnginesIntegral() {
    PolygonInput input = triangleWithStrip(1).input;
    input.topic = Topic::Inertia;
    const PolygonStudy study(input);
    const Strip strip = stripOf(study).value_or(Strip{});
    for (const double term : {strip.swept().uu, strip.swept().uv, strip.swept().vv})
      VERIFY_NEAR(term, 1.0 / 12, 1e-15);
    VERIFY_NEAR(strip.sweptX(), study.events.at(2).as<XIntegrated>()->integral, 1e-13);
    QCOMPARE(stripThrough(study, {3, 50}), 1.0);
    QCOMPARE(stripThrough(study, {3, -50}), 0.0);
  }

  void shadowsFallAlongTheMarkOrTheBestAxis() {
    Body a = boxAt({0, 0});
    const Body b = boxAt({3, 0.25});
    VERIFY_NEAR(shadowsOf(a, b).gap(), 1.0, 1e-15);
    VERIFY_NEAR(shadowsOf(a, boxAt({0.5, 0.75})).gap(), -0.25, 1e-15);
    a.mark = Vec2{-5, 0};
    VERIFY_NEAR(shadowsOf(a, b).gap(), 1.0, 1e-15);
    a.mark = Vec2{0, 2};
    VERIFY_NEAR(shadowsOf(a, b).gap(), -0.75, 1e-15);
  }
};

QTEST_MAIN(PicturedSumsTest)
#include "pictured_sums_test.moc"
