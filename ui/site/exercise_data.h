#pragma once

#include "course/exercise/syllabus.h"
#include "ui/site/artwork.h"

namespace impulse {

/// For resources/site/marker.js: an exercise's cases with the engine's answers, the calls that ask
/// them, its typical mistakes, and the other exercises of the syllabus. Throws `InputError`.
Node exerciseData(const Syllabus& syllabus, const std::string& name, Artwork& artwork);

/// A script that holds, as text, the files that every exercise is given.
std::string kitScript();

}  // namespace impulse
