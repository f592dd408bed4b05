#include <QProcess>
#include <QTest>

#include "lab/ladder/ladder.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

namespace {

// The script has the scene as $1 and the steps as $2, and our program as $0.
QStringList script(const QString& text) {
  return {"--", "sh", "-c", text, IMPULSE_PROGRAM};
}

Outcome verify(const QStringList& words, const QString& folder = {}) {
  return runProgram(QStringList{"verify"} + words, {folder});
}

// One field of each line.
QString fields(const QString& out, int index) {
  QStringList found;
  for (const QString& line : out.split('\n', Qt::SkipEmptyParts))
    found << (line.count('\t') == 2 ? line.section('\t', index, index) : "(not three fields)");
  return found.join(' ');
}

QString repeated(const QString& word, std::size_t count) {
  return QStringList(static_cast<qsizetype>(count), word).join(' ');
}

// A process that has ended may linger as a zombie until someone collects it.
bool hasEnded(const QByteArray& id) {
  const QByteArray state = contentsOf("/proc/" + id.trimmed() + "/stat");
  return state.isEmpty() || state.contains(") Z");
}

}  // namespace

class VerifyTest : public QObject {
  Q_OBJECT

 private slots:
  void ourOwnEngineClimbsTheLadder() {
    const Outcome outcome = verify(script(R"("$0" run "$1" --steps "$2")"));
    QCOMPARE(fields(outcome.out, 1), repeated("pass", ladder().size()));
    QCOMPARE(fields(outcome.out, 0), verify({"--list"}).out.simplified());
    QCOMPARE(outcome.err, "");
    QCOMPARE(outcome.exitCode, 0);
  }

  void aFailureIsOneLineAndItsWorkingAMessage() {
    const Outcome outcome =
        verify(QStringList{"--only", "stack,fall"} +
               script(R"("$0" run "$1" --steps "$2" --set warm_starting=false)"));
    QCOMPARE(fields(outcome.out, 0), "fall stack");
    QCOMPARE(fields(outcome.out, 1), "pass fail");
    VERIFY_SAYS(outcome.out, "New here: warm starting");
    VERIFY_SAYS(outcome.out, "17-warm-starting");
    VERIFY_SAYS(outcome.err, "Our working in step 2");
    VERIFY_SAYS(outcome.err, "starts from its last total");
    QCOMPARE(outcome.exitCode, 1);
  }

  void eachStarterPassesTheFirstRung_data() {
    QTest::addColumn<QStringList>("command");
    QTest::newRow("JavaScript") << QStringList{"node", sourcePath("docs/loggers/logger.js")};
    QTest::newRow("Python") << QStringList{"python3", sourcePath("docs/loggers/logger.py")};
    QTest::newRow("C++") << QStringList{IMPULSE_LOGGER};
  }
  void eachStarterPassesTheFirstRung() {
    QFETCH(QStringList, command);
    const Outcome outcome = verify(QStringList{"--"} + command);
    QCOMPARE(fields(outcome.out, 1), "pass " + repeated("skipped", ladder().size() - 1));
    QCOMPARE(outcome.exitCode, 0);
  }

  void troubleIsNamed_data() {
    QTest::addColumn<QString>("status");
    QTest::addColumn<QString>("why");
    QTest::newRow("exit 3") << "skipped" << "Not written yet.";
    QTest::newRow("true") << "fail" << "printed no log";
    QTest::newRow("kill -KILL $$") << "fail" << "It crashed.";
    QTest::newRow("yes") << "fail" << "limit of 4 MiB";
    QTest::newRow("cat; echo step,box.z") << "fail" << "cannot be used";
    QTest::newRow(R"("$0" run "$1" --steps "$2"; exit 1)") << "fail" << "exited with code 1";
    QTest::newRow(R"(seq 99999 >&2; printf 'TypeError:\ta\033[1m b\n  at c\n' >&2; exit 7)")
        << "fail" << "code 7. It said: “TypeError: a b”";
  }
  void troubleIsNamed() {
    QFETCH(QString, status);
    QFETCH(QString, why);
    const Outcome outcome = verify(QStringList{"--only", "fall"} + script(QTest::currentDataTag()));
    QCOMPARE(fields(outcome.out, 1), status);
    VERIFY_SAYS(outcome.out, why);
    QVERIFY(outcome.err.size() < 2000);
    QCOMPARE(outcome.exitCode, 1);
  }

