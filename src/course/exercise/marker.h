#pragma once

#include <QByteArray>
#include <mutex>

#include "course/exercise/script_advice.h"
#include "course/exercise/syllabus.h"
#include "lab/ladder/verdict.h"

namespace impulse {

/// A learner's result for one case, beside the engine's.
struct Attempt {
  std::string title;               ///< Of the case.
  std::vector<std::string> given;  ///< A line of JavaScript for each variable.
  Diagram setting, ours, theirs;
  /// The first value that differs, in a sentence; empty if none does.
  std::string difference;
};

struct Marking {
  enum class Verdict { Passed, NotWritten, Differs, Stopped };

  Verdict verdict = Verdict::Stopped;
  std::string why;                   ///< One line of plain text.
  int line = 0;                      ///< Of an error in the exercise's own file, or 0.
  std::optional<Attempt> attempt{};  ///< The smallest case that fails.
  std::optional<Prose> reply{};      ///< To a typical mistake that gives the same numbers.
  /// By `console.log`: for the case that fails, or else for the first one.
  std::vector<std::string> printed{};

  bool passed() const { return verdict == Verdict::Passed; }
};

/// Holds learners' code against the engine. Every member runs that code in a child process and
/// waits for it, on any thread. They throw `InputError` for a name that is not in the syllabus.
class Marker {
 public:
  explicit Marker(Syllabus syllabus) : syllabus_(std::move(syllabus)) {}

  const Syllabus& syllabus() const { return syllabus_; }

  /// On the standard cases and the page's own: those of `page`, or else of the page as it opens.
  Marking mark(const std::string& name, const LearnerCode& code, const Workspace* page = nullptr);
  /// Only the verdict and why, on the page as it opens. The same code is run only once.
  Marking judge(const std::string& name, const LearnerCode& code);
  /// On the page's first case alone. Nothing if it has none, or the code gives no result.
  std::optional<Attempt> follow(const std::string& name, const LearnerCode& code,
                                const Workspace& page);
  /// Runs a scene with the learner's engine, and gives its log as CSV. Where one of theirs does not
  /// pass, ours stands in, but never for the last. Throws `InputError` if the engine stops.
  std::string logOf(const LearnerCode& code, const Node& scene, int steps);
  /// The same for a rung, and judged. Any limit that stops it counts as running out of time.
  RungVerdict tryRung(const LearnerCode& code, const Rung& rung);

 private:
  /// An error's message is ready to show.
  CallResult runScene(const LearnerCode& code, const Node& scene, int steps);
  /// The given files are loaded, and the exercises before `last`: the learner's where they pass.
  /// Nothing can stand in for one whose solution is withheld.
  Neighbors neighborsOf(const Assignment& last, const LearnerCode& code);
  Marking judgeAmong(const Neighbors& neighbors, const Assignment& assignment,
                     const std::string& code);

  Syllabus syllabus_;
  std::mutex mutex_;
  std::map<QByteArray, Marking> verdicts_;  ///< By a hash of all the code that was run.
};

}  // namespace impulse
