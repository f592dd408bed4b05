#pragma once

#include <mutex>

#include "course/exercise/marker.h"

namespace impulse {

/// A marker that is made by whichever job first needs it, and so not on the window's thread.
class LazyMarker {
 public:
  /// Of the built-in exercises, and of a lesson from disk if one is given.
  explicit LazyMarker(std::optional<Lesson> own = {}) : own_(std::move(own)) {}

  Marker& get() {
    const std::scoped_lock lock(mutex_);
    if (!marker_) marker_.emplace(own_ ? syllabusWith(*own_) : builtInSyllabus());
    return *marker_;
  }

 private:
  std::optional<Lesson> own_;
  std::mutex mutex_;
  std::optional<Marker> marker_;
};

}  // namespace impulse
