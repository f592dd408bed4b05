#include <QTest>

#include "course/exercise/marker.h"
#include "course/exercise/values.h"
#include "course/lesson/lesson_check.h"
#include "course/lesson/lesson_reader.h"
#include "formats/document/json_reader.h"
#include "playback/progress_scope.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

using Verdict = Marking::Verdict;

QString textOf(const std::string& text) {
  return QString::fromStdString(text);
}

constexpr auto weightLesson = R"(---
format: 1
title: Mine
---

# Write it

```polygon
points: [[0, 0], [2, 0], [0, 2]]
```

```exercise
name: weight
task: Write `weight`.
cases: polygon
call: weight(vertices, density)
expect: {area: result / density}
wrong:
  - change: {'density * ': ''}
    reply: That is the area.
```
)";

constexpr auto weightSolution = R"(/** The mass of a plate. */
function weight(vertices, density) {
  return density * area(vertices);
}
)";

}  // namespace

class ExerciseTest : public QObject {
  Q_OBJECT

  Marking mark(const std::string& name, const std::string& code) {
    return marker_.mark(name, {{name, code}});
  }

  // The problems of the lesson above, with one piece of its text replaced.
  static QString problemsWith(const QByteArray& from, const QByteArray& to) {
    const Folder folder;
    folder.write("lesson.md", QByteArray(weightLesson).replace(from, to));
    folder.write("weight.js", QByteArray(weightSolution).replace(from, to));
    QString problems;
    const QString refusal = refusalOf([&] {
      for (const std::string& problem :
           checkLesson(loadLesson(folder.path().toStdString()), [](const Insert&) {}))
        problems += textOf(problem);
    });
    return refusal == "(accepted)" ? problems : refusal;
  }

  Marker marker_{builtInSyllabus()};

 private slots:
  void theCasesHaveTheClosedForms() {
    const Exercise& centroid = assignmentNamed(builtInSyllabus(), "centroid").exercise();
    const Case triangle = centroid.cases->standard().front();
    QCOMPARE(shortJavaScriptOf(triangle.given.required("vertices")),
             "[{x: 0, y: 0}, {x: 3, y: 0}, {x: 0, y: 3}]");
    VERIFY_NEAR(vectorOf(triangle.answer("centroid")->value), (Vec2{1, 1}), 1e-15);
    // m·(a² + b²)/18
    VERIFY_NEAR(triangle.answer("inertia")->value.number, 4.5 * 18 / 18, 1e-14);
  }

  void everyKindAnswersWhatItDeclares() {
    for (const CaseKind& kind : caseKinds()) {
      const std::vector<Case> cases = kind.standard();
      for (const std::string& name : kind.answers) {
        QVERIFY2(std::ranges::count_if(cases, [&](const Case& c) { return c.answer(name); }) >= 20,
                 name.c_str());
      }
      for (const Case& each : cases) {
        for (const Answer& answer : each.answers) {
          QVERIFY(std::ranges::count(kind.answers, answer.name) == 1);
          QVERIFY2(!textOf(javaScriptOf(answer.value)).contains("nan"), each.title.c_str());
        }
      }
    }
  }

