#include <QTest>
#include <numbers>

#include "course/lesson/glossary.h"
#include "course/lesson/lesson_reader.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "ui/lesson/lesson_files.h"

using namespace impulse;

namespace {

constexpr auto sampleFolder = "tests/data/formats/lesson-1";

}  // namespace

class LessonTest : public QObject {
  Q_OBJECT

 private slots:
  void format1OpensWholeAndPassesItsCheck() {
    const Lesson lesson = loadLesson(sourcePath(sampleFolder).toStdString());
    QCOMPARE(lesson.title, "Every block of format 1");
    QCOMPARE(lesson.pages.size(), 3);
    QVERIFY(lesson.part == "Samples" && lesson.cover == 1);
    const Page& square = lesson.pages[0];
    QCOMPARE(square.blocks.size(), 3);
    QCOMPARE(formulasOf(square).size(), 2);
    QCOMPARE(square.charts.at(0).scan->count, 7);
    QVERIFY(square.view.handles == (std::set{Handle::Points, Handle::Probe}));
    QCOMPARE(openActivity(square)->position(), 6);
    const Page& spring = lesson.pages[1];
    QCOMPARE(spring.blocks.size(), 4);
    QCOMPARE(spring.length.steps, 240);
    QCOMPARE(openActivity(spring)->position(), 2);
    QCOMPARE(checkLesson(lesson, formulaCheck(typesetter_)), std::vector<std::string>{});
  }

  void format1HasSweepsForksAndLinks() {
    const Page page = loadLesson(sourcePath(sampleFolder).toStdString()).pages.at(2);
    QVERIFY(page.view.handles == (std::set{Handle::Marks, Handle::Place, Handle::Turn}));
    QVERIFY(page.view.guides.size() == 2 && page.view.overlays.size() == 9);
    QCOMPARE(page.find<Prose>()->links.size(), 5);
    const std::unique_ptr<Activity> activity = openActivity(page);
    QCOMPARE(activity->lastPosition(), 30);
    QCOMPARE(activity->figure(page.charts[0]).at(0).series.size(), 2);
    // Each sweep finds half of what is missing from the weight of both balls.
    const Chart swept = activity->figure(page.charts[1]).at(0);
    const double weight = 2 * std::numbers::pi / 4 * 10 / 60;
    for (int i = 0; i < 3; ++i) {
      VERIFY_NEAR(swept.series.at(0).data.values.at(i), weight * (1 - std::pow(0.5, i + 1)), 1e-12);
      VERIFY_NEAR(swept.series.at(1).data.values.at(i), 0.0, 1e-12);
    }
    activity->set({{"hertz", Node::of(120)}});
    QCOMPARE(activity->lastPosition(), 60);
  }

  void aByteOrderMarkAndCrlfReadTheSame() {
    const Folder folder;
    const Lesson clean = loadLesson(sourcePath(sampleFolder).toStdString());
    copyLesson(clean, folder.path("copy").toStdString());
    for (const QString name : {"copy/lesson.md", "copy/balls.json"})
      folder.write(name, "\xEF\xBB\xBF" + contentsOf(folder.path(name)).replace("\n", "\r\n"));
    const Lesson saved = loadLesson(folder.path("copy").toStdString());
    QCOMPARE(saved.pages.size(), clean.pages.size());
    for (std::size_t i = 0; i < clean.pages.size(); ++i) {
      QCOMPARE(saved.pages[i].title, clean.pages[i].title);
      QVERIFY(proseOf(saved.pages[i]).at(0)->blocks == proseOf(clean.pages[i]).at(0)->blocks);
      QVERIFY(saved.pages[i].document.sameValue(clean.pages[i].document));
    }
  }

  void aLinkToAFileOutsideTheFolderIsRefused() {
    const Folder folder;
    copyLesson(loadLesson(sourcePath(sampleFolder).toStdString()),
               folder.path("copy").toStdString());
    QVERIFY(QFile::rename(folder.path("copy/spring.json"), folder.path("outside.json")));
    QVERIFY(QFile::link(folder.path("outside.json"), folder.path("copy/spring.json")));
    VERIFY_SAYS(refusalOf([&] { loadLesson(folder.path("copy").toStdString()); }),
                "is outside the lesson");
  }

