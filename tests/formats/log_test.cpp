// One run of two bodies, in each form that people log it in.

#include "formats/log/log.h"

#include <QTest>

#include "formats/scene/scene.h"
#include "formats/text/table.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

Log logFrom(const QString& text, const QString& scene = "two-throws") {
  const QString path = sourcePath("tests/data/answers/scenes/" + scene + ".json");
  return readLog(text.toStdString(), Origin("log"),
                 readScene(loadSceneDocument(path.toStdString())).world);
}

// Its columns by name, with their values.
QString numbersOf(const Log& log) {
  QStringList columns;
  for (const LogColumn& column : log.columns) {
    columns << column.probe.name.c_str();
    for (const double value : column.values) columns.back() += " " + QString::number(value);
  }
  columns.sort();
  return columns.join("; ");
}

// The row for each of steps 0 to 2, where STEP, PX, PY and BX stand for its numbers.
QString filledIn(const QString& row) {
  QString text;
  for (int step = 0; step < 3; ++step) {
    text += QString(row)
                .replace("STEP", QString::number(step))
                .replace("PX", QString::number(0.5 * step))
                .replace("PY", QString::number(5 - 1.25 * step))
                .replace("BX", QString::number(-4e-7 * (step + 1))) +
            "\n";
  }
  return text;
}

constexpr auto expected = "brick.x -4e-07 -8e-07 -1.2e-06; puck.x 0 0.5 1; puck.y 5 3.75 2.5";

struct Form {
  const char *name, *above, *row, *below;

  QString text() const { return above + filledIn(row) + below; }
};

constexpr Form forms[] = {
    {"underscores", "step,puck_x,puck_y,brick_x\n", "STEP,PX,PY,BX", ""},
    {"capitals", "frame,puckX,puckPosY,x_brick\n", "STEP,PX,PY,BX", ""},
    {"a row for each body", "step,id,x,y\n", "STEP,puck,PX,PY\nSTEP,brick,BX,", ""},
    {"the body first", "Body;Step;X (m);Y (m)\n", "Brick;STEP;BX\nPuck;STEP;PX;PY", ""},
    {"numbered bodies", "step body pos_x pos_y\n", "STEP 1 PX PY\nSTEP 2 BX", ""},
    {"a count beside the name", "step,id,name,x,y\n", "STEP,9,puck,PX,PY\nSTEP,10,brick,BX", ""},
    {"JSON Lines", "", R"({"step":STEP,"puck.x":PX,"puck_y":PY,"brick.x":BX})", ""},
    {"JSON Lines for each body", "{\"scene\": \"two {throws\"}\n",
     "{\"step\":STEP,\"id\":\"puck\",\"position\":[PX,PY]}\n"
     "{\"x\":BX,\"id\":\"brick\",\"step\":STEP}",
     ""},
    {"nested", "",
     R"({"step":STEP,"puck":{"position":{"x":PX,"y":PY},"hue":"red"},"brick":{"x":BX}})", ""},
    {"a list of bodies", "",
     R"({"step":STEP,"bodies":[{"id":"puck","x":PX,"y":PY},{"id":"brick","x":BX}]})", ""},
    {"a JSON list", "[\n",
     "  {\n    \"step\": STEP,\n    \"puck\": [PX, PY],\n    \"brick_x\": BX\n  },", "]"},
    {"JSON lists", "[\"step\",\"puck.x\",\"puck.y\",\"brick.x\"]\n", "[STEP,PX,PY,BX]", ""},
    {"Python", "", "{'step': STEP, 'puck': [PX, PY], 'brick.x': BX, 'ok': True}", ""},
    {"Node.js", "", "{\n  step: STEP,\n  puck: Vec2 { x: PX, y: PY },\n  'brick.x': BX\n}", ""},
    {"Chrome, saved",
     "Navigated to http://localhost:5500/index.html\nmain.js:3 step,puck.x,puck.y,brick.x\n"
     "index.html:56 Live reload enabled.\n",
     "main.js:12 STEP,PX,PY,BX",
     "favicon.ico:1 Failed to load resource: the server responded with a status of 404\n"},
    {"Chrome, copied", "step,puck.x,puck.y,brick.x\n", "(index):40 STEP,PX,PY,BX", "(index):40"},
    {"Chrome, with times", "09:15:02.120 VM125 main.js?t=17:3 step puck.x puck.y brick.x\n",
     "09:15:02.123 VM125 main.js?t=17:12 STEP PX PY BX", ""},
    {"Chrome, typed in",
     "console.log('step,puck.x,puck.y,brick.x');\nfor (let step = 0; step < 3; step++) {\n"
     "  console.log([t, step, puck.x, puck.y, brick.x].join());\n}\n"
     "VM57:1 step,puck.x,puck.y,brick.x\n",
     "VM57:3 STEP,PX,PY,BX", "undefined\n"},
    {"Chrome, one message", "main.js:30 step,puck.x,puck.y,brick.x\n", "STEP,PX,PY,BX", ""},
    {"Chrome, a page with no ending", "sketch:3 step,puck.x,puck.y,brick.x\n",
     "sketch:12 STEP,PX,PY,BX", ""},
    {"Chrome, arguments", "main.js:3 step id x y\n",
     "main.js:12 STEP 'puck' PX PY\nmain.js:12 STEP 'brick' BX", ""},
    {"Chrome, objects", "", "main.js:12 {step: STEP, puck_x: PX, puck_y: PY, brick_x: BX}", ""},
    {"Chrome, lists", "main.js:3 (4) ['step', 'puck.x', 'puck.y', 'brick.x']\n",
     "main.js:12 (4) [STEP, PX, PY, BX]", ""},
    {"Chrome, JSON", "client:495 [vite] connected.\n",
     R"(main.ts:12 {"step":STEP,"puck":{"x":PX,"y":PY},"brick":{"x":BX}})", ""},
    {"Firefox", "step,puck.x,puck.y,brick.x main.js:3:9\n", "STEP,PX,PY,BX main.js:12:11",
     "GET\nhttp://localhost:8000/favicon.ico\n[HTTP/1 404 File not found 0ms]\n"},
    {"Firefox, typed in", "09:15:02.120 step puck.x puck.y brick.x debugger eval code:1:9\n",
     "09:15:02.123 STEP PX PY BX debugger eval code:3:11", "09:15:02.130 undefined\n"},
    {"Firefox, objects", "",
     "09:15:02.123\nObject { step: STEP, puck_x: PX, puck_y: PY, \"brick.x\": BX }\nmain.js:12:11",
     ""},
    {"Firefox, lists", "Array(4) [ \"step\", \"puck.x\", \"puck.y\", \"brick.x\" ]\nmain.js:3:9\n",
     "Array(4) [ STEP, PX, PY, BX ]\nmain.js:12:11", ""},
    {"Safari", "[Log] step,puck.x,puck.y,brick.x (main.js, line 3)\n",
     "[Log] STEP,PX,PY,BX (main.js, line 12)", ""}};

}  // namespace

