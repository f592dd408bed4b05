#pragma once

#include "lab/ladder/verdict.h"
#include "ui/models/worker.h"

namespace impulse {

/// One engine's way up the ladder. It has a worker of its own, so the window stays free meanwhile.
class Climb : public QObject {
  Q_OBJECT

 public:
  Climb() { worker_.setWait(0); }

  /// Of the rungs so far, from the bottom.
  const std::vector<RungVerdict>& verdicts() const { return verdicts_; }
  bool running() const { return running_; }
  /// Why it ended short of the top, or empty.
  const QString& problem() const { return problem_; }

  void start(RungTrial trial);
  void cancel() { worker_.cancel(); }

 signals:
  void changed();
  /// The lowest failure is the one to work on.
  void firstFailed(int rung);

 private:
  void tryNext();

  RungTrial trial_;
  std::vector<RungVerdict> verdicts_;
  bool running_ = false;
  QString problem_;
  Worker worker_;
};

}  // namespace impulse
