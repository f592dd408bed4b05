#pragma once

// Numbers with units, as people type them: "2,5 km/h", "1.2e-3 kg·m²", "30°".

#include <optional>
#include <string>
#include <string_view>

namespace impulse {

/// The value of one `from` in units of `to`. Nothing if they measure different things, or one is
/// unknown and the two are not spelled alike.
std::optional<double> unitRatio(std::string_view from, std::string_view to);

/// In `unit`, which a bare number is taken to be in. Throws `InputError` with advice for whoever
/// typed it, also where a comma could mean two things.
double readAmount(std::string_view text, std::string_view unit);

/// A bare number with `unit` after it, so that it keeps its meaning if the unit changes. Other text
/// is left as it is.
std::string withUnitSaid(const std::string& text, const std::string& unit);

}  // namespace impulse
