// The solutions are an engine that climbs the ladder, and the wrong ones are engines that do not.

#include <QProcess>
#include <QTest>

#include "course/exercise/syllabus.h"
#include "course/exercise/values.h"
#include "formats/text/files.h"
#include "lab/ladder/verdict.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

namespace {

// Hands over each rung's log, or the error that stopped it, until `visit` returns true. Node.js is
// many times faster than the program's own interpreter.
bool anyLogWith(const LearnerCode& changed,
                const std::function<bool(std::size_t rung, const std::string& log)>& visit) {
  std::string script = readTextFile(":/kit/vectors.js") + readTextFile(":/kit/scene.js");
  for (const Assignment& each : builtInSyllabus()) {
    const auto found = changed.find(each.exercise().name);
    script += found != changed.end() ? found->second : each.exercise().solution;
  }
  for (const Rung& rung : ladder()) {
    script += "try { console.log(logOf(" + javaScriptOf(rung.scene) + ", " +
              std::to_string(rung.steps) + ") + '\\f'); } catch (e) { console.log(e + '\\f'); }\n";
  }
  QProcess node;
  node.start("node", {"-"});
  node.write(QByteArray::fromStdString(script));
  node.closeWriteChannel();
  bool found = false;
  QByteArray text;
  for (std::size_t rung = 0; rung < ladder().size() && !found; ++rung) {
    while (!text.contains("\f\n") && node.waitForReadyRead(-1)) text += node.readAll();
    const qsizetype end = text.indexOf("\f\n");
    if (end < 0) qFatal("Node.js stopped: %s", node.readAllStandardError().constData());
    found = visit(rung, text.first(end).toStdString());
    text.remove(0, end + 2);
  }
  node.kill();
  node.waitForFinished();
  return found;
}

}  // namespace

class ClimbTest : public QObject {
  Q_OBJECT

 private slots:
  void theSolvedFolderPassesEveryExerciseAndRung() {
    const Folder folder;
    QCOMPARE(runProgram({"exercises", "start", folder.path(), "--solved"}).exitCode, 0);
    const Outcome checked = runProgram({"exercises", "check", folder.path()});
    QCOMPARE(checked.exitCode, 0);
    QCOMPARE(checked.out.count("\tpass\t"), runProgram({"exercises", "list"}).out.count('\n'));
    const Outcome climbed = runProgram({"verify", "--", "node", folder.path("main.js")});
    QCOMPARE(climbed.exitCode, 0);
    QCOMPARE(climbed.out.count("\tpass\t"), std::ssize(ladder()));
  }

  void theStartersFailEveryExercise() {
    const Folder folder;
    QCOMPARE(runProgram({"exercises", "start", folder.path()}).exitCode, 0);
    const Outcome checked = runProgram({"exercises", "check", folder.path()});
    QCOMPARE(checked.exitCode, 1);
    QCOMPARE(checked.out.count("\tfail\tIt is not written yet."), std::ssize(builtInSyllabus()));
    QCOMPARE(runProgram({"exercises", "check", folder.path(), "centriod"}).exitCode, 2);
  }

  void aRungStopsEachWrongSolutionThatChangesTheMotion() {
    // By exercise and place in its list. These leave every rung's motion as it is.
    const QStringList harmless{
        "integrate 0",                              // The step calls its two halves instead.
        "hull 0",      "hull 1",                    // No rung has a point on an edge.
        "bounds 0",    "bounds 1",   "bounds 2",    // Boxes only choose which pairs to test.
        "circles 3",                                // Circles with one center may part any way.
        "clip 1",      "manifold 1", "manifold 3",  // Right engines differ in ids and ties.
        "bias 1"};                                  // The step takes the lesser of this and 0.
    std::vector<std::string> right;
    anyLogWith({}, [&](std::size_t /*rung*/, const std::string& log) {
      right.push_back(log);
      return false;
    });
    const auto fails = [&](std::size_t rung, const std::string& log) {
      return log != right[rung] &&
             judgeLog(ladder()[rung], log).status == RungVerdict::Status::Fail;
    };
    QStringList unstopped;
    for (const Assignment& each : builtInSyllabus()) {
      const Exercise& exercise = each.exercise();
      for (int i = 0; const Exercise::Mistake& mistake : exercise.mistakes) {
        const bool stopped = anyLogWith({{exercise.name, mistake.code}}, fails);
        if (!stopped) unstopped << QString("%1 %2").arg(exercise.name.c_str()).arg(i);
        ++i;
      }
      if (exercise.name == "step") break;  // The engine calls none of the later ones.
    }
    QCOMPARE(unstopped, harmless);
  }
};

QTEST_GUILESS_MAIN(ClimbTest)
#include "climb_test.moc"