class LogTest : public QObject {
  Q_OBJECT

 private slots:
  void everyFormGivesTheSameNumbers_data() {
    QTest::addColumn<QString>("text");
    for (const Form& form : forms) QTest::newRow(form.name) << form.text();
  }
  void everyFormGivesTheSameNumbers() {
    QFETCH(QString, text);
    QCOMPARE(refusalOf([&] { logFrom(text); }), "(accepted)");
    const Log log = logFrom(text);
    QCOMPARE(numbersOf(log), expected);
    QCOMPARE(log.steps.values, (std::vector<double>{0, 1, 2}));
    QVERIFY(looksLikeLog(text.toStdString(), true));
  }

  void aDamagedLogIsReadOrRefusedWithItsName() {
    Dice dice(1);
    const QString marks = "{}[]\"',:\n\\ …";
    for (const Form& form : forms) {
      for (int i = 0; i < 30; ++i) {
        QString text = form.text();
        const int at = dice.below(static_cast<int>(text.size()));
        text.replace(at, dice.flip() ? dice.below(3) : text.size(),
                     marks[dice.below(static_cast<int>(marks.size()))]);
        const QString refusal = refusalOf([&] { logFrom(text); });
        QVERIFY2(refusal == "(accepted)" || refusal.startsWith("log:"), qPrintable(refusal + text));
      }
    }
  }

  void eachNumberKeepsItsLine() {
    const Log log = logFrom("t,id,x\n0.5,puck,1\n0,puck,0\n\n0,brick,4\n0.50,Brick,4.5\n");
    QCOMPARE(numbersOf(log), "brick.x 4 4.5; puck.x 0 1");
    QVERIFY(log.lineOf(0, 0) == 3 && log.lineOf(1, 0) == 2);
    QVERIFY(log.lineOf(0, 1) == 5 && log.lineOf(1, 1) == 6);
    QCOMPARE(logFrom("[{\"step\": 0,\n\"puck.x\": 0},\n{\"step\": 1,\n\"puck.x\": 1}]").lines,
             (std::vector{1, 3}));
  }

