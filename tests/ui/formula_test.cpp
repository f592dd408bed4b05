#include <QTest>
#include "tests/support/checks.h"
#include "ui/formula/typesetter.h"
#include "ui/theme/theme.h"

using namespace impulse;

namespace {

std::vector<Vec2> centersOf(const Formula& formula) {
  std::vector<Vec2> centers;
  for (const Formula::Glyph& glyph : formula.glyphs) {
    const QPointF center = glyph.transform.map(glyph.outline.boundingRect().center());
    centers.push_back({center.x(), center.y()});
  }
  std::sort(centers.begin(), centers.end(), [](Vec2 a, Vec2 b) { return a.x + a.y < b.x + b.y; });
  return centers;
}

QPainterPath inkOf(const Formula::Glyph& glyph) {
  return glyph.transform.map(glyph.outline);
}

bool isInked(const Formula& formula, QPointF point) {
  return std::ranges::any_of(formula.glyphs,
                             [&](const auto& glyph) { return inkOf(glyph).contains(point); });
}

QRectF boxOf(const Formula& formula) {
  return {0, -formula.ascent, formula.width, formula.ascent + formula.depth};
}

}  // namespace

class FormulaTest : public QObject {
  Q_OBJECT

 private slots:
  void liveDigitsLandWhereMathJaxWouldPutThem() {
    const std::pair<const char*, const char*> formulas[] = {
        {"x = # + y", "x = 12.5 + y"},           {"\\frac{1}{#} + y", "\\frac{1}{12.5} + y"},
        {"\\boxed{#} + y", "\\boxed{12.5} + y"}, {"\\frac{#}{h} \\label{speed}", "\\frac{12.5}{h}"},
        {"x = # \\tag{1}", "x = 12.5 \\tag{1}"}, {"\\text{at #} y", "\\text{at 12.5} y"},
        {"\\Huge # y", "\\Huge 12.5 y"},         {"x \\phantom{#} y", "x \\phantom{12.5} y"},
        {"# \\llap{y}", "12.5 \\llap{y}"},       {"\\sqrt{#}\\,y", "\\sqrt{12.5}\\,y"}};
    for (const auto& [live, plain] : formulas) {
      const Formula ours = typesetter_.typeset(live, true, {"12.5"});
      const Formula theirs = typesetter_.typeset(plain, true);
      QCOMPARE(ours.error + theirs.error, "");
      QCOMPARE(ours.glyphs.size(), theirs.glyphs.size());
      // In thousandths of an em.
      VERIFY_NEAR(ours.width, theirs.width, 1);
      for (std::size_t i = 0; i < ours.glyphs.size(); ++i)
        VERIFY_NEAR(centersOf(ours)[i], centersOf(theirs)[i], 1);
    }
  }

  void aNegativeNumberIsBracketedWhereItWouldMislead() {
    const auto glyphs = [&](const char* tex) {
      return typesetter_.typeset(tex, true, {"-3"}).glyphs.size();
    };
    QCOMPARE(glyphs("x = #"), 4);
    QCOMPARE(glyphs("x - #"), 6);
    QCOMPARE(glyphs("#^2"), 5);
  }

  void aQuantityKeepsItsColor() {
    const Formula formula = typesetter_.typeset("\\error{#} x", false, {"7"});
    QCOMPARE(formula.glyphs.size(), 2);
    QCOMPARE(formula.glyphs[0].role + formula.glyphs[1].role, "error");
  }

  void theInnermostColorHolds() {
    const auto roles = [&](const char* tex) {
      const Formula formula = typesetter_.typeset(tex, true, {"7"});
      QStringList all;
      for (const auto& glyph : formula.glyphs) all << (glyph.isWash ? "wash " : "") + glyph.role;
      return formula.error + all.join(',');
    };
    QCOMPARE(roles(R"(a {\color{red} b \error{c} \color{black} d} e)"), ",#ff0000,error,,");
    QCOMPARE(roles(R"(\error{\textcolor[rgb]{0,0,1}{#} \rule{1em}{1em}})"), "error,#0000ff");
    QCOMPARE(roles(R"(\text{a\textcolor{red}{b}} \color{red}\rule{1em}{1em})"), ",#ff0000,#ff0000");
    QCOMPARE(roles(R"(\colorbox{yellow}{a})"), "wash #ffff00,");
    QCOMPARE(roles(R"(\definecolor{red}{rgb}{0,1,0} \color{red} a)"), "#00ff00");
    QCOMPARE(roles(R"(\color{red} a)"), "#ff0000");
    QCOMPARE(roles(R"(\href{https://example.org/a%20b}{x})"), "");
    QCOMPARE(typesetter_.typeset(R"(\href{https://example.org}{x})", true).glyphs.size(), 1);
  }

