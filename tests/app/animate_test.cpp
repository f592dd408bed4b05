#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "ui/export/animation_file.h"

using namespace impulse;

namespace {

// By Qt's own decoder, which owes nothing to giflib.
struct Decoded {
  explicit Decoded(QByteArray gif) {
    QBuffer buffer(&gif);
    QImageReader reader(&buffer, "gif");
    loops = reader.loopCount();
    for (QImage picture; !(picture = reader.read()).isNull();) {
      pictures << picture.convertToFormat(QImage::Format_RGB32);
      milliseconds << reader.nextImageDelay();
    }
  }

  int loops = 0;
  QList<QImage> pictures;
  QList<int> milliseconds;
};

int largestDifference(const QImage& a, const QImage& b) {
  int largest = a.size() == b.size() ? 0 : 255;
  const uchar* first = a.constBits();
  const uchar* second = b.constBits();
  for (qsizetype i = 0, end = std::min(a.sizeInBytes(), b.sizeInBytes()); i < end; ++i)
    largest = std::max(largest, std::abs(first[i] - second[i]));
  return largest;
}

// The middle row of all that has a color.
double heightOf(const QColor& color, const QImage& picture) {
  QRect found;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (picture.pixel(x, y) == color.rgb()) found |= QRect(x, y, 1, 1);
    }
  }
  return QRectF(found).center().y();
}

Outcome animate(const QString& line, const QString& out) {
  return runProgram(QStringList{"animate", "--out", out} + line.split(' '),
                    {.folder = sourcePath("resources/scenes")});
}

}  // namespace

class AnimateTest : public QObject {
  Q_OBJECT

 private slots:
  void aGifKeepsFlatColorsAndOnlyWhatChanged() {
    QImage noise(200, 200, QImage::Format_RGB32);
    for (int i = 0; i < 200 * 200; ++i) noise.setPixel(i % 200, i / 200, qRgb(i * i % 251, 0, 0));
    QImage changed = noise;
    for (const QPoint corner : {QPoint(0, 0), QPoint(190, 190)})
      QPainter(&changed).fillRect(QRect(corner, QSize(10, 10)), QColor(1, 254, 127));
    GifWriter one;
    one.add(noise, 1);
    GifWriter three;
    for (const QImage& picture : {noise, changed, changed}) three.add(picture, 1.0 / 30);
    const std::string bytes = three.finish();
    QVERIFY(bytes.size() < one.finish().size() + 500);
    const Decoded gif(QByteArray::fromStdString(bytes));
    QCOMPARE(gif.loops, -1);
    QCOMPARE(gif.milliseconds, (QList{30, 40, 30}));
    QCOMPARE(gif.pictures[1].pixel(195, 195), qRgb(1, 254, 127));
    QCOMPARE(gif.pictures[1].copy(10, 10, 180, 180), gif.pictures[0].copy(10, 10, 180, 180));
    QCOMPARE(gif.pictures[2], gif.pictures[1]);
  }

  // After n steps from rest, a body has fallen g h² n (n + 1) / 2.
  void aFallIsShownInRealTime() {
    const Folder folder;
    const QString scene =
        folder.write("fall.json", R"({"bodies": [{"id": "a", "shapes": [{"box": [0.5, 0.5]}]}]})");
    QCOMPARE(runProgram({"animate", scene, "--steps", "30", "--size", "300x400", "--no-caption",
                         "--theme", "dark", "--out", folder.path("a.gif")})
                 .err,
             "");
    const Decoded gif(contentsOf(folder.path("a.gif")));
    QCOMPARE(gif.pictures.size(), 16);
    QCOMPARE(std::accumulate(gif.milliseconds.begin(), gif.milliseconds.end() - 1, 0), 500);
    QCOMPARE(gif.pictures[0].size(), QSize(300, 400));
    const auto fallen = [&](int step) {
      return heightOf(Theme::dark()["body"], gif.pictures[step / 2]) -
             heightOf(Theme::dark()["body"], gif.pictures[0]);
    };
    QVERIFY(fallen(30) > 150);
    VERIFY_NEAR(fallen(20), fallen(30) * (20 * 21) / (30 * 31), 1.5);
  }

