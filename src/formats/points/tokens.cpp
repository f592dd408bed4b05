#include "formats/points/tokens.h"

#include <algorithm>
#include <array>
#include <locale>

#include "formats/text/limits.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view trueMinus = "−";
constexpr std::string_view hardSpace = "\u00a0";
constexpr std::array<std::string_view, 4> fillers{"\\left", "\\right", "-- (", "--("};
constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

bool isWordPart(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(c, std::locale::classic()) || c == '_' || c == '$' || byte >= 0x80;
}

class Tokenizer {
 public:
  Tokenizer(std::string_view text, Origin origin) : rest_(text), origin_(std::move(origin)) {}

  Token readGroup(char closer, int depth) {
    Token group{Token::Kind::Group, rest_, line_};
    if (depth > limits::nesting)
      fail("nested more than " + std::to_string(limits::nesting) + " levels deep");
    if (depth > 0) take(1);
    for (skipBlanks(); !rest_.empty() && closers.find(rest_[0]) == nowhere; skipBlanks()) {
      if (++count_ > 20 * limits::points) fail(moreThanLimit(limits::points, "points"));
      const std::size_t bracket = openers.find(rest_[0]);
      group.inside.push_back(bracket != nowhere ? readGroup(closers[bracket], depth + 1)
                                                : readPlain());
    }
    if (rest_.empty() && depth > 0)
      throw InputError(origin_.at(group.line), "a bracket that opens here is never closed");
    if (!rest_.empty() && take(1)[0] != closer)
      fail("this closing bracket does not match an opening one");
    group.text.remove_suffix(rest_.size());
    return group;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(origin_.at(line_), cause);
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    return taken;
  }

  void skipBlanks() {
    while (!rest_.empty()) {
      // LaTeX's sized brackets, and the lines of a TikZ path.
      const auto filler = std::ranges::find_if(
          fillers, [&](std::string_view word) { return rest_.starts_with(word); });
      if (filler != fillers.end()) {
        take(filler->size() - (filler->ends_with('(') ? 1 : 0));
      } else if (rest_.starts_with("//") || rest_[0] == '#' || rest_.starts_with("-- ") ||
                 rest_.starts_with("```")) {
        take(rest_.find('\n'));
      } else if (rest_.starts_with("/*")) {
        take(std::min(rest_.find("*/"), rest_.size()) + 2);
      } else if (rest_.starts_with(hardSpace) || std::isspace(rest_[0], std::locale::classic())) {
        take(rest_.starts_with(hardSpace) ? hardSpace.size() : 1);
      } else {
        return;
      }
    }
  }

  char at(std::size_t index) const { return index < rest_.size() ? rest_[index] : '\0'; }

  // A sign belongs to the number only if nothing is between them.
  std::optional<Token> readNumber() {
    const std::size_t sign = rest_.starts_with(trueMinus)   ? trueMinus.size()
                             : at(0) == '-' || at(0) == '+' ? 1
                                                            : 0;
    if (!isDigit(at(sign)) && (at(sign) != '.' || !isDigit(at(sign + 1)))) return std::nullopt;
    std::size_t end = sign;
    while (isDigit(at(end)) || at(end) == '.') ++end;
    const std::size_t power = end + (at(end + 1) == '-' || at(end + 1) == '+' ? 2 : 1);
    if ((at(end) == 'e' || at(end) == 'E') && isDigit(at(power))) {
      for (end = power; isDigit(at(end));) ++end;
    }
    const std::optional<double> value = parseNumber(rest_.substr(sign, end - sign));
    std::size_t whole = end;
    while (isWordPart(at(whole)) && !rest_.substr(whole).starts_with(hardSpace)) ++whole;
    const std::string_view suffix = rest_.substr(end, whole - end);
    if (!value ||
        std::ranges::count(std::array{"", "f", "F", "d", "L", "f32", "f64", "_f32", "_f64"},
                           suffix) == 0)
      fail(inQuotes(rest_.substr(0, whole)) + " is not a number");
    const bool negative = sign > 0 && at(0) != '+';
    return Token{Token::Kind::Number, take(whole), line_, negative ? -*value : *value};
  }

  Token readPlain() {
    if (std::optional<Token> read = readNumber()) return *std::move(read);
    if (const std::size_t end = rest_.substr(0, 1000).find_first_of(std::string{at(0), '\n'}, 1);
        (at(0) == '"' || at(0) == '\'') && end != nowhere && at(end) != '\n') {
      const std::string_view inside = take(end + 1).substr(1, end - 1);
      const std::optional<double> value = parseNumber(inside);
      return {value && at(0) != ':' ? Token::Kind::Number : Token::Kind::Word, inside, line_,
              value.value_or(0)};
    }
    if (rest_.starts_with(trueMinus)) {
      take(trueMinus.size());
      return {Token::Kind::Sign, "-", line_};
    }
    // A quote after a letter is a prime, as in A'.
    std::size_t end = 0;
    while ((isWordPart(at(end)) || (end > 0 && at(end) == '\'')) &&
           !rest_.substr(end).starts_with(hardSpace))
      ++end;
    return {end > 0 ? Token::Kind::Word : Token::Kind::Sign, take(std::max<std::size_t>(end, 1)),
            line_};
  }

  std::string_view rest_;
  Origin origin_;
  int line_ = 1;
  int count_ = 0;
};

}  // namespace

Token tokenize(std::string_view text, const Origin& origin) {
  return Tokenizer(text, origin).readGroup('\0', 0);
}

}  // namespace impulse
