#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QTest>
#include <QXmlStreamReader>

#include "course/lesson/lesson_check.h"
#include "course/lesson/lesson_reader.h"
#include "course/lesson/prose_html.h"
#include "course/lesson/search.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

constexpr auto sampleFolder = "tests/data/formats/lesson-1-markdown";
constexpr auto ballPage = "# Ball\n\n```scene\n{file: ball.json}\n```\n\n";

QString html(const Prose& prose) {
  return QString::fromStdString(htmlOf(
      prose, {[](const Insert& each) { return "{" + escapedHtml(each.tex) + "}"; },
              [](const Insert& each) { return "{" + escapedHtml(each.numbers[0].quantity) + "}"; },
              [](const Link& each) { return each.target; },
              [](const LessonPicture& each) { return each.name; }}));
}

QByteArray pictureBytes(QSize size, const char* format = "png") {
  QImage image(size, QImage::Format_Mono);
  image.fill(0);
  QBuffer buffer;
  image.save(&buffer, format);
  return buffer.data();
}

// A lesson whose text starts on line 5.
struct Draft : Folder {
  Draft() {
    QDir(path()).mkdir("lesson");
    write("lesson/ball.json", R"({"bodies": [
      {"id": "post", "type": "static", "shapes": [{"circle": 0.1}]},
      {"id": "ball", "position": [3, 4], "shapes": [{"circle": 0.2}]}],
      "joints": [{"id": "rope", "type": "max_distance", "bodies": ["post", "ball"]}]})");
    write("lesson/my dot.png", pictureBytes({4, 2}));
  }

  Lesson read(const QString& text) const {
    write("lesson/lesson.md", ("---\nformat: 1\ntitle: Draft\n---\n" + text).toUtf8());
    return loadLesson(path("lesson").toStdString());
  }

  QString verdict(const QString& text) const {
    return refusalOf([&] {
      for (const std::string& problem : checkLesson(read(text), [](const Insert&) {}, {}))
        throw InputError(problem);
    });
  }
};

}  // namespace

class MarkdownTest : public QObject {
  Q_OBJECT

