#include "course/curriculum/curriculum.h"

#include <QTest>
#include <QtEndian>

#include "course/curriculum/pack.h"
#include "course/curriculum/student_copy.h"
#include "course/homework/tasks.h"
#include "course/lesson/lesson_reader.h"
#include "formats/document/yaml_reader.h"
#include "formats/document/yaml_writer.h"
#include "formats/text/archive.h"
#include "tests/support/checks.h"
#include "tests/support/courses.h"
#include "tests/support/program.h"

using namespace impulse;

namespace {

constexpr auto sample = "tests/data/formats/course-1";

QString idsOf(const Curriculum& course) {
  QStringList ids;
  for (const Lesson& lesson : course.lessons) ids << QString::fromStdString(lesson.id);
  return ids.join(' ');
}

QString packOf(const QString& course, const Folder& folder, PackFor readers) {
  packCourse(openCurriculum(course.toStdString()), folder.path("p.ilcourse").toStdString(),
             readers);
  return folder.path("p.ilcourse");
}

QString namesIn(const FileTree& files) {
  QStringList names;
  for (const auto& [name, bytes] : files) names << QString::fromStdString(name);
  return names.join(' ');
}

QString refusalOfPack(const QByteArray& bytes) {
  const Folder folder;
  return refusalOf([&] { loadCurriculum(folder.write("p.ilcourse", bytes).toStdString()); });
}

QByteArray archiveWith(const std::string& name, const std::string& contents = "x") {
  return QByteArray::fromStdString(archiveOf({{"course.yaml", "lessons: [1]"}, {name, contents}}));
}

// Sets a field of four bytes in the last entry of the central directory.
QByteArray withField(QByteArray archive, int offset, quint32 value) {
  qToLittleEndian(value, archive.data() + archive.lastIndexOf("PK\x01\x02") + offset);
  return archive;
}

}  // namespace

class CurriculumTest : public QObject {
  Q_OBJECT

 private slots:
  void format1OpensAsAFolderAndAsAPack() {
    for (const QString ending : {"", "/course.yaml", ".ilcourse", "-students.ilcourse"}) {
      const Curriculum course = openCurriculum(sourcePath(sample + ending).toStdString());
      QVERIFY(course.id == "sample-1" && course.title == "A sample course");
      QCOMPARE(course.summary, "Every key of format 1.");
      QCOMPARE(idsOf(course), "05-centroid first second");
      QCOMPARE(tasksOf(course).size(), 6);
      QCOMPARE(withholdsAnswers(course.lessons[1].pages[0]), ending.contains("students"));
      QCOMPARE(course.lessons[1].pages[0].find<Prose>()->pictures.at(0).file->width, 24);
    }
  }

  void noPartOfAnUnindentedSolutionIsInItsStarter() {
    const Folder folder;
    const Lesson tidy = loadLesson(sourcePath("docs/example-course/throw").toStdString());
    const Exercise& exercise = *tidy.pages.back().find<Exercise>();
    copyLesson(tidy, folder.path("a").toStdString());
    folder.write("a/fallStep.js",
                 QByteArray::fromStdString(exercise.solution)
                     .replace(", h) {\n", ", h) {\nif (h) {\n// {\nh = '{';\n}\n"));
    const Exercise loose =
        *loadLesson(folder.path("a").toStdString()).pages.back().find<Exercise>();
    QVERIFY(loose.solution != exercise.solution);
    QCOMPARE(loose.starter, exercise.starter);
  }

  void aPackOpensWithZipAddedToItsName() {
    const Folder folder;
    const QString file =
        folder.write("week (1).ilcourse.ZIP", contentsOf(sourcePath(sample) + ".ilcourse"));
    QCOMPARE(idsOf(openCurriculum(file.toStdString())), "05-centroid first second");
  }

  void withoutAFileTheFolderGivesTitleAndOrder() {
    const Folder folder;
    const QString path = copyCourse(sample, folder, "Übung 2");
    QFile::remove(path + "/course.yaml");
    const Curriculum course = loadCurriculum((path + '/').toStdString());
    QVERIFY(course.title == "Übung 2" && course.id == "übung-2");
    QCOMPARE(idsOf(course), "draft first second");
    const QString moved = folder.path("renamed.ILCOURSE");
    QFile::rename(packOf(path, folder, PackFor::Students), moved);
    QCOMPARE(loadCurriculum(moved.toStdString()).id, course.id);
    QCOMPARE(loadCurriculum((path + "/first").toStdString()).title, "Questions");
    QVERIFY(courseIdFor(std::string(90, 'a') + "1") != courseIdFor(std::string(90, 'a') + "2"));
  }

