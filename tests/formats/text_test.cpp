#include <QDir>
#include <QStringEncoder>
#include <QTest>
#include <bit>

#include "formats/report/csv.h"
#include "formats/site/site_folder.h"
#include "formats/text/encoding.h"
#include "formats/text/files.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"

using namespace impulse;

class TextTest : public QObject {
  Q_OBJECT

 private slots:
  void exactNumbersReadBackBitForBit() {
    Dice dice(0);
    for (int i = 0; i < 2000; ++i) {
      const double value = dice.real(-1, 1) * std::pow(10, dice.real(-300, 300));
      QCOMPARE(std::bit_cast<quint64>(parseNumber(exactNumber(value)).value()),
               std::bit_cast<quint64>(value));
    }
  }

  void numbersForPeopleAreShortAndSigned() {
    QCOMPARE(displayNumber(-1.23456), "−1.235");
    QCOMPARE(displayNumber(-0.0001, 2), "0.00");
    QCOMPARE(displayNumber(2.5e-7), "2.5×10⁻⁷");
    QCOMPARE(displayNumber(-infinity), "−∞");
  }

  void textStaysTextInCsv() {
    const std::vector<std::string> names{"=1+1", "a,b", "say \"hi\"", "plain"};
    QCOMPARE(csvHeader(names), "'=1+1,\"a,b\",\"say \"\"hi\"\"\",plain\n");
  }

  void aSavedCsvTellsASpreadsheetItsEncodingOnlyIfItMust() {
    const Folder folder;
    saveCsv(folder.path("a.csv").toStdString(), "Kür.x\n1\n");
    QCOMPARE(contentsOf(folder.path("a.csv")), "\xEF\xBB\xBFK\xC3\xBCr.x\n1\n");
    saveCsv(folder.path("a.csv").toStdString(), "a.x\n1\n");
    QCOMPARE(contentsOf(folder.path("a.csv")), "a.x\n1\n");
  }

  void aWordOfACommandStaysOneWord() {
    QCOMPARE(shellWord("a=b.density=2"), "a=b.density=2");
    QCOMPARE(shellWord("=a.density=2"), "'=a.density=2'");
    QCOMPARE(shellWord("Al's $box"), R"('Al'\''s $box')");
  }

  void everyFormOfUnicodeReadsBack() {
    using Encoder = QStringEncoder;
    // Letter frequencies take the last for Latin-1.
    for (const QString& text : QStringList{"{}", "x,y\n1,2\n", "a: Крыло λ 𝜃 “–”\n",
                                           "é\n" + QString("1.000e+00,2.000e+00\n").repeated(99)}) {
      for (const auto form :
           {Encoder::Utf8, Encoder::Utf16LE, Encoder::Utf16BE, Encoder::Utf32LE}) {
        QCOMPARE(decodeText(Encoder(form)(text)), text);
        QCOMPARE(decodeText(Encoder(form, Encoder::Flag::WriteBom)(text)), text);
      }
    }
    QCOMPARE(decodeText({}), "");
  }

  void bytesThatAreNotUtf8AreWindows1252() {
    QCOMPARE(decodeText("\x93Gr\xF6\xDF"
                        "e\x94 \x96 5 m\xB2 \x80 caf\xE9"),
             "“Größe” – 5 m² € café");
    QCOMPARE(decodeText("\xFC,1,2"), "ü,1,2");
    QCOMPARE(decodeText("λ \xE9 ω"), "λ é ω");
  }

  void savingReplacesTheWholeFileAndLeavesNoOther() {
    const Folder folder;
    folder.write("a.txt", "a long first version");
    QCOMPARE(contentsOf(folder.write("a.txt", "short")), "short");
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.txt"});
  }

  void aSiteOfManyPagesCanBeWrittenAgain() {
    const Folder folder;
    for (const char* text : {"old", "new"}) {
      const auto write = [&] {
        SiteFolder site(folder.path("site").toStdString());
        for (std::size_t page = 0; page <= limits::keys; ++page)
          site.add("lesson/" + std::to_string(page) + ".html", text);
        site.commit();
      };
      QCOMPARE(refusalOf(write), "(accepted)");
      QCOMPARE(contentsOf(folder.path("site/lesson/7.html")), text);
    }
  }

  void readingSaysWhatIsWrong() {
    const Folder folder;
    const std::string large =
        folder.write("large.txt", QByteArray((1 << 20) + 1, 'x')).toStdString();
    VERIFY_SAYS(refusalOf([&] { readTextFile(large, 1 << 20); }),
                "large.txt: larger than the limit of 1 MiB");
    VERIFY_SAYS(refusalOf([&] { readTextFile(large + "x"); }), "large.txtx: cannot read it");
    VERIFY_SAYS(refusalOf([&] { readTextFile(folder.path().toStdString()); }),
                "a folder, not a file");
  }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
