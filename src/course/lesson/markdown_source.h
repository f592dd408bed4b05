#pragma once

#include "course/lesson/prose.h"

namespace impulse {

/// Markdown with its formulas and live numbers lifted out, since a parser would take the "*", "_"
/// and "|" in them for markup. Each leaves its index behind, between two `mark`s.
struct LiftedSource {
  static constexpr std::string_view mark = "\ue000";

  std::string text;
  std::vector<Insert> inserts;
  std::map<std::size_t, int> lines;  ///< The line of the file, from each offset in `text` on.

  int lineAt(std::size_t offset) const;
};

/// Throws `InputError`.
LiftedSource liftInserts(std::string_view text, const Origin& origin);

/// Whether the first line is such as "[name]: https://example.org". CommonMark wants a blank line
/// between a paragraph and that, but a lesson need not have one.
bool startsWithDefinition(std::string_view text);

}  // namespace impulse
