#pragma once

#include <string>
#include <string_view>

namespace impulse {

/// Gives the bytes, as a file, to the reader of "points", "scene", "lesson", "experiment", "log",
/// "course", "pack", "handin" or "site", and puts what it read to use. Returns the message if they
/// are refused. Any other exception, or a crash, is a bug.
std::string feedReader(std::string_view reader, std::string_view bytes);

}  // namespace impulse
