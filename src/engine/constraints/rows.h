#pragma once

#include "engine/constraints/row.h"

namespace impulse {

/// What a pass of the solver takes over from the one before it.
struct Carry {
  bool stored = false;   ///< Σλ, to warm-start with.
  bool applied = false;  ///< The step's total so far.
};

/// A new row, which takes over the impulses of the `last` in its place.
template <class Lane>
BasicRow<Lane> resumed(BasicRow<Lane> row, const auto& last, Carry carry) {
  row.accumulated = carry.stored ? row.memory * last.accumulated : 0;
  row.applied = carry.applied ? last.applied : 0;
  return row;
}

/// Which of a constraint's rows exist, and a bit for each that is on.
struct RowRange {
  int first = 0, end = 0;
  unsigned onInSome = 0, onInAll = 0;  ///< Of the lanes.

  bool isOn(int i) const { return (onInSome >> i & 1) != 0; }
  bool isOnInAll(int i) const { return (onInAll >> i & 1) != 0; }
  void switchOff() { onInSome = onInAll = 0; }
  void switchOff(int i) {
    onInSome &= ~(1U << i);
    onInAll &= ~(1U << i);
  }
  void switchOn(int i, bool inAll) {
    onInSome |= 1U << i;
    onInAll = inAll ? onInAll | 1U << i : onInAll & ~(1U << i);
  }
};

/// Where a joint puts the rows that it builds, in solving order.
template <class Lane>
class Rows {
 public:
  /// `rows` and `masks` start at `range.first`. If `keeps`, a row that is
  /// off holds on to its Σλ.
  Rows(BasicRow<Lane>* rows, Mask<Lane>* masks, RowRange& range,
       Carry carry, bool keeps)
      : rows_(rows),
        masks_(masks),
        range_(range),
        carry_(carry),
        keeps_(keeps) {
    range.switchOff();
  }

  const BasicRow<Lane>& operator[](int i) const { return at(i); }

  void set(int i, const BasicRow<Lane>& row) {
    at(i) = resumed(row, at(i), carry_);
    range_.switchOn(i, true);
  }

  void set(int i, const BasicRow<Lane>& row, Mask<Lane> on) {
    if (!anyLane(on)) return;
    const Lane kept = keeps_ ? at(i).accumulated : 0;
    set(i, row);
    if (allLanes(on)) return;
    at(i).accumulated = choose(on, at(i).accumulated, kept);
    masks_[i - range_.first] = on;
    range_.switchOn(i, false);
  }

  /// Takes the impulses of rows i and i + 1, which are at right angles,
  /// along n and to its left instead.
  void turn(int i, Vec<Lane> n) {
    BasicRow<Lane>& first = at(i);
    BasicRow<Lane>& second = at(i + 1);
    for (const auto part :
         {&BasicRow<Lane>::accumulated, &BasicRow<Lane>::applied}) {
      const Vec<Lane> both =
          first.*part * first.n + second.*part * second.n;
      first.*part = dot(n, both);
      second.*part = dot(turnLeft(n), both);
    }
  }

  /// Switches off the rows that were not set.
  void close() {
    for (int i = range_.first; i < range_.end; ++i) {
      if (range_.isOn(i)) continue;
      if (!keeps_) at(i).accumulated = 0;
      if (!carry_.applied) at(i).applied = 0;
    }
  }

 private:
  BasicRow<Lane>& at(int i) const { return rows_[i - range_.first]; }

  BasicRow<Lane>* rows_;
  Mask<Lane>* masks_;
  RowRange& range_;
  Carry carry_;
  bool keeps_;
};

}  // namespace impulse
