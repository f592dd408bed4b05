#include "formats/text/amount.h"

#include <QTest>
#include <numbers>

#include "tests/support/checks.h"
#include "tests/support/folder.h"

using namespace impulse;

class AmountTest : public QObject {
  Q_OBJECT

 private slots:
  void whatPeopleTypeIsConverted() {
    constexpr double pi = std::numbers::pi;
    const std::tuple<const char*, const char*, double> rows[] = {{"2.5", "m", 2.5},
                                                                 {" 2,5 ", "m", 2.5},
                                                                 {"0,125", "m", 0.125},
                                                                 {"1234,567", "", 1234.567},
                                                                 {"−,5m", "cm", -50},
                                                                 {"+3.", "", 3},
                                                                 {"1.2e-3 km", "m", 1.2},
                                                                 {"1,2 × 10⁻³ km", "m", 1.2},
                                                                 {"4x10^2 g", "kg", 0.4},
                                                                 {"1/6", "kg·m²", 1.0 / 6},
                                                                 {"1/6 kg m^2", "kg·m²", 1.0 / 6},
                                                                 {"36 km/h", "m/s", 10},
                                                                 {"3 m s^-1", "mm/s", 3000},
                                                                 {"9.8 m/s/s", "m/s²", 9.8},
                                                                 {"9.8 m/s2", "N/kg", 9.8},
                                                                 {"2 Ns", "kg·m/s", 2},
                                                                 {"5 mN*s", "N·s", 0.005},
                                                                 {"5 ms", "s", 0.005},
                                                                 {"2 min", "s", 120},
                                                                 {"180°", "rad", pi},
                                                                 {"1 rad", "°", 180 / pi},
                                                                 {"60 rpm", "rad/s", 2 * pi},
                                                                 {"5 1/s", "Hz", 5},
                                                                 {"7 µm", "mm", 0.007},
                                                                 {"50 %", "", 0.5},
                                                                 {"50", "%", 50},
                                                                 {"1 ft", "in", 12},
                                                                 {"1 cm²", "m²", 1e-4},
                                                                 {"2 J/(kg·m)", "m/s²", 2},
                                                                 {"12 steps", "steps", 12},
                                                                 {"３\u00a0m", "m", 3}};
    for (const auto& [typed, unit, value] : rows) {
      double read = NAN;
      QCOMPARE(
          typed + refusalOf([&, typed = typed, unit = unit] { read = readAmount(typed, unit); }),
          typed + QString("(accepted)"));
      VERIFY_NEAR(read, value, 1e-12 * std::abs(value));
    }
  }

  void whatIsInDoubtIsRefused() {
    const std::tuple<const char*, const char*, const char*> rows[] = {
        {"1,234", "m", "1234 or 1.234"}, {"1,234.5", "m", "one number"},
        {"1.234,5", "m", "one number"},  {"1 000", "m", "one number"},
        {"1 100 m", "m", "one number"},  {"1 1/2", "m", "one number"},
        {"", "m", "one number"},         {"five", "m", "one number"},
        {"1e999", "m", "one number"},    {"1/0", "m", "one number"},
        {"nan", "", "one number"},       {"1/2.5", "", "one number"},
        {"10^3", "m", "convert"},        {"2-3", "m", "convert"},
        {"3 kg", "m", "convert to m"},   {"3 Hz", "rad/s", "convert"},
        {"3 m s", "ms", "convert"},      {"2 J/kg·m", "m/s²", "convert"},
        {"3 m/", "m", "convert"},        {"3 m", "", "no unit"}};
    for (const auto& [typed, unit, says] : rows)
      VERIFY_SAYS(typed + refusalOf([typed = typed, unit = unit] { readAmount(typed, unit); }),
                  says);
  }

  void theEnginesUnitsAreKnown() {
    for (const std::string unit : {"kg", "1/kg", "m⁴", "rad/s", "kg·m²/s", "N/m", "N·m", "W"})
      QCOMPARE(unitRatio(unit, unit + "/%").value_or(0), 0.01);
  }
};

QTEST_GUILESS_MAIN(AmountTest)
#include "amount_test.moc"
