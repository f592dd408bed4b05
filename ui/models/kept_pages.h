#pragma once

#include <list>

#include "course/exercise/marker.h"
#include "course/lesson/progress.h"
#include "lab/experiment/experiment.h"

namespace impulse {

/// A page with a prediction has a second state for lectures, which starts unanswered.
struct PageKey {
  int lesson = 0, page = 0;
  bool ofLecture = false;

  auto operator<=>(const PageKey&) const = default;
};

/// What the reader has done on a page, outside its workspace.
struct PageNotes {
  /// Of the learner's engine, whose ghost follows each change of the scene.
  struct EngineRun {
    LearnerCode code;
    std::optional<Node> scene;      ///< That was run last.
    std::vector<ChartSpec> charts;  ///< As they were without the log.
  };

  std::optional<int> answer;
  std::optional<std::string> typed;
  bool inputsRestored = false;
  ChallengeState challenge = ChallengeState::Open;
  std::size_t hintsShown = 0;
  int scrolled = 0;
  std::optional<Panel> panel;      ///< The one in front.
  std::optional<Marking> marking;  ///< Of the exercise's last run.
  LearnerCode marked;
  EngineRun engineRun;
};

/// The pages that were left, so that each comes back as it was. The latest are kept whole, and
/// together take no more memory than one run may. Of the others only what the user did is kept.
class KeptPages {
 public:
  void keep(PageKey key, Workspace workspace);
  /// Hands over a workspace that was kept whole.
  std::optional<Workspace> take(PageKey key);
  /// For any other that was kept, a job that simulates it again, on any thread. Or empty.
  std::function<Workspace()> replayOf(PageKey key) const;
  PageNotes& notesOf(PageKey key) { return notes_[key]; }
  void forget(const std::function<bool(PageKey)>& unwanted);
  /// That the runs of the whole workspaces take.
  std::size_t bytes() const;

 private:
  struct Whole {
    PageKey key;
    Workspace workspace;
    std::size_t bytes;
  };

  std::list<Whole> whole_;  ///< The latest first.
  std::map<PageKey, std::function<Workspace()>> replays_;
  std::map<PageKey, PageNotes> notes_;
};

}  // namespace impulse
