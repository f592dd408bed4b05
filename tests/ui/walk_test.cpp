#include <QClipboard>
#include <QTest>

#include "engine/world/step.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/chart_view.h"
#include "ui/lesson/prose_view.h"
#include "ui/panels/inspector.h"
#include "ui/theme/theme.h"

using namespace impulse;

namespace {

int countOf(const QImage& image, const QColor& color) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == color.rgb() ? 1 : 0;
  }
  return count;
}

}  // namespace

class WalkTest : public QObject {
  Q_OBJECT

 private slots:
  void dragAPointAndStepThroughTheHull() {
    user_.openLesson("03", 1);
    QCOMPARE(user_.value("polygon.vertices"), 6.0);
    user_.grab({2.4, 1});
    user_.dragTo({0.3, 0.3});
    QCOMPARE(user_.value("polygon.vertices"), 7.0);
    user_.release();
    VERIFY_SAYS(user_.caption(), "7 of the 11 points remain");

    user_.press(Qt::Key_PageDown, {}, 5);
    QCOMPARE(user_.text("pageTitle"), "Take the farthest, and repeat");
    user_.press(Qt::Key_Home);
    QStringList captions;
    while (!user_.session().model.activity().atEnd()) {
      captions << user_.caption();
      user_.press(Qt::Key_Right);
    }
    for (const char* stage :
         {"Weld.", "First extreme.", "Split.", "Farthest point.", "Recurse.", "Stitch.", "Merge."})
      VERIFY_SAYS(captions.join('\n'), stage);
    while (!captions.isEmpty()) {
      user_.click("back");
      QCOMPARE(user_.caption(), captions.takeLast());
    }
  }

  void watchTheCentroidForm() {
    user_.openLesson("05", 3);
    user_.choose("stride", "by triangle");
    // Half the cross product of each triangle's sides, summed.
    for (const double area : {1.95, 5.5, 8.85}) {
      user_.click("forward");
      VERIFY_NEAR(user_.value("fan.area"), area, 1e-12);
    }
    user_.press(Qt::Key_Right);
    VERIFY_SAYS(user_.caption(), "area of 8.85");
  }

  void seeTheInertiaIntegralFollowADrag() {
    user_.openLesson("06", 10);
    const auto integral = [&] {
      return user_.find<Inspector>("inspector").shown().math.back().numbers.at(0);
    };
    // D/12·(x₁² + x₁x₂ + x₂²) for e₁ = (3, −0.5) and e₂ = (2.5, 2).
    VERIFY_NEAR(integral(), 7.25 / 12 * 22.75, 1e-12);
    const QImage before = user_.find("inspector").grab().toImage();
    user_.grab({3, -0.5});
    user_.dragTo({2.7, -0.3});
    const auto [x, y] = user_.session().model.polygon()->study().points[1];
    VERIFY_NEAR(x, 2.7, 0.03);
    VERIFY_NEAR(integral(), (2 * x - 2.5 * y) / 12 * (x * x + 2.5 * x + 6.25), 1e-12);
    QVERIFY(user_.find("inspector").grab().toImage() != before);
    user_.release();
  }

  void swingTheRopeThenStepBackAndForth() {
    user_.openLesson("21", 1);
    QVERIFY(user_.session().player.playing());
    waitFrames(5);
    user_.grab(user_.timeline().world().bodies[1].pose.center);
    user_.dragTo({-1, -0.5});
    waitFrames(50);
    VERIFY_NEAR(user_.value("bob.cx"), -1, 0.25);
    user_.release();
    user_.slide("rope.length", 0);
    waitFrames(40);
    user_.press(Qt::Key_Space);
    QVERIFY(!user_.session().player.playing());
    QCOMPARE(user_.value("rope.length"), 1.0);

    const int frame = user_.timeline().cursor().frame;
    const std::vector<std::uint64_t> bits = bitsOf(user_.timeline().world());
    user_.click("rewind");
    QCOMPARE(user_.value("rope.length"), 2.0);
    user_.press(Qt::Key_F, {}, frame);
    QVERIFY(bitsOf(user_.timeline().world()) == bits);
    user_.press(Qt::Key_J, Qt::ShiftModifier, 30);
    QVERIFY(user_.timeline().cursor() < Cursor{frame - 1});
    user_.press(Qt::Key_J, {}, 30);
    QVERIFY(bitsOf(user_.timeline().world()) == bits);
  }

  void stepImpulsesBesideTheSource() {
    user_.openLesson("21", 3);
    user_.press(Qt::Key_Right);
    QCOMPARE(user_.text("breadcrumb"), "frame 1 › solve › 1 of 6 › upper");
    VERIFY_SAYS(user_.litCode().simplified(), "lambda = -row.mass");
    user_.click("why");
    VERIFY_SAYS(user_.litCode(), "A rope only pulls");
    user_.click("how");
    user_.press(Qt::Key_Right);
    QCOMPARE(user_.text("breadcrumb"), "frame 1 › solve › 1 of 6 › lower");
    QCOMPARE(user_.charts().at(0)->shown().cursor, 1.0);
    user_.click("inspectorTab");
    QCOMPARE(user_.find<Inspector>("inspector").shown().math.at(2).numbers.at(0),
             user_.timeline().event()->as<RowSolved>()->lambda);
    user_.press(Qt::Key_I);
    QCOMPARE(user_.text("breadcrumb"), "frame 1 › solve › 2 of 6 › lower");
  }

