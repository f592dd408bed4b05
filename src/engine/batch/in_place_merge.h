#pragma once

#include <vector>

#include "engine/batch/prefetch.h"

namespace impulse::detail {

/// Reads a list from its front while a new one is written over it, which
/// takes half the memory of a second list. Where the writing overtakes the
/// reading, the old items wait in `displaced`.
template <class Item>
class InPlaceMerge {
 public:
  InPlaceMerge(std::vector<Item>& list, std::vector<Item>& displaced)
      : list_(list), displaced_(displaced), oldSize_(list.size()) {
    displaced_.clear();
  }
  InPlaceMerge(const InPlaceMerge&) = delete;
  InPlaceMerge& operator=(const InPlaceMerge&) = delete;
  ~InPlaceMerge() { list_.resize(written_); }

  /// The first old item that is left, if any, until the next change.
  Item* old() {
    if (waiting_ < displaced_.size()) return &displaced_[waiting_];
    return read_ < oldSize_ ? &list_[read_] : nullptr;
  }
  void dropOld() {
    if (waiting_ == displaced_.size()) {
      ++read_;
    } else if (2 * ++waiting_ >= displaced_.size()) {
      displaced_.erase(displaced_.begin(),
                       displaced_.begin() + static_cast<long>(waiting_));
      waiting_ = 0;
    }
  }

  /// Moves the first old item to the new list.
  void keepOld() {
    if (waiting_ == displaced_.size() && written_ == read_) {
      written_ = ++read_;
      prefetchAhead(list_, read_);
      return;
    }
    const Item item = *old();
    dropOld();
    write(item);
  }

  int written() const { return static_cast<int>(written_); }
  void write(const Item& item) {
    if (written_ == read_ && read_ < oldSize_)
      displaced_.push_back(list_[read_++]);
    if (written_ == list_.size()) list_.emplace_back();
    list_[written_++] = item;
    prefetchAhead(list_, read_);
  }

 private:
  std::vector<Item>& list_;
  std::vector<Item>& displaced_;
  std::size_t oldSize_;
  std::size_t read_ = 0, written_ = 0, waiting_ = 0;
};

}  // namespace impulse::detail
