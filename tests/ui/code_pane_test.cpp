#include <QMenu>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>

#include "lab/source/name_lookup.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "ui/panels/code_view.h"
#include "ui/panels/side_panel.h"

using namespace impulse;

class CodePaneTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void theLitLinesAreInViewWhenThePaneFirstAppears() {
    user_.openLesson("21", 3);
    QVERIFY(litIsInView(code()));

    const SourceRegion& region = *findRegion("step.sweep");
    const int last = region.firstLine + static_cast<int>(region.lines.size()) - 1;
    QWidget holder(&user_.window());
    CodeView view;
    view.setParent(&holder);
    view.resize(540, 200);
    view.present({&region, last - 3, last}, CodeStyle::Plain);
    holder.show();
    settle();
    QVERIFY(litIsInView(view));
  }

  void theViewIsPlainUntilAskedOtherwise() {
    openKernel();
    VERIFY_SAYS(text(), "double solveRow(Row& row");
    QVERIFY(!text().contains("trace"));
    user_.click("asCompiled");
    VERIFY_SAYS(text(), "template <class");
    VERIFY_SAYS(user_.litCode(), "trace(");
    user_.openLesson("03", 6);
    user_.press(Qt::Key_2, Qt::ControlModifier);
    VERIFY_SAYS(text(), "trace");
    user_.click("asCompiled");
    QVERIFY(!text().contains("trace"));
  }

  void aNameLeadsToItsDefinitionAndBack() {
    openKernel();
    const QString kernel = text();
    QVERIFY(!user_.shows("codeBack"));
    click(placeOf("applyImpulse"));
    VERIFY_SAYS(text(), "void applyImpulse(");
    click(placeOf("armA"));
    VERIFY_SAYS(text(), "struct Row {");
    VERIFY_SAYS(user_.litCode(), "rA × n");
    VERIFY_SAYS(user_.text("codeFile"), "row.h");
    user_.press(Qt::Key_Left, Qt::AltModifier);
    QTRY_VERIFY(text().contains("void applyImpulse("));
    user_.click("codeBack");
    QCOMPARE(text(), kernel);
    QVERIFY(!user_.shows("codeBack"));

    const QPoint call = placeOf("applyImpulse");
    const int scroll = code().verticalScrollBar()->value();
    click(call);
    click({200, 5}, Qt::BackButton);
    QCOMPARE(text(), kernel);
    QCOMPARE(code().verticalScrollBar()->value(), scroll);
  }

  void aStepToOtherCodeLeavesTheDefinition() {
    openKernel();
    click(placeOf("applyImpulse"));
    user_.press(Qt::Key_Right);
    VERIFY_SAYS(text(), "void applyImpulse(");
    user_.click("why");
    VERIFY_SAYS(user_.litCode(), "A rope only pulls");
    QVERIFY(!user_.shows("codeBack"));
    user_.click("how");
  }

  void aNameWithSeveralMeaningsOffersThem() {
    openKernel();
    for (const SourceRegion& region : sourceRegions()) {
      user_.window().sidePanel().showCode(region.name);
      const Listing rows = code().listing();
      for (int row = 0; row < std::ssize(rows); ++row) {
        for (const ListingRow::Name& name : rows[row].names) {
          const auto meanings = lookUpName(engineDefinitions(), region.file, name.line, name.byte);
          if (meanings.size() < 2) continue;
          const int start = code().document()->findBlockByNumber(row).position();
          user_.inPopup([&] { click(placeAt(start + name.column)); },
                        [](QWidget& popup) {
                          auto& menu = dynamic_cast<QMenu&>(popup);
                          QTest::mouseClick(&menu, Qt::LeftButton, {},
                                            menu.actionGeometry(menu.actions().last()).center());
                        });
          QVERIFY(code().shown() == meanings.back()->excerpt);
          return;
        }
      }
    }
    QFAIL("no name has several meanings");
  }

  void onlyTheGutterSetsABreakpoint() {
    user_.openLesson("21", 3);
    user_.window().session().player.step(Stride::Event, 5);  // From the spring to the bounds.
    const auto breakpoints = [&] { return user_.session().debugger.state().breakpoints().size(); };
    click(placeOf("// A rope only pulls"));
    QCOMPARE(breakpoints(), 0);
    const auto clickNumber = [&] { click({12, placeOf("row.upper = 0").y()}); };
    clickNumber();
    QCOMPARE(breakpoints(), 1);
    user_.press(Qt::Key_C);
    QCOMPARE(user_.text("breadcrumb"), "● frame 1 › prepare › lower");
    VERIFY_SAYS(user_.litCode(), "row.upper = 0");
    clickNumber();
    QCOMPARE(breakpoints(), 0);
  }

  void theLitLinesAreWhollyInView_data() { user_.addRowForEveryPage(); }
  void theLitLinesAreWhollyInView() {
    QFETCH(QString, id);
    QFETCH(int, page);
    user_.openLesson(id.toStdString(), page);
    if (user_.session().model.view().locked) user_.click("answer1");
    if (!user_.shows("code")) user_.press(Qt::Key_2, Qt::ControlModifier);
    QCOMPARE(user_.window().size(), QSize(1280, 720));
    for (int stop = 0; stop < 12; ++stop) {
      QVERIFY2(litIsInView(code()), qPrintable(user_.litCode()));
      user_.window().session().player.step(Stride::Event, 1);
    }
    if (sizesTried_.contains(code().size())) return;
    // Any later stop lights one of these.
    sizesTried_ << code().size();
    for (const CodeStyle style : {CodeStyle::Plain, CodeStyle::AsCompiled}) {
      for (const SourceRegion& region : sourceRegions()) {
        for (int i = 0; i < std::ssize(region.lines); ++i) {
          const auto paragraph = reportingParagraph(region.file, region.firstLine + i);
          if (!paragraph) break;
          code().present(*paragraph, style);
          QVERIFY2(litIsInView(code()), qPrintable(user_.litCode()));
        }
      }
    }
  }

 private:
  CodeView& code() { return user_.find<CodeView>("code"); }
  QString text() { return code().toPlainText(); }

  void openKernel() {
    user_.openLesson("21", 3);
    user_.press(Qt::Key_Right);
  }

  QPoint placeOf(const QString& words) { return placeAt(static_cast<int>(text().indexOf(words))); }

  // Scrolls to that character.
  QPoint placeAt(int position) {
    QTextCursor cursor(code().document());
    cursor.setPosition(position);
    code().setTextCursor(cursor);
    return code().cursorRect(cursor).center() + QPoint(3, 0);
  }

  void click(QPoint point, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mouseClick(user_.window().windowHandle(), button, {},
                      code().viewport()->mapTo(&user_.window(), point));
    settle();
  }

  // By where Qt has laid the text out.
  static bool litIsInView(const CodeView& view) {
    const RowSpan lit = view.litRows();
    const auto box = [&](int row) {
      return view.cursorRect(QTextCursor(view.document()->findBlockByNumber(row)));
    };
    return lit.count() == 0 || view.viewport()->rect().contains(box(lit.first) | box(lit.last));
  }

  Driver user_;
  QList<QSize> sizesTried_;
};

QTEST_MAIN(CodePaneTest)
#include "code_pane_test.moc"
