// What pages say beside their text: captions, the inspector's symbols, legends and goals.

#include <QRegularExpression>
#include <QTest>
#include <cmath>

#include "course/lesson/glossary.h"
#include "course/lesson/lesson_check.h"
#include "course/lesson/lesson_reader.h"
#include "lab/explain/explanation.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

// A ball of 1 kg falls from rest; or, at y = 0.5, stands on the ground.
Lesson lessonWith(const Folder& folder, const QByteArray& scene, const QByteArray& rest = {},
                  const QByteArray& front = {}) {
  folder.write("a.json", R"({"bodies": [
    {"id": "ground", "type": "static", "position": [0, -1], "shapes": [{"box": [9, 2]}]},
    {"id": "ball", "position": [0, 9], "shapes": [{"box": [1, 1]}]}]})");
  return loadLesson(folder
                        .write("lesson.md", "---\nformat: 1\ntitle: T\n" + front +
                                                "---\n# One\n```scene\n{file: a.json, " + scene +
                                                "}\n```\n" + rest)
                        .toStdString());
}

QByteArray captionBlock(const QByteArray& text) {
  return "```caption\n" + text + "\n```\n";
}

QString allOf(const Explanation& explanation) {
  std::string text = explanation.title + "\n" + explanation.caption;
  for (const MathLine& line : explanation.math) text += "\n" + line.tex;
  return QString::fromStdString(text);
}

// The lesson that the glossary says introduces a symbol.
int lessonOf(const std::string& tex) {
  const auto found = std::ranges::find(glossary().symbols, "$" + tex + "$",
                                       [](const Definition& each) { return each.name.source; });
  return found != glossary().symbols.end() ? std::stoi(found->lesson) : 0;
}

Overrides anySettingOf(const Page& page, Dice& dice) {
  Overrides changes;
  for (const Block& block : page.blocks) {
    if (const auto* slider = std::get_if<Slider>(&block)) {
      const int notches = static_cast<int>(std::lround((slider->to - slider->from) / slider->step));
      for (const Override& change :
           slider->binding.setTo(slider->from + slider->step * dice.below(notches + 1)))
        changes.push_back(change);
    } else if (const auto* choice = std::get_if<Choice>(&block)) {
      const int options = static_cast<int>(choice->options.size());
      changes.push_back({choice->key, options == 0 ? Node::ofFlag(dice.flip())
                                                   : choice->options[dice.below(options)].second});
    }
  }
  return changes;
}

void addRowForEveryLesson() {
  QTest::addColumn<QString>("folder");
  for (const std::string& folder : lessonFolders(std::string(builtInLessons)))
    QTest::newRow(folder.substr(folder.rfind('/') + 1).c_str()) << QString::fromStdString(folder);
}

}  // namespace

class PageWordsTest : public QObject {
  Q_OBJECT

 private slots:
  void aCaptionHasLiveNumbersBetweenFramesAndYieldsToEvents() {
    const Folder folder;
    Workspace workspace = workspaceOf(
        lessonWith(folder, "at: {frame: 6}",
                   captionBlock("**The fall.** It has [[ball.vy:2]] m/s\nafter {} \\$ <b>."))
            .pages[0]);
    QCOMPARE(allOf(captionOf(workspace)), "The fall\nIt has −1.00 m/s after {} $ <b>.");
    QCOMPARE(explain(workspace).title, "Body");
    workspace.activity().goTo({7, "gravity", 1, {}});
    QCOMPARE(captionOf(workspace).title, "Gravity and forces");
  }

  void aPageWithNoCaptionDescribesOnlyWhatItSelects() {
    const Folder folder;
    QCOMPARE(captionOf(workspaceOf(lessonWith(folder, "steps: 9").pages[0])).caption, "");
    QCOMPARE(captionOf(workspaceOf(lessonWith(folder, "select: ball").pages[0])).caption,
             "“ball” is at rest.");
  }

  void badWordsAreRefusedWithPlaceAndCause() {
    const Folder folder;
    const auto refusal = [&](const QByteArray& rest, const QByteArray& front = {}) {
      return refusalOf([&] { resolvePage(lessonWith(folder, "steps: 9", rest, front).pages[0]); });
    };
    VERIFY_SAYS(refusal(captionBlock("No title.")), "lesson.md:10: a caption looks like");
    VERIFY_SAYS(refusal(captionBlock("**A.** $x$")), "no formula or link");
    VERIFY_SAYS(refusal(captionBlock("**A.** [[ball.vz]]")), "unknown quantity");
    VERIFY_SAYS(refusal(captionBlock("**A.** b") + captionBlock("**A.** c")), "has one caption");
    VERIFY_SAYS(refusal("", "untaught: gama\n"), "gamma");
    VERIFY_SAYS(refusal("", "retitled: {Old: Two}\n"), "lesson.md:4: no page is titled");
    VERIFY_SAYS(refusal("", "retitled: {One: One}\n"), "is still titled");
  }

