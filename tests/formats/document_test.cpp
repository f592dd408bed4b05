#include <QTest>

#include "formats/document/override.h"
#include "formats/document/yaml_reader.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

Node yaml(const QString& text) {
  return readYaml(text.toStdString(), Origin("a.md", 10), "block");
}

}  // namespace

class DocumentTest : public QObject {
  Q_OBJECT

 private slots:
  void yamlThatWouldLoseTextIsRefused_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("message");
    const auto row = [](const char* text, const char* message) {
      QTest::newRow(text) << QString(text) << QString(message);
    };
    row("[1]\n[2]\n", "a.md:11: the YAML above has ended");
    row("{a: 1} b\n", "a.md:10: the YAML above has ended");
    row("a: 1\n---\n---\nb: 2\n", "a.md:13: the YAML above has ended");
    row("a: 1\n...\nb: 2\n", "a.md:12: the YAML above has ended");
    row("  a: 1\nb: 2\n", "a.md:11: the YAML above has ended");
    row("{a: 1},\n{b: 2}\n", "a.md:10: not valid YAML");
    row("a: 1\nb: 'open\nc: 2\n", "a.md:11: the quote that opens here is never closed");
    row("a: 1\nb: \"é $\\theta$\"\n",
        "a.md:11: between double quotes, YAML takes the backslash of \\theta");
    row("a: \"one\n  $\\nu + 1$\"\n", "a.md:11: between double quotes");
    row("a: \"$a\\ b$\"\n", "single quotes");
    row("a: \"\\beta\"\n", "single quotes");
    row("a: \"$\\omega$\"\n", "single quotes");
    row("a: !Yes it falls\n", "YAML drops \"!Yes\"");
    row("a: Box #2 falls\n", "YAML drops all from \"#\"");
    row("a: &a [*a]\n", "contains itself");
    row("a: 1\na: 2\n", "a.md:11: the key \"a\" appears twice");
  }
  void yamlThatWouldLoseTextIsRefused() {
    QFETCH(QString, text);
    QFETCH(QString, message);
    VERIFY_SAYS(refusalOf([&] { yaml(text); }), message);
  }

  void yamlKeepsWhatWasMeant() {
    const auto textOf = [](const QString& value) { return yaml("a: " + value).required("a").text; };
    QCOMPARE(textOf("'$\\theta$ isn''t'"), "$\\theta$ isn't");
    QCOMPARE(textOf("\"$\\\\theta$ \\\"\\u00e9\\\"\\nnext\""), "$\\theta$ \"é\"\nnext");
    QCOMPARE(textOf("|\n  \"\\theta\n"), "\"\\theta\n");
    QCOMPARE(textOf("word # 2 is a comment\n---\n"), "word");
    const Node aliased = yaml("a: &p [1, 2]\nb: *p\n").required("b");
    QVERIFY(aliased.asPoint() == (Vec2{1, 2}));
    QCOMPARE(aliased.origin.line, 11);
  }

  void aChangeReadsBackWhateverItsIdAndText() {
    Dice dice(0);
    const auto word = [&] {
      std::string text;
      for (int i = dice.below(6); i >= 0; --i) text += "a=.1[]\","[dice.below(8)];
      return text;
    };
    for (int i = 0; i < 2000; ++i) {
      const Override change{word() + ".id", dice.flip() ? Node::of(i) : Node::ofText(word())};
      const Override read = parseOverride(spelled(change));
      QCOMPARE(read.key, change.key);
      QVERIFY2(read.value.sameValue(change.value), spelled(change).c_str());
    }
    QCOMPARE(parseOverride("bob.id=m=2").value.text, "m=2");
    const Overrides sweep = parseScan("m=2.velocity=[1,0],[2,0]", "--sweep");
    QCOMPARE(sweep.size(), 2U);
    QCOMPARE(sweep[1].key, "m=2.velocity");
  }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
