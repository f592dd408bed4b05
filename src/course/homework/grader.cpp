#include "course/homework/grader.h"

#include <QFile>
#include <QRegularExpression>
#include <algorithm>
#include <atomic>
#include <future>
#include <numeric>
#include <thread>

#include "course/lesson/page_inputs.h"
#include "course/lesson/question.h"
#include "formats/report/csv.h"
#include "formats/text/amount.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr Named<Grade::Status> gradeStatuses[] = {{"graded", Grade::Status::Graded},
                                                  {"duplicate", Grade::Status::Duplicate},
                                                  {"foreign", Grade::Status::Foreign},
                                                  {"damaged", Grade::Status::Damaged},
                                                  {"missing", Grade::Status::Missing}};

std::string columnOf(const Task& task) {
  return task.lesson->id + ": " + task.page->title + " (" + task.kind() + ")";
}

bool isRightChoice(const Prediction& prediction, const std::string& chosen) {
  const std::optional<int> index = prediction.indexOf(chosen);
  if (!index) throw InputError(inQuotes(chosen) + " is not one of the answers");
  return prediction.answers[*index].correct;
}

void noteDuplicates(std::vector<Grade>& grades) {
  constexpr int mostNamed = 3;
  std::map<QString, std::vector<Grade*>> byName;
  std::map<std::string, std::vector<const Grade*>> byTime;
  for (Grade& grade : grades) {
    if (grade.status != Grade::Status::Graded) continue;
    const QString name = QString::fromStdString(grade.handIn.name);
    byName[name.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded()].push_back(
        &grade);
    if (!grade.handIn.pages.empty()) byTime[grade.handIn.saved].push_back(&grade);
  }
  for (const auto& [name, namesakes] : byName) {
    for (Grade* grade : namesakes) {
      int named = 0;
      const auto note = [&](const char* what, const Grade* other) {
        grade->status = Grade::Status::Duplicate;
        if (named++ < mostNamed) grade->notes.push_back(what + other->file);
      };
      for (const Grade* other : namesakes) {
        if (other != grade) note("the same name as in ", other);
      }
      for (const Grade* other : byTime[grade->handIn.saved]) {
        if (std::ranges::count(namesakes, other) == 0 && other->handIn.pages == grade->handIn.pages)
          note("the same work and time of saving as in ", other);
      }
    }
  }
}

// So that no student's text can steer a terminal.
std::string withoutControls(const std::string& text) {
  static const QRegularExpression controls(R"([^\P{Cc}\n])");
  return QString::fromStdString(text).replace(controls, " ").trimmed().toStdString();
}

}  // namespace

Grader::Grader(const Curriculum& course) : course_(course), tasks_(tasksOf(course)) {
  if (tasks_.empty())
    throw InputError(Origin(course.path),
                     "none of the course's own lessons has a task with points");
  for (const Task& task : tasks_) {
    if (gradingOf(*task.block)->withheld)
      throw InputError(Origin(course.path),
                       "its answers are left out, as for students; grade against your own folder");
    if (const auto* question = std::get_if<Question>(task.block))
      rightValues_[task.page] = rightValue(*task.page, *question);
    if (std::holds_alternative<Exercise>(*task.block) && !markers_.contains(task.lesson))
      markers_.emplace(task.lesson, syllabusWith({course.lessons.data(), task.lesson + 1}));
  }
  // Or every exercise would count as wrong, where the fault is this computer's.
  if (!markers_.empty()) {
    const CallResult trial = runScript({{{"empty.js", ""}}, {{"1", Node::of(0)}}}).front();
    if (trial.error) throw InputError("cannot run JavaScript here. " + trial.error->message);
  }
}

bool Grader::passesExercise(const Task& task, const HandIn& handIn) {
  const Marking marking =
      markers_.at(task.lesson)
          .judge(std::get<Exercise>(*task.block).name, codeUpTo(task, course_, handIn));
  if (marking.verdict == Marking::Verdict::Stopped) throw InputError(marking.why);
  return marking.passed();
}