  void theLessonFileMayBeALinkOnlyWithinItsFolder() {
    const Folder folder;
    const Lesson sample = loadLesson(sourcePath(sampleFolder).toStdString());
    copyLesson(sample, folder.path("copy").toStdString());
    QVERIFY(QFile::rename(folder.path("copy/lesson.md"), folder.path("copy/draft.md")));
    QVERIFY(QFile::link("draft.md", folder.path("copy/lesson.md")));
    QVERIFY(QFile::link("copy", folder.path("alias")));
    QCOMPARE(loadLesson(folder.path("alias").toStdString()).title, sample.title);
    QVERIFY(QFile::rename(folder.path("copy/draft.md"), folder.path("copy.md")));
    QVERIFY(QFile::link("../copy.md", folder.path("copy/draft.md")));
    for (const char* name : {"copy", "copy/lesson.md"})
      VERIFY_SAYS(refusalOf([&] { loadLesson(folder.path(name).toStdString()); }),
                  "lesson.md: this is a link to a file outside the lesson");
  }

  void aCopyWritesNothingOutsideItsFolder() {
    const Folder folder;
    copyLesson(loadLesson(sourcePath(sampleFolder).toStdString()),
               folder.path("copy").toStdString());
    QVERIFY(QFile::link("copy", folder.path("alias")));
    folder.write(
        "copy/lesson.md",
        contentsOf(folder.path("copy/lesson.md")).replace("file: spring", "file: ../alias/spring"));
    const Lesson lesson = loadLesson(folder.path("copy").toStdString());
    VERIFY_SAYS(refusalOf([&] { copyLesson(lesson, folder.path("new/copy").toStdString()); }),
                "its path inside the lesson");
    QVERIFY(!QFile::exists(folder.path("new")));
  }

  void everyLessonOfTheSeriesHasItsParts() {
    for (const std::string& folder : lessonFolders(std::string(builtInLessons))) {
      Lesson lesson = loadLesson(folder);
      // Progress goes by a page's title.
      for (const Page& page : lesson.pages) {
        QCOMPARE(std::ranges::count(lesson.pages, page.title, &Page::title), 1);
        QCOMPARE(page.title.starts_with("Write it: "), page.find<Exercise>() != nullptr);
      }
      // Exercises come on top of what it teaches.
      std::erase_if(lesson.pages,
                    [](const Page& page) { return page.find<Exercise>() != nullptr; });
      const auto some = [&](const auto& holds) { return std::ranges::any_of(lesson.pages, holds); };
      QVERIFY2(lesson.pages.size() >= 5 && lesson.pages.size() <= 12 && !lesson.part.empty(),
               folder.c_str());
      QVERIFY2(some([](const Page& page) { return page.find<Prediction>() != nullptr; }),
               folder.c_str());
      QVERIFY2(some([](const Page& page) { return !page.charts.empty(); }), folder.c_str());
      QVERIFY2(some([](const Page& page) {
                 return std::ranges::count(page.view.panels, Panel::Code) > 0;
               }),
               folder.c_str());
      const auto* challenge = lesson.pages.back().find<Challenge>();
      // Where the learner's engine runs, the ladder is the challenge.
      QVERIFY2(
          some([](const Page& page) { return page.offersYourEngine; }) ||
              (challenge != nullptr && challenge->hints.size() >= 2 && !challenge->wrong.empty()),
          folder.c_str());
      QVERIFY2(lesson.pages.back().find<Recap>() != nullptr, folder.c_str());
    }
  }

