#pragma once

// Runs someone else's engine, as a program of its own.

#include <QStringList>
#include <string>

namespace impulse {

struct EngineCommand {
  QStringList words;    ///< The program and its arguments. No shell sees them.
  QString folder{};     ///< To run it in; or else the current one.
  double seconds = 10;  ///< For each run.
};

/// Of standard output. A rung's log takes under 100 KiB.
inline constexpr int engineOutputMebibytes = 4;
inline constexpr int longestTimeLimit = 3600;

struct EngineRun {
  enum class End { Exited, Crashed, TimedOut, Flooded };

  End end = End::Exited;
  int exitCode = 0;
  std::string output{};
  std::string errors{};  ///< The last lines of standard error, without control characters.
};

/// Waits for it, with a `ProgressScope` that can cancel. However it ends, what it started is ended
/// too. Throws `InputError` if it cannot be started.
EngineRun runEngine(const EngineCommand& command, const QStringList& arguments);

}  // namespace impulse
