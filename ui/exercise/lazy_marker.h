#pragma once

#include <mutex>

#include "course/exercise/marker.h"

namespace impulse {

/// A marker that is made by whichever job first needs it, and so not on the window's thread.
class LazyMarker {
 public:
  /// Of the built-in exercises, and of those of any lessons from disk.
  explicit LazyMarker(std::span<const Lesson> own = {}) : own_(own.begin(), own.end()) {}

  Marker& get() {
    const std::scoped_lock lock(mutex_);
    if (!marker_) marker_.emplace(syllabusWith(own_));
    return *marker_;
  }

 private:
  std::vector<Lesson> own_;
  std::mutex mutex_;
  std::optional<Marker> marker_;
};

}  // namespace impulse
