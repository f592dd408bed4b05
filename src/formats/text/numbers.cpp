#include "formats/text/numbers.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace impulse {
namespace {

std::string written(double value, auto... format) {
  std::array<char, 64> buffer{};
  return {buffer.data(),
          std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format...).ptr};
}

std::string scientific(double value) {
  const std::string text = written(value, std::chars_format::scientific, 1);
  const std::size_t e = text.find('e');
  return text.substr(0, e + 1) + std::to_string(std::stoi(text.substr(e + 1)));
}

}  // namespace

std::string exactNumber(double value) {
  const bool whole = value == std::trunc(value) && std::abs(value) < 1e15;
  return whole ? written(value + 0.0, std::chars_format::fixed) : written(value);
}

std::string roundedNumber(double value, int decimals) {
  if (std::isnan(value)) return "nan";
  if (std::isinf(value)) return value < 0 ? "-inf" : "inf";
  const double size = std::abs(value);
  if (size >= 1e9) return scientific(value);
  if (decimals < 0) {
    constexpr double roundingNoise = 1e-12;
    if (size < roundingNoise) return "0";
    if (size < 1e-4) return scientific(value);
    decimals = std::clamp(3 - static_cast<int>(std::floor(std::log10(size))), 0,
                          size < 0.01  ? 5
                          : size < 0.1 ? 4
                                       : 3);
  }
  std::string text = written(value, std::chars_format::fixed, decimals);
  if (text.find_first_not_of("-0.") == std::string::npos && text[0] == '-') text.erase(0, 1);
  return text;
}

double roundStep(double least) {
  const double decade = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (factor * decade >= least) return factor * decade;
  }
  return 10 * decade;
}

std::string plainNumber(double value) {
  return written(value + 0.0, std::chars_format::general, 6);
}

Digits digitsOf(std::string_view number) {
  const std::size_t e = std::min(number.find_first_of("eE"), number.size());
  Digits digits;
  bool pastMark = false;
  for (const char c : number.substr(0, e)) {
    const bool isDigit = c >= '0' && c <= '9';
    digits.decimals += isDigit && pastMark ? 1 : 0;
    digits.figures += isDigit && (c != '0' || digits.figures > 0) ? 1 : 0;
    pastMark = pastMark || c == '.' || c == ',';
  }
  if (e < number.size())
    digits.decimals -=
        static_cast<int>(std::clamp(parseNumber(number.substr(e + 1)).value_or(0), -400.0, 400.0));
  return digits;
}

bool commaIsAmbiguous(std::string_view number) {
  static const QRegularExpression thousands(R"(\A[-+]?[1-9]\d{0,2},\d{3}\z)");
  return QString::fromUtf8(number).contains(thousands);
}

std::string prettified(std::string_view number) {
  if (number == "nan") return "—";
  if (number.ends_with("inf")) return number[0] == '-' ? "−∞" : "∞";
  constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text;
  bool inExponent = false;
  for (const char c : number) {
    if (c == 'e') {
      text += "×10";
      inExponent = true;
    } else if (c == '-') {
      text += inExponent ? "⁻" : "−";
    } else if (!inExponent) {
      text += c;
    } else if (c != '+' && (c != '0' || !(text.ends_with("×10") || text.ends_with("⁻")))) {
      text += raised.at(c - '0');
    }
  }
  return text;
}

std::string displayNumber(double value, int decimals) {
  return prettified(roundedNumber(value, decimals));
}

}  // namespace impulse
