#pragma once

#include <QTest>
#include <cstdint>
#include <vector>

#include "engine/world/world.h"

namespace impulse {

/// Empty if the two are within the tolerance, and otherwise what to report.
QString difference(double actual, double expected, double tolerance);
QString difference(Vec2 actual, Vec2 expected, double tolerance);
/// The same, of whether a text holds a part.
QString omission(const QString& text, const QString& part);

/// For `initTestCase_data`: runs every test of the class under each solver.
void addSolverRows();
/// An empty world under the current row's solver.
World worldOfRow();

void run(World& world, int steps);
/// In joules over what it began with, at any step; infinite if it does not stay finite.
double mostEnergyGained(World world, int steps);

/// The total momentum, and the angular momentum about the origin.
Velocity momentumOf(const World& world);

/// Every number that a step changes, bit for bit: `==` would take −0 for 0.
std::vector<std::uint64_t> bitsOf(const World& world);

}  // namespace impulse

#define VERIFY_NEAR(actual, expected, tolerance)                             \
  do {                                                                       \
    const QString report = impulse::difference(actual, expected, tolerance); \
    QVERIFY2(report.isEmpty(), qPrintable(#actual " is " + report));         \
  } while (false)

#define VERIFY_SAYS(text, part)                            \
  do {                                                     \
    const QString omitted = impulse::omission(text, part); \
    QVERIFY2(omitted.isEmpty(), qPrintable(omitted));      \
  } while (false)
