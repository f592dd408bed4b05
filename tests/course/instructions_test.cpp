#include <QTest>

#include "course/lesson/lesson_check.h"
#include "course/lesson/lesson_reader.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"

using namespace impulse;

class InstructionsTest : public QObject {
  Q_OBJECT

 private slots:
  void theCheckHoldsTheTextToTheHandles_data() {
    QTest::addColumn<QString>("keys");
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* keys, const char* text, const char* message) {
      QTest::addRow("%s: %s", keys, text)
          << QString(keys) << QString(text) << QString(message).replace('\'', '"');
    };
    row("drag: []", "[Move it](drag:crate).",
        "lesson.md:11: the text links to the handle 'crate', but this page has no such handle");
    row("place: crate", "[Turn it](drag:crate.angle).", "no such handle");
    row("place: crate", "[Drag it](drag:crat).", "no such handle");
    row("view: [[5, 5], [9, 9]]", "[Drag it](drag:crate).", "outside the page");
    row("place: [crate, pebble]", "[Drag the mark](drag:crate.mark).",
        "takes hold of something else");
    row("drag: []", "Look.\nThen **slide the crate** along.",
        "lesson.md:12: the text says 'slide the crate', but this page has no handle 'crate'");
    row("place: crate", "Drag and turn the crate.", "no handle 'crate.angle'");
    row("place: pebble", "Pull the big crate.", "no handle 'crate'");
    row("drag: []", "- Grab a box.", "no such handle");
    row("drag: bodies", "Now drag the anchor.", "no handle 'anchors'");
    row("",
        "Drag the crate.\n```predict\n{question: Where, measure: {quantity: crate.x, steps: 0}, "
        "answers: ["
        "{text: a, is: 0, correct: true, reply: a}, {text: b, is: 1, reply: b}]}\n```",
        "until the prediction is answered");

    row("place: crate", "Drag the crate, or [its mark](drag:crate.mark).", "");
    row("slide: crate", "Slide the crate.", "");
    row("turn: crate", "Turn the crate.", "");
    row("drag: []", "Drag slows the crate. Boxes slide the crate along, and turn the crate.", "");
    row("drag: []",
        "Drag the timeline. Turn up the wind. Slide a ruler. Turn the crate's motor on.", "");
    row("drag: []",
        "Slide the crate.\n```slider\n{key: crate.position.x, label: x of the crate, from: 0, to: "
        "1, step: 0.1}\n```",
        "");
  }
  void theCheckHoldsTheTextToTheHandles() {
    QFETCH(QString, keys);
    QFETCH(QString, text);
    QFETCH(QString, message);
    const Folder folder;
    // The pebble lies on the crate's mark.
    folder.write("yard.json", R"({"bodies": [
      {"id": "crate", "position": [0, 0], "mark": [2, 0], "shapes": [{"box": [1, 1]}]},
      {"id": "pebble", "position": [2, 0], "shapes": [{"circle": 0.02}]}]})");
    const QString view = keys.startsWith("view") ? "" : "view: [[-3, -3], [3, 3]]";
    folder.write(
        "lesson.md",
        QString(
            "---\ntitle: Yard\n---\n# Page\n```scene\nfile: yard.json\nsteps: 1\n%1\n%2\n```\n%3\n")
            .arg(view, keys, text)
            .toUtf8());
    const std::vector<std::string> problems = checkLesson(
        loadLesson(folder.path("lesson.md").toStdString()), [](const Insert&) {}, Syllabus());
    if (message.isEmpty()) {
      QCOMPARE(problems, std::vector<std::string>{});
      return;
    }
    QCOMPARE(problems.size(), 1);
    VERIFY_SAYS(QString::fromStdString(problems.front()), message);
  }
};

QTEST_MAIN(InstructionsTest)
#include "instructions_test.moc"
