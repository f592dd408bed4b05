#pragma once

#include <optional>
#include <string>

#include "formats/text/input_error.h"

namespace impulse {

/// What a program printed, without what a browser's console puts around it: times, places in the
/// source, and the brackets of a list. Lines keep their numbers. Nothing if the text has none of
/// that. Throws `InputError` past the limit of rows.
std::optional<std::string> messagesOfConsole(std::string_view text, const Origin& origin);

}  // namespace impulse