  void mistakesInTheFileAreNamed() {
    const Folder folder;
    const std::string path = copyCourse(sample, folder, "c").toStdString();
    for (const auto& [text, says] : std::initializer_list<std::pair<const char*, const char*>>{
             {"format: 2\nmedals: 3", "newer"},
             {"titel: x", R"(did you mean "title")"},
             {"title: x\nlessons: [frist]", "course.yaml:2:"},
             {"lessons: [../c/first]", "unknown lesson"},
             {"lessons: [5, 05-centroid]", "twice"},
             {"lessons: []", "from 1 to 200"},
             {"lessons: [second, first]\nid: ../Up", R"(such as "up")"}}) {
      folder.write("c/course.yaml", text);
      VERIFY_SAYS(refusalOf([&] { openCurriculum(path); }), says);
    }
    folder.write("c/course.yaml", "");
    replaceIn(folder, "c/first/lesson.md", "# Reckon", "# Measure");
    VERIFY_SAYS(refusalOf([&] { openCurriculum(path); }), "answers are kept by title");
  }

  void aPackForStudentsGivesNothingAway() {
    const Folder folder;
    const FileTree files =
        readArchive(packOf(sourcePath(sample), folder, PackFor::Students).toStdString());
    QCOMPARE(namesIn(files),
             "course.yaml first/ball.json first/lesson.md first/shown.png second/ball.json "
             "second/lesson.md second/lever.js second/velocityOf.js");
    for (const auto& [name, bytes] : files) {
      for (const char* secret :
           {"SECRET", "correct", "ball.vy", "-10", "ball.y", "5.083", "500", "10.0001", "0.0123",
            "5.5", "3.5", "sub(point", "omega", "solution"})
        QVERIFY2(bytes.find(secret) == std::string::npos, (name + " has " + secret).c_str());
    }
    const QString text = QString::fromStdString(files.at("first/lesson.md"));
    for (const char* kept :
         {"Practice keeps its reply.", "`<!-- tag -->`", "[next]: lesson:second"})
      VERIFY_SAYS(text, kept);
  }

  void bothKindsOfPackPassTheCheck() {
    const Folder folder;
    const QString course = copyCourse(sample, folder, "c");
    replaceIn(folder, "c/course.yaml", "  - 05\n", "");
    for (const PackFor readers : {PackFor::Instructors, PackFor::Students}) {
      const Outcome outcome = runProgram({"lessons", "check", packOf(course, folder, readers)});
      QCOMPARE(outcome.err, "");
      QCOMPARE(outcome.out, "first\t4\tQuestions\tok\nsecond\t3\tDoing\tok\n");
    }
  }

  void aWholePackHasTheFilesThatAreUsedAsTheyAre() {
    const Folder folder;
    const QString pack = packOf(sourcePath(sample), folder, PackFor::Instructors);
    const QByteArray first = contentsOf(pack);
    FileTree files = readArchive(pack.toStdString());
    files.erase("course.yaml");
    QCOMPARE(files.size(), 8);
    for (const auto& [name, bytes] : files)
      QCOMPARE(bytes, contentsOf(sourcePath(sample) + '/' + name.c_str()).toStdString());
    QCOMPARE(contentsOf(packOf(pack, folder, PackFor::Instructors)), first);
  }

  // They have every kind of block, as authors really write them.
  void everyBuiltInLessonCanBeCopiedForStudents() {
    const Folder folder;
    for (const std::string& each : lessonFolders(std::string(builtInLessons))) {
      const Lesson lesson = loadLesson(each);
      const Lesson copy = copyForStudents(lesson, folder.path(lesson.id.c_str()).toStdString());
      QCOMPARE(copy.pages.size(), lesson.pages.size());
      for (std::size_t i = 0; i < copy.pages.size(); ++i) {
        const Page &ours = lesson.pages[i], &theirs = copy.pages[i];
        QVERIFY(theirs.title == ours.title && theirs.document.sameValue(ours.document));
        QCOMPARE(theirs.charts.size(), ours.charts.size());
        QCOMPARE(withholdsAnswers(theirs), std::ranges::any_of(ours.blocks, gradingOf));
        if (const auto* exercise = ours.find<Exercise>())
          QCOMPARE(theirs.find<Exercise>()->starter, exercise->starter);
      }
    }
  }

  void yamlComesBackAsItWasWritten() {
    const Node node = readYaml(
        R"({a: '$\theta$ "x"', "b\x09c": "$1\x0anu$", 'null': [0.10, '5', true, ~, {}]})", {}, "");
    const Node again = readYaml(yamlOf(node), {}, "");
    QVERIFY(again.sameValue(node));
    QCOMPARE(again.required("null").items[0].text, "0.10");
  }

