#include "course/homework/standing.h"

#include "course/exercise/marker.h"
#include "course/lesson/page_inputs.h"
#include "formats/text/amount.h"

namespace impulse {
namespace {

Standing standingOfTask(const Task& task, const Curriculum& course, const HandIn& handIn,
                        const Progress& progress) {
  const HandIn::Work& work = handIn.workOn(*task.lesson, *task.page);
  if (std::holds_alternative<Prediction>(*task.block))
    return {!work.chosen.empty(), work.chosen.empty() ? "not answered" : "answered"};
  if (const auto* question = std::get_if<Question>(task.block)) {
    if (work.typed.empty()) return {false, "not answered"};
    readAmount(work.typed, question->unit);
    return {true, "answered"};
  }
  if (std::holds_alternative<Challenge>(*task.block)) {
    const bool met = !work.inputs.empty() && meetsChallenge(*task.page, work.inputs);
    return {met, met ? "solved" : "not solved"};
  }
  if (work.code.empty()) return {false, "not written"};
  if (progress.workOn({progressNameOf(*task.lesson), task.page->title}).passed !=
      digestOf(work.code))
    return {false, "written, but has not passed"};
  // The exercise may have been corrected since.
  Marker marker(syllabusWith({course.lessons.data(), task.lesson + 1}));
  const bool passes =
      marker.judge(std::get<Exercise>(*task.block).name, codeUpTo(task, course, handIn)).passed();
  return {passes, passes ? "passed" : "to do again: it no longer passes"};
}

}  // namespace

std::vector<Standing> standingsOf(const Curriculum& course, const HandIn& handIn,
                                  const Progress& progress) {
  std::vector<Standing> standings;
  for (const Task& task : tasksOf(course)) {
    try {
      standings.push_back(standingOfTask(task, course, handIn, progress));
    } catch (const Canceled&) {
      throw;
    } catch (const InputError& error) {
      standings.push_back({false, std::string("to do again: ") + error.what()});
    }
  }
  return standings;
}

}  // namespace impulse
