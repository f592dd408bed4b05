#include "course/homework/standing.h"

#include "course/lesson/page_inputs.h"
#include "formats/text/amount.h"

namespace impulse {
namespace {

Standing standingOfTask(const Task& task, const HandIn::Work& work, const Progress& progress) {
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
  const bool passed = progress.workOn({progressNameOf(*task.lesson), task.page->title}).passed ==
                      digestOf(work.code);
  return {passed, passed ? "passed" : "written, but has not passed"};
}

}  // namespace

std::vector<Standing> standingsOf(const Curriculum& course, const HandIn& handIn,
                                  const Progress& progress) {
  std::vector<Standing> standings;
  for (const Task& task : tasksOf(course)) {
    try {
      standings.push_back(standingOfTask(task, handIn.workOn(*task.lesson, *task.page), progress));
    } catch (const Canceled&) {
      throw;
    } catch (const InputError& error) {
      standings.push_back({false, std::string("to do again: ") + error.what()});
    }
  }
  return standings;
}

}  // namespace impulse
