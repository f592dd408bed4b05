#include "playback/parse_number.h"

#include <charconv>
#include <cmath>
#include <memory>
#include <sstream>

namespace impulse {

std::optional<double> parseNumber(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
#ifdef __cpp_lib_to_chars
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  const bool read = error == std::errc{} && stop == std::to_address(text.end());
#else
  // libc++ has no from_chars for doubles.
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  const bool read = text.find_first_not_of("0123456789.eE+-") == std::string_view::npos &&
                    stream >> value && stream.eof();
#endif
  if (!read || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace impulse