  void theGlossaryTypesetsAndNamesRealLessons() {
    for (const auto* list : {&glossary().terms, &glossary().symbols}) {
      for (const Definition& each : *list) {
        const auto check = [&] {
          builtInLesson(each.lesson);
          for (const Prose* prose : {&each.name, &each.meaning})
            std::ranges::for_each(prose->inserts, formulaCheck(typesetter_));
        };
        QCOMPARE(refusalOf(check), "(accepted)");
      }
    }
  }

  void aBrokenLessonIsRejectedWithPlaceAndCause_data() {
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* from, const char* to, const char* message) {
      QTest::newRow(message) << QString(from) << QString(to) << QString(message).replace('\'', '"');
    };
    row("format: 1", "format: 7", "lesson.md:2: this lesson has format 7");
    row("slop: 0.01", "slope: 0.01", "lesson.md:12: unknown key 'slope'; did you mean 'slop'?");
    row("density: 2", "density: [2", "not valid YAML");
    row("label: size", "label: size, or scale", "put text with a comma in single quotes");
    row("```slider", "```slide", "unknown block 'slide'");
    row("code: mass.centroid", "code: mass.center", "lesson.md:25: unknown code region");
    row("stage: signed_area", "stage: area",
        "lesson.md:22: there is no event 2 of the stage 'area'");
    row("[[polygon.mass", "[[polygon.mas",
        "lesson.md:42: in 'polygon.mas*1000', at character 1: unknown quantity 'polygon.mas'");
    row("\\area{A}", "\\areas{A}", "lesson.md:44: this formula does not typeset");
    row("s^2$$", "s^2", "lesson.md:44: this $$ has no closing $$");
    row("is: 4", "is: 8", "the engine gives 4");
    row("0.333", "0.334", "the text says 0.334, but the engine gives 0.333");
    row("{key: scale, label: size", "{key: scael, label: size", "unknown key 'scael'");
    row("at_most: 5}", "at_most: 500}", "met before the learner does anything");
    row("solution: {spring.frequency: 10}", "solution: {spring.frequency: 2}",
        "the solution misses the goal 'sag'");
    row("wrong: {warm_starting: false}", "wrong: {spring.frequency: 20}",
        "the wrong attempt meets the challenge");
    row("(term:impulse)", "(term:impuls)", "unknown term 'impuls'; did you mean 'impulse'?");
    row("(lesson:13)", "(lesson:31)", "unknown lesson '31'");
    row("(code:kernel.solve)", "(code:kernel.slove)", "unknown code region 'kernel.slove'");
    row("https://www.qt.io", "file:///etc/passwd",
        "a link goes to term:, lesson:, code:, drag: or https://");
    row("s^2$$", "\\require{html}$$", "this formula does not typeset");
    row("from 1995", "from 1996 kg", "lesson.md:134: nothing checks the number 1996");
    row("firm: 10}", "firm: 9}", "no control or handle on this page can set spring.frequency=10");
    row("place: kite", "place: kit", "the scene names no body 'kit'");
    row("cover: 2", "cover: 4", "lesson.md:6:");
    row("file: spring.json", "file: sprung.json", "there is no file 'sprung.json'");
    row("file: spring.json", "file: ../outside.json", "is outside the lesson");
  }
  void aBrokenLessonIsRejectedWithPlaceAndCause() {
    QFETCH(QString, from);
    QFETCH(QString, to);
    QFETCH(QString, message);
    const Folder folder;
    copyLesson(loadLesson(sourcePath(sampleFolder).toStdString()),
               folder.path("copy").toStdString());
    folder.write("outside.json", contentsOf(folder.path("copy/spring.json")));
    folder.write(
        "copy/lesson.md",
        QString(contentsOf(sourcePath(sampleFolder) + "/lesson.md")).replace(from, to).toUtf8());
    VERIFY_SAYS(
        refusalOf([&] {
          for (const std::string& problem : checkLesson(
                   loadLesson(folder.path("copy").toStdString()), formulaCheck(typesetter_)))
            throw InputError(problem);
        }),
        message);
  }

 private:
  Typesetter typesetter_;
};

QTEST_MAIN(LessonTest)
#include "lesson_test.moc"
