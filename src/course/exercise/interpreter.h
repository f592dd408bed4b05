#pragma once

// Runs JavaScript in a child process that has no files or network, and can be stopped.

#include <optional>

#include "formats/document/node.h"

namespace impulse {

namespace limits {
/// Of a learner's JavaScript: a file, the time for one case or for a whole scene, and its memory.
inline constexpr std::size_t scriptBytes = std::size_t{1} << 20U;
inline constexpr double scriptSeconds = 2, scriptSceneSeconds = 20;
inline constexpr int scriptMegabytes = 256;
}  // namespace limits

struct ScriptFile {
  std::string name, code;
};

/// Files that share one scope, and expressions to evaluate after them.
struct Script {
  struct Call {
    std::string expression;
    /// Of the value to bring back: only its fields are read. See `formOf`.
    Node form;
  };

  std::vector<ScriptFile> files;
  std::vector<Call> calls;
  /// Of processor time for each call. All of them together may take ten times as long.
  double seconds = limits::scriptSeconds;
};

struct ScriptError {
  std::string name;  ///< Such as "TypeError". Empty if a limit stopped the code.
  std::string message;
  /// The file and line of each function that was running, the innermost first.
  std::vector<std::pair<std::string, int>> places{};
};

struct CallResult {
  Node value;
  std::vector<std::string> printed;
  std::optional<ScriptError> error;
};

/// A result for each call up to the first error. What the files themselves do counts as part of the
/// first call. The listener of a `ProgressScope` can cancel it. Throws `InputError` only if no
/// child process starts.
std::vector<CallResult> runScript(const Script& script);

/// The program that is started as `PROGRAM exercises interpreter`. By default it is this one.
void setInterpreterProgram(const std::string& path);

/// The child's side: reads a script from standard input, and prints a line of JSON for each call.
/// Returns the exit code.
int serveScript();

/// With which the child ends itself, if code that has run too long cannot be interrupted.
inline constexpr int tooLongExitCode = 4;
std::string ranTooLong(double seconds);

}  // namespace impulse