  void aPackThatWouldNotOpenIsNotSaved() {
    const Folder folder;
    const QString course = copyCourse(sample, folder, "c");
    replaceIn(folder, "c/first/lesson.md", "lesson:second", "lesson:draft");
    VERIFY_SAYS(refusalOf([&] { packOf(course, folder, PackFor::Students); }),
                "would not open: first/lesson.md");
    QVERIFY(!QFile::exists(folder.path("p.ilcourse")));
  }

  void aPackStaysInsideItself() {
    for (const QByteArray name : {"../../x", "/tmp/xy", "a/../..", "a\\..\\xy", "C:/x/yz",
                                  "a//b/cd", "a/./bcd", "nul.txt", "a/COM1.", "trail. "}) {
      const QByteArray harmless(name.size(), 'z');
      VERIFY_SAYS(refusalOfPack(archiveWith(harmless.toStdString()).replace(harmless, name)),
                  "leads out of the archive");
    }
    VERIFY_SAYS(refusalOfPack(archiveWith("zzzzzz.yaml").replace("zzzzzz", "course")), "twice");
    VERIFY_SAYS(refusalOfPack(archiveWith("zzzzzz.yaml").replace("zzzzzz", "Course")), "twice");
    VERIFY_SAYS(refusalOfPack(archiveWith("course.yaml/x")), "cannot unpack");
    constexpr int attributes = 38;
    VERIFY_SAYS(refusalOfPack(withField(archiveWith("link"), attributes, 0120777U << 16U)),
                "is a link");

    const Folder folder;
    const std::string outside = folder.write("o.json", R"({"bodies": []})").toStdString();
    const std::string lesson = "---\ntitle: T\n---\n# P\n```scene\nfile: " + outside + "\n```\n";
    const QString refusal = refusalOfPack(
        QByteArray::fromStdString(archiveOf({{"course.yaml", ""}, {"a/lesson.md", lesson}})));
    VERIFY_SAYS(refusal, "p.ilcourse/a/lesson.md:6");
    VERIFY_SAYS(refusal, "outside the lesson's folder");
  }

  void aPackIsHeldToItsSizes() {
    constexpr int unpackedSize = 24;
    const QByteArray zeros = archiveWith("zeros", std::string(100'000, '\0'));
    QCOMPARE(refusalOfPack(zeros), "(accepted)");
    VERIFY_SAYS(refusalOfPack(withField(zeros, unpackedSize, 4'000'000'000)), "limit of 32 MiB");
    for (const quint32 claimed : {0U, 10U, 200'000U})
      VERIFY_SAYS(refusalOfPack(withField(zeros, unpackedSize, claimed)), "damaged");

    FileTree files;
    for (const char* name : {"a", "b", "c", "d", "e"}) files[name] = "x";
    QByteArray large = QByteArray::fromStdString(archiveOf(files));
    for (qsizetype at = 0; (at = large.indexOf("PK\x01\x02", at + 1)) > 0;)
      qToLittleEndian<quint32>(30U << 20U, large.data() + at + unpackedSize);
    VERIFY_SAYS(refusalOfPack(large), "limit of 128 MiB");
    for (int i = 0; i < 5000; ++i) files[std::to_string(i)] = "";
    VERIFY_SAYS(refusalOf([&] { archiveOf(files); }), "limit of 5000 files");
  }

  void aDamagedPackIsRefusedOrReadWhole() {
    const QString path = sourcePath(sample) + ".ilcourse";
    const QByteArray whole = contentsOf(path);
    for (const QByteArray& bytes : {QByteArray(), QByteArray("<html>"), whole.chopped(30)})
      VERIFY_SAYS(refusalOfPack(bytes), "p.ilcourse: it ");
    const FileTree files = readArchive(path.toStdString());
    const Folder folder;
    for (qsizetype at = 0; at < whole.indexOf("PK\x01\x02"); at += 37) {
      QByteArray damaged = whole;
      damaged[at] = static_cast<char>(damaged[at] ^ 4);
      FileTree read = files;
      refusalOf([&] { read = readArchive(folder.write("p", damaged).toStdString()); });
      QVERIFY(read == files);
    }
  }

  void anUnpackedCourseLeavesNothingBehind() {
    QString unpacked;
    {
      const Curriculum course = loadCurriculum((sourcePath(sample) + ".ilcourse").toStdString());
      unpacked = QString::fromStdString(course.lessons[1].path);
      QVERIFY(QFile::exists(unpacked));
    }
    QVERIFY(!QFile::exists(unpacked));
  }
};

QTEST_GUILESS_MAIN(CurriculumTest)
#include "curriculum_test.moc"
