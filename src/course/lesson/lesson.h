#pragma once

// A lesson as data. docs/lessons.md describes the file that it is read from.

#include <variant>

#include "course/exercise/exercise.h"
#include "course/lesson/prose.h"
#include "lab/workspace/workspace.h"

namespace impulse {

inline constexpr int lessonFormat = 1;

/// A range that a number should be in.
struct Target {
  double lower = -infinity;
  double upper = infinity;

  /// A value that is on a bound but for rounding counts.
  bool holds(double value) const {
    const double rounding = 1e-12 * std::abs(value);
    return value + rounding >= lower && value - rounding <= upper;
  }
};

struct Slider {
  ParameterBinding binding;
  std::string label, unit;
  double from = 0, to = 1, step = 0.01;  ///< Shown values.
  bool logarithmic = false;
  std::string tip{};
};

struct Choice {
  std::string key, label;
  std::vector<std::pair<std::string, Node>> options;  ///< Empty for an on/off switch.
  Origin origin;
  std::string tip{};
};

struct Prediction {
  struct Answer {
    Prose text, reply;
    Target claim;  ///< Where the measure would be if this were right.
    bool correct = false;
  };

  Prose question;
  std::vector<Answer> answers;
  std::optional<Measure> measure;  ///< Without one, the answers make no claim.
  Cue reveal;
  Origin origin;
  Grading grading;  ///< If it is withheld, no answer is correct or has a reply.

  /// Of the answer with that source.
  std::optional<int> indexOf(const std::string& text) const;
};

/// One that is answered with a number. If it is withheld, it has only its text and unit.
struct Question {
  /// A typical wrong value.
  struct Mistake {
    double value = 0;
    Prose reply;
  };

  Prose text, reply;
  std::string unit;
  double value = 0;                ///< The right one, unless there is a measure.
  std::optional<Measure> measure;  ///< See `rightValue`.
  std::optional<double> scale;     ///< Of the measure, in place of a conversion to `unit`.
  double within = 0;
  bool relative = false;  ///< Whether `within` is a share of the value.
  std::vector<Mistake> mistakes;
  Origin origin;
  Grading grading;
};

struct Challenge {
  struct Goal {
    std::string label, unit;
    double scale = 1;  ///< The target is in shown values, as a slider's range is.
    Measure measure;
    Target target;
  };

  Prose task, success;
  std::vector<Goal> goals;
  std::vector<Prose> hints;
  Overrides solution;
  Overrides wrong;  ///< A plausible attempt that must fail.
  Cue reveal;       ///< Only its overlays, shown while the challenge is met.
  Origin origin;
  Grading grading;  ///< If it is withheld, it has no solution and no closing words.
};

/// A number that the text quotes, and how to get it from the engine.
struct Fact {
  std::string says;
  double scale = 1;
  Measure measure;
};

struct Recap {
  Prose text;
};

using Block = std::variant<Prose, Slider, Choice, Prediction, Challenge, Recap, Exercise, Question>;

/// What the author wrote. It never changes; the learner works in a workspace made from it.
struct Page : Setup {
  std::vector<Block> blocks{};
  std::vector<Fact> facts{};
  std::vector<double> givens{};        ///< Numbers in the text that do not come from the engine.
  bool offersYourEngine = false;       ///< Whether the learner's own engine may run its scene.
  std::optional<Prose> captionText{};  ///< What `view.caption` was read from.
  std::vector<std::string> formerTitles{};  ///< That progress may know it by.

  template <class Kind>
  const Kind* find() const {
    for (const Block& block : blocks) {
      if (const Kind* found = std::get_if<Kind>(&block)) return found;
    }
    return nullptr;
  }
};

struct Lesson {
  std::string id;  ///< The name of its folder; empty for a scene opened by itself.
  std::string title;
  std::string summary;
  std::vector<Page> pages;
  std::string part{};                ///< The heading that it is listed under.
  int cover = 0;                     ///< The page that its thumbnail shows.
  std::string path{};                ///< That it was read from.
  std::vector<std::string> files{};  ///< All that were read.
  std::string course{};  ///< The id of the course that it was read as part of, or empty.

  bool isBuiltIn() const { return path.starts_with(":/"); }
  /// The number that its id starts with, or 0.
  int number() const;
};

/// Locked if the page has a prediction. Throws `InputError`.
Workspace workspaceOf(const Page& page);

/// Every piece of prose on a page, with those of its questions, replies and hints.
std::vector<const Prose*> proseOf(const Page& page);

/// Null for a block that is no task.
const Grading* gradingOf(const Block& block);
bool withholdsAnswers(const Page& page);

std::vector<const Insert*> formulasOf(const Page& page);

/// A goal's shown value.
double progressOf(const Challenge::Goal& goal, const Activity& activity);
bool isMet(const Challenge& challenge, const Activity& activity);

}  // namespace impulse