  void anotherRightMethodPasses_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("code");
    QTest::newRow("the shoelace formula, from the origin") << "centroid" << R"(
      class Point { constructor(x, y) { this._x = x; this._y = y; }
                    get x() { return this._x; } get y() { return this._y; } }
      const centroid = (v) => {
        let a = 0, x = 0, y = 0;
        v.forEach((p, i) => {
          const q = v[(i + 1) % v.length], w = p.x * q.y - q.x * p.y;
          a += w; x += (p.x + q.x) * w; y += (p.y + q.y) * w;
        });
        return new Point(x / (3 * a), y / (3 * a));
      };)";
    QTest::newRow("gift wrapping, from the top") << "hull" << R"(
      function convexHull(points) {
        const hull = [points.reduce((p, q) => q.y > p.y || (q.y === p.y && q.x > p.x) ? q : p)];
        for (;;) {
          const from = hull[hull.length - 1];
          const next = points.reduce((p, q) => {
            const turn = cross(sub(p, from), sub(q, from));
            return turn < 0 || (turn === 0 && length(sub(q, from)) > length(sub(p, from))) ? q : p;
          }, from);
          if (next.x === hull[0].x && next.y === hull[0].y) return hull;
          hull.push(next);
        }
      })";
    const Exercise& manifold = assignmentNamed(builtInSyllabus(), "manifold").exercise();
    QTest::newRow("the other order of points") << "manifold" << textOf(manifold.solution) + R"(
      var inOurOrder = collidePolygons;
      collidePolygons = (a, b) => { const m = inOurOrder(a, b); m?.points.reverse(); return m; };)";
  }

  void anotherRightMethodPasses() {
    QFETCH(QString, name);
    QFETCH(QString, code);
    const Marking marking = mark(name.toStdString(), code.toStdString());
    QVERIFY2(marking.passed(), marking.why.c_str());
  }

  void theSmallestFailingCaseIsShownWithItsReply() {
    const Marking marking = mark("centroid", R"(function centroid(v) {
      console.log("corners", v.length, v[0]);
      let sum = vec(0, 0);
      for (const p of v) sum = add(sum, p);
      return vec(sum.x / v.length, sum.y / v.length);
    })");
    QCOMPARE(marking.verdict, Verdict::Differs);
    // Triangles and the square cannot tell the mean of the corners from the centroid.
    QCOMPARE(marking.why, "For a trapezoid, result.x is 1.25, where the engine has 1.4.");
    VERIFY_SAYS(textOf(marking.reply.value().source), "mean of the corners");
    VERIFY_NEAR(marking.attempt->theirs.dots.at(0).at, (Vec2{1.25, 1}), 1e-15);
    VERIFY_NEAR(marking.attempt->ours.dots.at(0).at, (Vec2{1.4, 0.8}), 1e-15);
    QCOMPARE(marking.printed, std::vector<std::string>{"corners 4 {x: 0, y: 0}"});
  }

  void aMistakeThatOnlySometimesMatchesGetsNoReply() {
    const Marking marking = mark("centroid", R"(function centroid(v) {
      return v.length > 4 ? v[0] : scale(v.reduce(add), 1 / v.length);
    })");
    QVERIFY(marking.verdict == Verdict::Differs && !marking.reply);
  }

  void troubleIsPutInWords_data() {
    QTest::addColumn<QString>("body");
    QTest::addColumn<QString>("says");
    QTest::addColumn<int>("line");
    const auto row = [](const char* name, const char* body, const char* says, int line = 0) {
      QTest::newRow(name) << QString(body) << QString(says) << line;
    };
    row("no result", "", "result is undefined, where the engine has an object {x, y}");
    row("NaN", "return vec(0 / 0, 1);", "result.x is NaN");
    row("text", "return {x: '1', y: 1};", R"(result.x is the text "1")");
    row("a list", "return [1, 1];", "result is a list of 2");
    row("a cycle", "const c = []; c.push(c, c); return c;", "result is a list of 2");
    row("a typo", "\nreturn vertecis;", "centroid.js:3: ReferenceError: vertecis is not", 3);
    row("in a helper", "\n\nreturn add(v[0], v[9]);", "centroid.js:4: TypeError", 4);
    row("syntax", "return (1 +;", "centroid.js:2: SyntaxError", 2);
    row("a brace that is not closed", "if (v) {", "centroid.js:3: SyntaxError", 3);
    row("thrown", "throw 'no';", "Thrown: no", 2);
    row("object spread", "return {...v[0]};", "no class fields, object spread", 2);
    row("a class field", "class A {\nx = 0;\n}", "no class fields, object spread", 3);
    row("at", "return v.at(-1);", "flat and at", 2);
    row("a hidden function", "const length = 2;\nreturn length(v[0]);", "length may be hiding", 3);
    row("+ on vectors", "return scale(v[0] + v[1], 1);", "NaN comes of + or * on a vector");
    row("files", "return require('fs');", "require is not defined", 2);
    row("the network", "return new XMLHttpRequest();", "XMLHttpRequest is not defined", 2);
    row("a later exercise", "return inertia(v, 1);", "inertia is not defined", 2);
    row("recursion", "return scale(centroid(v), 1);", "RangeError", -1);
    row("a loop", "for (;;) {}", "stopped after 2 seconds", -1);
    row("a loop that catches", "for (;;) try { for (;;) {} } catch (e) {}", "after 2 seconds", -1);
    row("a getter", "return {get x() { for (;;) {} }};", "stopped after 2 seconds", -1);
    row("a pattern", "for (;;) /(a+)+b/.test('a'.repeat(60));", "stopped after 2 seconds", -1);
    row("memory", "const all = []; for (;;) all.push(new Uint8Array(1e7).fill(1, 0, 1));", "memory",
        -1);
  }

  void troubleIsPutInWords() {
    QFETCH(QString, body);
    QFETCH(QString, says);
    QFETCH(int, line);
    const Marking marking =
        mark("centroid", "function centroid(v) {\n" + body.toStdString() + "\n}");
    QVERIFY(!marking.passed());
    VERIFY_SAYS(textOf(marking.why), says);
    if (line >= 0) QCOMPARE(marking.line, line);
  }

  void aFloodOfOutputIsCutShort() {
    const Marking marking =
        mark("centroid", "function centroid() { for (;;) console.log('x'.repeat(1000)); }");
    VERIFY_SAYS(textOf(marking.why), "stopped after");
    QCOMPARE(marking.printed.size(), 201);
    QVERIFY(marking.printed.front().size() < 600);
    VERIFY_SAYS(textOf(marking.printed.back()), "more lines");
  }

  void aRunCanBeCanceled() {
    int calls = 0;
    ProgressScope::listener = [&](double) {
      if (++calls > 3) throw Canceled();
    };
    const QString refusal =
        refusalOf([] { runScript({{{"empty.js", ""}}, {{"for (;;) {}", {}}}, 1000}); });
    ProgressScope::listener = {};
    QCOMPARE(refusal, "Canceled.");
  }

  void earlierFunctionsAreTheLearnersWhereTheyPass() {
    const auto solutionOf = [](const char* name) {
      return assignmentNamed(builtInSyllabus(), name).exercise().solution;
    };
    LearnerCode code{{"area", solutionOf("area") + "const mine = () => 1;"},
                     {"centroid", solutionOf("centroid") + "console.log(typeof mine);"}};
    QCOMPARE(marker_.mark("centroid", code).printed, std::vector<std::string>{"function"});
    code["area"] = "function area() { return 1; } function mine() {}";
    const Marking marking = marker_.mark("centroid", code);
    QVERIFY(marking.passed());
    QCOMPARE(marking.printed, std::vector<std::string>{"undefined"});
  }

  void aHelperInAFileThatFailsIsNotThere() {
    const LearnerCode code{{"area", "function fan() {} function area() { return 1; }"},
                           {"centroid", "function centroid(v) { return fan(v); }"}};
    VERIFY_SAYS(textOf(marker_.mark("centroid", code).why), "in your area.js, which does not pass");
  }

  // In the finished engine one function would silently replace the other.
  void aNameIsDeclaredInOneFileOnly() {
    const auto withMore = [&](const std::string& more) {
      const Syllabus& all = builtInSyllabus();
      return marker_.mark(
          "centroid",
          {{"area", assignmentNamed(all, "area").exercise().solution + "function fan() {}"},
           {"centroid", more + "\n" + assignmentNamed(all, "centroid").exercise().solution}});
    };
    VERIFY_SAYS(textOf(withMore("\nfunction fan() {}").why),
                "centroid.js:2: SyntaxError: area.js declares fan too");
    VERIFY_SAYS(textOf(withMore("const add = 1;").why), "vectors.js declares add");
    VERIFY_SAYS(textOf(withMore("function clip() {}").why), "clip.js declares clip");
    QVERIFY(withMore("/*\nfunction fan() {}\n*/ // let add\nlet s = 'var fan {';").passed());
    QVERIFY(withMore("function mine() {\nconst fan = 1;\n}").passed());
  }

  // The learner's engine does not smooth seams, so here even the solution departs from ours.
  void aPageThatTheSolutionFailsIsNoTest() {
    const Assignment& step = assignmentNamed(builtInSyllabus(), "step");
    Workspace page(step.page);
    page.scene()->replaceScene(readJson(R"({"bodies": [
      {"type": "static", "position": [-2, -0.5], "shapes": [{"box": [4, 1]}]},
      {"type": "static", "position": [2, -0.5], "shapes": [{"box": [4, 1]}]},
      {"position": [-0.595, 0.49], "velocity": [6, 0], "shapes": [{"box": [1, 1]}]}]})",
                                        Origin("tiles")));
    const LearnerCode solved{{"step", step.exercise().solution}};
    QVERIFY(!marker_.follow("step", solved, page).value().difference.empty());
    QVERIFY(marker_.mark("step", solved, &page).passed());
  }

  void aGhostFollowsThePagesShape() {
    Workspace page(assignmentNamed(builtInSyllabus(), "centroid").page);
    page.polygon()->movePoint(0, {-7, -5});
    const std::optional<Attempt> ghost =
        marker_.follow("centroid", {{"centroid", "function centroid(v) { return v[0]; }"}}, page);
    VERIFY_NEAR(ghost.value().theirs.dots.at(0).at, (Vec2{-7, -5}), 1e-12);
    VERIFY_NEAR(ghost->ours.dots.at(0).at, page.polygon()->study().mass.centroid, 1e-12);
  }

  void theLadderTakesTheLearnersStep() {
    using enum RungVerdict::Status;
    const auto fallWith = [&](const LearnerCode& code) {
      return marker_.tryRung(code, ladder()[0]);
    };
    QCOMPARE(fallWith({}).status, Skipped);
    QCOMPARE(fallWith({{"step", "function step() {}"}}).status, Fail);
    QCOMPARE(
        fallWith({{"step", "const step = (w) => integrate(w.bodies[0], w.gravity, w.h);"}}).status,
        Pass);
    const RungVerdict stopped = fallWith({{"step", "function step() {\nnothing();\n}"}});
    QVERIFY(stopped.status == Fail && !stopped.timedOut);
    VERIFY_SAYS(textOf(stopped.finding), "step.js:2: ReferenceError");
  }

  void anAuthorCanAddOne() {
    QCOMPARE(problemsWith("Mine", "Mine"), "");
    const Folder folder;
    folder.write("lesson.md", weightLesson);
    folder.write("weight.js", QByteArray(weightSolution).replace("\n", "\r\n"));
    const Lesson lesson = loadLesson(folder.path().toStdString());
    QCOMPARE(lesson.pages[0].find<Exercise>()->starter,
             "/** The mass of a plate. */\nfunction weight(vertices, density) {\n"
             "  notWrittenYet();\n}\n");
  }

  void anAuthorsSlipsAreNamed() {
    VERIFY_SAYS(problemsWith("area(vertices)", "2 * area(vertices)"),
                "lesson.md:13: the solution fails");
    VERIFY_SAYS(problemsWith("* ': ''", "* ': 'density * 1 * '"), "this wrong solution passes");
    VERIFY_SAYS(problemsWith("* ': ''", "* ': 'nothing * '"), "is not recognized");
    VERIFY_SAYS(problemsWith("{'density * '", "{'mass * '"), "does not have this text");
    VERIFY_SAYS(problemsWith("{'density * '", "{'density'"), "more than once");
    VERIFY_SAYS(problemsWith("{area:", "{aera:"), R"(did you mean "area")");
    VERIFY_SAYS(problemsWith("name: weight", "name: ../weight"), "a name is a letter");
    VERIFY_SAYS(problemsWith("name: weight", "name: vectors"), "a file vectors.js of its own");
    VERIFY_SAYS(problemsWith("name: weight", "name: other"), "needs the solution, other.js");
    VERIFY_SAYS(problemsWith("function weight", "const weight = function"), "to make a starter");
  }
};

QTEST_GUILESS_MAIN(ExerciseTest)
#include "exercise_test.moc"
