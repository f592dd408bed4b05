#include "course/curriculum/curriculum.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <algorithm>
#include <set>

#include "course/lesson/lesson_check.h"
#include "course/lesson/lesson_reader.h"
#include "course/lesson/progress.h"
#include "formats/document/yaml_reader.h"
#include "formats/text/archive.h"
#include "formats/text/files.h"
#include "formats/text/words.h"
#include "lab/workspace/setup_reader.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

// Into a new folder that only this user can enter. Its lessons are then read as any others are.
std::shared_ptr<const QTemporaryDir> unpack(const std::string& path) {
  const FileTree files = readArchive(path);
  if (!files.contains(std::string(courseFile)))
    throw InputError(Origin(path), R"(it has no course.yaml; "course pack" makes a pack)");
  auto folder = std::make_shared<QTemporaryDir>();
  if (!folder->isValid())
    throw InputError(Origin(path), "cannot unpack it: " + folder->errorString().toStdString());
  for (const auto& [name, bytes] : files) {
    QFile file(folder->path() + '/' + QString::fromStdString(name));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) ||
        file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush())
      throw InputError(Origin(path),
                       "cannot unpack " + inQuotes(name) + ": " + file.errorString().toStdString());
  }
  return folder;
}

std::string nameOfFolder(const std::string& folder) {
  return QFileInfo(QString::fromStdString(folder)).fileName().toStdString();
}

// A folder of the course's own, or else a built-in lesson.
std::string listedLesson(const Node& entry, const QDir& folder) {
  const QStringList own = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
  const QString name =
      QString::fromStdString(entry.asText()).normalized(QString::NormalizationForm_C);
  std::vector<std::string> known;
  for (const QString& each : own) {
    if (each.normalized(QString::NormalizationForm_C) == name)
      return folder.filePath(each).toStdString();
    known.push_back(each.toStdString());
  }
  try {
    return builtInLesson(entry.text);
  } catch (const InputError&) {
    for (const std::string& each : lessonFolders(std::string(builtInLessons)))
      known.push_back(nameOfFolder(each));
    entry.fail(unknownName("lesson", entry.text, known));
  }
}

void readCourseFile(const QDir& folder, Curriculum& course) {
  const std::string path = folder.filePath(QString::fromUtf8(courseFile)).toStdString();
  const Node file = readYaml(readTextFile(path, limits::lessonBytes), Origin(path, 1), "course");
  file.checkFormat("course", courseFormat);
  file.allowOnly({"format", "id", "title", "summary", "lessons"});
  if (const Node* n = file.find("title")) course.title = n->asText();
  course.summary = textOr(file, "summary");
  if (const Node* n = file.find("id")) {
    course.id = n->asText();
    if (courseIdFor(course.id) != course.id)
      n->fail("an id is up to 80 small letters, digits and dashes, such as " +
              inQuotes(courseIdFor(course.id)));
  }
  const Node* list = file.find("lessons");
  if (list == nullptr) return;
  if (list->asList().empty() || list->items.size() > limits::courseLessons)
    list->fail("list from 1 to " + std::to_string(limits::courseLessons) + " lessons");
  std::set<std::string> ids;
  for (const Node& entry : list->items) {
    course.folders.push_back(listedLesson(entry, folder));
    if (!ids.insert(nameOfFolder(course.folders.back())).second)
      entry.fail(inQuotes(entry.text) + " is listed twice");
  }
}

void findInFolder(const QDir& folder, Curriculum& course) {
  if (folder.exists(QString::fromUtf8(courseFile))) readCourseFile(folder, course);
  if (course.folders.empty()) course.folders = lessonFolders(folder.path().toStdString());
  if (course.folders.size() > limits::courseLessons)
    throw InputError(Origin(course.path),
                     "a course has at most " + std::to_string(limits::courseLessons) + " lessons");
  if (course.id.empty()) course.id = courseIdFor(course.title);
}

