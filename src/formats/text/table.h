#pragma once

// Tables as spreadsheets and programs write them, for the readers of points and of logs.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/input_error.h"

namespace impulse {

using Cells = std::vector<std::string>;

/// One row. A line break in a quoted cell is part of its text.
struct TableLine {
  std::string text;
  int number;  ///< Of the line on which it starts.
};

/// In the order to try them.
inline constexpr std::string_view cellSeparators = "\t;|, ";
/// A title, a header and notes may stand above the rows, but not without end.
inline constexpr std::size_t mostLinesAbove = 20;

/// The rows that hold more than separators, a rule or a comment. NumPy writes its header as a
/// comment: one that `isHeader` accepts becomes a row, with the separator of the rows below it.
/// Throws `InputError` if there are far more than `mostRows`, which the message calls `rows`.
std::vector<TableLine> tableLines(std::string_view text, const Origin& origin, std::size_t mostRows,
                                  const std::string& rows,
                                  const std::function<bool(const Cells&)>& isHeader);

/// Trimmed and unquoted as in RFC 4180, without the empty ones at the end.
Cells cellsOf(std::string_view line, char separator);

/// The text as one cell, whatever it holds.
std::string quotedCell(std::string text);

/// With either decimal mark.
std::optional<double> numberIn(std::string cell);
bool isNumberCell(const std::string& cell);

/// A header's name without a unit in brackets after it.
std::string_view withoutUnit(std::string_view name);
/// How many of that unit make one `unit`: 1000 for "x (mm)" and "m". Nothing if it names no other
/// unit of that kind.
std::optional<double> headingUnitsPer(std::string_view heading, std::string_view unit);

/// Refuses a file whose commas could be decimal marks or thousands marks.
class DecimalMarks {
 public:
  /// Throws `InputError`.
  void see(const std::string& cell, const Origin& origin);

 private:
  bool sawComma_ = false;
  bool sawPoint_ = false;
};

}  // namespace impulse
