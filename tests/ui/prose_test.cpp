#include <QPainter>
#include <QTest>

#include "course/lesson/lesson_reader.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "ui/lesson/prose_document.h"
#include "ui/theme/theme.h"

using namespace impulse;

namespace {

constexpr int paneWidth = 300;

Prose proseFrom(const char* text) {
  return readProse(text, Origin("lesson.md").at(7));
}

}  // namespace

class ProseTest : public QObject {
  Q_OBJECT

 private slots:
  void everyKindOfLinkCanBeClicked() {
    ProseDocument text(proseFrom("[a](https://a.org/b_(c)), <https://d.org/_e_>, [this][r].\n\n"
                                 "[r]: https://f.org"),
                       typesetter_);
    text.update(*activity_);
    QCOMPARE(text.plainText(), "a, https://d.org/_e_, this.");
    text.heightFor(paneWidth);
    QStringList targets;
    for (int x = 0; x < paneWidth; ++x) {
      if (const int link = text.linkAt(QPointF(x, 12)); link != none)
        targets << QString::fromStdString(text.prose().links[link].target);
    }
    targets.removeDuplicates();
    QCOMPARE(targets, (QStringList{"https://a.org/b_(c)", "https://d.org/_e_", "https://f.org"}));
  }

  void codeAndTablesReadAsWritten() {
    ProseDocument text(proseFrom("`vec![1, 2]` ![a](term)\n\n| b | c |\n|---|---|\n| d | e |"),
                       typesetter_);
    text.update(*activity_);
    QCOMPARE(text.plainText().simplified(), "vec![1, 2] !a b c d e");
  }

  void aPictureShrinksToFitAndLiesOnWhite() {
    const Lesson lesson =
        loadLesson(sourcePath("tests/data/formats/lesson-1-markdown").toStdString());
    Prose prose = *lesson.pages[0].find<Prose>();
    prose.blocks = {prose.blocks.at(1)};
    const Theme::ForPaper dark(Theme::dark());
    ProseDocument text(prose, typesetter_);
    text.update(*activity_);
    QCOMPARE(text.spokenText(), "A thrown ball follows an arc");
    // The file has 600 × 240 pixels, and a clear ground.
    VERIFY_NEAR(text.heightFor(900), 240.0, 10);
    VERIFY_NEAR(text.heightFor(paneWidth), 120.0, 10);
    QImage image(paneWidth, 130, QImage::Format_RGB32);
    image.fill(Qt::red);
    QPainter painter(&image);
    text.paint(painter);
    painter.end();
    QCOMPARE(image.pixelColor(paneWidth - 5, 60), QColor(Qt::white));
    QCOMPARE(image.pixelColor(paneWidth / 2, 20), QColor(Qt::black));
  }

  void escapesAndBracketsInAFormulaAreNotItsEnds() {
    const Prose prose = proseFrom(R"($\$5 \# \left[[[a.x]] \\[[a.y]]\right]$)");
    QCOMPARE(prose.inserts.size(), 1);
    QCOMPARE(prose.inserts[0].tex, R"(\$5 \# \left[# \\ #\right])");
    QCOMPARE(prose.inserts[0].numbers.at(0).quantity, "a.x");
  }

  void aLargeFormulaInALineIsWhollyShown() {
    for (const char* source : {R"($\rule{1em}{4em}$)", R"($\rule[-4em]{1em}{4em}$)",
                               R"(a $\rule{60em}{1em}$)", "| a |\n|---|\n| $\\rule{1em}{4em}$ |"}) {
      ProseDocument text(proseFrom(source), typesetter_, false);
      text.update(*activity_);
      const QRect room(0, 0, paneWidth, static_cast<int>(text.heightFor(paneWidth)));
      QImage image(room.size() + QSize(200, 200), QImage::Format_ARGB32);
      image.fill(Qt::transparent);
      QPainter painter(&image);
      painter.translate(100, 100);
      text.paint(painter);
      painter.end();
      QRect ink;
      for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
          if (qAlpha(image.pixel(x, y)) > 0) ink |= QRect(x - 100, y - 100, 1, 1);
      }
      QVERIFY2(!ink.isEmpty() && room.adjusted(-1, -1, 1, 1).contains(ink), source);
    }
  }

  void aFormulaThatItsNumbersMakeTooWideSaysSo() {
    const Prose prose = proseFrom(R"($$\boxed{\hspace{97em}[[polygon.area:9]]}$$)");
    ProseDocument screen(prose, typesetter_);
    screen.update(*activity_);
    VERIFY_SAYS(screen.plainText(), R"(\boxed{\hspace{97em})");
    screen.heightFor(paneWidth);
    VERIFY_SAYS(screen.problemAt({20, 12}), "lesson.md:7: this formula does not typeset");
    VERIFY_SAYS(refusalOf([&] { ProseDocument(prose, typesetter_, false).update(*activity_); }),
                "lesson.md:7: this formula does not typeset");
  }

 private:
  Typesetter typesetter_;
  std::unique_ptr<Activity> activity_ =
      openActivity(loadLesson(sourcePath("tests/data/formats/lesson-1").toStdString()).pages[0]);
};

QTEST_MAIN(ProseTest)
#include "prose_test.moc"
