#pragma once

#include <string>
#include <vector>

#include "formats/text/input_error.h"
#include "lab/workspace/page_words.h"

namespace impulse {

/// What Markdown cannot carry: a formula or a live number.
struct Insert {
  enum class Kind { Number, InlineMath, DisplayMath };

  Kind kind = Kind::Number;
  std::string tex;  ///< With "#" where each of `numbers` goes.
  std::vector<LiveNumber> numbers;
  Origin origin;
};

/// "[kicks](term:impulse)". Without a target, the text is the target.
struct Link {
  enum class Kind { Term, Lesson, Code, Web, Drag };

  Kind kind = Kind::Term;
  std::string target;
  Origin origin;
};

/// Markdown with its inserts lifted out. Each leaves one `mark` behind.
struct Prose {
  static constexpr std::string_view mark = "\ue000";

  std::string markdown;
  std::vector<Insert> inserts;
  std::string source;         ///< As written.
  std::vector<Link> links{};  ///< In the Markdown, each one's address is its index here.
  Origin origin{};
};

/// Throws `InputError`.
Prose readProse(std::string_view text, const Origin& origin);

/// Users' text, with no Markdown or TeX read into it.
Prose plainProse(std::string_view text);

/// Its words without markup, and with "…" for each formula or live number.
std::string wordsOf(const Prose& prose);

}  // namespace impulse
