#include "ui/ladder/climb.h"

#include <algorithm>

namespace impulse {

void Climb::start(RungTrial trial) {
  cancel();
  trial_ = std::move(trial);
  verdicts_.clear();
  problem_.clear();
  tryNext();
}

void Climb::tryNext() {
  running_ = verdicts_.size() < ladder().size();
  emit changed();
  if (!running_) return;
  worker_.run(
      {}, this,
      [trial = trial_, below = verdicts_] { return trial(ladder()[below.size()], below); },
      [this](RungVerdict verdict) {
        verdicts_.push_back(std::move(verdict));
        const auto failed =
            std::ranges::find(verdicts_, RungVerdict::Status::Fail, &RungVerdict::status);
        if (verdicts_.end() - failed == 1) emit firstFailed(static_cast<int>(verdicts_.size()) - 1);
        tryNext();
      },
      [this](const InputError& error) {
        running_ = false;
        problem_ = error.what();
        emit changed();
      });
}

}  // namespace impulse
