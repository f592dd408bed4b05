// One kind of saving: what Ctrl+S writes, and what comes back in the next run of the program.

#include <QFileDialog>
#include <QMessageBox>
#include <QTest>

#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"

using namespace impulse;

namespace {

constexpr auto ctrl = Qt::ControlModifier;
constexpr const char* pendulum = R"({"format": 1, "bodies": [{"id": "hook", "type": "static"},
  {"id": "bob", "position": [1, 0], "shapes": [{"circle": 0.25}]}],
  "joints": [{"id": "rod", "type": "distance", "bodies": ["hook", "bob"]}]})";

void openPath(Driver& user, const QString& path) {
  user.answerFileDialog(path, [&] { user.press(Qt::Key_O, ctrl); });
}

// The dialog's text, or the path that it offers; empty if the key brought up none.
QString askedBy(Driver& user, Qt::Key key,
                QMessageBox::StandardButton answer = QMessageBox::Cancel) {
  QString asked;
  user.inPopup([&] { user.press(key, ctrl); },
               [&](QWidget& popup) {
                 if (auto* box = qobject_cast<QMessageBox*>(&popup)) {
                   asked = box->text();
                   return QTest::mouseClick(box->button(answer), Qt::LeftButton);
                 }
                 auto& dialog = dynamic_cast<QFileDialog&>(popup);
                 asked = dialog.selectedFiles().value(0, dialog.directory().path());
                 dialog.close();
               });
  return asked;
}

void chartAndFork(Driver& user, const QString& quantity) {
  user.window().session().charts.toggle(quantity.toStdString());
  user.window().session().editor.addForks({parseOverride("iterations=1")});
  settle();
}

void nudgeTheBob(Driver& user) {
  user.grab({1, 0});
  user.release();
  user.press(Qt::Key_Right, Qt::ShiftModifier);
}

Vec2 middleOfCanvas(Driver& user) {
  const Canvas& canvas = user.window().canvas();
  return canvas.camera().toWorld(QRectF(canvas.rect()).center());
}

Node jsonIn(const QString& path) {
  return readJson(contentsOf(path).toStdString(), {});
}

// Well after it was read, whatever the disk's clock can tell apart.
void rewrite(const QString& path, const QByteArray& bytes) {
  QFile file(path);
  const QDateTime later = QFileInfo(path).lastModified().addSecs(5);
  QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
          file.setFileTime(later, QFile::FileModificationTime));
}

}  // namespace

class SavingTest : public QObject {
  Q_OBJECT

 private slots:
  void init() {
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    if (!user_) restart();
    user_->inPopup([&] { user_->press(Qt::Key_N, ctrl); },
                   [](QWidget& box) {
                     QTest::mouseClick(dynamic_cast<QMessageBox&>(box).button(QMessageBox::Discard),
                                       Qt::LeftButton);
                   });
  }

  void theEditorComesBackAsItWas_data() {
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("name");
    QTest::newRow("no ending") << "mine" << "mine.ilab";
    QTest::newRow("plain") << "mine.json" << "mine.json";
  }
  void theEditorComesBackAsItWas() {
    QFETCH(QString, typed);
    QFETCH(QString, name);
    const Folder files;
    const QString path = files.path(name);
    Vec2 middle;
    double scale = 0;
    {
      Driver& user = *user_;
      user.click("boxTool");
      user.press(Qt::Key_Return);
      user.press(Qt::Key_Escape);
      chartAndFork(user, "box.y");
      user.press(Qt::Key_Minus, {}, 2);
      user.grab({-4, 1});
      user.dragBy({60, 20});
      user.release();
      user.press(Qt::Key_6);
      user.press(Qt::Key_F, {}, 9);
      middle = middleOfCanvas(user);
      scale = user.window().canvas().camera().pixelsPerMeter();
      QVERIFY(user.window().isWindowModified());
      user.answerFileDialog(files.path(typed), [&] { user.press(Qt::Key_S, ctrl); });
      QCOMPARE(user.window().windowTitle(), name + "[*] — Impulse Lab");
      QVERIFY(!user.window().isWindowModified());
      user.press(Qt::Key_Q, ctrl);
      QVERIFY(!user.window().isVisible());
    }
    QCOMPARE(QDir(files.path()).entryList(QDir::Files | QDir::Hidden), QStringList{name});
    QCOMPARE(isExperiment(jsonIn(path)), name.endsWith(".ilab"));

    Driver& user = restart();
    openPath(user, path);
    QVERIFY(user.shows("boxTool") && user.session().charts.shows("box.y"));
    QCOMPARE(user.session().model.scene()->forks().at(0).change.key, "iterations");
    QVERIFY(user.session().model.view().shows(Overlay::Boxes));
    QCOMPARE(user.timeline().cursor().frame, 9);
    VERIFY_NEAR(middleOfCanvas(user), middle, 1e-5);
    VERIFY_NEAR(user.window().canvas().camera().pixelsPerMeter(), scale, 1e-4);
    QCOMPARE(user.window().windowTitle(), name + "[*] — Impulse Lab");
    user.click("circleTool");
    user.press(Qt::Key_Return);
    QCOMPARE(askedBy(user, Qt::Key_S), "");
    VERIFY_SAYS(contentsOf(path), R"("id": "ball")");
  }

  void aChartOrAForkIsUnsavedWork() {
    const Folder files;
    Driver& user = *user_;
    openPath(user,
             files.write("a.ilab", contentsOf(sourcePath("tests/data/formats/experiment-2.ilab"))));
    user.press(Qt::Key_Plus);
    user.press(Qt::Key_F, {}, 3);
    QVERIFY(!user.window().documentFile().isUnsaved());
    user.window().session().charts.toggle("bob.vx");
    QCOMPARE(askedBy(user, Qt::Key_N), "Save the changes to a.ilab?");
  }

