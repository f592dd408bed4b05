#pragma once

#include <span>

#include "course/lesson/lesson.h"

namespace impulse {

struct Found {
  int lesson = 0;
  int page = 0;
  std::string excerpt;
};

/// Whether the text has every word of the query, in any case.
bool hasAllWords(const std::string& text, const std::string& query);

/// The pages that have every word; first those that have them in a title, and last those that only
/// have a longer word.
std::vector<Found> searchLessons(std::span<const Lesson> lessons, const std::string& query);

}  // namespace impulse
