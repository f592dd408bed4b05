#pragma once

// Tiny scenes for checking another engine, each with one feature more than those before it.

#include "formats/document/node.h"

namespace impulse {

struct Rung {
  std::string name;
  std::string adds;                  ///< What is new, such as "friction".
  std::string check;                 ///< The rules that it tests, in a few sentences.
  std::vector<std::string> lessons;  ///< The ids of those that teach it, the main one first.
  std::vector<std::string> logs;     ///< What a log must have of each moving body.
  std::vector<std::string> working;  ///< The stages of a step that a failure shows.
  std::string sceneText;             ///< As an engine is given it.
  Node scene;
  int steps = 0;
};

/// From the bottom up.
const std::vector<Rung>& ladder();

/// Throws `InputError`.
const Rung& rungNamed(const std::string& name, const Origin& origin = {});

/// Writes NAME.json into a folder, and returns its path. Throws `InputError`, also rather than
/// replace a file that differs.
std::string saveScene(const Rung& rung, const std::string& folder);

}  // namespace impulse
