#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

namespace {

QString answersFolder() {
  return sourcePath("tests/data/answers");
}

QStringList wordsOf(const QJsonValue& list) {
  return list.toVariant().toStringList();
}

Outcome call(QStringList words, const QJsonObject& answer) {
  for (const QString& setting : wordsOf(answer["set"])) words << "--set" << setting;
  return runProgram(words + wordsOf(answer["args"]), {.folder = answersFolder()});
}

Table simulate(const QJsonObject& answer, int steps, const QStringList& probes) {
  QStringList words{"run", answer["scene"].toString(), "--steps", QString::number(steps)};
  for (const QString& probe : probes) words << "--probe" << probe;
  return Table(call(words, answer).out);
}

void compareNested(const QJsonValue& actual, const QJsonValue& expected, double tolerance) {
  QCOMPARE(actual.type(), expected.type());
  QCOMPARE(actual.toArray().size(), expected.toArray().size());
  VERIFY_NEAR(actual.toDouble(), expected.toDouble(), tolerance);
  for (int i = 0; i < expected.toArray().size(); ++i)
    compareNested(actual[i], expected[i], tolerance);
}

void checkPolygon(const QJsonObject& answer) {
  const Outcome outcome =
      call(answer["kind"] == "distance" ? QStringList{"distance"} + wordsOf(answer["files"])
                                        : QStringList{"polygon", answer["file"].toString()},
           answer);
  QCOMPARE(outcome.exitCode, 0);
  const QJsonDocument report = QJsonDocument::fromJson(outcome.out.toUtf8());
  const QJsonObject expected = answer["expect"].toObject();
  for (const QString& key : expected.keys())
    compareNested(report[key], expected[key], 1e-9 * std::abs(expected[key].toDouble(1)));
}

void checkOutline(const QJsonObject& answer) {
  QJsonObject flagged = answer;
  flagged["args"] = QJsonArray{"--outline"};
  checkPolygon(flagged);
  const QString printed = call({"polygon", answer["file"].toString()}, flagged).out;
  const QJsonArray pieces = QJsonDocument::fromJson(printed.toUtf8())["pieces"].toArray();
  QVERIFY(pieces.size() <= answer["most_pieces"].toInt());
  double area = 0;
  for (const QJsonValue piece : pieces) {
    const qsizetype count = piece.toArray().size();
    const auto at = [&](qsizetype i) {
      return Vec2{piece[i % count][0].toDouble(), piece[i % count][1].toDouble()};
    };
    for (qsizetype i = 0; i < count; ++i) {
      QVERIFY(cross(at(i + 1) - at(i), at(i + 2) - at(i + 1)) > 0);
      area += cross(at(i), at(i + 1)) / 2;
    }
  }
  VERIFY_NEAR(area, answer["expect"]["area"].toDouble(), 1e-9);
}

void checkRefusal(const QJsonObject& answer) {
  const Outcome outcome = call({}, answer);
  QCOMPARE(outcome.exitCode, 2);
  const QStringList words = wordsOf(answer["names_one_of"]);
  QVERIFY2(std::any_of(words.begin(), words.end(),
                       [&](const QString& word) { return outcome.err.contains(word); }),
           qPrintable(outcome.err));
}

void checkCommand(const QJsonObject& answer) {
  const Outcome outcome = call({}, answer);
  const QString said = (outcome.out + outcome.err).toLower();
  const QByteArray shown = said.right(1000).toUtf8();
  QVERIFY2(answer["exits"].toArray().contains(outcome.exitCode), shown);
  for (const QString& pattern : wordsOf(answer["says"]))
    QVERIFY2(said.contains(QRegularExpression(pattern)), shown);
  for (const QString& pattern : wordsOf(answer["never_says"]))
    QVERIFY2(!said.contains(QRegularExpression(pattern)), shown);
}

void checkTrajectory(const QJsonObject& answer) {
  const Table expected(contentsOf(answersFolder() + "/" + answer["trajectory"].toString()));
  const std::vector<double> steps = expected.column("step");
  const QStringList probes = expected.header().mid(1);
  const Table actual = simulate(answer, static_cast<int>(steps.back()), probes);
  QCOMPARE(actual.rowCount(), static_cast<int>(steps.back()) + 1);
  double worst = 0;
  for (const QString& probe : probes) {
    const std::vector<double> ours = actual.column(probe);
    const std::vector<double> theirs = expected.column(probe);
    for (std::size_t i = 0; i < steps.size(); ++i) {
      VERIFY_NEAR(ours[static_cast<std::size_t>(steps[i])], theirs[i],
                  answer["tolerance"].toDouble());
      worst = std::max(worst, std::abs(ours[static_cast<std::size_t>(steps[i])] - theirs[i]));
    }
  }
  qInfo("largest difference %.1e over %.0f steps", worst, steps.back());
}

void checkImpulses(const QJsonObject& answer) {
  QJsonArray impulses;
  for (const QString& line :
       call({"trace", answer["scene"].toString(), "--step", "1"}, answer).out.split('\n')) {
    const QJsonDocument event = QJsonDocument::fromJson(line.toUtf8());
    const bool wanted = event.object()["phase"] == "solve" && event.object()["row"] == "normal";
    if (wanted && impulses.size() < answer["expect"].toArray().size()) impulses << event["impulse"];
  }
  compareNested(impulses, answer["expect"], answer["tolerance"].toDouble());
}

void checkFigure(const QJsonObject& answer) {
  const QString probe = answer["probe"].toString();
  const std::vector<double> values =
      simulate(answer, answer["steps"].toInt(), {probe}).column(probe);
  QCOMPARE(std::ssize(values), answer["steps"].toInt() + 1);
  QVERIFY(
      std::all_of(values.begin(), values.end(), [](double value) { return std::isfinite(value); }));
  const auto [least, most] = std::minmax_element(values.begin(), values.end());
  const QMap<QString, double> figures{{"last", values.back()}, {"min", *least}, {"max", *most}};
  VERIFY_NEAR(figures.value(answer["of"].toString(), qQNaN()), answer["expect"].toDouble(),
              answer["tolerance"].toDouble());
}

}  // namespace

class AnswersTest : public QObject {
  Q_OBJECT

 private slots:
  void matchesTheOutsideAnswer_data() {
    QTest::addColumn<QJsonObject>("answer");
    const QJsonArray answers =
        QJsonDocument::fromJson(contentsOf(answersFolder() + "/cases.json")).array();
    QVERIFY(!answers.isEmpty());
    for (const auto& entry : answers) {
      const QJsonObject answer = entry.toObject();
      QTest::newRow(qPrintable(answer["group"].toString() + "/" + answer["name"].toString()))
          << answer;
    }
  }
  void matchesTheOutsideAnswer() {
    QFETCH(QJsonObject, answer);
    const QMap<QString, void (*)(const QJsonObject&)> checks{
        {"polygon", checkPolygon},   {"distance", checkPolygon},      {"refusal", checkRefusal},
        {"command", checkCommand},   {"trajectory", checkTrajectory}, {"figure", checkFigure},
        {"impulses", checkImpulses}, {"outline", checkOutline}};
    QVERIFY(checks.contains(answer["kind"].toString()));
    checks[answer["kind"].toString()](answer);
  }
};

QTEST_GUILESS_MAIN(AnswersTest)
#include "answers_test.moc"
