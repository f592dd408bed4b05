#pragma once

// The forms that a log is written in, brought to one: headings over rows of cells.

#include "formats/text/table.h"

namespace impulse {

struct LogRow {
  std::string text;
  int line = 0;
  std::vector<int> cellLines{};  ///< If its cells come from several lines.
};

struct LogTable {
  Cells headings;
  int headerLine = 0;
  char separator = '\t';
  std::vector<LogRow> rows{};
  int otherLines = 0;  ///< That were passed over.
  /// Whether it was made from objects, which may hold more than was meant to be compared.
  bool ofObjects = false;

  /// One for each heading. Throws `InputError` if the row has more.
  Cells cellsIn(const LogRow& row, const Origin& origin) const;
};

/// The text of a row with these cells, for the separator "\t".
std::string rowText(const Cells& cells);

/// Throws `InputError` past the limit.
void checkSamples(std::size_t rows, std::size_t columns, const Origin& origin);

/// From a table or from objects, as a program or a browser's console gives them. One of its
/// headings names steps or times. Throws `InputError`.
LogTable tableOfLog(std::string_view text, const Origin& origin);

/// The headings, from only the start of the text. None if it is no log.
Cells firstHeadingsOf(std::string_view text);

}  // namespace impulse
