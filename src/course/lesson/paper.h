#pragma once

#include "course/lesson/prose.h"

namespace impulse {

/// A sentence that reads otherwise away from the window.
struct Rewording {
  Origin origin;
  std::string from;
  std::string to;  ///< Empty if it is left out.
};

/// For a handout or a web page, which have no keys to press and no panels. What is marked
/// "show:window" goes, and "show:paper" comes. Unmarked talk of the window is reworded, or left out
/// if it has no number, formula or link; each such sentence is added to `changes`. The result may
/// have no blocks, and keeps all the inserts, links and pictures.
Prose onPaper(Prose prose, std::vector<Rewording>* changes = nullptr);

}  // namespace impulse
