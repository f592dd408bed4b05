#include "lab/source/name_lookup.h"

#include <QTest>

#include "lab/source/listing.h"

using namespace impulse;

namespace {

SourceFiles library() {
  return {{"src/row.h",
           {"/// One equation.",                       // 1
            "template <class Real>",                   // 2
            "struct BasicRow {",                       // 3
            "  /// In kilograms.",                     // 4
            "  Real mass{}, bias = 0;",                // 5
            "  Real size() const { return mass; }",    // 6
            "};",                                      // 7
            "using Row = BasicRow<double>;",           // 8
            "struct Body { double mass; Row row; };",  // 9
            "struct Ball : Body {};",                  // 10
            "using Bodies = std::vector<Body>;",       // 11
            "enum class Solver { Soft, Rigid };",      // 12
            "inline constexpr double slop = 0.01;",    // 13
            "/// Makes a row.",                        // 14
            "Row build(int a, int b = 0);",            // 15
            "inline int area(int a) { return a; }",    // 16
            "inline int area(Row a) { return 0; }",    // 17
            "inline int area(int a, int b) { return a * b; }",
            "struct Pool { const Row& operator[](int i) const; };"}},
          {"src/row.cpp",
           {"#include \"row.h\"", "Row build(int a, int b) {", "  return {};", "}",
            "int hidden() { return 0; }"}},
          {"src/other.h",
           {"struct Ray { double bias; };", "const int far = 1;", "void build(int a);"}}};
}

// Where the name after the @ leads, in a function that includes row.h.
QString meaningsIn(QString statement) {
  const int byte = static_cast<int>(statement.indexOf('@'));
  SourceFiles files = library();
  files["src/use.h"] = {"#include \"row.h\"",
                        "void earlier(int slop) { Ray row; } extern template int area(int, int);",
                        "void use(BasicRow<Real>& row, const Bodies& bodies, auto any) {",
                        statement.remove('@').toStdString(), "}"};
  const Definitions definitions(files);
  QStringList places;
  for (const CodeDefinition* each : lookUpName(definitions, "src/use.h", 4, byte))
    places << QString("%1:%2").arg(each->file().c_str() + 4).arg(each->line);
  return places.join(' ');
}

}  // namespace

class NameLookupTest : public QObject {
  Q_OBJECT

 private slots:
  void aNameLeadsToWhatItMeans_data() {
    QTest::addColumn<QString>("places");
    const std::pair<const char*, const char*> samples[] = {
        {"@Row r;", "row.h:3"},
        {"@BasicRow<Real> r;", "row.h:3"},
        {"@Bodies b;", "row.h:11"},
        {"x = Solver::@Rigid;", "row.h:12"},
        {"x = @slop;", "row.h:13"},
        {"row.@mass = 1;", "row.h:5"},
        {"row.@bias = 1;", "row.h:5"},
        {"row.@size();", "row.h:6"},
        {"bodies[0].@mass = 1;", "row.h:9"},
        {"bodies[0].row.@mass = 1;", "row.h:5"},
        {"for (auto& b : bodies) b.@mass = 1;", "row.h:9"},
        {"const auto r = build(1); f(r.@mass);", "row.h:5"},
        {"Ball* b; b->@mass = 1;", "row.h:9"},
        {"f(Body{.@mass = 1});", "row.h:9"},
        {"bodies.front().@mass = 1;", "row.h:9"},
        {"Pool pool; pool[0].@mass = 1;", "row.h:5"},
        {"f({.@mass = 1, .bias = 0});", "row.h:5"},
        {"any.@mass = 1;", "row.h:5 row.h:9"},
        {"any.@bias = 1;", "row.h:5"},
        {"@build(1);", "row.cpp:2"},
        {"@area(1, 2);", "row.h:18"},
        {"@area(any);", "row.h:16 row.h:17"},
        {"bodies.@size();", ""},
        {"any.@size();", ""},
        {"std::@area(1);", ""},
        {"f(@row);", ""},
        {"int slop = 1; f(@slop);", ""},
        {"int a = 0, slop = 1; f(@slop);", ""},
        {"auto [a, slop] = any; f(@slop);", ""},
        {"f(@mass);", ""},
        {"f(@far);", ""},
        {"@hidden();", ""}};
    for (const auto& [statement, places] : samples) QTest::newRow(statement) << places;
  }
  void aNameLeadsToWhatItMeans() {
    QFETCH(QString, places);
    QCOMPARE(meaningsIn(QTest::currentDataTag()), places);
  }

  void aMemberIsLitWithItsCommentInItsStruct() {
    const SourceFiles files = library();
    const Definitions definitions(files);
    const SourceExcerpt mass = lookUpName(definitions, "src/row.h", 6, 29).at(0)->excerpt;
    const Listing rows = listingOf(*mass.region, CodeStyle::Plain);
    QCOMPARE(rows[0].text, "/// One equation.");
    QCOMPARE(rows[1].text, "struct Row {");
    QCOMPARE(rowsOf(rows, mass.firstLit, mass.lastLit).first, 2);
    QCOMPARE(rowsOf(rows, mass.firstLit, mass.lastLit).last, 3);
  }

  void aBodyHasTheCommentOfItsDeclaration() {
    const SourceFiles files = library();
    const Definitions definitions(files);
    QStringList texts;
    for (auto [each, end] = definitions.byName().equal_range("build"); each != end; ++each)
      texts << textOf(listingOf(*each->second.excerpt.region, CodeStyle::Plain)).c_str();
    QCOMPARE(texts, (QStringList{"void build(int a);",
                                 "/// Makes a row.\nRow build(int a, int b) {\n  return {};\n}"}));
  }

  void everyLinkInARegionLeadsToTextWithThatName() {
    int links = 0;
    for (const SourceRegion& region : sourceRegions()) {
      for (const ListingRow& row : listingOf(region, CodeStyle::Plain)) {
        for (const ListingRow::Name& name : row.names) {
          const QString word = QString::fromStdString(row.text).mid(name.column, name.length);
          for (const CodeDefinition* each :
               lookUpName(engineDefinitions(), region.file, name.line, name.byte)) {
            ++links;
            if (word == "Vec") continue;
            const Listing rows = listingOf(*each->excerpt.region, CodeStyle::Plain);
            QVERIFY2(QString::fromStdString(textOf(rows)).contains(word), row.text.c_str());
          }
        }
      }
    }
    QVERIFY(links > 1000);
  }
};

QTEST_GUILESS_MAIN(NameLookupTest)
#include "name_lookup_test.moc"
