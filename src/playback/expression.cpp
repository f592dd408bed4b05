#include "playback/expression.h"

#include <cmath>
#include <numbers>

#include "playback/parse_number.h"
#include "playback/unit.h"

namespace impulse {
namespace {

bool isDigitChar(char c) {
  return c >= '0' && c <= '9';
}

bool isNameChar(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || isDigitChar(c);
}

}  // namespace

// By recursive descent. Each function adds its operations, or throws a `Mistake`.
class Expression::Reader {
 public:
  Reader(Expression& into, const Lookup& lookup)
      : into_(into), text_(into.text_), lookup_(lookup) {}

  void whole() {
    sum();
    if (at_ < text_.size()) fail(text_[at_] == ')' ? Kind::NotOpened : Kind::NoOperator);
  }

 private:
  using Kind = Mistake::Kind;

  [[noreturn]] void fail(Kind kind) const { throw Mistake{kind, at_}; }
  void add(Code code, double number = 0) { into_.operations_.push_back({code, number}); }
  std::string_view rest() const { return text_.substr(at_); }
  void skipBlanks() { at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size()); }

  bool take(std::initializer_list<std::string_view> spellings) {
    skipBlanks();
    for (const std::string_view each : spellings) {
      if (!rest().starts_with(each)) continue;
      at_ += each.size();
      return true;
    }
    return false;
  }

  void sum() {
    product();
    for (bool plus = false; (plus = take({"+"})) || take({"-", "−"});) {
      product();
      add(plus ? Code::Add : Code::Subtract);
    }
  }

  void product() {
    factor();
    for (bool times = false; (times = take({"*", "×", "·"})) || take({"/"});) {
      factor();
      add(times ? Code::Multiply : Code::Divide);
    }
  }

  // A power binds more tightly than a sign, and groups from the right.
  void factor() {
    skipBlanks();
    if (depth_++ > mostDepth) fail(Kind::TooDeep);
    const bool named = takeTerm();
    if (!named && take({"-", "−"})) {
      factor();
      add(Code::Negate);
    } else if (!named && take({"+"})) {
      factor();
    } else {
      if (!named) operand();
      if (take({"^", "**"})) {
        factor();
        add(Code::Power);
      }
    }
    --depth_;
  }

  // Every name ends in a dot and a word.
  bool takeTerm() {
    const std::string_view text = rest();
    for (std::size_t dot = text.rfind('.'); dot != std::string_view::npos && dot > 0;
         dot = text.rfind('.', dot - 1)) {
      std::size_t end = dot + 1;
      if (end == text.size() || isDigitChar(text[end])) continue;
      while (end < text.size() && isNameChar(text[end])) ++end;
      const Quantity* quantity = lookup_(text.substr(0, end));
      if (quantity == nullptr) continue;
      if (into_.terms_.size() == mostTerms) fail(Kind::TooManyTerms);
      into_.terms_.push_back({std::string(text.substr(0, end)), quantity, at_});
      add(Code::Term);
      at_ += end;
      return true;
    }
    return false;
  }

  bool continuesName(std::size_t length) const {
    return length < rest().size() && (isNameChar(rest()[length]) || rest()[length] == '.');
  }

  bool takeWord(std::string_view word) { return !continuesName(word.size()) && take({word}); }

  // Digits with perhaps a point, and then perhaps an exponent. 0 if no number starts here.
  std::size_t numberLength() const {
    const std::string_view text = rest();
    const auto has = [&](std::size_t at, std::string_view signs) {
      return at < text.size() && signs.find(text[at]) != std::string_view::npos;
    };
    const auto pastDigits = [&](std::size_t at) {
      while (at < text.size() && isDigitChar(text[at])) ++at;
      return at;
    };
    std::size_t end = pastDigits(0);
    if (has(end, ".")) end = pastDigits(end + 1);
    if (end == 0 || text.substr(0, end) == ".") return 0;
    const std::size_t exponent = end + (has(end + 1, "+-") ? 2 : 1);
    return has(end, "eE") && pastDigits(exponent) > exponent ? pastDigits(exponent) : end;
  }

