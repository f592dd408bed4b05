#pragma once

// Whatever the text tells the reader to move has to be a handle.

#include "course/lesson/lesson.h"

namespace impulse {

/// A place where the text asks for a drag.
struct Instruction {
  std::string handle;         ///< As `gripsNamed` takes it.
  std::string words;          ///< Empty for a link, which declares its handle.
  bool beforeAnswer = false;  ///< Whether it is read while the page waits for its prediction.
  Origin origin;
};

/// The page's `drag:` links, and its plain sentences such as "Drag the crate". The page must open.
std::vector<Instruction> instructionsOf(const Page& page);

/// A point in view where a press takes hold of the handle, as the page stands when the instruction
/// is first read. Throws `InputError` if there is none.
Vec2 graspOf(const Page& page, const Instruction& instruction);

}  // namespace impulse
