#include "course/lesson/paper.h"

#include <QRegularExpression>
#include <QTest>

#include "course/lesson/lesson_reader.h"
#include "course/lesson/prose_html.h"

using namespace impulse;

namespace {

// The text with a "§" for each formula, live number and link.
QString textOf(const Prose& prose) {
  static const QRegularExpression tags("<[^>]*>");
  const auto mark = [](const auto& /*part*/) { return "§"; };
  return QString::fromStdString(htmlOf(prose, {mark, mark, mark, mark}))
      .replace("<a ", "§<a ")
      .replace("</p>", " ")
      .replace("</li>", " ")
      .remove(tags)
      .simplified();
}

QStringList physicsIn(const QString& text) {
  static const QRegularExpression pattern(R"(§|(?<![\w+.])\d[\d.]*\d|(?<![\w+.])\d)");
  QStringList all;
  for (auto matches = pattern.globalMatch(text); matches.hasNext();)
    all << matches.next().captured();
  return all;
}

}  // namespace

class PaperTest : public QObject {
  Q_OBJECT

 private slots:
  void talkOfTheWindowGoesAndTheRestStays_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* text, const char* expected = nullptr) {
      QTest::newRow(text) << QString(text) << QString(expected != nullptr ? expected : text);
    };
    row("It falls. Press **Space**. It lands.", "It falls. It lands.");
    row("**Press →.** It lands.", "It lands.");
    row("Press **Space**: the ghost overshoots by 157 mm.", "The ghost overshoots by 157 mm.");
    row("Press **→** to turn the edge.", "Next, turn the edge.");
    row("Press **→** to see one, which is kept, and **←** to return.",
        "Next, see one, which is kept.");
    row("**Slide it**, and press the **Home** key, then **Space**, to play.", "Slide it.");
    row("Raise it, or press **→** twice to see $C$.", "Raise it, or step on twice to see §.");
    row("The panel draws both totals.", "The program draws both totals.");
    row("- **Space** pauses, and plays again.\n- It falls.", "It falls.");
    row("Choose **File › Save**.", "");
    row("[Pull it.](show:window) [Draw it.](show:paper)", "Draw it.");
    row("[The panel swings.](show:always)", "The panel swings.");
    row("| a |\n|-|\n| Press **Space** |", "aPress Space");
    row("It falls. Then **click the chart**.", "It falls.");
    row("It falls. <!-- It is *5* m. --> It lands.", "It falls. It lands.");
    row("It falls.\n\n<!--\n\nIt is 5 m.\n\n-->\n\nIt lands.", "It falls. It lands.");
    row("It falls <!-- and lands.", "It falls &lt;!-- and lands.");
    row("The arrow ← means becomes.");
    row("A heavier block presses harder. Press down on it, and it grips.");
    row("The key idea is that space is flat. Space is flat.");
    row("A solar panel turns. The ratchet makes a click.");
    row("The ball clears the window, so v → 0.");
    row("Press A against B, and they touch.");
  }
  void talkOfTheWindowGoesAndTheRestStays() {
    QFETCH(QString, text);
    QFETCH(QString, expected);
    QCOMPARE(textOf(onPaper(readProse(text.toStdString(), {}))), expected);
  }

  void eachChangeIsReportedWithItsLine() {
    std::vector<Rewording> changes;
    onPaper(readProse("It falls.\nPress **Space**.\n\nThe panel shows it.", Origin("a.md", 5)),
            &changes);
    QCOMPARE(changes.size(), 2);
    QVERIFY(changes[0].origin.line == 6 && changes[0].from == "Press Space." &&
            changes[0].to.empty());
    QVERIFY(changes[1].origin.line == 8 && changes[1].to == "The program shows it.");
  }

  void noBuiltInLessonSpeaksOfKeysOrPanelsOrLosesANumber() {
    static const QRegularExpression talk(
        R"(›|\b(?:Space|Home|Ctrl)\b|(?i:\bpress (?:→|the \w+ key|[A-Z]\b)|\bclick|\bkeys?\b(?! idea)|)"
        R"(\bpane\b|\bpanels?\b|\binspector|\bbuttons?\b|\bmenu\b|\btabs?\b)|(?:with|and|then|ress) [←→])");
    QStringList faults;
    for (const std::string& folder : lessonFolders(std::string(builtInLessons))) {
      for (const Page& page : loadLesson(folder).pages) {
        for (const Prose* prose : proseOf(page)) {
          const QString printed = textOf(onPaper(*prose));
          const bool marked = prose->source.find("](show:") != std::string::npos;
          if (printed.contains(talk) ||
              (!marked && physicsIn(printed) != physicsIn(textOf(*prose))))
            faults << QString::fromStdString(prose->origin.say("")) + printed;
        }
      }
    }
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
  }
};

QTEST_MAIN(PaperTest)
#include "paper_test.moc"
