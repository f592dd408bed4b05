#pragma once

#include <algorithm>
#include <functional>
#include <utility>

namespace impulse {

/// A loop that may take long. It tells this thread's listener how far the work has come, and the
/// listener may throw to stop it. A scope inside another fills the other's current piece.
class ProgressScope {
 public:
  explicit ProgressScope(double total)
      : outer_(std::exchange(innermost, this)),
        done_(outer_ != nullptr ? outer_->done_ : 0),
        end_(done_ + (outer_ != nullptr ? outer_->piece_ : 1)),
        unit_((end_ - done_) / std::max(total, 1.0)) {}
  ProgressScope(const ProgressScope&) = delete;
  ProgressScope& operator=(const ProgressScope&) = delete;
  ~ProgressScope() { innermost = outer_; }

  /// Call it before each piece of the work, with that piece's part of the total.
  void next(double size = 1) {
    done_ += piece_;
    piece_ = std::min(size * unit_, end_ - done_);
    if (listener) listener(done_);
  }

  static inline thread_local std::function<void(double share)> listener;

 private:
  static inline thread_local const ProgressScope* innermost = nullptr;
  const ProgressScope* outer_;
  // As shares of the whole work.
  double done_, end_, unit_, piece_ = 0;
};

}  // namespace impulse
