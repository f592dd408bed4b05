// Unsaved work in a home folder that several computers share.

#include <QMessageBox>
#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

// A process, a program, a computer, its id and that of its boot.
constexpr const char* lockOfOtherComputer = "4242\nimpulselab\nlab-07\n0123abcd\n4567-ef\n";

// A window with a box that is not saved.
struct Unsaved {
  Unsaved() {
    user.press(Qt::Key_N, Qt::ControlModifier);
    user.click("boxTool");
    user.grab({1, 2});
    user.release();
    if (!QTest::qWaitFor([&] { return !files("*.ilab").empty(); })) qFatal("no copy was kept");
    copy = "recovery/" + files("*.ilab").front();
  }
  QStringList files(const QString& pattern) const {
    return QDir(folder.path("recovery")).entryList({pattern}, QDir::Files);
  }

  Folder folder;
  WindowSetup setup{folder.path("progress.json").toStdString()};
  Driver user{setup};
  QString copy;
};

// Returns the question, or nothing if none was asked.
QString answerOffer(Driver& user, QMessageBox::StandardButton button) {
  QString question;
  user.inPopup([&] { user.window().documentFile().offerRecovery(); },
               [&](QWidget& popup) {
                 auto& box = dynamic_cast<QMessageBox&>(popup);
                 question = box.text();
                 QTest::mouseClick(box.button(button), Qt::LeftButton);
               });
  return question;
}

void addLocks() {
  QTest::addColumn<QByteArray>("lock");
  QTest::addColumn<QString>("says");
  QTest::newRow("another computer") << QByteArray(lockOfOtherComputer) << "the computer lab-07";
  QTest::newRow("empty") << QByteArray() << "stopped with unsaved work";
  QTest::newRow("zeros") << QByteArray(64, '\0') << "stopped with unsaved work";
}

}  // namespace

class RecoveryTest : public QObject {
  Q_OBJECT

 private slots:
  void workUnderALockThatNoProgramHoldsIsOffered_data() { addLocks(); }
  void workUnderALockThatNoProgramHoldsIsOffered() {
    QFETCH(QByteArray, lock);
    QFETCH(QString, says);
    const Unsaved first;
    first.folder.write("recovery/left.ilab", contentsOf(first.folder.path(first.copy)));
    first.folder.write("recovery/left.ilab.lock", lock);
    Driver user(first.setup);
    VERIFY_SAYS(answerOffer(user, QMessageBox::Cancel), says);
    QVERIFY(!answerOffer(user, QMessageBox::Open).isEmpty());
    VERIFY_NEAR(user.window().sandbox().world().bodies.at(0).pose.center, (Vec2{1, 2}), 0);
    QVERIFY(first.files("left*").empty());
  }

  void workOfAnOpenWindowIsNotOfferedWhateverItsLockSays_data() { addLocks(); }
  void workOfAnOpenWindowIsNotOfferedWhateverItsLockSays() {
    QFETCH(QByteArray, lock);
    const Unsaved first;
    QFile inPlace(first.folder.path(first.copy + ".lock"));
    QVERIFY(inPlace.open(QIODevice::WriteOnly) && inPlace.write(lock) == lock.size());
    inPlace.close();
    Driver user(first.setup);
    QCOMPARE(answerOffer(user, QMessageBox::Discard), "");
    QCOMPARE(first.files("*").size(), 2);
  }

  // A new file in the lock's place is what a disk that shares no locks shows to another computer.
  void aWindowThatIsTakenForDeadWritesItsCopyAgain() {
    const Unsaved first;
    const QByteArray work = contentsOf(first.folder.path(first.copy));
    Driver user(first.setup);
    first.folder.write(first.copy + ".lock", lockOfOtherComputer);
    VERIFY_SAYS(answerOffer(user, QMessageBox::Discard), "still open there");
    QTRY_COMPARE(contentsOf(first.folder.path(first.copy)), work);
    QCOMPARE(answerOffer(user, QMessageBox::Discard), "");
  }

  void copiesGoOnOnceTheirFolderCanBeWrittenAgain() {
    Unsaved first;
    QVERIFY(QDir(first.folder.path("recovery")).removeRecursively());
    const QString obstacle = first.folder.write("recovery", "");
    QTRY_VERIFY(first.user.shows("notice"));
    VERIFY_SAYS(first.user.text("noticeText"), "No recovery copy");
    QVERIFY(QFile::remove(obstacle));
    QTRY_COMPARE(first.files("*").size(), 2);
  }
};

QTEST_MAIN(RecoveryTest)
#include "recovery_test.moc"