  void aLoopIsStoppedWithItsChildren() {
    const Folder folder;
    const Outcome outcome =
        verify(QStringList{"--time-limit", "0.5"} + script("sleep 600 & echo $! >>ids; wait"),
               folder.path());
    QCOMPARE(fields(outcome.out, 1), "fail fail " + repeated("skipped", ladder().size() - 2));
    VERIFY_SAYS(outcome.out, "time limit of 0.5 s");
    QCOMPARE(outcome.exitCode, 1);
    for (const QByteArray& id : contentsOf(folder.path("ids")).simplified().split(' '))
      QTRY_VERIFY(id.isEmpty() || hasEnded(id));
  }

  void toEndVerifyEndsTheEngine() {
    const Folder folder;
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(IMPULSE_PROGRAM, QStringList{"verify", "--time-limit", "600"} +
                                       script("sleep 600 & echo $! >id; wait"));
    QTRY_VERIFY_WITH_TIMEOUT(contentsOf(folder.path("id")).endsWith('\n'), 60'000);
    process.terminate();
    QVERIFY(process.waitForFinished());
    QCOMPARE(process.exitStatus(), QProcess::CrashExit);
    QTRY_VERIFY(hasEnded(contentsOf(folder.path("id"))));
  }

  void theWordsReachTheEngineAsTheyAre() {
    const Folder folder;
    const QStringList words{"--help", "--version", "a b", "$HOME;*", ""};
    verify(QStringList{"--only", "spin"} + script(R"(printf '%s\n' "$@" >words)") + words,
           folder.path());
    const QStringList got = QString(contentsOf(folder.path("words"))).split('\n');
    QCOMPARE(got.mid(0, 5), words);
    QVERIFY(got.value(5).endsWith("/spin.json"));
    QVERIFY(!QFile::exists(got.value(5)));
    QCOMPARE(got.value(6).toInt(), rungNamed("spin").steps);
  }

  void badInputIsRefused() {
    const Folder folder;
    folder.write("main.js", "");
    const std::pair<QStringList, const char*> cases[] = {
        {{}, "give the command"},
        {{"--", "./no-such-engine"}, "no such program"},
        {{"--", "node main.js"}, "as a word of its own"},
        {{"--", "./main.js"}, "not executable"},
        {{"--only", "rset", "--", "true"}, "did you mean \"rest\""},
        {{"--only", "", "--", "true"}, "unknown rung"},
        {{"--time-limit", "0", "--", "true"}, "--time-limit"},
        {{"--list", "--", "true"}, "run no command"},
        {{"--scenes", "main.js"}, "cannot make this folder"}};
    for (const auto& [words, message] : cases) {
      const Outcome outcome = verify(words, folder.path());
      VERIFY_SAYS(outcome.err, message);
      QCOMPARE(outcome.out, "");
      QCOMPARE(outcome.exitCode, 2);
    }
  }

  void scenesAreWrittenOutButNoEditIsLost() {
    const Folder folder;
    for (int time = 0; time < 2; ++time)
      QCOMPARE(verify({"--scenes", folder.path("a/b")}).exitCode, 0);
    for (const Rung& rung : ladder()) {
      const QString name = QString::fromStdString(rung.name + ".json");
      QCOMPARE(contentsOf(folder.path("a/b/" + name)),
               contentsOf(sourcePath("resources/ladder/" + name)));
    }
    const QString mine = folder.write("hit.json", "mine");
    QCOMPARE(verify({"--scenes", folder.path()}).exitCode, 2);
    QCOMPARE(contentsOf(mine), "mine");
  }
};

QTEST_GUILESS_MAIN(VerifyTest)
#include "verify_test.moc"