 private slots:
  void textReadsAsCommonMark_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* text, const char* expected) {
      QTest::newRow(text) << QString(text) << QString(expected).replace('\'', '"');
    };
    row("[a](https://b.org/c_(d) \"e\")", "<p><a href='https://b.org/c_(d)' title='e'>a</a></p>");
    row("[a](<https://b.org/c)d>)", "<p><a href='https://b.org/c)d'>a</a></p>");
    row("[a](https://b.org/$c) $d$", "<p><a href='https://b.org/$c'>a</a> {d}</p>");
    row("<https://a.org/$b_c_>", "<p><a href='https://a.org/$b_c_'>https://a.org/$b_c_</a></p>");
    row("<a@b.org>", "<p><a href='mailto:a@b.org'>a@b.org</a></p>");
    row("[A][] [a]\n\n[a]: https://b.org",
        "<p><a href='https://b.org'>A</a> <a href='https://b.org'>a</a></p>");
    row("[a][b]\n[b]: https://c.org", "<p><a href='https://c.org'>a</a></p>");
    row("[m](term:effective\nmass)", "<p><a href='effective mass'>m</a></p>");
    row("[**a** b](term)", "<p><a href='a b'><strong>a</strong> b</a></p>");
    row("$a*b_c$ and $d*e_f$", "<p>{a*b_c} and {d*e_f}</p>");
    row("2$\\pi$r", "<p>2{\\pi}r</p>");
    row("[[a.x*2]](m) [[a.y*2]]", "<p>{a.x*2}(m) {a.y*2}</p>");
    row("a $$b\n- c\n=\n$$ d", "<p>a </p><p>{b\n- c\n=\n}</p><p> d</p>");
    row("`$a` \\$ ``b`[[c]]``", "<p><code>$a</code> $ <code>b`[[c]]</code></p>");
    row("```c\n#if $a < 1\n```", "<pre><code>#if $a &lt; 1</code></pre>");
    row("    $a", "<pre><code>$a</code></pre>");
    row("    cp $a $b/$c; d = [[1, 2]]", "<pre><code>cp $a $b/$c; d = [[1, 2]]</code></pre>");
    row("a\n\n    $$b$$\n\nc", "<p>a</p><p>{b}</p><p>c</p>");
    row("    x = [[a.x:2]]\n\ty = $b$", "<p>x = {a.x}<br>y = {b}</p>");
    row("[1]\n\n[1]: book.pdf", "<p>1</p>");
    row("| a |\n|--:|\n| $|b|$ |",
        "<table><tr><th align='right'>a</th></tr><tr><td align='right'>{|b|}</td></tr></table>");
    row("a\n|b|\n|-|\n|-|",
        "<p>a</p><table><tr><th align='left'>b</th></tr><tr><td>-</td></tr></table>");
    row("```\n|b|\n|-|\n```", "<pre><code>|b|\n|-|</code></pre>");
    row("##\u00a0a", "<h2>a</h2>");
    row("3. a\n   - b", "<ol start='3'><li>a<ul><li>b</li></ul></li></ol>");
    row("&copy; &#65; &amp;lt; &nope;", "<p>© A &amp;lt; &amp;nope;</p>");
    row("<script>a</script>", "<p>&lt;script&gt;a&lt;/script&gt;</p>");
    row("vector<std::string>", "<p>vector&lt;std::string&gt;</p>");
    row("<javascript:a()>", "<p>&lt;javascript:a()&gt;</p>");
    row("[a](https://b.org/\\\"c 'd\"e')",
        "<p><a href='https://b.org/&quot;c' title='d&quot;e'>a</a></p>");
    row("[a](show:window)[b](show:paper)[c](show:always)", "<p>ac</p>");
  }
  void textReadsAsCommonMark() {
    QFETCH(QString, text);
    QFETCH(QString, expected);
    QCOMPARE(html(readProse(text.toStdString(), {})), expected);
  }

  void noTextBecomesATagOrAnAttribute() {
    const QStringList parts{"<b>",
                            "<img src=x>",
                            "\"",
                            "'",
                            "&",
                            "&#60;",
                            "&#xe000;",
                            "\ue000",
                            "[",
                            "](https://a\"b)",
                            "](term 'x\"y')",
                            "![",
                            "*",
                            "**",
                            "`",
                            "$a<b$",
                            "$$c$$",
                            "\\",
                            "\n",
                            "\n\n",
                            "- ",
                            "> ",
                            "|",
                            "\n|-|\n",
                            "~~~",
                            "7",
                            " "};
    const QStringList tags{"all", "p",     "h2", "pre", "code", "hr", "br",     "blockquote", "ul",
                           "li",  "table", "tr", "th",  "td",   "em", "strong", "a"};
    Dice dice(1);
    int accepted = 0;
    for (int i = 0; i < 3000; ++i) {
      QString text;
      for (int j = 0; j < 12; ++j) text += parts[dice.below(static_cast<int>(parts.size()))];
      QString page;
      if (refusalOf([&] { page = html(readProse(text.toStdString(), {})); }) != "(accepted)")
        continue;
      ++accepted;
      QXmlStreamReader xml("<all>" + page.replace("<br>", "<br/>").replace("<hr>", "<hr/>") +
                           "</all>");
      while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        QVERIFY2(tags.contains(xml.name()), qPrintable(text));
        for (const QXmlStreamAttribute& each : xml.attributes())
          QVERIFY2(QStringList({"href", "title", "align"}).contains(each.name()), qPrintable(text));
      }
      QVERIFY2(!xml.hasError(), qPrintable(text));
    }
    QVERIFY(accepted > 1500);
  }

  void theSampleOpensWholeAndPassesItsCheck() {
    const Lesson lesson = loadLesson(sourcePath(sampleFolder).toStdString());
    QCOMPARE(lesson.pages.size(), 2);
    QVERIFY(!lesson.pages[0].hasSubject() && lesson.cover == 1);
    const Prose& text = *lesson.pages[0].find<Prose>();
    QCOMPARE(text.links.size(), 4);
    QCOMPARE(text.links[2].target, "kernel.solve");
    QCOMPARE(text.links[2].origin.line, 11);
    QCOMPARE(text.inserts.size(), 4);
    QCOMPARE(text.pictures.at(0).description, "A thrown ball follows an arc");
    QCOMPARE(text.pictures[0].file->width, 600);
    const Prose& question = lesson.pages[1].find<Prediction>()->question;
    QCOMPARE(question.links.at(0).target, "kernel.solve");
    QVERIFY(question.pictures.at(0).file == text.pictures[0].file);
    QCOMPARE(checkLesson(lesson, [](const Insert&) {}, {}), std::vector<std::string>{});
    for (const char* words : {"semi-implicit grows", "thrown ball", "range"})
      QCOMPARE(searchLessons(std::span(&lesson, 1), words).at(0).page, 0);
  }

  void aCopyHasThePictures() {
    const Folder folder;
    copyLesson(loadLesson(sourcePath(sampleFolder).toStdString()),
               folder.path("copy").toStdString());
    QCOMPARE(contentsOf(folder.path("copy/arc.png")),
             contentsOf(sourcePath(sampleFolder) + "/arc.png"));
  }

  void aFenceMayShowABlockOrATitle() {
    const Lesson lesson = Draft().read(
        "# A *b*\n\n````md\n# B\n```scene\n```\n````\n\n~~~chart\n~~~\t\n\n```\n\n# "
        "C\n```\n\n```scheme\n```\n");
    QCOMPARE(lesson.pages.size(), 1);
    QCOMPARE(lesson.pages[0].title, "A *b*");
    QCOMPARE(lesson.pages[0].find<Prose>()->blocks.size(), 4);
  }

  // Format 1 took out formulas and live numbers wherever they stood, but between backticks.
  void noFormulaNumberOrPageOfFormat1IsLost() {
    const QStringList starts{"", "", " ", "- ", "  - ", "1. ", "> ", "## ", "    ", "\t", "| "};
    const QStringList inserts{"$a_b$",    "$|a|*b$",    "$$a\n- b$$",         "$a<b$",
                              "$[a](b)$", "[[ball.x]]", "**[[ball.y*2:1]]**", "[$a$](lesson:01)"};
    const QStringList others{"word", "*a*", "a_b", "<b>", "[a]", "|",
                             "\\*",  "&",   "(a)", "===", "!"};
    Dice dice(2);
    const auto any = [&](const QStringList& all) {
      return all[dice.below(static_cast<int>(all.size()))];
    };
    const Draft draft;
    for (int round = 0; round < 300; ++round) {
      QString text;
      for (int page = 0; page < 2; ++page) {
        text += ballPage;
        for (int line = 0; line < 4; ++line)
          text += any(starts) + any(others) + ' ' + any(inserts) + ' ' + any(others) +
                  any({"\n", "\n\n", "  \n"});
      }
      Lesson lesson;
      QVERIFY2(refusalOf([&] { lesson = draft.read(text); }) == "(accepted)", qPrintable(text));
      QCOMPARE(lesson.pages.size(), 2);
      for (const Page& page : lesson.pages)
        QVERIFY2(page.find<Prose>()->inserts.size() == 4, qPrintable(text));
    }
  }

  void aBlockMayEndWithAnIndentedFence() {
    const Lesson lesson = Draft().read("# A\n\n```scene\nfile: ball.json\n      ```\n\n# B\n\nb");
    QCOMPARE(lesson.pages.size(), 2);
    QVERIFY(lesson.pages[0].hasSubject());
  }

  void aMistakeIsNamedWithItsLine_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("message");
    const auto row = [](const QString& text, const char* message) {
      QTest::newRow(message) << text << QString(message).replace('\'', '"');
    };
    row("a\n# A", "lesson.md:5: this is before the first page");
    row("# A\n\n```js\na\n\n# B\n", "lesson.md:7: this block has no closing ```");
    row("# A\n\n\n```js\na\n\n```scene\n{}\n```\n", "lesson.md:8: this block has no closing ```");
    row("# A\n~~~\n\na", "lesson.md:6: this block has no closing ~~~");
    row("# A\n```sceen\n```", "lesson.md:6: unknown block 'sceen'; did you mean 'scene'?");
    row("# A\n```Scene\n```", "lesson.md:6: unknown block 'Scene'");
    row("# A\n```chart\n{plot: a.x}\n```",
        "lesson.md:5: this page has no polygon or scene block for its chart");
    row("# A\n[[a.x]]", "no polygon or scene block for its live numbers");
    row("# A\n$$a\nb$$\n\n- c\n- $5", "lesson.md:10: this $ has no closing $");
    row("# A\n$a\nb$ c\n[d](javascript:e)", "lesson.md:8: a link goes to");
    row("# A\n\n[a][b]\n\n# B\n\n[b]: file:///c", "lesson.md:7: a link goes to");
    row("# A\n[a](show:screen)", "lesson.md:6: unknown place 'screen'");
    row("# A\n" + QString(40, '>') + "a", "nest at most 32 deep");
    row("# A\n| a |\n|---|\n| b |\n| 37 |", "lesson.md:9: nothing checks the number 37");
    row("# A\n| a |\n|-|\n| b \\| `c` |\n| d | e |", "lesson.md:9: this row has more cells");
    row("# A\na\n![](no.png)", "lesson.md:7: there is no file 'no.png'");
    row("# A\n![a](../out.png)", "lesson.md:6: '../out.png' is outside the lesson");
    row("# A\n![a](link.png)", "lesson.md:6: 'link.png' is outside the lesson");
    row("# A\n![a](ball.json)", "lesson.md:6: 'ball.json' is not a PNG, JPEG or GIF");
    row("# A\n![a](cut.png)", "lesson.md:6: the picture 'cut.png' is damaged");
    row("# A\n![a](wide.png)", "lesson.md:6: 'wide.png' has 9000 × 1 pixels");
    row("# A\n![a](https://example.org/a.png)", "lesson.md:6: a lesson fetches nothing");
    row("# A\n" + QString("![a](my%20dot.png)\n").repeated(101),
        "lesson.md:106: a lesson shows at most 100");
    row(ballPage + QString("```slider\n{key: rope.beta, label: a, from: 0, to: 1, step: 0.1}\n```"),
        "lesson.md:12: 'rope.beta' has no default");
  }
  void aMistakeIsNamedWithItsLine() {
    QFETCH(QString, text);
    QFETCH(QString, message);
    const Draft draft;
    QVERIFY(
        QFile::link(draft.write("out.png", pictureBytes({1, 1})), draft.path("lesson/link.png")));
    draft.write("lesson/cut.png", contentsOf(sourcePath(sampleFolder) + "/arc.png").left(400));
    draft.write("lesson/wide.png", pictureBytes({9000, 1}));
    VERIFY_SAYS(draft.verdict(text), message);
  }

  void aPictureIsFoundByAnyFormOfItsName() {
    const Draft draft;
    draft.write("lesson/photo.png", pictureBytes({3, 5}, "jpeg"));
    const Lesson lesson = draft.read(
        "# A\n![a](my dot.png) ![b](<my dot.png>) ![c][d] ![e](./photo.png)\n\n[d]: my%20dot.png");
    const std::vector<LessonPicture>& pictures = lesson.pages[0].find<Prose>()->pictures;
    QCOMPARE(pictures.size(), 4);
    QVERIFY(pictures[0].file == pictures[1].file && pictures[1].file == pictures[2].file);
    QCOMPARE(pictures[3].file->format, "jpeg");
    QCOMPARE(lesson.files.size(), 3);
  }

  void yearsAndDatesAreNoMeasurements() {
    const Draft draft;
    for (const char* text :
         {"In 1687, Newton", "(Catto 2005)", "the 1990s", "1642–1727", "2026/27", "due 2027-03-15",
          "15/03/2027", "15.03.2027", "March 15, 2027", "15th of March", "Oct. 21 at 23:59",
          "the 17th century", "Figure 12 in chapter 3.2", "12. a", "see https://a.org/37"})
      QCOMPARE(draft.verdict(QString("# A\n") + text), "(accepted)");
    for (const char* text :
         {"2000 kg", "a 2000-kg car", "1800 steps", "1999.5", "12000", "x = 2000", "$2000$",
          "2000%", "1950 N·s", "it may 25", "37 marches", "2400"})
      VERIFY_SAYS(draft.verdict(QString("# A\n") + text), "nothing checks the number");
  }

  void aControlStartsAtItsKeysDefault() {
    const Draft draft;
    const auto scene = openActivity(draft.read(ballPage).pages[0]);
    const auto polygon = openActivity(
        draft.read("# A\n```polygon\n{points: [[0, 0], [1, 0], [0, 1]]}\n```").pages[0]);
    for (const auto& [key, value] : {std::pair{"iterations", 10.0},
                                     {"gravity.y", -10},
                                     {"settings.hertz", 60},
                                     {"warm_starting", 1},
                                     {"ball.friction", 0.2},
                                     {"ball.velocity.x", 0},
                                     {"ball.angle", 0},
                                     {"rope.frequency", 15},
                                     {"rope.length", 5}})
      QCOMPARE(scene->setting(key).value().number, value);
    for (const auto& [key, value] : {std::pair{"solver", "sequential_impulses"},
                                     {"order", "creation"},
                                     {"rope.method", "predictive"},
                                     {"ball.type", "dynamic"}})
      QCOMPARE(scene->setting(key).value().text, value);
    for (const auto& [key, value] : {std::pair{"slop", 0.005}, {"scale", 1}, {"offset.x", 0}})
      QCOMPARE(polygon->setting(key).value().number, value);
    QCOMPARE(
        draft.verdict(ballPage +
                      QString("```slider\n{key: ball.restitution, label: a, from: 0, "
                              "to: 1, step: 0.1}\n```\n```choice\n{key: sleeping, label: b}\n```")),
        "(accepted)");
  }
};

QTEST_MAIN(MarkdownTest)
#include "markdown_test.moc"
