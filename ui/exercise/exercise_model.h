#pragma once

#include "ui/exercise/lazy_marker.h"
#include "ui/exercise/learner_files.h"
#include "ui/models/player.h"

namespace impulse {

/// The runs of the open page's exercise. Nothing runs before `run`, and leaving the page stops
/// it. The page keeps its last verdict.
class ExerciseModel : public QObject {
  Q_OBJECT

 public:
  ExerciseModel(Course& course, const WorkspaceModel& model, Player& player, LearnerFiles& files,
                std::shared_ptr<LazyMarker> builtIn);

  /// Or null.
  const Exercise* exercise() const { return course_.exercise(); }
  Progress::Work work() const { return course_.work(); }
  bool running() const { return running_; }
  /// Of the last run.
  const std::optional<Marking>& marking() const { return marking_; }
  /// Whether the code has changed since that run.
  bool isStale() const;
  /// The case that failed, while it takes the place of the page's picture; or null.
  const Attempt* shownCase() const { return showsCase_ ? &*marking_->attempt : nullptr; }
  /// What the code that was run gives for the page as it is now; or null.
  const Attempt* ghost() const { return ghost_ && !showsCase_ ? &*ghost_ : nullptr; }

  /// In the place of any run that is under way.
  void run();
  void stop();
  void showCase(bool show);
  void noteSolutionShown();

 signals:
  /// Another page, with or without an exercise.
  void opened();
  /// A run has begun or ended, or is forgotten.
  void markingChanged();
  /// `shownCase` or `ghost`.
  void pictureChanged();
  void progressChanged();

 private:
  void forget(bool forAnotherRun);
  void openPage();
  void take(Marking marking);
  void follow();

  Course& course_;
  const WorkspaceModel& model_;
  Player& player_;
  LearnerFiles& files_;
  std::shared_ptr<LazyMarker> builtIn_, marker_;
  std::string name_;
  LearnerCode ran_;
  std::optional<Marking> marking_;
  std::optional<Attempt> ghost_;
  bool running_ = false;
  bool showsCase_ = false;
  bool behind_ = false;  ///< The page has changed since the follower set out.
  int position_ = 0;     ///< Of the cursor, when the case was shown.
  /// Not the session's worker, so the page stays usable.
  Worker runner_, follower_;
};

}  // namespace impulse
