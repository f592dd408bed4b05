#pragma once

#include <limits>
#include <string>
#include <string_view>

namespace impulse {

/// Of a quantity where it is not defined.
inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// What is said about a quantity wherever it appears.
struct Quantity {
  std::string_view name;
  std::string_view label;
  std::string_view unit;   ///< Empty for a count or a ratio.
  std::string_view color;  ///< A color role of the theme.
  std::string_view description;
};

/// The same of a quantity or of an expression, whose words are in no table.
struct QuantityInfo {
  std::string label, unit, color, description;
  bool isExpression = false;
};

inline QuantityInfo infoOf(const Quantity& quantity) {
  return {std::string(quantity.label), std::string(quantity.unit), std::string(quantity.color),
          std::string(quantity.description)};
}

}  // namespace impulse
