#include "formats/report/csv.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "formats/text/files.h"
#include "formats/text/numbers.h"
#include "formats/text/table.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

std::string textCell(std::string text) {
  if (text.find_first_of("=+-@\t\r") == 0) text.insert(0, "'");
  return text.find_first_of(",;\"\n\r") == std::string::npos ? text : quotedCell(text);
}

}  // namespace

std::string csvHeader(std::span<const std::string> names, CsvStyle style) {
  std::vector<std::string> cells;
  for (const std::string& name : names) cells.push_back(textCell(name));
  return joined(cells, style == CsvStyle::Commas ? "," : ";") + '\n';
}

std::string csvRow(std::span<const double> values, CsvStyle style) {
  std::vector<std::string> cells;
  for (const double value : values) cells.push_back(std::isnan(value) ? "" : exactNumber(value));
  if (style == CsvStyle::Commas) return joined(cells, ",") + '\n';
  std::string line = joined(cells, ";") + '\n';
  std::replace(line.begin(), line.end(), '.', ',');
  return line;
}

void saveCsv(const std::string& path, const std::string& text) {
  const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  saveFile(path, ascii ? text : "\ufeff" + text);
}

}  // namespace impulse
