#include "tests/support/checks.h"

#include <bit>

#include "engine/world/measures.h"
#include "engine/world/step.h"

namespace impulse {

QString difference(double actual, double expected, double tolerance) {
  if (std::abs(actual - expected) <= tolerance) return {};
  return QString::asprintf("%.17g, and should be %.17g within %g", actual, expected, tolerance);
}

QString difference(Vec2 actual, Vec2 expected, double tolerance) {
  if (length(actual - expected) <= tolerance) return {};
  return QString::asprintf("(%.17g, %.17g), and should be (%.17g, %.17g) within %g", actual.x,
                           actual.y, expected.x, expected.y, tolerance);
}

QString omission(const QString& text, const QString& part) {
  return text.contains(part) ? QString() : "no \"" + part + "\" in: " + text;
}

void addSolverRows() {
  QTest::addColumn<Solver>("solver");
  for (const Solver solver : everySolver)
    QTest::newRow(std::string(kindOf(solver).name).c_str()) << solver;
}

World worldOfRow() {
  QFETCH_GLOBAL(Solver, solver);
  World world;
  world.settings.solver = solver;
  return world;
}

void run(World& world, int steps) {
  Scratch scratch;
  for (int i = 0; i < steps; ++i) step(world, scratch);
}

double mostEnergyGained(World world, int steps) {
  const auto energy = [&] { return kineticEnergy(world) + potentialEnergy(world); };
  const double start = energy();
  double most = 0;
  Scratch scratch;
  for (int i = 0; i < steps; ++i) {
    step(world, scratch);
    if (firstNonFiniteBody(world) != none) return infinity;
    most = std::max(most, energy() - start);
  }
  return most;
}

Velocity momentumOf(const World& world) {
  Velocity total;
  for (const Body& body : world.bodies) {
    const Vec2 linear = body.mass * body.velocity.linear;
    total.linear += linear;
    total.angular += body.inertia * body.velocity.angular + cross(body.pose.center, linear);
  }
  return total;
}

std::vector<std::uint64_t> bitsOf(const World& world) {
  std::vector<std::uint64_t> bits;
  const auto add = [&](std::initializer_list<double> values) {
    for (const double value : values) bits.push_back(std::bit_cast<std::uint64_t>(value));
  };
  for (const Body& body : world.bodies) {
    add({body.pose.center.x, body.pose.center.y, body.pose.angle});
    add({body.velocity.linear.x, body.velocity.linear.y, body.velocity.angular});
  }
  const auto addRows = [&](const auto& constraints) {
    for (const auto& constraint : constraints) {
      for (const RowResult& row : constraint.rows) add({row.stored, row.applied, row.residual});
    }
  };
  addRows(world.joints);
  addRows(world.contacts);
  return bits;
}

}  // namespace impulse
