#pragma once

// All of the engine's interface. docs/library.md describes it.

#include "engine/geometry/combined_mass.h"
#include "engine/geometry/distance.h"
#include "engine/geometry/hull.h"
#include "engine/geometry/outline.h"
#include "engine/world/measures.h"
#include "engine/world/queries.h"
#include "engine/world/step.h"
