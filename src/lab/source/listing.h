#pragma once

#include "lab/source/source_index.h"

namespace impulse {

/// The engine's line limit.
inline constexpr int listingColumns = 76;

enum class CodeStyle { Plain, AsCompiled };

struct ListingRow {
  /// Where a name is in the row, in characters, and where it is in the compiled file.
  struct Name {
    int column, length;
    int line, byte;
  };

  std::string text{};
  /// The compiled lines that it comes from; 0 if there are none.
  int firstLine = 0, lastLine = 0;
  std::vector<Name> names{};
};

/// Source as it is shown.
using Listing = std::vector<ListingRow>;

/// The plain view is broken into lines of at most so many columns, wherever that can be done.
Listing listingOf(const SourceRegion& region, CodeStyle style, int columns = listingColumns);
std::string textOf(const Listing& listing);

/// Both ends count.
struct RowSpan {
  int first = 0, last = -1;

  int count() const { return last - first + 1; }
  bool holds(int row) const { return first <= row && row <= last; }
};

/// The rows that stand for some compiled lines. If all of those are hidden, it is the row that ran
/// just before them.
RowSpan rowsOf(const Listing& listing, int firstLine, int lastLine);

}  // namespace impulse
