#include "lab/source/listing.h"

#include <QRegularExpression>
#include <QTest>

#include "formats/text/words.h"

using namespace impulse;

namespace {

Listing plainListing(const QString& source) {
  SourceRegion region{"sample", "sample.h", 10, {}};
  for (const QString& line : source.split('\n')) region.lines.push_back(line.toStdString());
  return listingOf(region, CodeStyle::Plain);
}

void addSample(const char* name, const QString& compiled, const QString& plain) {
  QTest::newRow(name) << compiled << plain;
}

void addBody(const char* name, const QString& compiled, const QString& plain) {
  addSample(name, "void f() {\n" + compiled + "\n}", "void f() {\n" + plain + "\n}");
}

void addLaneSamples() {
  addSample("template", "// Jv.\ntemplate <class Real>\nReal f(Vec<Real> a, Mask<Real> on);",
            "// Jv.\ndouble f(Vec2 a, bool on);");
  addSample("default", "template <class Real = double>\nstruct BasicRow {};", "struct Row {};");
  addSample("another template", "template <class Real, class T>\nT f();",
            "template <class T>\nT f();");
  addSample("types", "BasicRow<Real> a = f<Real>(Soft<double>{}, Vec<float>{});",
            "Row a = f(Soft{}, Vec<float>{});");
  addSample("standard", "std::vector<Vec<Real>> a(std::array<Real, 2>{});",
            "std::vector<Vec2> a(std::array<double, 2>{});");
  addSample("cast", "std::optional<Real> a = static_cast<double>(i);",
            "std::optional<double> a = static_cast<double>(i);");
  addSample("numbers", "f(Real{}, Real(1), Real{h});", "f(0, 1, h);");
  addSample("alias", "int a;\nusing Row = BasicRow<double>;\nusing Rows = List<Row>;",
            "int a;\nusing Rows = List<Row>;");
  addSample("noise",
            "// NOLINTNEXTLINE(x): why\n[[nodiscard]] inline int f(int a[b[0]]);  // NOLINT",
            "int f(int a[b[0]]);");
  addSample("functions", "x = smaller(larger(a, 0), squareRoot(b));",
            "x = min(max(a, 0), sqrt(b));");
  const QString quoted = "f(\"Real \\\" trace(\", ')');  // choose(a, b, c) Real (";
  addSample("comments and strings", quoted, quoted);
}

void addChoiceSamples() {
  addSample("choose", "x = choose(a < b, f(a, b), {1, 2});", "x = a < b ? f(a, b) : {1, 2};");
  addSample("argument", "f(choose(c, a, b), v[choose(c, 0, 1)]);", "f(c ? a : b, v[c ? 0 : 1]);");
  addSample("left operand", "x = choose(c, a, b) + 1;", "x = (c ? a : b) + 1;");
  addSample("right operand", "x -= h * choose(c, a, b);", "x -= h * (c ? a : b);");
  addSample("member", "return choose(c, a, b).x;", "return (c ? a : b).x;");
  addSample("chain", "x = choose(c, a, choose(d, b, e));", "x = c ? a : d ? b : e;");
  addSample("as condition", "x = choose(choose(c, d, e), a, b);", "x = (c ? d : e) ? a : b;");
  addSample("?: as condition", "x = choose(c ? d : e, a, b);", "x = (c ? d : e) ? a : b;");
  addSample("declared", "Real choose(bool c, Real a, Real b);",
            "double choose(bool c, double a, double b);");
}

void addTraceSamples() {
  addSample("parameter", "void f(int a, auto& trace);\nvoid g(auto&& trace);",
            "void f(int a);\nvoid g();");
  addBody("arguments", "  g(a, trace.unless(b), c);\n  h(trace, Silent{});", "  g(a, c);\n  h();");
  addBody("statements",
          "  trace.at({1});\n\n  a();\n  trace(A{b,\n          c});  // Why.\n\n  b();\n\n  "
          "trace(B{});",
          "  a();\n\n  b();");
  addBody("guards", "  if (trace.records) a();\n  if (trace.records && b) {\n    c();\n  }\n  d();",
          "  d();");
  addBody("either", "  if (last || trace.records) a();", "  if (last) a();");
  addBody("emptied", "  for (int i = 0; i < n; ++i) {\n    if (a[i]) trace(A{});\n  }\n  b();",
          "  b();");
  addBody("emptied else", "  if (a) {\n    b();\n  } else {\n    trace(A{});\n  }",
          "  if (a) {\n    b();\n  }");
  addBody("else stays", "  if (a) trace(A{});\n  else b();", "  if (a) {}\n  else b();");
  addBody("condition acts", "  if (solve(a, trace)) trace(A{});", "  if (solve(a)) {}");
  addBody("locals",
          "  const Pose p = a;\n  const Pair before{p, b};\n  const int kept = 1;\n  g(kept);\n  "
          "trace(A{before, kept});",
          "  const int kept = 1;\n  g(kept);");
  addBody("counter", "  int count = 0;\n  g();\n  trace.at({++count});", "  g();");
  addBody("local of an argument", "  const bool slack = C < 0;\n  g(trace.unless(slack));",
          "  g();");
  addBody("local that acts",
          "  const Real j = solve(row, trace);\n  const Real v = old = now;\n  trace(A{j, v});",
          "  solve(row);\n  old = now;");
}

void addLayoutSamples() {
  addSample("rejoined",
            "Real solveRow(BasicRow<Real>& row, BasicMotion<Real>& a,\n              "
            "BasicMotion<Real>& b, auto&& trace) {\n}",
            "double solveRow(Row& row, Motion& a, Motion& b) {\n}");
  addSample("as written", "x = a +\n    b;", "x = a +\n    b;");
  const QString a(32, 'a');
  const QString b(24, 'b');
  addSample("grown", "Real f(Real " + a + ", Real " + b + ");",
            "double f(double " + a + ",\n         double " + b + ");");
  addSample("remark", "Real " + a + ";  // Σλ " + a, "// Σλ " + a + "\ndouble " + a + ";");
}

bool isBalanced(QString code) {
  code.remove(QRegularExpression("[^(){}\\[\\]]"));
  for (qsizetype size = -1; size != code.size();) {
    size = code.size();
    code.remove("()").remove("[]").remove("{}");
  }
  return code.isEmpty();
}

}  // namespace

