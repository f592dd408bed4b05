#pragma once

// Whether another engine passes a rung, and if not, why.

#include <functional>
#include <memory>
#include <span>

#include "lab/ladder/engine_run.h"
#include "lab/ladder/ladder.h"
#include "lab/ladder/working.h"

namespace impulse {

struct RungVerdict {
  enum class Status { Pass, Fail, Skipped };

  Status status = Status::Fail;
  /// What happened, on one line.
  std::string finding{};
  /// The engine's, if it could be read.
  std::shared_ptr<const Log> log{};
  /// The step where it first differs, and what ours did there.
  std::optional<int> step{};
  Working working{};
  std::string errors{};  ///< The end of the engine's standard error.
  bool timedOut = false;
};

std::string_view nameOf(RungVerdict::Status status);

/// What an engine exits with on a scene that it cannot run yet.
inline constexpr int notWrittenYet = 3;

RungVerdict judgeLog(const Rung& rung, const std::string& text);

/// One engine's try at a rung, given its verdicts on those below.
using RungTrial = std::function<RungVerdict(const Rung&, std::span<const RungVerdict> below)>;

/// The verdict on a rung that is not worth trying, after two that ran out of time.
std::optional<RungVerdict> givenUp(std::span<const RungVerdict> below);

/// Runs the engine on the rung's scene, unless it has run out of time on the last two rungs
/// `below`. Throws `InputError` if it cannot be started.
RungVerdict tryRung(const Rung& rung, const EngineCommand& command,
                    std::span<const RungVerdict> below = {});

}  // namespace impulse
