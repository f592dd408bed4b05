#pragma once

// Numbers as text, the same in every locale.

#include <optional>
#include <string>
#include <string_view>

#include "playback/parse_number.h"

namespace impulse {

/// The shortest text that reads back as the same double.
std::string exactNumber(double value);

/// For people: a fixed count of decimals, or about four figures when `decimals` is negative. It
/// uses an ASCII minus, "1.2e-7" for the very small or large, and "inf" or "nan".
std::string roundedNumber(double value, int decimals = -1);

/// `roundedNumber` with a true minus, "×10⁻⁷", "∞", and a dash for no value.
std::string displayNumber(double value, int decimals = -1);

/// Six figures, without trailing zeros.
std::string plainNumber(double value);

/// How finely a number is written: "0.0250" has 4 decimals and 3 figures, and "2.5e-3" 4 and 2.
struct Digits {
  int decimals = 0;
  int figures = 0;
};
Digits digitsOf(std::string_view number);

/// Whether its comma could mark thousands as well as decimals, as in "1,200".
bool commaIsAmbiguous(std::string_view number);

/// Replaces the ASCII forms in a number's text, as `displayNumber` does.
std::string prettified(std::string_view number);

/// The smallest of 1, 2 and 5 times a power of ten that is at least that.
double roundStep(double least);

}  // namespace impulse
