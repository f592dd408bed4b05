#pragma once

#include <optional>
#include <string_view>

namespace impulse {

/// The whole text as a finite number, or nothing. The locale makes no difference.
std::optional<double> parseNumber(std::string_view text);

}  // namespace impulse
