#pragma once

// Source code in any of the usual languages, as a tree of brackets. Comments are left out.

#include <string_view>
#include <vector>

#include "formats/text/input_error.h"

namespace impulse {

struct Token {
  enum class Kind { Number, Word, Sign, Group };

  Kind kind = Kind::Sign;
  std::string_view text;  ///< Of a word in quotes, what is inside; of a group, all of it.
  int line = 0;
  double value = 0;  ///< Of a number, with its sign.
  std::vector<Token> inside{};

  bool isNumber() const { return kind == Kind::Number; }
  bool isGroup() const { return kind == Kind::Group; }
  /// Whether it is one of these signs.
  bool is(std::string_view signs) const {
    return kind == Kind::Sign && signs.find(text) != std::string_view::npos;
  }
};

/// The whole text as one group. Throws `InputError` if its brackets do not match.
Token tokenize(std::string_view text, const Origin& origin);

}  // namespace impulse
