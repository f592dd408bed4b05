#pragma once

// A log with an object for each row: JSON Lines, a JSON list, or objects as a console, Node.js or
// Python prints them.

#include <cstdint>

#include "formats/log/log_table.h"

namespace impulse {

/// Whether some line starts an object.
bool holdsObjects(std::string_view text);

/// What is nested gets a dotted heading. It stops after `mostRows`. Throws `InputError`.
LogTable tableOfObjects(std::string_view text, const Origin& origin,
                        std::size_t mostRows = SIZE_MAX);

}  // namespace impulse
