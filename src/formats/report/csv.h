#pragma once

#include <span>
#include <string>

namespace impulse {

/// As spreadsheets want it in much of Europe, or not.
enum class CsvStyle { Commas, SemicolonsAndDecimalCommas };

/// A line of text cells, quoted where needed. A cell that a spreadsheet would take for a formula
/// gets a leading apostrophe.
std::string csvHeader(std::span<const std::string> names, CsvStyle style = CsvStyle::Commas);

/// A line of numbers at full precision. NaN leaves its cell empty.
std::string csvRow(std::span<const double> values, CsvStyle style = CsvStyle::Commas);

/// `saveFile`, with a byte-order mark if the text is not ASCII: without one, Excel does not take
/// a file for UTF-8.
void saveCsv(const std::string& path, const std::string& text);

}  // namespace impulse
