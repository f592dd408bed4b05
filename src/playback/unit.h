#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace impulse {

/// The unit of a calculation, found by doing the calculation on units. A number has none, but one
/// that converts is recognized: meters times 1000 are millimeters.
class Unit {
 public:
  /// Of a plain number.
  explicit Unit(double number) : factor_(number), isNumber_(true) {}
  /// As a table of quantities writes it.
  static Unit named(std::string_view name);

  /// Empty for a count or a ratio, and for a sum of unlike things.
  std::string text() const;
  /// Whether the calculation only gives one quantity in another unit.
  bool converts() const { return isMultiple_ && factor_ > 0 && converted().has_value(); }

  friend Unit operator+(const Unit& a, const Unit& b) { return sum(a, b, 1); }
  friend Unit operator-(const Unit& a, const Unit& b) { return sum(a, b, -1); }
  friend Unit operator*(const Unit& a, const Unit& b);
  friend Unit operator/(const Unit& a, const Unit& b) { return a * pow(b, Unit(-1)); }
  friend Unit pow(const Unit& base, const Unit& exponent);
  friend Unit sqrt(const Unit& unit) { return pow(unit, Unit(0.5)); }
  friend Unit abs(const Unit& unit);

 private:
  static Unit sum(const Unit& a, const Unit& b, double sign);
  std::string withoutPrefix() const;
  std::optional<std::string> converted() const;

  std::array<double, 4> powers_{};  ///< Of kg, m, s and rad. NaN if they make no sense.
  double factor_;                   ///< The product of the numbers in it.
  bool isNumber_;
  bool isMultiple_ = false;  ///< Of one quantity.
  std::string_view name_;    ///< While it is still a quantity's own, as N·m is not J.
};

}  // namespace impulse
