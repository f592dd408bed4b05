#pragma once

// Enough of C++ to read the engine's own source, which is formatted in one way.

#include <string>
#include <string_view>
#include <vector>

namespace impulse {

struct CodeToken {
  /// A line of the preprocessor counts as a comment, and a template's < and > as brackets.
  enum class Kind { Name, Literal, Comment, Sign, Open, Close };

  Kind kind = Kind::Sign;
  std::string text{};
  int line = 0;    ///< In the compiled file.
  int byte = 0;    ///< Within that line.
  int breaks = 0;  ///< The line ends before it,
  int spaces = 0;  ///< and the spaces after those.

  bool isName() const { return kind == Kind::Name; }
  bool isComment() const { return kind == Kind::Comment; }
  bool opens() const { return kind == Kind::Open; }
  bool closes() const { return kind == Kind::Close; }
  bool is(std::string_view word) const { return text == word; }
  bool isAny(std::initializer_list<std::string_view> words) const;
  bool assigns() const { return isAny({"=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^="}); }
  /// The colon of a `case`, which unlike that of a `?` has no space before it.
  bool endsLabel() const { return is(":") && spaces == 0; }
};

/// From one token up to, but not including, another.
struct TokenRange {
  int from = 0, to = 0;
};

class CodeTokens {
 public:
  CodeTokens(const std::vector<std::string>& lines, int firstLine);

  int size() const { return static_cast<int>(list_.size()); }
  /// An empty token past either end.
  const CodeToken& operator[](int i) const;
  CodeToken& edit(int i) { return list_[i]; }

  bool spell(int i, std::initializer_list<std::string_view> words) const;
  /// The nearest token on that side that is no comment.
  int before(int i) const;
  int after(int i) const;
  /// The bracket that pairs with this one, or the place just past the end if none does.
  int partner(int i) const;
  /// The next token outside any bracket that opens here.
  int over(int i) const { return ((*this)[i].opens() ? partner(i) : i) + 1; }
  /// What the commas divide, inside a bracket.
  std::vector<TokenRange> items(int open) const;

  /// Whether it is the { of a body, not that of a list of values.
  bool opensBlock(int i) const;
  /// If it is the ) of an `if`, `for` or `while`, where that word is; otherwise −1.
  int headOf(int i) const;
  /// Just past the statement that starts here, not counting an `else`.
  int statementEnd(int i) const;
  /// If the name is being declared here, where its type starts; otherwise −1.
  int typeStart(int i) const;

  /// What follows takes the place of what goes.
  void erase(int from, int to);
  void insert(int i, CodeToken token) { list_.insert(list_.begin() + i, std::move(token)); }
  void dropComments() {
    std::erase_if(list_, [](const CodeToken& each) { return each.isComment(); });
  }

 private:
  std::vector<CodeToken> list_;
};

}  // namespace impulse
