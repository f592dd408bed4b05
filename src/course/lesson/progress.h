#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "course/lesson/lesson.h"

namespace impulse {

inline constexpr int progressFormat = 2;

/// In the order of how far a learner has come. To be shown a solution is not to have solved it.
enum class ChallengeState { Open, Shown, Solved };

/// What a learner has done and chosen. Pages go by lesson id and page title, so that a record
/// outlives a page being added before it.
struct Progress {
  using PageName = std::pair<std::string, std::string>;

  /// On an exercise.
  struct Work {
    std::string passed{};  ///< The digest of the code that passed last.
    bool changed = false;  ///< Whether the code is now another.
    bool shown = false;    ///< Whether the solution was looked at before a pass.

    bool passes() const { return !passed.empty() && !changed; }
    bool operator==(const Work&) const = default;
  };

  /// A page that has one has been seen.
  struct Record {
    std::optional<int> answer{};  ///< From 0.
    ChallengeState challenge = ChallengeState::Open;
    Work work{};
    std::string typed{};  ///< As the answer to the question.
    // In a course.
    std::string chosen{};  ///< The text of `answer`, which a corrected pack may have moved.
    Overrides inputs{};    ///< The last that met the challenge, or else the last that were tried.

    /// Which of the page's answers it is now, if any.
    std::optional<int> answerTo(const Page& page) const;
    bool operator==(const Record&) const = default;
  };

  /// One that the home screen lists.
  struct KnownCourse {
    std::string id, title, path;
    int pages = 0, pagesDone = 0;
    std::optional<PageName> last{};

    bool operator==(const KnownCourse&) const = default;
  };

  std::map<PageName, Record> pages;
  std::optional<PageName> last;
  std::string theme = "system";  ///< Or "light" or "dark".
  double textScale = 1;
  std::vector<std::string> recent;  ///< Paths of files, the latest first.
  std::string engineFolder;         ///< Of the learner's code, if they have chosen one.
  std::vector<KnownCourse> courses;
  std::string lastCourse;  ///< Its id, if a course was open later than `last`.
  std::string student;     ///< The name on the last hand-in.

  /// Or null.
  const KnownCourse* courseWith(const std::string& id) const;
  /// Of the course with that id; or with none, all that are of no course.
  void forgetPages(const std::string& course);

  /// Moves what is known of each page under a former title. `name` is the lesson's in `pages`.
  void followRetitles(const std::string& name, const Lesson& lesson);

  Work workOn(const PageName& page) const;
  /// Whether a page has been seen, with its prediction and question answered, its challenge solved
  /// and its exercise passed.
  bool isDone(const Lesson& lesson, const Page& page) const;
  int pagesDone(const Lesson& lesson) const;
  /// Of challenges and exercises that are still to be solved.
  int solutionsShown(const Lesson& lesson) const;
  bool operator==(const Progress&) const = default;
};

/// The first half of its pages' names. Each course has progress of its own.
std::string progressNameOf(const Lesson& lesson);

/// A short name for a text, which tells it from any other.
std::string digestOf(const std::string& code);

/// Progress that is kept in a file. No member throws: trouble comes back as a message.
class ProgressFile {
 public:
  const Progress& progress() const { return progress_; }

  /// Until this is called, nothing is read or written. A damaged file is renamed; one from a newer
  /// version is left alone, and not written to.
  std::optional<std::string> open(const std::string& path);
  /// Applies the change to what the file holds now, so that two programs can share it.
  std::optional<std::string> update(const std::function<void(Progress&)>& change);

 private:
  std::optional<std::string> read();

  std::string path_;
  Progress progress_;
};

}  // namespace impulse