  void aGifShowsWhatTheNumberedFramesDo() {
    const Folder folder;
    const QString line =
        "rope.json --from 58 --steps 60 --speed 0.5 --probe rope.error --size 480x270";
    QCOMPARE(animate(line, folder.path("a.png")).err, "");
    const QStringList names{"a-00058.png", "a-00059.png", "a-00060.png"};
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files), names);
    VERIFY_SAYS(animate(line, folder.path("a.png")).err, "a-00058.png: it exists already");
    animate(line, folder.path("a.gif"));
    const Decoded gif(contentsOf(folder.path("a.gif")));
    QCOMPARE(gif.pictures.size(), 3);
    for (int i = 0; i < 3; ++i) {
      const QImage frame = QImage(folder.path(names[i])).convertToFormat(QImage::Format_RGB32);
      QVERIFY(largestDifference(gif.pictures[i], frame) < 16);
      QVERIFY(largestDifference(gif.pictures[(i + 1) % 3], frame) > 100);
    }
  }

  // Three rods, each warm-started once and solved twice; then the step's result.
  void oneStepHasAPictureForEachImpulse() {
    const Folder folder;
    animate("chain.json --step 5 --by impulse --set iterations=2 --size 320x240",
            folder.path("a.gif"));
    const Decoded gif(contentsOf(folder.path("a.gif")));
    QList<int> expected(qsizetype{3} * (1 + 2), 1000);
    QCOMPARE(gif.milliseconds, expected << 2000);
    for (int i = 1; i < gif.pictures.size(); ++i) QVERIFY(gif.pictures[i] != gif.pictures[i - 1]);
  }

  void aLessonsPagePlaysAsItsReaderSeesIt() {
    const Folder folder;
    for (const char* line : {"--lesson 3 --page 8 --steps 3", "--lesson 21 --page 4 --steps 4"}) {
      QCOMPARE(animate(line, folder.path("a.gif")).err, "");
      const Decoded gif(contentsOf(folder.path("a.gif")));
      QCOMPARE(gif.pictures.size(), 3);
      QVERIFY(gif.pictures[0] != gif.pictures[2]);
    }
  }

  void badInputLeavesTheOldFile_data() {
    QTest::addColumn<QString>("line");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* line, const char* message) {
      QTest::newRow(message) << line << QString(message).replace('\'', '"');
    };
    row("--steps 5", "name either a scene file or --lesson");
    row("rope.json", "give either --steps N");
    row("rope.json --steps 5 --step 2", "neither --steps nor --from");
    row("rope.json --step 2 --by impuls", "did you mean 'impulse'?");
    row("rope.json --step 2 --by frame", "one step is one frame");
    row("rope.json --steps 1000000", "over the limit of 3000 pictures");
    row("chain.json --step 1 --set iterations=2000", "or a wider stride");
    row("rope.json --steps 5 --size 5000x300", "to 4096x4096");
    row("rope.json --steps 5 --probe rope.eror", "did you mean 'rope.error'?");
    row("rope.json --steps 5 --out a.mp4", "end the name in .gif or .png");
    row("rope.json --steps 5 --out nowhere/a.gif", "its folder does not exist");
    row("chain.json --steps 999 --set top.beta=1e9", "blew up in frame");
    row("--lesson 21 --page 2 --steps 500", "the last step here is 120");
    row("--lesson 5 --page 2", "nothing to step through");
    row("--lesson 5 --page 2 --step 1", "this is a polygon");
  }
  void badInputLeavesTheOldFile() {
    QFETCH(QString, line);
    QFETCH(QString, message);
    const Folder folder;
    const Outcome outcome = animate(line, folder.write("a.gif", "old"));
    QCOMPARE(outcome.exitCode, 2);
    VERIFY_SAYS(outcome.err, message);
    QCOMPARE(contentsOf(folder.path("a.gif")), "old");
  }
};

QTEST_MAIN(AnimateTest)
#include "animate_test.moc"
