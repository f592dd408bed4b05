#pragma once

// The known ways in which a log comes to differ from our run.

#include "formats/document/override.h"
#include "formats/log/log_reading.h"

namespace impulse {

struct Suspect {
  std::string name;   ///< Such as "method=clamped" or "degrees".
  std::string words;  ///< What the other engine does, starting with "your".
  Overrides changes{};
  LogReading reading{};
};

/// The two mistakes at once, read as the second is. The first may have no name, and is then none.
Suspect both(const Suspect& first, Suspect second);

/// Whether two mistakes of physics are values of one setting.
bool shareKey(const Suspect& a, const Suspect& b);

/// Other physics. The document must give every joint its id.
std::vector<Suspect> physicsSuspects(const World& world, const Log& log, const LogReading& reading);

/// The same physics, written down otherwise. Each makes one change to `reading`.
std::vector<Suspect> readingSuspects(const LogReading& reading);

}  // namespace impulse
