#pragma once

#include "lab/ladder/verdict.h"
#include "ui/exercise/lazy_marker.h"
#include "ui/exercise/learner_files.h"
#include "ui/models/editor.h"

namespace impulse {

/// Runs the open scene with the learner's engine and puts its log beside ours. Once asked, it does
/// so again whenever the scene is changed, until the page is left.
class LearnerEngine : public QObject {
  Q_OBJECT

 public:
  LearnerEngine(Course& course, const WorkspaceModel& model, Player& player, Editor& editor,
                LearnerFiles& files, std::shared_ptr<LazyMarker> marker);

  /// And then plays the scene from its start.
  void run();
  bool running() const { return running_; }
  /// What became of the last run, in a sentence or two; empty before the first.
  const QString& status() const { return status_; }
  bool failed() const { return failed_; }

  /// With the code as it is now. It owns all that it uses.
  RungTrial rungTrial();

 signals:
  void changed();
  void ladderWanted();

 private:
  void forget();
  void followScene();
  void start();
  void attach(const AttachedLogs& logs);
  void fail(const InputError& error);
  void tell(const QString& status, bool running, bool failed = false);
  bool isAttached() const;

  const WorkspaceModel& model_;
  Player& player_;
  Editor& editor_;
  LearnerFiles& files_;
  std::shared_ptr<LazyMarker> marker_;
  PageNotes::EngineRun run_;
  QString status_;
  bool running_ = false;
  bool failed_ = false;
  bool plays_ = false;  ///< Whether the next ghost is to be played from the start.
  Worker worker_;
};

}  // namespace impulse
