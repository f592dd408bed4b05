#pragma once

#include <functional>

#include "course/lesson/prose.h"

namespace impulse {

/// What only the caller knows. Each is called in the order of reading.
struct HtmlParts {
  /// HTML for a formula, inline or displayed, and for a live number. It is put in as it is.
  std::function<std::string(const Insert&)> formula, number;
  /// A link's address, or empty to leave only its words. It is escaped for the caller.
  std::function<std::string(const Link&)> link;
  /// A picture's address, or empty for its description instead. It is escaped for the caller.
  std::function<std::string(const LessonPicture&)> picture;
};

/// A run of HTML blocks, in which all that the author wrote is text. Headings start at <h2>. It has
/// what the window shows, unless the prose has been through `onPaper`.
std::string htmlOf(const Prose& prose, const HtmlParts& parts);

/// Safe between tags, and in an attribute between double quotes.
std::string escapedHtml(std::string_view text);

}  // namespace impulse
