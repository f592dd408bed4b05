#pragma once

// What to tell a learner whose JavaScript does not run.

#include "course/exercise/interpreter.h"

namespace impulse {

/// The files around the one that a learner is writing.
struct Neighbors {
  std::vector<ScriptFile> loaded;     ///< Before it.
  std::vector<ScriptFile> elsewhere;  ///< Not loaded now, but in the finished engine.
  std::vector<ScriptFile> failing;    ///< The learner's, for which ours stand in.
};

/// An error if the file declares a name that a neighbor has. JavaScript itself would let one
/// function replace the other without a word.
std::optional<ScriptError> clashOf(const ScriptFile& own, const Neighbors& neighbors);

/// The error's line in the learner's file, or 0.
int lineOf(const ScriptError& error, const ScriptFile& own);

/// With its place, and its likely cause where the interpreter's words would mislead.
std::string describe(const ScriptError& error, const ScriptFile& own, const Neighbors& neighbors);

}  // namespace impulse
