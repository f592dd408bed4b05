#pragma once

#include "lab/workspace/workspace.h"

namespace impulse {

/// The part of the world that a page is about.
Aabb subjectBounds(const Workspace& workspace);
Aabb sceneBounds(const World& world);

/// The part that the event under the cursor is about; empty if it is about all of it.
Aabb eventBounds(const Timeline& timeline);
/// The body that the event under the cursor is about, or null.
const Body* eventBody(const Timeline& timeline);

}  // namespace impulse
