#pragma once

#include "course/homework/hand_in.h"
#include "course/homework/tasks.h"

namespace impulse {

/// What a student can know of a task without its answer.
struct Standing {
  bool ready = false;  ///< Whether it is answered, met or passed.
  std::string words;
};

/// For each of `tasksOf` the course. It runs the challenges, and the code that the progress has as
/// passed.
std::vector<Standing> standingsOf(const Curriculum& course, const HandIn& handIn,
                                  const Progress& progress);

}  // namespace impulse
