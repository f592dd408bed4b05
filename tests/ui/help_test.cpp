// What the window tells its user: the manual, notices, and which commands can act.

#include <QDialog>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>
#include <QWindow>

#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"
#include "ui/manual/manual.h"
#include "ui/shell/notice_bar.h"

using namespace impulse;

namespace {

bool hasSection(const QUrl& address) {
  return std::ranges::any_of(manualSections(),
                             [&](const ManualSection& each) { return each.address == address; });
}

// The first line that is in sight.
QString topLine(const QTextBrowser& page) {
  return page.cursorForPosition({40, 12}).block().text();
}

bool isEnabled(Driver& user, const QString& text) {
  for (const QAction* action : user.window().findChildren<QAction*>()) {
    if (action->text().remove('&') == text) return action->isEnabled();
  }
  qFatal("no command is named %s", qPrintable(text));
}

QString helpShown(Driver& user) {
  user.press(Qt::Key_F1);
  const QUrl address = user.find<QTextBrowser>("manualPage").source();
  user.find("manual").close();
  user.activate();
  return address.toString().section('/', -1);
}

}  // namespace

class HelpTest : public QObject {
  Q_OBJECT

 private slots:
  void theManualHasEveryPage() {
    const QStringList files = QDir(sourcePath("docs")).entryList({"*.md"});
    QVERIFY(files.size() > 10);
    for (const QString& file : files) QVERIFY2(hasSection(manualAddress(file)), qPrintable(file));
  }

  void everyLinkOfTheManualLeadsSomewhere() {
    int links = 0;
    for (const ManualSection& section : manualSections()) {
      if (section.level > 1) continue;
      QTextDocument page;
      page.setMarkdown(manualFile(section.address));
      for (const QTextFormat& format : page.allFormats()) {
        const QString link = format.stringProperty(
            format.isImageFormat() ? QTextFormat::ImageName : QTextFormat::AnchorHref);
        const QUrl target = section.address.resolved(QUrl(link));
        if (link.isEmpty() || target.scheme() == "https") continue;
        ++links;
        QVERIFY2(target.hasFragment() ? hasSection(target) : QFile::exists(':' + target.path()),
                 qPrintable(section.page + ": " + link));
      }
    }
    QVERIFY(links > 50);
  }

  void everySectionThatTheWindowNamesIsThere() {
    const QString source = QString::fromUtf8(contentsOf(sourcePath("ui/shell/context_help.cpp")) +
                                             contentsOf(sourcePath("ui/shell/help_menu.cpp")));
    auto links = QRegularExpression(R"re("(\S+\.md\S*)")re").globalMatch(source);
    QVERIFY(links.hasNext());
    while (links.hasNext()) {
      const QString link = links.next().captured(1);
      QVERIFY2(hasSection(manualAddress(link)), qPrintable(link));
    }
  }

  void f1OpensTheSectionForWhatIsInView() {
    Driver user;
    QCOMPARE(helpShown(user), "window.md");
    user.openLesson("01");
    QCOMPARE(helpShown(user), "window.md#lessons");
    user.openScene("resources/scenes/pyramid.json");
    QCOMPARE(helpShown(user), "window.md#scenes");
    user.press(Qt::Key_4, Qt::ControlModifier);
    user.press(Qt::Key_F1);
    QCOMPARE(topLine(user.find<QTextBrowser>("manualPage")), "Breaks");
    user.find("manual").close();
    user.activate();
    user.inPopup([&] { user.press(Qt::Key_E, Qt::ControlModifier); },
                 [](QWidget& dialog) {
                   QTest::keyClick(dialog.windowHandle(), Qt::Key_F1);
                   const auto* page = dialog.findChild<QTextBrowser*>("manualPage");
                   const QString shown = page != nullptr ? page->source().fileName() : "";
                   dialog.close();
                   QCOMPARE(shown, "export.md");
                 });
  }

  void theManualIsSearched() {
    Driver user;
    user.press(Qt::Key_F1);
    auto& page = user.find<QTextBrowser>("manualPage");
    QWidget& search = user.find("manualSearch");
    QTest::keyClicks(&search, "LEDGER energy");
    QTest::keyClick(&search, Qt::Key_Return);
    QCOMPARE(page.source(), manualAddress("debugger.md#the-energy-ledger"));
    QVERIFY(!page.extraSelections().isEmpty());
    retype(&search, "<b>zeppelin");
    QTest::keyClick(&search, Qt::Key_Return);
    QVERIFY(user.find<QTreeWidget>("manualList").topLevelItem(0)->text(0).startsWith("No section"));
    QTest::mouseClick(&user.find("manualBack"), Qt::LeftButton);
    QCOMPARE(page.source(), manualAddress("window.md"));
  }

  void aNoticeMovesNothingAndSuccessLooksDifferent() {
    Driver user;
    user.openScene("resources/scenes/pyramid.json");
    NoticeBar& notice = user.window().notices();
    const auto place = [&](const QWidget& widget) {
      settle();
      return QRect(widget.mapTo(&user.window(), QPoint()), widget.size());
    };
    const QRect canvas = place(user.window().canvas());
    notice.warn(QString("It went wrong. ").repeated(30));
    QCOMPARE(place(user.window().canvas()), canvas);
    QVERIFY(canvas.contains(place(notice)));
    const QWidget& text = user.find("noticeText");
    QVERIFY(text.height() >= text.heightForWidth(text.width()));
    const QColor problem = notice.grab().toImage().pixelColor(6, notice.height() / 2);
    QCOMPARE(user.text("noticeBadge"), "!");
    user.press(Qt::Key_Escape);
    QTRY_VERIFY(notice.isHidden());

    user.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    QCOMPARE(user.text("noticeBadge"), "✓");
    QVERIFY(notice.grab().toImage().pixelColor(6, notice.height() / 2) != problem);
    QCOMPARE(place(user.window().canvas()), canvas);
  }

  void aCommandIsOffWhereItCannotAct() {
    Driver user;
    QVERIFY(!isEnabled(user, "Play or pause"));
    user.openScene("resources/scenes/pyramid.json");
    QVERIFY(isEnabled(user, "Step over") && isEnabled(user, "Step forward"));
    QVERIFY(!isEnabled(user, "Step back") && !isEnabled(user, "Rewind"));
    user.press(Qt::Key_S);
    QVERIFY(isEnabled(user, "Step back") && isEnabled(user, "Rewind"));
    user.press(Qt::Key_BracketRight, {}, 9);
    QVERIFY(!isEnabled(user, "Faster") && isEnabled(user, "Slower"));
    user.openLesson("03");
    QVERIFY(user.session().model.polygon() != nullptr);
    QVERIFY(!isEnabled(user, "Step over") && !isEnabled(user, "Run on to a breakpoint"));
  }
};

QTEST_MAIN(HelpTest)
#include "help_test.moc"
