#pragma once

// An experiment is a workspace in one JSON file. docs/formats.md describes it.

#include "lab/workspace/workspace.h"

namespace impulse {

inline constexpr int experimentFormat = 2;
inline constexpr std::string_view experimentEnding = "ilab";

/// A setup, what was done to it and where the cursor stood. It holds nothing that was simulated.
struct Experiment : Setup {
  bool sandbox = false;
  std::vector<RecordedInput> inputs{};
  int lastFrame = 0;
  CursorAddress cursor{};  ///< By its stage, which means the same to an engine with other events.
  Debugger debugger{};
  std::string fingerprint{};  ///< Of the world at the cursor.
};

Experiment experimentOf(const Workspace& workspace);
/// Comes back to the same moment, ready to show. Throws `InputError`.
Workspace replay(const Experiment& experiment);
/// A sandbox at the start of a workspace's scene. It keeps the charts, forks, breakpoints and view,
/// unless they are a lesson's. Throws `InputError`.
Workspace editorOf(const Workspace& workspace);

Node experimentNode(const Experiment& experiment);
/// Throws `InputError`.
Experiment readExperiment(const Node& document);

}  // namespace impulse