  void aColorKeepsItsHueAndIsLegible() {
    // By WCAG 2, these are the last grays with a contrast of 4.5.
    QCOMPARE(legibleOn(Qt::white, Qt::white).name(), "#767676");
    QCOMPARE(legibleOn(Qt::black, Qt::black).name(), "#757575");
    QCOMPARE(legibleOn(Qt::white, Qt::blue).name(), "#0000ff");
    const QColor blue = legibleOn(Theme::dark()["card"], Qt::blue);
    QVERIFY(blue.hslHue() == 240 && blue.lightness() > 170);
  }

  void aTimeoutIsTriedAgainOnceForgotten() {
    Typesetter typesetter;
    const auto endless = (QString(R"(\pmb{)").repeated(40) + "x" + QString(40, '}')).toStdString();
    VERIFY_SAYS(typesetter.typeset(endless, true).error, "seconds");
    typesetter.typeset("x", true);
    typesetter.setHurried(true);
    QVERIFY(typesetter.typesetIfReady(endless, true, {}));
    typesetter.forgetTimeouts();
    QVERIFY(typesetter.typesetIfReady("x", true, {}));
    QVERIFY(!typesetter.typesetIfReady(endless, true, {}));
  }

  void badTexIsAnErrorAndDoesNotLinger() {
    VERIFY_SAYS(typesetter_.typeset("\\nonesuch", false).error, "nonesuch");
    QVERIFY(!typesetter_.typeset("\\frac{1}{", false).error.isEmpty());
    QCOMPARE(typesetter_.typeset("z", false).glyphs.size(), 1);
  }

  void aBoxIsAFrame() {
    const Formula formula = typesetter_.typeset(R"(\boxed{\phantom{M}})", true);
    const QRectF box = boxOf(formula);
    QVERIFY(!isInked(formula, box.center()));
    QVERIFY(isInked(formula, {box.left() + 30, box.center().y()}));
    QVERIFY(isInked(formula, {box.center().x(), box.bottom() - 30}));
  }

  void anArrayHasItsRules() {
    // The share of the line across the middle that is inked.
    const auto share = [&](const std::string& columns, const std::string& rule, bool upright) {
      const std::string row = R"(\phantom{M}&\phantom{M})";
      const Formula formula = typesetter_.typeset(
          "\\begin{array}{" + columns + "}" + row + "\\\\" + rule + row + "\\end{array}", true);
      const QRectF box = boxOf(formula);
      const QPointF span = upright ? QPointF(0, box.height()) : QPointF(box.width(), 0);
      int inked = 0;
      for (int i = 0; i < 200; ++i)
        inked += isInked(formula, box.center() + span * ((i - 99.5) / 200)) ? 1 : 0;
      return inked / 200.0;
    };
    QCOMPARE(share("cc", "", true), 0.0);
    QCOMPARE(share("c|c", "", true), 1.0);
    QCOMPARE(share("cc", "\\hline", false), 1.0);
    VERIFY_NEAR(share("c:c", "", true), 0.5, 0.05);
    VERIFY_NEAR(share("cc", "\\hdashline", false), 0.5, 0.05);
  }

  void symbolsStayApartAndInTheirBox_data() {
    QTest::addColumn<QString>("tex");
    QTest::addColumn<int>("glyphs");
    const auto row = [](const char* tex, int glyphs) {
      QTest::newRow(tex) << QString(tex) << glyphs;
    };
    row(R"(F = m a \tag{1})", 7);
    row(R"(\begin{align} a &= b \tag{1} \\ c \tag*{A} \\ d &= e \end{align})", 11);
    row(R"(\begin{multline} a + b \\ + c \end{multline})", 5);
    row(R"(\begin{flalign} a &= b & c &= d \end{flalign})", 6);
    row(R"(\begin{cases} 1 & a \\ 0 & b \end{cases})", 5);
    row(R"(a \\ b)", 2);
    row(R"(\text{ЖЩЖЩ} x Ж x)", 4);
    row(R"(\text{\"o \textbf{a} b_c 5%})", 8);
    row(R"(\llap{a} \smash{\raise{3em}{b}} \rlap{c})", 3);
    row("a % remark\n b", 2);
  }
  void symbolsStayApartAndInTheirBox() {
    QFETCH(QString, tex);
    QFETCH(int, glyphs);
    Formula formula = typesetter_.typeset(tex.toStdString(), true);
    QCOMPARE(formula.error, "");
    std::erase_if(formula.glyphs, [](const auto& glyph) { return glyph.outline.isEmpty(); });
    QCOMPARE(std::ssize(formula.glyphs), glyphs);
    for (int i = 0; i < glyphs; ++i) {
      const QPainterPath ink = inkOf(formula.glyphs[i]);
      QVERIFY(boxOf(formula).adjusted(-250, -250, 250, 250).contains(ink.boundingRect()));
      for (int j = 0; j < i; ++j) QVERIFY(!ink.intersects(inkOf(formula.glyphs[j])));
    }
  }

