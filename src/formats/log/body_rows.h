#pragma once

#include "formats/log/log.h"
#include "formats/log/log_table.h"

namespace impulse {

/// Turns a table with a row for each body, such as "step,id,x", into one with a row for each
/// moment, "step,a.x,b.x". Notes in `log` what it leaves out, and how it takes numbers for bodies.
/// Any other table stays as it is. Throws `InputError`.
void joinBodyRows(LogTable& table, const World& world, Log& log);

}  // namespace impulse