bool Grader::isRight(const Task& task, const HandIn& handIn) {
  const HandIn::Work& work = handIn.workOn(*task.lesson, *task.page);
  if (const auto* prediction = std::get_if<Prediction>(task.block))
    return !work.chosen.empty() && isRightChoice(*prediction, work.chosen);
  if (const auto* question = std::get_if<Question>(task.block))
    return !work.typed.empty() && isCloseEnough(*question, readAmount(work.typed, question->unit),
                                                rightValues_.at(task.page));
  if (std::holds_alternative<Challenge>(*task.block))
    return !work.inputs.empty() && meetsChallenge(*task.page, work.inputs);
  return !work.code.empty() && passesExercise(task, handIn);
}

// As after a page was renamed, which must not pass for work that was not done.
void Grader::noteStrayWork(Grade& grade) const {
  std::map<Progress::PageName, HandIn::Work> stray = grade.handIn.pages;
  for (const Lesson& lesson : course_.lessons) {
    for (const Page& page : lesson.pages) {
      stray.erase({lesson.id, page.title});
      for (const std::string& title : page.formerTitles) stray.erase({lesson.id, title});
    }
  }
  if (stray.empty()) return;
  const auto& [lesson, page] = stray.begin()->first;
  grade.notes.push_back(
      "it has work on a page that the course lacks, " + inQuotes(lesson + ": " + page) +
      (stray.size() > 1 ? ", and on " + std::to_string(stray.size() - 1) + " more" : ""));
}

Grade Grader::gradeFile(const std::string& file) {
  Grade grade{file};
  try {
    grade.handIn = loadHandIn(file);
  } catch (const InputError& error) {
    if (!QFile::exists(QString::fromStdString(file))) grade.status = Grade::Status::Missing;
    grade.notes = {error.what()};
    return grade;
  }
  if (grade.handIn.course != course_.id) {
    grade.status = Grade::Status::Foreign;
    grade.notes = {"it is for the course " + inQuotes(grade.handIn.course) +
                   ", and this one's id is " + inQuotes(course_.id)};
    return grade;
  }
  grade.status = Grade::Status::Graded;
  for (const Task& task : tasks_) {
    double& points = grade.points.emplace_back(0);
    try {
      if (isRight(task, grade.handIn)) points = task.points();
    } catch (const InputError& error) {
      grade.notes.push_back(columnOf(task) + ": " + error.what());
    }
  }
  noteStrayWork(grade);
  return grade;
}

std::vector<Grade> Grader::grade(const std::vector<std::string>& files) {
  std::vector<Grade> grades(files.size());
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> workers(std::max(std::thread::hardware_concurrency(), 1U));
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (std::size_t i = next++; i < files.size(); i = next++) grades[i] = gradeFile(files[i]);
    });
  }
  for (std::future<void>& worker : workers) worker.get();
  noteDuplicates(grades);
  return grades;
}

std::string Grader::csvOf(const std::vector<Grade>& grades) const {
  std::vector<std::string> heads{"name", "file", "saved", "status"};
  for (const Task& task : tasks_) heads.push_back(columnOf(task));
  heads.insert(heads.end(), {"total", "notes"});
  std::string csv = csvHeader(heads);
  for (const Grade& grade : grades) {
    std::vector<std::string> cells{grade.handIn.name, grade.file, grade.handIn.saved,
                                   std::string(nameOf(gradeStatuses, grade.status))};
    for (const double points : grade.points) cells.push_back(plainNumber(points));
    if (!grade.points.empty())
      cells.push_back(plainNumber(std::accumulate(grade.points.begin(), grade.points.end(), 0.0)));
    cells.resize(heads.size());
    cells.back() = joined(grade.notes, " | ");
    std::ranges::transform(cells, cells.begin(), withoutControls);
    csv += csvHeader(cells);
  }
  return csv;
}

}  // namespace impulse