  void aPlainSceneIsEditedInPlaceAndGainsNothing() {
    const Folder files;
    const QString path = files.write("pendulum.json", pendulum);
    Driver& user = *user_;
    openPath(user, path);
    QCOMPARE(user.window().windowTitle(), "pendulum.json[*] — Impulse Lab");
    chartAndFork(user, "bob.vx");
    user.click("editScene");
    QVERIFY(user.shows("boxTool") && !user.shows("editScene"));
    QVERIFY(user.session().charts.shows("bob.vx") &&
            user.session().model.scene()->forks().size() == 1);
    nudgeTheBob(user);
    QCOMPARE(askedBy(user, Qt::Key_S), "");
    VERIFY_SAYS(user.text("noticeText"), "kept on this computer");
    QCOMPARE(compactJson(jsonIn(path)),
             compactJson(
                 readJson(QByteArray(pendulum).replace("[1, 0]", "[1.25, 0]").toStdString(), {})));
  }

  void whatASaveWouldDropIsAskedAboutOnce_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("loss");
    QTest::newRow("comments") << "// Mine.\n" + QByteArray(pendulum) << "its comments";
    QTest::newRow("copies") << QByteArray(pendulum).replace(
                                   R"("position")", R"("copies": 2, "spacing": [1, 0], "position")")
                            << "\"copies\"";
    QTest::newRow("a run") << contentsOf(sourcePath("tests/data/formats/experiment-1.ilab"))
                           << "the drags";
  }
  void whatASaveWouldDropIsAskedAboutOnce() {
    QFETCH(QByteArray, text);
    QFETCH(QString, loss);
    const Folder files;
    const QString path = files.write(text.contains("experiment") ? "a.ilab" : "a.json", text);
    Driver& user = *user_;
    openPath(user, path);
    user.click("editScene");
    VERIFY_SAYS(askedBy(user, Qt::Key_S), loss);
    QCOMPARE(contentsOf(path), text);
    VERIFY_SAYS(askedBy(user, Qt::Key_S, QMessageBox::Yes), loss);
    QVERIFY(contentsOf(path) != text);
    QCOMPARE(askedBy(user, Qt::Key_S), "");
  }

  void thePlainFileHasTheLastWord() {
    const Folder files;
    const QString path = files.write("a.json", pendulum);
    Driver& user = *user_;
    openPath(user, path);
    user.press(Qt::Key_B, ctrl);
    chartAndFork(user, "bob.vx");
    user.press(Qt::Key_S, ctrl);
    rewrite(path, QByteArray(pendulum).replace("[1, 0]", "[2, 0]"));
    QTRY_COMPARE(user.value("bob.x"), 2.0);
    QVERIFY(!user.window().documentFile().isUnsaved());

    user.press(Qt::Key_N, ctrl);
    openPath(user, path);
    QCOMPARE(user.value("bob.x"), 2.0);
    QVERIFY(user.session().charts.shows("bob.vx") && !user.shows("noticeText"));
    QCOMPARE(user.session().model.scene()->forks().size(), 1U);

    rewrite(
        QString::fromStdString(companionOf(path.toStdString(), data_.path("scenes").toStdString())),
        "{");
    openPath(user, path);
    VERIFY_SAYS(user.text("noticeText"), "its charts and forks did not come back");
    QVERIFY(user.shows("boxTool") && user.value("bob.x") == 2);
  }

  void aCommandCanNameTheFileOnlyWhileThatHasTheScene() {
    const Folder files;
    const QString path = files.write("a.json", pendulum);
    Driver& user = *user_;
    const auto source = [&] {
      return QString::fromStdString(user.session().model.workspace().sceneFile);
    };
    openPath(user, path);
    user.window().session().editor.set({parseOverride("iterations=3")});
    user.click("editScene");
    QVERIFY(source().isEmpty() && user.window().isWindowModified());
    user.press(Qt::Key_S, ctrl);
    QCOMPARE(source(), path);
    nudgeTheBob(user);
    QCOMPARE(source(), "");
  }

  void dialogsStartBesideTheOpenFile() {
    const Folder files;
    Driver& user = *user_;
    openPath(user, files.write("swing.json", pendulum));
    const QString folder = QDir(files.path()).path();
    QCOMPARE(askedBy(user, Qt::Key_O), folder);
    QCOMPARE(askedBy(user, Qt::Key_L), folder);
    QCOMPARE(askedBy(user, Qt::Key_S), folder + "/swing.ilab");
    user.press(Qt::Key_N, ctrl);
    QCOMPARE(askedBy(user, Qt::Key_S), folder + "/sandbox.ilab");
  }

  void aLessonsPageIsSavedAgainWithoutAQuestion() {
    const Folder files;
    const QString path = files.path("page.ilab");
    Driver& user = *user_;
    user.openLesson("15");
    QVERIFY(!user.shows("editScene"));
    user.answerFileDialog(path, [&] { user.press(Qt::Key_S, ctrl); });
    VERIFY_SAYS(user.window().windowTitle(), "(page.ilab)");
    user.press(Qt::Key_Home);
    user.press(Qt::Key_F, {}, 4);
    QCOMPARE(askedBy(user, Qt::Key_S), "");
    QCOMPARE(jsonIn(path).required("cursor").required("frame").number, 4.0);
    user.openLesson("18");
    QVERIFY(!user.window().windowTitle().contains("page.ilab"));
  }

 private:
  Driver& restart() {
    return user_.emplace(WindowSetup{data_.path("progress.json").toStdString()});
  }

  Folder data_;
  std::optional<Driver> user_;
};

QTEST_MAIN(SavingTest)
#include "saving_test.moc"
