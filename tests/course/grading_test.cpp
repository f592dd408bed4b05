#include <QTest>

#include "course/exercise/interpreter.h"
#include "course/homework/grader.h"
#include "course/lesson/lesson_reader.h"
#include "course/lesson/page_inputs.h"
#include "course/lesson/question.h"
#include "formats/document/json_reader.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

namespace {

constexpr std::pair predict{"first", "Choose"}, measure{"first", "Measure"}, aim{"second", "Aim"},
    lever{"second", "Lever"}, velocity{"second", "Velocity"};

QString sample(const QString& name) {
  return sourcePath("tests/data/formats/" + name);
}

Overrides inputsFrom(const char* json) {
  return overridesOf(readJson(json, {}));
}

QString pointsOf(const Grade& grade) {
  QStringList points;
  for (const double each : grade.points) points << QString::number(each);
  return points.join(' ');
}

QString notesOf(const Grade& grade) {
  QString notes;
  for (const std::string& note : grade.notes) notes += QString::fromStdString(note);
  return notes;
}

Page pageOf(const Folder& folder, const QByteArray& blocks) {
  folder.write("s.json", R"({"bodies": [{"id": "a", "shapes": [{"circle": 1}]},
    {"id": "b", "position": [5, 0], "shapes": [{"circle": 1}]}]})");
  return loadLesson(folder.write("lesson.md", "---\ntitle: T\n---\n# P\n" + blocks).toStdString())
      .pages[0];
}

}  // namespace

class GradingTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() {
    setInterpreterProgram(IMPULSE_PROGRAM);
    course_ = openCurriculum(sample("course-1").toStdString());
    grader_.emplace(course_);
    right_ = loadHandIn(sample("hand-in-1.ilwork").toStdString());
  }

  void format1IsGradedAgainstAFolderOrAWholePack() {
    for (const char* course : {"course-1", "course-1.ilcourse"}) {
      const Outcome outcome =
          runProgram({"course", "grade", course, "hand-in-1.ilwork"}, {sample("")});
      QCOMPARE(outcome.out,
               "name,file,saved,status,first: Choose (prediction),first: Measure (question),"
               "first: Reckon (question),second: Aim (challenge),second: Lever (exercise),"
               "second: Velocity (exercise),total,notes\n"
               "Student 7,hand-in-1.ilwork,2026-10-05T14:30:00.000Z,graded,1,2,0.5,3,4,1,11.5,\n");
      QCOMPARE(outcome.exitCode, 0);
    }
    const Outcome outcome = runProgram(
        {"course", "grade", "course-1-students.ilcourse", "hand-in-1.ilwork"}, {sample("")});
    QCOMPARE(outcome.exitCode, 2);
    VERIFY_SAYS(outcome.err, "answers are left out");
  }

  void aNumberIsHeldToItsTolerance() {
    // 60 steps fall g·h²·(1 + … + 60) = 5.08333 m, and 1% of that is 5.083 cm.
    for (const auto& [typed, points] : {std::pair{"513.4", 2},
                                        {"513.5", 0},
                                        {"5033 mm", 2},
                                        {"5032 mm", 0},
                                        {"5.08", 0},
                                        {"-508", 0},
                                        {"508 kg", 0}}) {
      HandIn handIn = right_;
      handIn.pages[measure].typed = typed;
      QCOMPARE(gradeOf(handIn).points[1], points);
    }
  }

  void aMeasureIsConvertedOrRefused() {
    const Folder folder;
    const auto valueOf = [&](const QByteArray& keys) {
      const Page page = pageOf(folder,
                               "```scene\n{file: s.json, steps: 60}\n```\n```question\n"
                               "{question: Q, within: 1, " +
                                   keys + "}\n```\n");
      return rightValue(page, *page.find<Question>());
    };
    VERIFY_NEAR(valueOf("unit: km/h, measure: {quantity: a.speed}"), 36, 1e-9);
    VERIFY_NEAR(valueOf("unit: m, measure: {quantity: b.x*1000}"), 5, 1e-9);
    VERIFY_NEAR(
        valueOf("unit: '%', measure: {quantity: a.speed, steps: 30, over: {quantity: b.speed}}"),
        50, 1e-9);
    VERIFY_NEAR(valueOf("unit: s, measure: {quantity: b.x, over: {quantity: b.speed}}"), 0.5, 1e-9);
    VERIFY_SAYS(refusalOf([&] { valueOf("unit: N, measure: {quantity: a.speed}"); }), "unit m/s");
    VERIFY_SAYS(refusalOf([&] { valueOf("is: 1, measure: {quantity: a.speed}"); }), "either");
    VERIFY_SAYS(refusalOf([&] { valueOf("unit: s, measure: {quantity: a.y, of: period}"); }),
                "no number");
  }

  void claimsOfSuccessScoreNothing() {
    const Folder folder;
    for (const QByteArray claim :
         {R"("solved": true)", R"("points": 3)", R"("exercise": {"passed": "1"})"}) {
      const QString file =
          folder.write("h", R"({"format": 1, "course": "sample-1", "name": "Student 8",
        "pages": [{"lesson": "second", "page": "Aim", )" +
                                claim + "}]}");
      const Grade grade = grader_->grade({file.toStdString()})[0];
      QVERIFY(grade.status == Grade::Status::Damaged && grade.points.empty());
    }
    HandIn handIn = right_;
    handIn.pages = {{predict, {.chosen = "correct"}},
                    {measure, {.typed = "true"}},
                    {aim, {.inputs = inputsFrom(R"({"ball.position": [9, 0]})")}},
                    {lever, {.code = R"(console.log('{"value": true}'); var passed = true;)"}}};
    const Grade grade = gradeOf(handIn);
    QCOMPARE(pointsOf(grade), "0 0 0 0 0 0");
    VERIFY_SAYS(notesOf(grade), "nothing on the page can set");
  }

  void onlyWhatThePageCanSetIsWithinReach() {
    const Folder folder;
    const Page scene = pageOf(folder, R"(```scene
{file: s.json, steps: 5, place: a, turn: a, snap: 0.25, set: {a.density: 1, b.density: 1, iterations: 3, warm_starting: true, hertz: 60}}
```
```slider
{key: [a.density, b.density], label: L, from: 100, to: 900, step: 200, scale: 100}
```
```choice
{key: hertz, label: L, options: {slow: 30, fast: 60}}
```
```choice
{key: warm_starting, label: L}
```
```chart
{plot: a.y, sweep: {key: iterations, label: L, from: 1, to: 4, whole: true}}
```
)");
    const Page polygon =
        pageOf(folder, "```polygon\n{points: [[0, 0], [1.03, 0], [0, 1]], snap: 0.1}\n```\n");
    const std::tuple<const Page*, const char*, bool> rows[] = {
        {&scene, R"({"a.density": 3, "b.density": 3, "hertz": 30, "warm_starting": false})", true},
        {&scene, R"({"iterations": 4, "a.position": [0.75, -2], "a.angle": 1.5707963267948966})",
         true},
        {&scene, R"({"a.density": 3})", false},
        {&scene, R"({"a.density": 3, "b.density": 5})", false},
        {&scene, R"({"a.density": 2, "b.density": 2})", false},
        {&scene, R"({"a.density": 11, "b.density": 11})", false},
        {&scene, R"({"a.density": "3", "b.density": "3"})", false},
        {&scene, R"({"hertz": 45})", false},
        {&scene, R"({"iterations": 5})", false},
        {&scene, R"({"a.position": [0.7, 0]})", false},
        {&scene, R"({"a.position.x": 1})", false},
        {&scene, R"({"a.angle": 1})", false},
        {&scene, R"({"b.position": [1, 0]})", false},
        {&scene, R"({"gravity": [0, 0]})", false},
        {&polygon, R"({"points": [[0.3, 0], [1.03, 0], [0, 2]]})", true},
        {&polygon, R"({"points": [[0.33, 0], [1.03, 0], [0, 2]]})", false},
        {&polygon, R"({"points": [[0, 0], [1, 0], [1, 1], [0, 1]]})", false},
        {&polygon, R"({"probe": [0, 0]})", false},
        {&polygon, R"({"density": 2})", false}};
    for (const auto& row : rows) {
      const QString refusal =
          refusalOf([&] { checkWithinReach(*get<0>(row), inputsFrom(get<1>(row))); });
      QVERIFY2((refusal == "(accepted)") == get<2>(row), qPrintable(get<1>(row) + refusal));
    }
  }

  void aSolutionMustBeOneThatGradingTakes() {
    const Folder folder;
    const Page page = pageOf(folder, R"(```scene
{file: s.json, steps: 5, place: a, turn: a, snap: 0.25}
```
```slider
{key: [a.density, b.density], label: L, from: 1, to: 9, step: 2}
```
)");
    const auto refusal = [&](const char* solution) {
      return refusalOf([&] { checkWithinReach(page, inputsMaking(page, inputsFrom(solution))); });
    };
    QCOMPARE(refusal(R"({"a.density": 3, "b.density": 3, "a.position.x": 0.5, "a.angle": 0.5})"),
             "(accepted)");
    for (const char* solution : {R"({"a.density": 4, "b.density": 4})", R"({"a.density": 3})",
                                 R"({"a.position.x": 0.6})", R"({"hertz": 30})"})
      VERIFY_SAYS(refusal(solution), "no control or handle on this page can set");
    QCOMPARE(asControlled(page, inputsFrom(R"({"a.density": 3, "b.density": 3})")), "L: 3");
  }

  // Or a student who had solved it would get nothing.
  void whatTheWindowWouldSaveOfEachBuiltInChallengeMeetsIt() {
    for (const std::string& folder : lessonFolders(std::string(builtInLessons))) {
      for (const Page& page : loadLesson(folder).pages) {
        const auto* challenge = page.find<Challenge>();
        if (challenge == nullptr) continue;
        const std::unique_ptr<Activity> activity = openActivity(page);
        QVERIFY2(!meetsChallenge(page, inputsIn(*activity, inputKeysOf(page))), folder.c_str());
        QVERIFY2(meetsChallenge(page, inputsMaking(page, challenge->solution)), folder.c_str());
      }
    }
  }

  void codeThatLoopsOrTampersScoresNothing() {
    for (const char* code :
         {"function velocityOf() { for (;;); }",
          "eval = function () { return {point_velocity: true}; };",
          "function $evaluate() { return true; } function velocityOf() {}",
          ("JSON.stringify = Math.abs = function () { return 0; };"
           "function velocityOf() { return {x: NaN, y: NaN}; }"),
          "function velocityOf() { return {x: {valueOf() { return 0; }}, y: 0}; }",
          "function velocityOf() {} /*"}) {
      HandIn handIn = right_;
      handIn.pages[velocity].code = code;
      QCOMPARE(pointsOf(gradeOf(handIn)), "1 2 0.5 3 4 0");
    }
  }

  void oneMistakeCostsPointsOnce() {
    HandIn handIn = right_;
    handIn.pages[lever].code =
        "function leverOf(b, p) { return p; } function spinAt(b, r) { return r; }";
    QCOMPARE(pointsOf(gradeOf(handIn)), "1 2 0.5 3 0 1");
  }

  void workThatTheCourseHasNoPlaceForIsNoted() {
    HandIn handIn = right_;
    handIn.pages[predict].chosen = "Slowli";
    handIn.pages[{"second", "Old title"}] = std::exchange(handIn.pages[aim], {});
    const Grade grade = gradeOf(handIn);
    QCOMPARE(pointsOf(grade), "0 2 0.5 0 4 1");
    VERIFY_SAYS(notesOf(grade), "is not one of the answers");
    VERIFY_SAYS(notesOf(grade), "second: Old title");
  }

  void everyFileGetsARow() {
    const Folder folder;
    const QByteArray good = contentsOf(sample("hand-in-1.ilwork"));
    const auto with = [&](const char* text, const QByteArray& other) {
      return QByteArray(good).replace(text, other);
    };
    using enum Grade::Status;
    const std::tuple<QByteArray, Grade::Status, const char*> rows[] = {
        {good, Duplicate, "the same name as in"},
        {with("Student 7", " student  7").replace("14:30", "14:31"), Duplicate, "the same name"},
        {with("Student 7", "Student 9"), Duplicate, "the same work and time"},
        {with("Student 7", "Student 10").replace("14:30", "14:32"), Graded, ""},
        {with("sample-1", "other"), Foreign, R"(for the course "other")"},
        {good.left(300), Damaged, ""},
        {"", Damaged, ""},
        {contentsOf(sample("course-1.ilcourse")), Damaged, ""},
        {contentsOf(sample("scene-1.json")), Damaged, "no hand-in"},
        {with(R"("format": 1)", R"("format": 2)"), Damaged, "newer"},
        {with("Student 7", " "), Damaged, "a name has"},
        {with("Reckon", "Measure"), Damaged, "twice"},
        {good + QByteArray(9 << 20, ' '), Damaged, "limit of 8 MiB"}};
    std::vector<std::string> files;
    for (const auto& row : rows)
      files.push_back(folder.write(QString::number(files.size()), get<0>(row)).toStdString());
    const std::vector<Grade> grades = grader_->grade(files);
    for (std::size_t i = 0; i < grades.size(); ++i) {
      const Grade::Status status = get<1>(rows[i]);
      QCOMPARE(grades[i].status, status);
      QCOMPARE(grades[i].notes.empty(), status == Graded);
      VERIFY_SAYS(notesOf(grades[i]), get<2>(rows[i]));
      QCOMPARE(pointsOf(grades[i]), status == Graded || status == Duplicate ? "1 2 0.5 3 4 1" : "");
    }
    VERIFY_SAYS(QString::fromStdString(grader_->csvOf({grades[4]})), ",foreign,,,,,,,,\"it is for");
    QCOMPARE(grader_->grade({folder.path("no such file").toStdString()})[0].status, Missing);
  }

  void namesStayText() {
    for (const auto& [name, cell] : {std::pair{"=1+1", "'=1+1"},
                                     {"\t@A1", "'@A1"},
                                     {"\x01-2", "'-2"},
                                     {"7, \"Ü\"\n=B", "\"7, \"\"Ü\"\"\n=B\""},
                                     {"a\x1b[2J\r", "a [2J"}}) {
      HandIn handIn = right_;
      handIn.name = name;
      const std::string csv = grader_->csvOf({gradeOf(handIn)});
      VERIFY_SAYS(QString::fromStdString(csv), QString("notes\n") + cell + ',');
    }
  }

 private:
  Grade gradeOf(const HandIn& handIn) {
    const Folder folder;
    saveHandIn(handIn, folder.path("h").toStdString());
    return grader_->grade({folder.path("h").toStdString()})[0];
  }

  Curriculum course_;
  std::optional<Grader> grader_;
  HandIn right_;
};

QTEST_GUILESS_MAIN(GradingTest)
#include "grading_test.moc"
