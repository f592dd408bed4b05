#include <QDirIterator>
#include <algorithm>
#include <iostream>

#include "course/curriculum/pack.h"
#include "course/homework/grader.h"
#include "formats/report/csv.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"
#include "lab/explain/explanation.h"
#include "ui/app/commands.h"

namespace impulse {
namespace {

std::string outEndingIn(const Arguments& arguments, const std::string& ending) {
  std::string out = arguments.text("out");
  if (QFileInfo(QString::fromStdString(out)).suffix().toLower().toStdString() != ending)
    throw InputError(Origin(out), "end the name in ." + ending);
  return out;
}

int packCommand(const std::string& folder, const Arguments& arguments) {
  const std::string out = outEndingIn(arguments, std::string(packEnding));
  const bool forStudents = arguments.has("for-students");
  const Curriculum course = openCurriculum(folder);
  packCourse(course, out, forStudents ? PackFor::Students : PackFor::Instructors);
  const std::size_t tasks = tasksOf(course).size();
  std::cerr << "impulselab: packed " << counted(course.lessons.size(), "lesson") << " with "
            << counted(tasks, "graded task");
  if (tasks > 0)
    std::cerr << (forStudents ? ", without their answers"
                              : ", and their answers, which --for-students leaves out");
  std::cerr << ". Progress and hand-ins go by the course's id, " << course.id << ".\n";
  return 0;
}

// A folder stands for the hand-ins anywhere in it.
std::vector<std::string> handInFiles(std::span<const std::string> operands) {
  std::vector<std::string> files;
  for (const std::string& operand : operands) {
    const QString path = QString::fromStdString(operand);
    if (!QFileInfo(path).isDir()) {
      files.push_back(operand);
      continue;
    }
    QStringList found;
    for (QDirIterator each(path, {"*." + QString::fromUtf8(handInEnding)}, QDir::Files,
                           QDirIterator::Subdirectories);
         each.hasNext();)
      found << each.next();
    if (found.empty())
      throw InputError(Origin(operand), "no file in it ends in ." + std::string(handInEnding));
    found.sort();
    for (const QString& file : found) files.push_back(file.toStdString());
  }
  return files;
}

int gradeCommand(const std::string& folder, std::span<const std::string> operands,
                 const Arguments& arguments) {
  if (arguments.has("for-students")) throw InputError("--for-students is for pack");
  if (operands.empty()) throw InputError("say which hand-ins to grade, or which folder has them");
  const std::string out = arguments.has("out") ? outEndingIn(arguments, "csv") : "";
  const std::vector<std::string> files = handInFiles(operands);
  const Curriculum course = openCurriculum(folder);
  Grader grader(course);
  const std::vector<Grade> grades = grader.grade(files);
  if (out.empty()) {
    std::cout << grader.csvOf(grades);
  } else {
    saveCsv(out, grader.csvOf(grades));
  }
  double most = 0;
  for (const Task& task : tasksOf(course)) most += task.points();
  const auto noted =
      std::ranges::count_if(grades, [](const Grade& each) { return !each.notes.empty(); });
  std::cerr << "impulselab: " << counted(grades.size(), "hand-in") << ", " << noted
            << " with notes. A full score is " << plainNumber(most) << ".\n";
  return 0;
}

}  // namespace

int courseCommand(const Arguments& arguments) {
  const std::vector<std::string> words = arguments.operands(SIZE_MAX);
  if (words.empty()) throw InputError("say what to do with a course: pack or grade");
  if (words[0] != "pack" && words[0] != "grade")
    throw InputError(unknownName("action", words[0], {"pack", "grade"}));
  if (words.size() < 2) throw InputError("say which folder holds the course");
  if (words[0] == "pack") return packCommand(arguments.operands(2)[1], arguments);
  return gradeCommand(words[1], std::span(words).subspan(2), arguments);
}

}  // namespace impulse
