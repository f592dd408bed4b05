#pragma once

// Holds the numbers in a page's text against the engine. Both throw `InputError`.

#include "course/lesson/lesson.h"

namespace impulse {

/// The engine's value, rounded to as many decimals as the text gives, must be the text's number.
void checkFact(const Page& page, const Fact& fact);

/// Every number of more than one digit must be a fact, a given, or one of the page's own inputs.
/// Years, dates, times of day, code and references such as "figure 12" are passed over.
void checkNumbersAreCovered(const Page& page, const Prose& prose);

}  // namespace impulse
