#pragma once

#include <QByteArray>

namespace impulse {

/// Call before making a `QJSEngine`. From 6.8, Qt collects garbage in slices between which the
/// script runs on, and in 6.11 that crashes. Only this variable turns it off.
inline void collectGarbageInOnePass() {
  qputenv("QV4_GC_TIMELIMIT", "0");
}

}  // namespace impulse
