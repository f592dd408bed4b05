#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "playback/quantity.h"

namespace impulse {

/// Arithmetic on quantities and numbers, such as "rope.error*1000". A quantity's bare name is one
/// too. It is a list of operations on a stack of numbers, so it can do nothing but calculate.
class Expression {
 public:
  static constexpr std::size_t mostBytes = 500;
  static constexpr int mostDepth = 16;
  static constexpr std::size_t mostTerms = 32;

  /// A quantity, each time that it is named.
  struct Term {
    std::string name;
    const Quantity* quantity;
    std::size_t at;  ///< In the text.
  };

  struct Mistake {
    enum class Kind {
      UnknownName,
      NoOperand,
      NoOperator,
      NotClosed,
      NotOpened,
      HugeNumber,
      TooLong,
      TooDeep,
      TooManyTerms
    };

    Kind kind;
    std::size_t at;  ///< In the text, in bytes.
  };

  /// Gives the quantity with a name, or null.
  using Lookup = std::function<const Quantity*(std::string_view name)>;

  /// An id may hold any character, so wherever a known name stands, the longest is read as a name.
  static std::variant<Expression, Mistake> read(std::string_view text, const Lookup& lookup);

  const std::vector<Term>& terms() const { return terms_; }
  bool isBareName() const { return terms_.size() == 1 && terms_[0].name == text_; }
  QuantityInfo info() const;

  /// From the value of each term, by its index. Where a term has no value or the result is not
  /// finite, as after a division by zero, it has none.
  double value(const std::function<double(std::size_t term)>& valueOf) const;

 private:
  enum class Code { Number, Term, Negate, Abs, Sqrt, Add, Subtract, Multiply, Divide, Power };
  struct Operation {
    Code code;
    double number = 0;
  };
  class Reader;

  template <class Value, class OfTerm>
  Value calculate(const OfTerm& ofTerm) const;

  std::string text_;
  std::vector<Term> terms_;
  std::vector<Operation> operations_;  ///< In postfix order.
};

}  // namespace impulse