  void aClickOnAChartMovesTheTimeline() {
    user_.openLesson("21", 3);
    const auto clickAt = [&](double x) {
      ChartView& chart = *user_.charts().at(1);
      QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.positionOf(x, 0));
    };
    user_.click("overTime");
    clickAt(0.5);
    QVERIFY(user_.timeline().cursor() == Cursor{30});
    QCOMPARE(user_.charts().at(0)->shown().cursor, 0.5);
    user_.click("byIteration");
    clickAt(4);
    QCOMPARE(user_.text("breadcrumb"), "frame 30 › solve › 4 of 6 › lower");
    user_.slide("scrubber", 1);
    QVERIFY(user_.timeline().cursor() == Cursor{90});
  }

  void exportTheChartsAndReadThemBack() {
    const Folder folder;
    user_.openLesson("21", 2);
    for (const QString ending : {"svg", "pdf", "png", "csv"}) {
      user_.answerFileDialog(folder.path("rope"), [&] { user_.pickExport(ending.toUpper()); });
      QCOMPARE(user_.text("noticeText"), "Saved " + folder.path("rope." + ending));
    }

    const Table table(contentsOf(folder.path("rope.csv")));
    QCOMPARE(table.header(), (QStringList{"step", "time", "rope.error", "rope.impulse"}));
    QCOMPARE(table.rowCount(), 121);
    World world = user_.timeline().history().start();
    for (const double impulse : table.column("rope.impulse")) {
      QVERIFY(impulse == world.joints[0].rows[0].applied);
      step(world);
    }

    const QStringList texts = svgTexts(contentsOf(folder.path("rope.svg")));
    for (const char* text :
         {"constraint error (m)", "accumulated impulse (N·s)", "time (s)", "rope", "slack"})
      QVERIFY2(texts.contains(text), text);
    const QByteArray pdf = contentsOf(folder.path("rope.pdf"));
    QVERIFY(pdf.startsWith("%PDF-") && pdf.trimmed().endsWith("%%EOF"));
    QVERIFY(pdf.contains("/FontFile") && !pdf.contains("/Subtype /Image"));
    const QImage png(folder.path("rope.png"));
    QVERIFY(countOf(png, Theme::light()["error"]) > 2000 &&
            countOf(png, Theme::light()["impulse"]) > 2000);

    user_.pickExport("Copy as an image");
    QCOMPARE(QGuiApplication::clipboard()->image().convertToFormat(png.format()), png);
    user_.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(QGuiApplication::clipboard()->text().toUtf8(), contentsOf(folder.path("rope.csv")));
  }

  void aPredictionLocksThePageUntilItIsAnswered() {
    user_.openLesson("21", 4);
    user_.press(Qt::Key_Right);
    QCOMPARE(user_.timeline().cursor().frame, 0);
    QVERIFY(user_.charts().empty());
    user_.click("answer1");
    VERIFY_SAYS(user_.find<ProseView>("reply1").plainText(), "A real rope would let it");
    QCOMPARE(user_.timeline().cursor().frame, 1);
    QCOMPARE(user_.charts().size(), 2);
  }

  void aChallengeIsCheckedAsTheControlsMove() {
    user_.openLesson("21", 9);
    user_.choose("rope.method", "predictive");
    user_.slide("rope.frequency", 0);
    QVERIFY(!user_.shows("success"));
    user_.slide("rope.frequency", 1);
    QVERIFY(!user_.shows("success"));
    user_.slide("rope.frequency", (6.5 - 2) / (30 - 2));
    QVERIFY(user_.shows("success"));
  }

  void aClickedButtonLeavesSpaceToTheTimeline() {
    user_.openLesson("03", 2);
    user_.click("nextPage");
    user_.press(Qt::Key_Space);
    QCOMPARE(user_.text("pageTitle"), "Weld near twins");
    QVERIFY(user_.session().player.playing());
  }

  void panZoomAndFit() {
    user_.openLesson("05", 1);
    const Camera& camera = user_.window().canvas().camera();
    const QPointF corner = camera.toScreen({4, 0.5});
    const double scale = camera.pixelsPerMeter();
    user_.grab({3, 2.5});
    user_.dragTo({3.5, 2.5});
    user_.release();
    VERIFY_NEAR(camera.toScreen({4, 0.5}).x() - corner.x(), scale / 2, 1);
    user_.press(Qt::Key_Plus);
    QCOMPARE(camera.pixelsPerMeter(), 1.25 * scale);
    user_.press(Qt::Key_0);
    QCOMPARE(camera.toScreen({4, 0.5}), corner);
  }

  void dragAnAnchorWhilePaused() {
    user_.openLesson("21", 2);
    user_.press(Qt::Key_Home);
    user_.grab({1.2, 0.1});
    user_.dragTo({1.4, 0.1});
    user_.release();
    VERIFY_NEAR(user_.timeline().world().joints[0].localAnchorB, (Vec2{0.2, 0.2}), 0.02);
    QCOMPARE(user_.value("bob.x"), 1.2);
  }

 private:
  void waitFrames(int count) {
    const int wanted = user_.timeline().cursor().frame + count;
    QTRY_VERIFY_WITH_TIMEOUT(user_.timeline().cursor().frame >= wanted, 60'000);
  }

  Driver user_;
};

QTEST_MAIN(WalkTest)
#include "walk_test.moc"