class ListingTest : public QObject {
  Q_OBJECT

 private slots:
  void eachRule_data() {
    QTest::addColumn<QString>("compiled");
    QTest::addColumn<QString>("plain");
    addLaneSamples();
    addChoiceSamples();
    addTraceSamples();
    addLayoutSamples();
  }
  void eachRule() {
    QFETCH(QString, compiled);
    QFETCH(QString, plain);
    QCOMPARE(QString::fromStdString(textOf(plainListing(compiled))), plain);
  }

  void rowsKnowTheirCompiledLines() {
    const Listing rows = plainListing(
        "template <class Real>\n"
        "void f(Real a,\n"
        "       auto& trace) {\n"
        "  g(a,\n"
        "    trace, a);\n"
        "\n"
        "  trace(A{});\n"
        "\n"
        "  h();\n"
        "}");
    QCOMPARE(textOf(rows), "void f(double a) {\n  g(a, a);\n\n  h();\n}");
    QCOMPARE(rows[0].firstLine, 11);
    QCOMPARE(rows[1].firstLine, 13);
    QCOMPARE(rows[1].lastLine, 14);
    QCOMPARE(rows[3].firstLine, 18);
    QCOMPARE(rowsOf(rows, 13, 18).first, 1);
    QCOMPARE(rowsOf(rows, 13, 18).last, 3);
    // Line 16 is hidden, so what ran before it is lit.
    QCOMPARE(rowsOf(rows, 16, 16).first, 1);
    QCOMPARE(rowsOf(rows, 16, 16).count(), 1);
  }

  void everyRegionIsPlainAndFits_data() {
    QTest::addColumn<QString>("name");
    for (const SourceRegion& region : sourceRegions())
      QTest::newRow(region.name.c_str()) << QString::fromStdString(region.name);
  }
  void everyRegionIsPlainAndFits() {
    QFETCH(QString, name);
    const SourceRegion& region = *findRegion(name.toStdString());
    QCOMPARE(textOf(listingOf(region, CodeStyle::AsCompiled)), joined(region.lines, "\n"));
    QString text = QString::fromStdString(textOf(listingOf(region, CodeStyle::Plain)));
    QVERIFY(text.count('\n') < 40);
    for (const QString& line : text.split('\n')) QVERIFY2(line.size() <= 76, qPrintable(line));
    text.remove(QRegularExpression("//.*"));
    QVERIFY2(
        !text.contains(QRegularExpression("template|Real|Lane|choose|trace|Mask|Basic|Silent")),
        qPrintable(text));
    QVERIFY2(isBalanced(text), qPrintable(text));
  }

  void aNarrowViewHasTheSameWordsAndFits_data() { everyRegionIsPlainAndFits_data(); }
  void aNarrowViewHasTheSameWordsAndFits() {
    QFETCH(QString, name);
    const SourceRegion& region = *findRegion(name.toStdString());
    const auto codeAndComments = [](const Listing& rows) {
      std::pair<QString, QString> both;
      for (const ListingRow& row : rows) {
        const QString text = QString::fromStdString(row.text).remove(' ');
        both.first += text.section("//", 0, 0);
        both.second += text.section("//", 1).remove(QRegularExpression("^/<?"));
      }
      return both;
    };
    const Listing narrow = listingOf(region, CodeStyle::Plain, 54);
    QCOMPARE(codeAndComments(narrow), codeAndComments(listingOf(region, CodeStyle::Plain)));
    for (const ListingRow& row : narrow)
      QVERIFY2(QString::fromStdString(row.text).size() <= 54, row.text.c_str());
  }

  void everyParagraphThatReportsCanTakeABreakpoint() {
    for (const SourceRegion& region : sourceRegions()) {
      const Listing rows = listingOf(region, CodeStyle::Plain);
      for (int i = 0; i < std::ssize(region.lines); ++i) {
        if (region.lines[i].find("trace(") == std::string::npos) continue;
        const int line = region.firstLine + i;
        const SourceExcerpt paragraph = reportingParagraph(region.file, line).value();
        const RowSpan lit = rowsOf(rows, paragraph.firstLit, paragraph.lastLit);
        bool reached = false;
        for (int row = lit.first; row <= lit.last; ++row) {
          const auto stop = reportingParagraph(region.file, rows[row].firstLine);
          reached = reached || (stop && stop->firstLit <= line && line <= stop->lastLit);
        }
        QVERIFY2(reached, (region.name + ": " + region.lines[i]).c_str());
      }
    }
  }
};

QTEST_GUILESS_MAIN(ListingTest)
#include "listing_test.moc"
