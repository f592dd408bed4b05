#include <QDirIterator>
#include <algorithm>
#include <iostream>

#include "course/curriculum/pack.h"
#include "course/homework/grader.h"
#include "course/lesson/lesson_check.h"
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

// A wrong key would cost every student the points.
void warnOfBadTasks(const Curriculum& course) {
  Syllabus syllabus = builtInSyllabus();
  for (const Lesson& lesson : course.lessons) {
    if (lesson.isBuiltIn()) continue;
    for (const std::string& problem : checkTasks(lesson, syllabus))
      std::cerr << "impulselab: warning: " << course.located(problem) << '\n';
    syllabus = syllabusWith(lesson, std::move(syllabus));
  }
}

void noteLostPremises(const Curriculum& course) {
  for (const Task& task : tasksOf(course)) {
    if (!std::holds_alternative<Prediction>(*task.block)) continue;
    const Prose* text = nullptr;
    for (const Block& later : std::span(task.block + 1, std::to_address(task.page->blocks.end()))) {
      if (text == nullptr) text = std::get_if<Prose>(&later);
      if (text == nullptr || gradingOf(later) == nullptr) continue;
      std::cerr << "impulselab: note: "
                << course.located(text->origin.say(
                       "students do not get this text, since it follows a graded prediction; if "
                       "the task after it needs it, move it into that task"))
                << '\n';
      break;
    }
  }
}

int packCommand(const std::string& folder, const Arguments& arguments) {
  const std::string out = outEndingIn(arguments, std::string(packEnding));
  const bool forStudents = arguments.has("for-students");
  const Curriculum course = openCurriculum(folder);
  packCourse(course, out, forStudents ? PackFor::Students : PackFor::Instructors);
  warnOfBadTasks(course);
  if (forStudents) noteLostPremises(course);
  const std::size_t tasks = tasksOf(course).size();
  std::cerr << "impulselab: packed " << counted(course.lessons.size(), "lesson") << " with "
            << counted(tasks, "graded task");
  if (tasks > 0)
    std::cerr << (forStudents ? ", without their answers"
                              : ", and their answers, which --for-students leaves out");
  std::cerr << ". Progress and hand-ins go by the course's id, " << course.id << ".\n";
  return 0;
}

bool endsAsHandIn(const QString& path) {
  return QFileInfo(path).suffix().toLower().toStdString() == handInEnding;
}

bool readsAsHandIn(const QString& path) {
  try {
    loadHandIn(path.toStdString());
    return true;
  } catch (const InputError&) {
    return false;
  }
}

// Under any name, since students rename their files. Nobody must drop out without a word.
QStringList handInsIn(const QString& folder) {
  constexpr qsizetype mostNamed = 20;
  QStringList found, others;
  for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
    const QString file = each.next();
    (endsAsHandIn(file) || readsAsHandIn(file) ? found : others) << file;
  }
  others.sort();
  for (const QString& file : others.mid(0, mostNamed))
    std::cerr << "impulselab: note: passed over " << inQuotes(file.toStdString())
              << ", which is no hand-in\n";
  if (others.size() > mostNamed)
    std::cerr << "impulselab: note: and " << others.size() - mostNamed << " more\n";
  if (found.empty())
    throw InputError(Origin(folder.toStdString()),
                     "no file in it ends in ." + std::string(handInEnding));
  found.sort();
  return found;
}

// A folder stands for the hand-ins anywhere in it.
std::vector<std::string> handInFiles(std::span<const std::string> operands) {
  std::vector<std::string> files;
  for (const std::string& operand : operands) {
    const QFileInfo named(QString::fromStdString(operand));
    // One student's file may be missing. Anything else is a slip, and must not replace a table.
    if (!named.exists() && operand != "-" &&
        (operands.size() == 1 || !endsAsHandIn(named.filePath())))
      throw InputError(Origin(operand), "there is no such file or folder");
    for (const QString& file :
         named.isDir() ? handInsIn(named.filePath()) : QStringList{named.filePath()})
      files.push_back(file.toStdString());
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
  warnOfBadTasks(course);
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