  bool takeNumber() {
    const std::size_t length = numberLength();
    if (length == 0 || continuesName(length)) return false;
    const std::optional<double> number = parseNumber(rest().substr(0, length));
    if (!number) fail(Kind::HugeNumber);
    add(Code::Number, *number);
    at_ += length;
    return true;
  }

  bool takeGroup() {
    if (!take({"("})) return false;
    const std::size_t opened = at_ - 1;
    sum();
    if (take({")"})) return true;
    if (!rest().empty()) fail(Kind::NoOperator);
    at_ = opened;
    fail(Kind::NotClosed);
  }

  void operand() {
    if (takeNumber() || takeGroup()) return;
    if (takeWord("pi")) return add(Code::Number, std::numbers::pi);
    const std::size_t start = at_;
    for (const auto& [name, code] : {std::pair{"abs", Code::Abs}, {"sqrt", Code::Sqrt}}) {
      if (takeWord(name) && takeGroup()) return add(code);
      at_ = start;
    }
    fail(rest().empty() || rest().find_first_of("*/^)") == 0 ? Kind::NoOperand : Kind::UnknownName);
  }

  Expression& into_;
  std::string_view text_;
  const Lookup& lookup_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

std::variant<Expression, Expression::Mistake> Expression::read(std::string_view text,
                                                               const Lookup& lookup) {
  if (text.size() > mostBytes) return Mistake{Mistake::Kind::TooLong, 0};
  Expression expression;
  expression.text_ = text;
  if (const Quantity* quantity = lookup(text)) {
    expression.terms_ = {{expression.text_, quantity, 0}};
    expression.operations_ = {{Code::Term}};
    return expression;
  }
  try {
    Reader(expression, lookup).whole();
  } catch (const Mistake& mistake) {
    return mistake;
  }
  return expression;
}

// Of numbers, or of their units.
template <class Value, class OfTerm>
Value Expression::calculate(const OfTerm& ofTerm) const {
  using std::abs, std::pow, std::sqrt;
  std::vector<Value> stack;
  const auto pop = [&] {
    const Value top = stack.back();
    stack.pop_back();
    return top;
  };
  std::size_t term = 0;
  for (const auto& [code, number] : operations_) {
    const Value right = code >= Code::Negate ? pop() : Value(number);
    const Value left = code >= Code::Add ? pop() : right;
    switch (code) {
      case Code::Number: stack.push_back(right); break;
      case Code::Term: stack.push_back(ofTerm(term++)); break;
      case Code::Negate: stack.push_back(Value(-1) * right); break;
      case Code::Abs: stack.push_back(abs(right)); break;
      case Code::Sqrt: stack.push_back(sqrt(right)); break;
      case Code::Add: stack.push_back(left + right); break;
      case Code::Subtract: stack.push_back(left - right); break;
      case Code::Multiply: stack.push_back(left * right); break;
      case Code::Divide: stack.push_back(left / right); break;
      case Code::Power: stack.push_back(pow(left, right)); break;
    }
  }
  return stack.back();
}

double Expression::value(const std::function<double(std::size_t)>& valueOf) const {
  if (isBareName()) return valueOf(0);
  bool defined = true;
  const auto result = calculate<double>([&](std::size_t term) {
    const double each = valueOf(term);
    defined = defined && !std::isnan(each);
    return each;
  });
  return defined && std::isfinite(result) ? result : noValue;
}

QuantityInfo Expression::info() const {
  if (isBareName()) return infoOf(*terms_[0].quantity);
  const Unit unit =
      calculate<Unit>([&](std::size_t term) { return Unit::named(terms_[term].quantity->unit); });
  // The same quantity in another unit keeps its label.
  const bool converts = unit.converts();
  return {converts ? std::string(terms_[0].quantity->label) : text_, unit.text(),
          terms_.empty() ? "theory" : std::string(terms_[0].quantity->color), "an expression",
          true};
}

}  // namespace impulse
