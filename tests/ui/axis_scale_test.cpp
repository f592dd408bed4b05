#include "ui/charts/axis_scale.h"
#include <QTest>
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

class AxisScaleTest : public QObject {
  Q_OBJECT

 private slots:
  void aReadoutTellsThePointsOfANarrowRangeApart() {
    for (const double start : {0.0, 1e3, 1e9, -3e9, 7e11}) {
      std::vector<double> values(101);
      for (int i = 0; i <= 100; ++i) values[i] = start + i * (start < 1e10 ? 0.01 : 1.0);
      const AxisScale scale = scaleFor({}, {values}, 6, 0.05);
      QSet<QString> readouts;
      for (const double value : values) readouts << scale.readout(value);
      QCOMPARE(readouts.size(), 101);
    }
    QCOMPARE((AxisScale{2e9, 2e9 + 50, false, {}}.readout(2e9 + 7, true)), "2000000007");
    QCOMPARE((AxisScale{0, 5e12, false, {}}.readout(1.234e12)), "1.234×10¹²");
    QCOMPARE((AxisScale{0, 2, false, {}}.readout(0.9)), "0.900");
    QCOMPARE((AxisScale{0, 2, false, {}}.readout(qQNaN())), "—");
  }

  void anAxisHoldsItsDataUnderDistinctTicks() {
    Dice dice(0);
    for (int i = 0; i < 500; ++i) {
      const double size = std::pow(10, dice.real(-9, 7));
      const std::vector<double> values{size * dice.real(-1, 1), size * dice.real(-1, 1), qQNaN()};
      const AxisScale scale = scaleFor({}, {values}, 6, 0.05);
      QVERIFY(scale.lower <= std::min(values[0], values[1]) &&
              scale.upper >= std::max(values[0], values[1]));
      QSet<QString> labels;
      for (const AxisScale::Tick& tick : scale.ticks) labels << tick.label;
      QVERIFY(labels.size() >= 2 && labels.size() == std::ssize(scale.ticks));
    }
  }

  void aNarrowRangeFarFromZeroHasLabelsThatReadAsTheirTicks() {
    Dice dice(1);
    for (int i = 0; i < 2000; ++i) {
      const double from = (i % 2 == 0 ? 1 : -1) * std::pow(10, dice.real(-4, 25));
      const double span =
          std::abs(from) * std::pow(10, dice.real(from * from > 1e14 ? -10 : -6, 0));
      const AxisScale scale = scaleFor({"", "m"}, {std::vector{from, from + span}}, i % 9, 0);
      QVERIFY(scale.lower == from && scale.upper == from + span && scale.ticks.size() >= 2);
      for (const AxisScale::Tick& tick : scale.ticks) {
        QString text = QString(tick.label).replace("−", "-").replace("×10", "e").replace("⁻", "-");
        VERIFY_NEAR(text.normalized(QString::NormalizationForm_KC).toDouble(), tick.at,
                    span / 1000);
      }
    }
    const AxisScale scale = scaleFor({}, {std::vector{1e9, 1e9 + 1000}}, 2, 0);
    QCOMPARE(scale.ticks.at(1).label, "1000000500");
    QCOMPARE(scaleFor({}, {std::vector{0.0, 3e9}}, 6, 0).ticks.at(3).label, "1.5×10⁹");
  }

  void zeroLandsOnTheLabeledFloorOfALogAxis() {
    const std::vector<double> values{100, 0.01, 0};
    const AxisScale scale = scaleFor({"", "", true}, {values}, 8, 0);
    QCOMPARE(scale.ticks.front().label, "≤ 0");
    QCOMPARE(scale.plotted(0), scale.ticks.front().at);
    QVERIFY(scale.plotted(0) < scale.plotted(0.01));
  }

  void anAbsurdValueDoesNotFlattenTheRest() {
    const std::vector<double> values{1, 2, 1e300, -infinity, qQNaN()};
    const AxisScale scale = scaleFor({}, {values}, 6, 0);
    QVERIFY(scale.lower == 1 && scale.upper == 2);
    QCOMPARE(scale.plotted(1e300), 2.0);
    for (const bool logarithmic : {false, true}) {
      for (const std::vector<double>& odd :
           std::vector<std::vector<double>>{{}, {0, 0}, {qQNaN()}, {1e300}}) {
        const AxisScale empty = scaleFor({"", "", logarithmic}, {odd}, 6, 0.07);
        QVERIFY(empty.upper > empty.lower && empty.upper - empty.lower < 10 &&
                empty.ticks.size() >= 2);
      }
    }
  }

  void aZoomedLineIsCutAtTheEdges() {
    const Series part =
        partWithin({"", "", {{"", {0, 1, 2, 3}}}, {"", {0, 10, 20, 0}}, ""}, {0.5, 2.25});
    QCOMPARE(part.x(), (std::vector{0.5, 1.0, 2.0, 2.25}));
    QCOMPARE(part.data.values, (std::vector{5.0, 10.0, 20.0, 15.0}));
  }

  void thinningKeepsEverySpike() {
    Series series;
    series.keys.emplace_back();
    for (int i = 0; i < 100'000; ++i) {
      series.keys[0].values.push_back(i);
      series.data.values.push_back(i == 31'415 ? 9 : i == 31'416 ? -7 : 0);
    }
    const QList<QPointF> points = plottedPoints(series, scaleFor({}, {series.x()}, 5, 0),
                                                scaleFor({}, {series.data.values}, 5, 0), 500);
    QVERIFY(points.size() <= 1000);
    QVERIFY(points.contains(QPointF(31'415, 9)) && points.contains(QPointF(31'416, -7)));
  }
};

QTEST_GUILESS_MAIN(AxisScaleTest)
#include "axis_scale_test.moc"
