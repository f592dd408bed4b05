// Past each limit of docs/formats.md, the program refuses, under a cap on its memory and time.

#include <QTest>
#include <cmath>
#include <numbers>

#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

namespace {

QByteArray list(int count, const QByteArray& item) {
  return "[" + (item + ",").repeated(count - 1) + item + "]";
}

QByteArray ring(int count) {
  QByteArrayList points;
  for (int i = 0; i < count; ++i) {
    const double angle = 2 * std::numbers::pi * i / count;
    points << "[" + QByteArray::number(1e4 * std::cos(angle), 'f', 3) + "," +
                  QByteArray::number(1e4 * std::sin(angle), 'f', 3) + "]";
  }
  return "[" + points.join(',') + "]";
}

QByteArray sceneOf(const QByteArray& body, const QByteArray& more = {}) {
  return R"({"bodies": [{"id": "b", "type": "static"}, {"id": "a", )" + body + "}]" + more + "}";
}

QByteArray lessonOf(const QByteArray& page) {
  return "---\ntitle: T\n---\n# One\n" + page + "\n";
}

constexpr auto disc = R"("shapes": [{"circle": 1}])";
constexpr auto rod = R"({"type": "distance", "bodies": ["a", "b"], "length": 1})";
constexpr auto triangle = "```polygon\npoints: [[0, 0], [1, 0], [0, 1]]\n```\n";

// `in.md` holds the bytes, and `scene.json` a scene that is fine.
void row(const char* name, const QString& line, const QByteArray& bytes, const QString& message) {
  QTest::newRow(name) << line << bytes << message;
}

void addSceneRows() {
  const auto scene = [](const char* name, const QByteArray& bytes, const char* message) {
    row(name, "run in.md --steps 1", bytes, message);
  };
  scene("file", QByteArray((32 << 20) + 1, ' '), "limit of 32 MiB");
  scene("nesting", QByteArray(1'000'000, '['), "more than 32 levels");
  scene("values", list(16'000'000, "0"), "3000000 values");
  scene("key", "{\"" + QByteArray(100'000, 'k') + "\": " + list(50'000, "0") + "}", "200 bytes");
  scene("id", R"({"bodies": [{"id": ")" + QByteArray(101, 'k') + "\"}]}", "100 bytes");
  scene("static overlaps",
        sceneOf(disc + QByteArray(R"(, "type": "static", "copies": 90000, "spacing": [0, 0])")),
        "2000000 pairs");
  scene("sweeps",
        sceneOf(disc + QByteArray(R"(, "copies": 2001, "spacing": [0, 3])"),
                R"(, "settings": {"iterations": 10000})"),
        "20000000");
  scene("vertices", sceneOf(R"("shapes": [{"polygon": )" + ring(257) + "}]"), "256");
  scene("shapes", sceneOf("\"shapes\": " + list(1001, R"({"circle": 1})")), "1000");
  scene("bodies", "{\"bodies\": " + list(100'001, R"({"type": "static"})") + "}", "100000");
  scene("copies", sceneOf(disc + QByteArray(R"(, "copies": 100001)")), "100000");
  scene(
      "copied vertices",
      sceneOf(R"("copies": 9000, "spacing": [3e4, 0], "shapes": [{"polygon": )" + ring(256) + "}]"),
      "2000000 copied vertices");
  scene("overlaps", sceneOf(disc + QByteArray(R"(, "copies": 90000, "spacing": [0, 0])")),
        "2000000 pairs");
  // Each spring brings its body to the origin in the same step.
  row("overlaps that come later", "run in.md --steps 3 --probe world.energy",
      R"({"settings": {"gravity": [0, 0]}, "bodies": [{"copies": 20000, "columns": 200, "spacing": [3, 3],
          "tether": [0, 0], "tether_stiffness": 11309.7, )" +
          QByteArray(disc) + "}]}",
      "2000000 pairs");
  scene("joints", sceneOf(disc, ", \"joints\": " + list(100'001, rod)), "100000");
  scene("iterations", R"({"settings": {"iterations": 10001}})", "10000");
  scene("substeps", R"({"settings": {"substeps": 10001}})", "10000");
  scene("solves",
        sceneOf(disc, R"(, "settings": {"iterations": 10000}, "joints": )" + list(201, rod)),
        "2000000");
  scene("large", sceneOf(R"("shapes": [{"circle": 2e9}])"), "\"circle\" must be");
  scene("small", sceneOf(R"("shapes": [{"circle": 1e-10}])"), "\"circle\" must be");
  row("events", "trace in.md --step 1 --set iterations=10000",
      R"({"bodies": [{"copies": 900, "columns": 30, "spacing": [1.9, 1.9], )" + QByteArray(disc) +
          "}]}",
      "4000000 events");
}

void addPointAndLogRows() {
  row("points in a table", "polygon in.md", QByteArray("1,2\n").repeated(8'000'000), "limit of");
  row("points in code", "polygon in.md", list(5'000'000, "[1,2]"), "100000 points");
  row("one point too many", "polygon in.md", ring(100'001), "100000 points");
  row("a wide table", "polygon in.md", QByteArray("1,").repeated(16'000'000), "in.md:1");
  row("nested points", "polygon in.md", QByteArray(1'000'000, '('), "more than 32 levels");
  row("a far point", "polygon in.md", "0,0\n1,0\n0,2e9\n", "in.md:3");
  const QString compare = "compare scene.json in.md";
  row("rows of a log", compare, "step,a.x\n" + QByteArray("1,2\n").repeated(8'000'000), "1000000");
  row("samples of a log", compare,
      "step,a.x,a.y,a.cx,a.cy,a.vx,a.vy,b.x,b.y,b.cx,b.cy,b.vx\n" +
          QByteArray("1\n").repeated(999'999),
      "10000000");
  row("steps of a log", compare, "step,a.x\n0,0\n1000001,0\n", "1000000");
  row("time of a log", compare, "time,a.x\n0,0\n1e5,0\n", "1000000 steps");
}

void addLessonRows() {
  const auto lesson = [](const char* name, const QByteArray& page, const char* message) {
    row(name, "lessons list in.md", lessonOf(page), message);
  };
  lesson("lesson", QByteArray(1 << 20, 'a'), "limit of 1 MiB");
  lesson("formula", triangle + ("$" + QByteArray(2001, 'x') + "$"), "2000 bytes");
  lesson("nested lesson", "```polygon\npoints: " + QByteArray(100'000, '[') + "\n```", "in.md:");
  lesson("steps of a page", "```scene\nfile: scene.json\nsteps: 100001\n```", "100000");
  QByteArray aliases = "```polygon\nk0: &a0 [1, 1, 1, 1, 1, 1, 1, 1]\n";
  for (int i = 1; i < 20; ++i) {
    const QByteArray n = QByteArray::number(i);
    aliases += "k" + n + ": &a" + n + " " + list(8, "*a" + QByteArray::number(i - 1)) + "\n";
  }
  lesson("aliased text",
         "```polygon\na: &a " + QByteArray(500'000, 'x') + "\nb: " + list(9000, "*a") + "\n```",
         "too large");
  lesson("aliases", aliases + "```", "too large");
  row("points of a page", "snapshot --lesson in.md --out a.png",
      lessonOf("```polygon\npoints: " + ring(501) + "\n```"), "500 points");
}

void addFlagRows() {
  row("steps of run", "run scene.json --steps 10000001", {}, "10000000");
  row("steps of trace", "trace scene.json --step 10000001", {}, "10000000");
  const QString chart = "chart scene.json --out a.png --probe a.x ";
  row("steps of chart", chart + "--steps 1000001", {}, "1000000");
  row("samples", chart + "--steps 1000000 --sweep hertz=1,2,3,4,5,6,7,8,9,10,11", {}, "10000000");
  row("runs", chart + "--steps 1 --sweep hertz=1" + QString(",1").repeated(16), {}, "16");
  row("image", chart + "--steps 1 --size 8193x600", {}, "8192");
  row("resolution", chart + "--steps 1 --size 8000x600 --dpi 600", {}, "8192 pixels");
  row("snapshot", "snapshot --out a.png --size 8193x600", {}, "8192");
}

}  // namespace

class LimitsTest : public QObject {
  Q_OBJECT

 private slots:
  void refused_data() {
    QTest::addColumn<QString>("line");
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("message");
    addSceneRows();
    addPointAndLogRows();
    addLessonRows();
    addFlagRows();
  }
  void refused() {
    QFETCH(QString, line);
    QFETCH(QByteArray, bytes);
    QFETCH(QString, message);
    const Outcome outcome = runOn(line, bytes);
    VERIFY_SAYS(outcome.err.left(1000), message);
    QCOMPARE(outcome.exitCode, 2);
    QVERIFY2(outcome.err.size() < 1000, "the message should not repeat the input");
  }

  void whatIsAtALimitIsTaken() {
    QCOMPARE(runOn("polygon in.md", ring(100'000)).exitCode, 0);
    const QString run = "run in.md --steps 1 --probe a.x";
    QCOMPARE(runOn(run, sceneOf(R"("shapes": [{"polygon": )" + ring(256) + "}]")).err, "");
    QCOMPARE(runOn(run, sceneOf(disc + QByteArray(R"(, "copies": 99999, "spacing": [3, 3])"))).err,
             "");
    QCOMPARE(runOn(run, sceneOf(disc, ", \"joints\": " + list(100'000, rod))).err, "");
  }

 private:
  static Outcome runOn(const QString& line, const QByteArray& bytes) {
    const Folder folder;
    folder.write("in.md", bytes);
    folder.write("scene.json", sceneOf(disc));
    // Events are counted as they are recorded, and those within the limit take 1.4 GB.
    const int gigabytes = line.startsWith("trace") ? 3 : 1;
    return runProgram(line.split(' '), {.folder = folder.path(), .gigabytes = gigabytes});
  }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
