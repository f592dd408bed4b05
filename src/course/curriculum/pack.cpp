#include "course/curriculum/pack.h"

#include <QDir>
#include <QTemporaryDir>

#include "course/curriculum/student_copy.h"
#include "course/lesson/lesson_reader.h"
#include "formats/document/yaml_writer.h"
#include "formats/text/archive.h"
#include "formats/text/files.h"

namespace impulse {
namespace {

// All that the folder left to its name and its order is spelled out.
std::string courseFileOf(const Curriculum& course) {
  Node lessons = Node::ofList({});
  for (const Lesson& lesson : course.lessons) lessons.items.push_back(Node::ofText(lesson.id));
  Node file = Node::ofMap({{"format", Node::of(courseFormat)},
                           {"id", Node::ofText(course.id)},
                           {"title", Node::ofText(course.title)}});
  if (!course.summary.empty()) file.put("summary", Node::ofText(course.summary));
  file.put("lessons", lessons);
  return yamlOf(file);
}

void addLessonFiles(const Lesson& lesson, FileTree& files) {
  for (const std::string& file : lesson.files) {
    const std::string name = file == lesson.path ? "lesson.md" : nameInLesson(lesson, file);
    const QByteArray bytes = readFile(file);
    files[lesson.id + '/' + name] = bytes.toStdString();
  }
}

}  // namespace

void packCourse(const Curriculum& course, const std::string& path, PackFor readers) {
  const QTemporaryDir scratch;
  if (!scratch.isValid())
    throw InputError("cannot make a temporary folder: " + scratch.errorString().toStdString());
  FileTree files{{std::string(courseFile), courseFileOf(course)}};
  for (const Lesson& lesson : course.lessons) {
    if (lesson.isBuiltIn()) continue;
    const std::string copy = scratch.path().toStdString() + '/' + lesson.id;
    addLessonFiles(readers == PackFor::Students ? copyForStudents(lesson, copy) : lesson, files);
  }
  const std::string bytes = archiveOf(files);

  // It may lack what the folder had, such as an unlisted lesson that a link leads to.
  const std::string trial = scratch.filePath(".trial.ilcourse").toStdString();
  saveFile(trial, bytes);
  try {
    openCurriculum(trial);
  } catch (const InputError& error) {
    throw InputError(
        "the pack would not open: " +
        QString(error.what()).remove(QString::fromStdString(trial + '/')).toStdString());
  }
  saveFile(path, bytes);
}

}  // namespace impulse