  void aTagStandsToTheRightAndALineBreakBreaks() {
    const Formula tagged = typesetter_.typeset(R"(x \tag*{1})", true);
    QVERIFY(inkOf(tagged.glyphs.at(1)).boundingRect().left() >
            inkOf(tagged.glyphs.at(0)).boundingRect().right() + Formula::em);
    const Formula broken = typesetter_.typeset(R"(x \\ x)", true);
    QVERIFY(inkOf(broken.glyphs.at(1)).boundingRect().top() >
            inkOf(broken.glyphs.at(0)).boundingRect().bottom());
    VERIFY_SAYS(typesetter_.typeset(R"(x \tag{1})", false).error, "$$");
  }

  void aCancelingStrokeRisesFromCornerToCorner() {
    const Formula formula = typesetter_.typeset(R"(\cancel{\phantom{M}})", true);
    const QRectF box = boxOf(formula);
    const QPointF rise = (box.topRight() - box.center()) / 2;
    QVERIFY(isInked(formula, box.center() + rise) && isInked(formula, box.center() - rise));
    QVERIFY(!isInked(formula, box.center() + QPointF(rise.x(), -rise.y())));
    const Formula arrow = typesetter_.typeset(R"(\cancelto{}{\phantom{M}})", true);
    const QPainterPath ink = inkOf(arrow.glyphs.at(0));
    const QRectF reach = ink.boundingRect();
    const QSizeF corner = reach.size() / 4;
    QVERIFY(ink.intersects(QRectF(reach.topRight() - QPointF(corner.width(), 0), corner)));
    QVERIFY(!ink.intersects(QRectF(reach.topLeft(), corner)));
  }

  void noFormulaChangesAnother() {
    for (const char* tex : {R"(a \label{same} \tag{1})", R"(b \label{same} \tag{1})",
                            R"(\DeclareMathOperator{\tr}{tr} \DeclareMathOperator{\pi}{pie} \tr)"})
      QCOMPARE(typesetter_.typeset(tex, true).error, "");
    QCOMPARE(typesetter_.typeset(R"(\pi)", true).glyphs.size(), 1);
    VERIFY_SAYS(typesetter_.typeset(R"(\tr A)", true).error, "Undefined");
  }

  void whatCannotBeDrawnIsRefused_data() {
    QTest::addColumn<QString>("tex");
    QTest::addColumn<QString>("cause");
    const auto row = [](const QString& tex, const char* cause) {
      QTest::newRow(qPrintable(tex.left(60))) << tex << QString(cause);
    };
    row(R"(\begin{alignat}{99999999}a&b\end{alignat})", "99 pairs");
    row(R"(\begin{xalignat}{99999999}a&b\end{xalignat})", "99 pairs");
    // The stack runs out, or on a slow computer the time.
    row(R"(\DeclareMathOperator{\a}{\a}\a)", "it ");
    row(QString(R"(\pmb{)").repeated(40) + "x" + QString(40, '}'), "over the limit");
    row(R"(\color{rde} x)", "no color");
    row(R"(\fcolorbox{red}{blue}{x})", "frame");
    row(R"(\style{color:red}{x})", "style");
    row(R"(\eqref{speed})", "label");
    row(R"(\newcommand{\x}{y})", "Undefined");
    row(R"(\rule{99999em}{1em})", "100 em");
    row(R"(\smash{\rule{1em}{99999em}})", "100 em");
    row(R"(\rlap{\begin{array}{c}\hspace{999999999em}\\\hdashline a\end{array}})", "100 em");
    row(R"(\rlap{\kern{99999999999999999999999999em}x})", "100 em");
    row(R"(\begin{array}{c||c}a&b\end{array})", "double rule");
    row(R"(\begin{array}{p{2cm}c}a&b\end{array})", "l, c and r");
    row(R"(\begin{array}{:c}a\end{array})", "dashed rule");
    row(R"(50% of x)", "hides the rest");
    row(R"({a \\ b})", "inside a group");
    row(R"(\text{\alpha})", "math mode");
    row(R"(\class{slot3}{x})", "live numbers");
    row("\\text{\U0010FFFD}", "U+10FFFD");
    row("\\text{a\x01}", "character");
  }
  void whatCannotBeDrawnIsRefused() {
    QFETCH(QString, tex);
    QFETCH(QString, cause);
    const Formula formula = typesetter_.typeset(tex.toStdString(), true);
    VERIFY_SAYS(formula.error, cause);
    QVERIFY(formula.glyphs.empty());
    // One that has not been typeset before.
    QCOMPARE(typesetter_.typeset("z" + std::string(++spaces_, ' '), true).glyphs.size(), 1);
  }

 private:
  std::size_t spaces_ = 0;
  Typesetter typesetter_;
};

QTEST_MAIN(FormulaTest)
#include "formula_test.moc"
