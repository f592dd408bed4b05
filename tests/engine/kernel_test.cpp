#include <QTest>

#include "engine/solver/kernel.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;
using namespace impulse::detail;
using Motion = SolverBody<double>;

namespace {

struct Problem {
  Row row;
  Motion a, b;
};

Problem randomProblem(Dice& dice) {
  const auto motion = [&] {
    return Motion{{dice.point(5), dice.real(-5, 5)}, dice.real(0.1, 2), dice.real(0.1, 2)};
  };
  Problem problem{{.n = rotated({1, 0}, dice.real(0, 7)),
                   .armA = dice.real(-1, 1),
                   .armB = dice.real(-1, 1),
                   .bias = dice.real(-1, 1),
                   .gamma = dice.real(0, 1),
                   .lower = dice.real(-3, 0),
                   .upper = dice.real(0, 3),
                   .accumulated = dice.real(-1, 1)},
                  motion(),
                  motion()};
  auto& [row, a, b] = problem;
  row.mass = 1 / (a.inverseMass + b.inverseMass + a.inverseInertia * row.armA * row.armA +
                  b.inverseInertia * row.armB * row.armB + row.gamma);
  return problem;
}

}  // namespace

class KernelTest : public QObject {
  Q_OBJECT

 private slots:
  void anUnboundedRowIsSatisfiedAtOnce() {
    Dice dice(1);
    for (int i = 0; i < 200; ++i) {
      auto [row, a, b] = randomProblem(dice);
      row.lower = -infinity;
      row.upper = infinity;
      solveRow(row, a, b, Silent{});
      VERIFY_NEAR(speedAlong(row, a.v, b.v) + row.bias + row.gamma * row.accumulated, 0, 1e-13);
    }
  }

  void theTotalIsClampedAndTheDifferenceApplied() {
    Row row{.n = {1, 0}, .mass = 1, .upper = 0, .accumulated = -2};
    Motion wall;
    Motion ball{.v = {.linear = {-3, 0}}, .inverseMass = 1};
    QCOMPARE(solveRow(row, wall, ball, Silent{}), 2.0);
    QCOMPARE(row.accumulated, 0.0);
    QCOMPARE(ball.v.linear.x, -1.0);
  }
};

QTEST_GUILESS_MAIN(KernelTest)
#include "kernel_test.moc"
