#include "course/exercise/syllabus.h"

#include <QFileInfo>

#include "course/exercise/interpreter.h"
#include "course/lesson/lesson_reader.h"
#include "formats/text/files.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

void extend(Syllabus& syllabus, const Lesson& lesson) {
  for (const Page& page : lesson.pages) {
    const auto* exercise = page.find<Exercise>();
    if (exercise == nullptr) continue;
    const auto same = std::ranges::find(
        syllabus, exercise->name, [](const Assignment& each) { return each.exercise().name; });
    (same != syllabus.end() ? *same : syllabus.emplace_back()) = {lesson.id, page};
  }
}

}  // namespace

const Syllabus& builtInSyllabus() {
  static const Syllabus all = [] {
    Syllabus syllabus;
    for (const std::string& folder : lessonFolders(std::string(builtInLessons)))
      extend(syllabus, loadLesson(folder));
    return syllabus;
  }();
  return all;
}

Syllabus syllabusWith(const Lesson& lesson, Syllabus before) {
  extend(before, lesson);
  return before;
}

Syllabus syllabusWith(std::span<const Lesson> lessons) {
  Syllabus syllabus = builtInSyllabus();
  for (const Lesson& lesson : lessons) {
    if (!lesson.isBuiltIn()) extend(syllabus, lesson);
  }
  return syllabus;
}

const Assignment& assignmentNamed(const Syllabus& syllabus, const std::string& name) {
  std::vector<std::string> names;
  for (const Assignment& each : syllabus) {
    if (each.exercise().name == name) return each;
    names.push_back(each.exercise().name);
  }
  throw InputError(unknownName("exercise", name, names));
}

LearnerCode readLearnerCode(const Syllabus& syllabus, const std::string& folder) {
  LearnerCode code;
  for (const Assignment& each : syllabus) {
    const std::string path = folder + "/" + each.exercise().fileName();
    if (QFileInfo::exists(QString::fromStdString(path)))
      code[each.exercise().name] = readTextFile(path, limits::scriptBytes);
  }
  return code;
}

}  // namespace impulse