  // A formula without its bias would be wrong, unless that is 0.
  void anUntaughtBiasIsLeftOutOnlyWhileItIsZero() {
    const Folder folder;
    for (const auto& [y, shown] : {std::pair{"0.495", false}, {"0.4", true}}) {
      const QByteArray scene =
          QByteArray("at: {frame: 1, stage: impulse}, set: {ball.position.y: ") + y + "}";
      const Page page = lessonWith(folder, scene, {}, "untaught: b\n").pages[0];
      QCOMPARE(allOf(explain(workspaceOf(page))).contains(R"(\bias{b})"), shown);
    }
  }

  void noSymbolComesBeforeItsLesson_data() { addRowForEveryLesson(); }
  void noSymbolComesBeforeItsLesson() {
    QFETCH(QString, folder);
    const Lesson lesson = loadLesson(folder.toStdString());
    QStringList patterns;
    for (const auto& [tex, pattern] : {std::pair{"J", R"(\bJ\b(?!v)|Jacobian)"},
                                       {R"(\bias{b})", R"(\\bias\{b\})"},
                                       {R"(\bias{\beta})", R"(\\beta|β)"},
                                       {R"(\soft{\gamma})", R"(\\gamma|γ)"}}) {
      QVERIFY(lessonOf(tex) > 0);
      if (lessonOf(tex) > lesson.number()) patterns << pattern;
    }
    const QRegularExpression untaught(patterns.join('|'));
    for (const Page& page : lesson.pages) {
      if (patterns.empty() || page.subject != Setup::Subject::Scene) continue;
      Workspace workspace = workspaceOf(page);
      workspace.view.locked = false;
      for (int stage = 0; stage < 60; ++stage) {
        const QString said = allOf(explain(workspace));
        QVERIFY2(!said.contains(untaught), (page.title + ": " + said.toStdString()).c_str());
        workspace.activity().step(Stride::Event, 1);
      }
    }
  }

  void aCaptionHasAllItsNumbers_data() { addRowForEveryLesson(); }
  void aCaptionHasAllItsNumbers() {
    QFETCH(QString, folder);
    for (const Page& page : loadLesson(folder.toStdString()).pages) {
      if (!page.view.caption) continue;
      const std::unique_ptr<Activity> activity = openActivity(page);
      for (int frame = 0; frame < 3; ++frame) {
        activity->step(Stride::Frame, 1);
        for (const LiveNumber& number : page.view.caption->numbers)
          QVERIFY2(std::isfinite(activity->value(number.quantity)), page.title.c_str());
      }
    }
  }

  void legendsAreWords_data() { addRowForEveryLesson(); }
  void legendsAreWords() {
    QFETCH(QString, folder);
    const QRegularExpression raw(R"([a-z\d]\.[a-z]|_)");
    for (const Page& page : loadLesson(folder.toStdString()).pages) {
      const std::unique_ptr<Activity> activity = openActivity(page);
      for (ChartSpec spec : page.charts) {
        if (spec.scan) spec.scan->count = 2;
        for (const Chart& chart : activity->figure(spec)) {
          std::string words = chart.title + "; " + chart.x.label + "; " + chart.y.label;
          for (const Series& series : chart.series) words += "; " + series.label;
          QVERIFY2(!QString::fromStdString(words).contains(raw), words.c_str());
        }
      }
    }
  }

  void aChallengeIsSeldomMetByChance_data() { addRowForEveryLesson(); }
  void aChallengeIsSeldomMetByChance() {
    QFETCH(QString, folder);
    constexpr int tries = 50;
    Dice dice(1);
    for (const Page& page : loadLesson(folder.toStdString()).pages) {
      const auto* challenge = page.find<Challenge>();
      if (challenge == nullptr) continue;
      int met = 0;
      for (int i = 0; i < tries; ++i) {
        const std::unique_ptr<Activity> activity = openActivity(page);
        activity->set(anySettingOf(page, dice));
        met += isMet(*challenge, *activity) ? 1 : 0;
      }
      QVERIFY2(met <= tries / 5, say("{}: {} of {}", {page.title, met, tries}).c_str());
    }
  }
};

QTEST_MAIN(PageWordsTest)
#include "page_words_test.moc"
