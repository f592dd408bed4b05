#include "course/lesson/other_names.h"

#include <QRegularExpression>
#include <QTest>

#include "course/lesson/glossary.h"
#include "course/lesson/lesson_reader.h"
#include "formats/text/words.h"
#include "lab/source/source_index.h"
#include "tests/support/checks.h"

using namespace impulse;

namespace {

std::vector<NameFound> exactly(const std::string& query) {
  std::vector<NameFound> found = searchOtherNames(query);
  std::erase_if(found, [](const NameFound& each) { return !each.exact; });
  return found;
}

}  // namespace

class OtherNamesTest : public QObject {
  Q_OBJECT

 private slots:
  void aNameLeadsToOurs_data() {
    QTest::addColumn<QString>("ours");
    const auto row = [](const char* name, const char* ours) {
      QTest::newRow(name) << QString(ours);
    };
    row("preStep", "prepare; prepare; 21");
    row("impulseSum", "accumulated impulse; accumulated; 14");
    row("invMass", "inverse mass; inverseMass; 7");
    row("inv_mass", "inverse mass; inverseMass; 7");
    row("invI", "inverse mass; inverseInertia; 7");
    row("massNormal", "effective mass; mass; 11");
    row("Arbiter", "contact; Contact; 17");
    row("biasFactor", "Baumgarte stabilization; beta; 16");
    row("allowedPenetration", "slop; slop; 16");
    row("ComputeMass()", "mass data; massOf; 7");
    row("computeAABB", "bounding box; boundsOf; 4");
    row("b2ComputeHull", "convex hull; quickhull; 3");
    row("m_radius", "skin; boundsSkin; 4");
    row("erp", "Baumgarte stabilization; beta; 16");
    row("CFM", "soft constraint; gamma; 20");
    row("Gauss–Seidel", "sequential impulses; sweep; 13");
    row("gauss seidel", "sequential impulses; sweep; 13");
  }
  void aNameLeadsToOurs() {
    QFETCH(QString, ours);
    const std::vector<NameFound> found = exactly(QTest::currentDataTag());
    QCOMPARE(found.size(), 1);
    const Counterpart& it = *found[0].counterpart;
    QCOMPARE(it.term + "; " + it.here + "; " + it.lesson, ours.toStdString());
  }

  void everyEntryHasARealTermPageAndName() {
    for (const Counterpart& each : counterparts()) {
      const Definition& term = glossary().terms[glossary().indexOf(each.term, {})];
      const Lesson lesson = loadLesson(builtInLesson(each.lesson));
      QVERIFY2(std::ranges::count(lesson.pages, each.page, &Page::title) == 1, each.page.c_str());
      const QString code = QString::fromStdString(joined(regionNamed(each.region, {}).lines, "\n"));
      QVERIFY2(code.contains(QRegularExpression("\\b" + QString::fromStdString(each.here) + "\\b")),
               each.here.c_str());
      const std::string entry = withOtherNames(term.name.source, term.meaning).source;
      for (const Counterpart::Name& name : each.names) {
        QVERIFY2(exactly(name.name).size() == 1, name.name.c_str());
        VERIFY_SAYS(QString::fromStdString(entry), QString::fromStdString(name.name));
      }
    }
  }

  void anEnginesNameListsWhatIsKnownOfIt() {
    const std::vector<NameFound> found = searchOtherNames("chipmunk joint");
    QVERIFY(found.size() >= 3);
    for (const NameFound& each : found) QVERIFY(!each.exact && each.name->name.starts_with("cp"));
    QVERIFY(searchOtherNames("()").empty());
  }
};

QTEST_MAIN(OtherNamesTest)
#include "other_names_test.moc"