// Progress and hand-ins know a page by its title, and a prediction's answer by its text.
void checkNamesDiffer(const Lesson& lesson) {
  std::set<std::string> titles;
  for (const Page& page : lesson.pages) {
    if (std::ranges::any_of(page.blocks, gradingOf) && !titles.insert(page.title).second)
      throw InputError(page.origin, "an earlier page with a task has the title " +
                                        inQuotes(page.title) + " too; answers are kept by title");
    const auto* prediction = page.find<Prediction>();
    if (prediction == nullptr) continue;
    std::set<std::string> texts;
    for (const Prediction::Answer& answer : prediction->answers) {
      if (!texts.insert(answer.text.source).second)
        throw InputError(answer.text.origin, "an earlier answer has the same text");
    }
  }
}

}  // namespace

std::string Curriculum::located(const std::string& message) const {
  if (!unpacked) return message;
  return QString::fromStdString(message)
      .replace(unpacked->path(), QString::fromStdString(path))
      .toStdString();
}

std::string courseIdFor(const std::string& title) {
  static const QRegularExpression gaps(R"([^\p{L}\p{M}\p{N}]+)");
  const QString id = QString::fromStdString(title)
                         .toLower()
                         .normalized(QString::NormalizationForm_C)
                         .split(gaps, Qt::SkipEmptyParts)
                         .join('-');
  constexpr qsizetype mostBytes = 80;
  if (!id.isEmpty() && id.toUtf8().size() <= mostBytes) return id.toStdString();
  return "course-" + digestOf(title);
}

bool isPack(const QFileInfo& file) {
  // A browser or a mail program may add ".zip" to its name, which is what it is.
  const std::string ending = file.suffix().toLower().toStdString();
  return !file.isDir() && (ending == packEnding || ending == "zip");
}

bool namesCourse(const std::string& path) {
  const QFileInfo file(QString::fromStdString(path));
  if (!file.isDir()) return isPack(file) || file.fileName().toStdString() == courseFile;
  const QDir folder(file.filePath());
  return !folder.exists("lesson.md") || folder.exists(QString::fromUtf8(courseFile));
}

Curriculum findCurriculum(const std::string& path) {
  Curriculum course;
  course.path = path;
  if (!namesCourse(path)) {
    course.folders = lessonFolders(path);
    return course;
  }
  const QFileInfo file(QString::fromStdString(path));
  QDir folder(file.isDir() ? file.filePath() : file.path());
  if (isPack(file)) {
    course.unpacked = unpack(path);
    course.title = file.completeBaseName().toStdString();
    folder.setPath(course.unpacked->path());
  } else {
    if (!file.exists()) throw InputError(Origin(path), "there is no such file");
    course.path = folder.path().toStdString();
    course.title = QDir(folder.absolutePath()).dirName().toStdString();
  }
  try {
    findInFolder(folder, course);
  } catch (const InputError& error) {
    throw InputError(course.located(error.what()));
  }
  return course;
}

Curriculum loadCurriculum(const std::string& path) {
  Curriculum course = findCurriculum(path);
  try {
    for (const std::string& folder : course.folders) {
      course.lessons.push_back(loadLesson(folder));
      course.lessons.back().course = course.id;
    }
  } catch (const InputError& error) {
    throw InputError(course.located(error.what()));
  }
  if (course.id.empty()) {
    course.title = course.lessons.front().title;
    course.summary = course.lessons.front().summary;
  }
  return course;
}

Curriculum openCurriculum(const std::string& path) {
  Curriculum course = loadCurriculum(path);
  if (course.id.empty()) course.lessons.front().course = course.id = courseIdFor(course.title);
  ProgressScope progress(static_cast<double>(course.lessons.size()));
  try {
    for (const Lesson& lesson : course.lessons) {
      progress.next();
      if (lesson.isBuiltIn()) continue;
      checkNamesDiffer(lesson);
      for (const Page& page : lesson.pages) resolvePage(page);
    }
  } catch (const Canceled&) {
    throw;
  } catch (const InputError& error) {
    throw InputError(course.located(error.what()));
  }
  return course;
}

}  // namespace impulse