  void whatIsPassedOverIsNoted() {
    const Log bodies = logFrom("step,id,x,hue\n1,puck,1,red\n1,wall,2,gray\n");
    QVERIFY(bodies.unread == Cells{"hue"} && bodies.unknownBodies == Cells{"wall"});
    QCOMPARE(logFrom("a.js:1 step,puck.x\na.js:2 1,2\nb.js:7 ready\nundefined\n").otherLines, 2);
    QCOMPARE(logFrom("step,id,x\n1,0,1\n1,1,2\n").numberedBodies.at(1).second, "brick");
  }

  void aJointMayHaveRowsToo() {
    QCOMPARE(
        numbersOf(logFrom("step,id,y,bias,world.energy\n1,bob,2,,7\n1,rope,,3,7\n", "corner-rope")),
        "bob.y 2; rope.bias 3; world.energy 7");
    QCOMPARE(
        numbersOf(logFrom("step,effectiveMass,rope_impulse,ropeGamma\n1,2,3,4\n", "corner-rope")),
        "rope.effective_mass 2; rope.gamma 4; rope.impulse 3");
  }

  void aColumnThatOnlyCountsRowsNamesNoBody() {
    QCOMPARE(numbersOf(logFrom("id,step,puck.x\n0,0,0\n1,1,2\n")), "puck.x 0 2");
    QCOMPARE(numbersOf(logFrom("step,name,x\n0,ball,0\n1,ball,2\n", "one-throw")), "puck.x 0 2");
  }

  void timesMaySayThatTheyAreSeconds() {
    for (const QString heading : {"time (s)", "T [sec]", "time (seconds)"})
      QCOMPARE(logFrom(heading + ",puck.x\n0.5,1\n").times.values, std::vector{0.5});
  }

  void timesInAnotherUnitAreConverted() {
    for (const QString text : {"Time (MS),puck.x\n500,1", "t [milliseconds],puck.x\n500,1",
                               "time (µs),puck.x\n500000,1"})
      VERIFY_NEAR(logFrom(text).times.values.at(0), 0.5, 1e-15);
    VERIFY_NEAR(logFrom("time (ms),puck.x\n0,1\n16.7,1\n").times.rounding(0.0167), 5e-5, 1e-12);
  }

  void nullIsARunThatBlewUp() {
    QCOMPARE(numbersOf(logFrom("{\"step\":1,\"puck.x\":null,\"puck.y\":NaN}")),
             "puck.x inf; puck.y inf");
  }

  void scenesAndPointsAreNoLogs() {
    for (const char* text : {R"({"bodies": [{"id": "a", "t": 1}, {"id": "b", "t": 2}]})",
                             "{\"x\": 1, \"y\": 2}\n{\"x\": 3, \"y\": 4}\n", "[0, 1]\n[2, 3]\n"})
      QVERIFY2(!looksLikeLog(text, true), text);
  }

  void aBadLogIsRefusedWithPlaceAndCause() {
    const std::pair<const char*, const char*> cases[] = {
        {"step,id,x\n0,ball,1\n0,brik,1\n", "log:2: the log has a row for each body"},
        {"step,puck_x,puck_y\n0,n/a,5\n1,2,5\n", "log:2: \"n/a\" is not a number"},
        {"time,puck.x\n0,1\n16.7,1\n", "log:1: the first two times are 16.7 apart"},
        {"time (frames),puck.x\n0,1\n", "must be in seconds"},
        {"step,id,x\n0,0,1\n0,1,1\n0,2,1\n", "must give their ids in the scene"},
        {"step,id,x\n0,puck,1\n0,puck,2\n", "log:3: this row gives \"puck.x\" for the same moment"},
        {"step,id,x\n0,puck,1\n0,brick,far\n", "log:3: \"far\" is not a number"},
        {"step,id,x\n0,puck,1\n,brick,2\n", "log:3: each row needs a number under \"step\""},
        {"{\"puck.x\": 1}\n", "needs a key \"step\" or \"time\""},
        {"{\"step\":0,\"puck.x\":1}\n{\"step\":1,\"puck.x\":",
         "log:2: the object that starts here"},
        {"{\"step\":0,\"puck.x\":1,\"puck\":{\"x\":2}}", "gives \"puck.x\" twice"},
        {"a.js:1 {step: 0, puck: {…}}\n", "log:1: the console has cut this object short"},
        {"a.js:1 {step: 0, puck_x: 1, …}\n", "JSON.stringify"},
        {"a.js:1 step,puck.x\na.js:2 1,undefined\n", "log:2: \"undefined\" is not a number"}};
    for (const auto& [text, message] : cases)
      VERIFY_SAYS(refusalOf([log = text] { logFrom(log); }), message);
  }
};

QTEST_GUILESS_MAIN(LogTest)
#include "log_test.moc"
