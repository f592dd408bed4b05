#pragma once

// What a student gives back. It holds what they put in, and no result. docs/formats.md describes
// the file.

#include <functional>

#include "course/exercise/syllabus.h"
#include "course/homework/tasks.h"
#include "course/lesson/progress.h"

namespace impulse {

inline constexpr int handInFormat = 1;
inline constexpr std::string_view handInEnding = "ilwork";

namespace limits {
inline constexpr std::size_t handInBytes = std::size_t{8} << 20U;
inline constexpr int nameLetters = 200;
}  // namespace limits

struct HandIn {
  /// On one page. Whatever is empty was not done.
  struct Work {
    std::string chosen{};  ///< The text of the prediction's answer.
    std::string typed{};   ///< As the answer to the question.
    Overrides inputs{};    ///< To the challenge.
    std::string code{};

    bool operator==(const Work&) const = default;
  };

  std::string course;  ///< Its id.
  std::string name;
  std::string saved;                         ///< In ISO 8601, by the student's own clock.
  std::map<Progress::PageName, Work> pages;  ///< By the id of the lesson, and the title.

  const Work& workOn(const Lesson& lesson, const Page& page) const;
  bool operator==(const HandIn&) const = default;
};

using CodeOfExercise = std::function<std::string(const Lesson&, const Exercise&)>;

/// Of the course's own lessons, with no name or time yet. Practice is in it too, since a graded
/// exercise may call one that is not.
HandIn handInOf(const Curriculum& course, const Progress& progress, const CodeOfExercise& codeOf);

/// The code for a task's exercise, and for all of the course's own that come before it.
LearnerCode codeUpTo(const Task& task, const Curriculum& course, const HandIn& handIn);

/// These throw `InputError`. What is saved can be read.
HandIn loadHandIn(const std::string& path);
void saveHandIn(const HandIn& handIn, const std::string& path);

}  // namespace impulse
