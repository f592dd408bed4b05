#include "playback/unit.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "playback/quantity.h"

namespace impulse {
namespace {

using Powers = std::array<double, 4>;
constexpr std::size_t radians = 3;

// Of two with the same powers, a product gets the first.
constexpr std::pair<std::string_view, Powers> namedUnits[] = {{"", {}},
                                                              {"kg", {1}},
                                                              {"1/kg", {-1}},
                                                              {"s", {0, 0, 1}},
                                                              {"m", {0, 1}},
                                                              {"m²", {0, 2}},
                                                              {"m⁴", {0, 4}},
                                                              {"m/s", {0, 1, -1}},
                                                              {"rad", {0, 0, 0, 1}},
                                                              {"rad/s", {0, 0, -1, 1}},
                                                              {"kg·m²", {1, 2}},
                                                              {"kg·m/s", {1, 1, -1}},
                                                              {"N·s", {1, 1, -1}},
                                                              {"kg·m²/s", {1, 2, -1}},
                                                              {"N", {1, 1, -2}},
                                                              {"N/m", {1, 0, -2}},
                                                              {"J", {1, 2, -2}},
                                                              {"N·m", {1, 2, -2}},
                                                              {"W", {1, 2, -3}}};

// Such as "m²/s²"; empty if a power is not whole.
std::string spelledOut(const Powers& powers) {
  constexpr std::array bases{"kg", "m", "s", "rad"};
  constexpr std::array raised{"", "", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string above, below;
  for (std::size_t i = 0; i < powers.size(); ++i) {
    const double size = std::abs(powers[i]);
    if (size != std::round(size) || size >= raised.size()) return {};
    if (size == 0) continue;
    std::string& side = powers[i] > 0 ? above : below;
    side.append(side.empty() ? "" : "·")
        .append(bases.at(i))
        .append(raised.at(static_cast<std::size_t>(size)));
  }
  if (below.empty()) return above;
  return (above.empty() ? "1" : above) + "/" +
         (below.find("·") == std::string::npos ? below : "(" + below + ")");
}

}  // namespace

Unit Unit::named(std::string_view name) {
  Unit unit(1);
  unit.isNumber_ = false;
  unit.isMultiple_ = true;
  unit.name_ = name;
  unit.powers_.fill(noValue);
  for (const auto& [each, powers] : namedUnits) {
    if (each == name) unit.powers_ = powers;
  }
  return unit;
}

// A number that is added is taken to be in the other's unit.
Unit Unit::sum(const Unit& a, const Unit& b, double sign) {
  if (a.isNumber_ && b.isNumber_) return Unit(a.factor_ + sign * b.factor_);
  Unit result = a.isNumber_ ? b : a;
  result.isMultiple_ = false;
  if (a.isNumber_ || b.isNumber_) return result;
  if (std::abs(a.factor_) != std::abs(b.factor_)) result.factor_ = 1;
  if (a.powers_ != b.powers_ || a.name_ != b.name_) result.name_ = {};
  if (a.powers_[radians] != b.powers_[radians]) result.powers_[radians] = 0;
  if (!std::equal(a.powers_.begin(), a.powers_.begin() + radians, b.powers_.begin()))
    result.powers_.fill(noValue);
  return result;
}

Unit operator*(const Unit& a, const Unit& b) {
  Unit result = a.isNumber_ ? b : a;
  result.factor_ = a.factor_ * b.factor_;
  if (a.isNumber_ || b.isNumber_) return result;
  for (std::size_t i = 0; i < result.powers_.size(); ++i) result.powers_[i] += b.powers_[i];
  result.isMultiple_ = false;
  result.name_ = {};
  return result;
}

Unit pow(const Unit& base, const Unit& exponent) {
  const double by = exponent.isNumber_ ? exponent.factor_ : noValue;
  Unit result(std::pow(base.factor_, by));
  result.isNumber_ = base.isNumber_ && exponent.isNumber_;
  for (std::size_t i = 0; i < result.powers_.size(); ++i)
    result.powers_[i] = base.powers_[i] == 0 ? 0 : base.powers_[i] * by;
  return result;
}

Unit abs(const Unit& unit) {
  Unit result = unit;
  result.factor_ = std::abs(unit.factor_);
  result.isMultiple_ = false;
  return result;
}

std::string Unit::withoutPrefix() const {
  if (!name_.empty()) return std::string(name_);
  Powers powers = powers_;
  // A radian is a ratio, so that ω·r is in m/s.
  if (powers[0] != 0 || powers[1] != 0) powers[radians] = 0;
  for (const auto& [name, each] : namedUnits) {
    if (each == powers) return std::string(name);
  }
  return spelledOut(powers);
}

std::optional<std::string> Unit::converted() const {
  const std::string unit = withoutPrefix();
  const auto times = [&](double number, double within = 1e-12) {
    return std::abs(std::abs(factor_) / number - 1) <= within;
  };
  if (unit.starts_with("rad") && unit.find("²") == std::string::npos &&
      times(180 / std::numbers::pi, 1e-3))
    return "°" + unit.substr(3);
  if (unit == "kg" && times(1e3)) return "g";
  if (unit == "kg" && times(1e6)) return "mg";
  if ((unit == "m" || unit == "m/s") && times(100)) return "c" + unit;
  constexpr std::array takePrefix{"m", "m/s", "rad", "rad/s", "N", "N·s", "N·m", "J", "W"};
  if (std::ranges::count(takePrefix, unit) == 0) return std::nullopt;
  for (const auto& [number, prefix] : {std::pair{1e3, "m"}, {1e6, "µ"}, {1e-3, "k"}}) {
    if (times(number)) return prefix + unit;
  }
  return std::nullopt;
}

std::string Unit::text() const {
  return converted().value_or(withoutPrefix());
}

}  // namespace impulse
