#include "formats/log/log_table.h"

#include <algorithm>
#include <span>

#include "formats/log/console.h"
#include "formats/log/headings.h"
#include "formats/log/object_rows.h"
#include "formats/text/limits.h"

namespace impulse {
namespace {

constexpr std::size_t startBytes = 1 << 16;
// A console may begin with the code that was pasted into it, and with other messages.
constexpr std::size_t mostConsoleLinesAbove = 1000;

bool isLogHeader(const Cells& cells) {
  return std::ranges::any_of(cells, namesMoments);
}

struct Header {
  std::size_t row;
  char separator;
  Cells cells;
  std::size_t moment = std::ranges::find_if(cells, namesMoments) - cells.begin();

  bool hasMomentIn(const TableLine& line) const {
    const Cells below = cellsOf(line.text, separator);
    return moment < below.size() && numberIn(below[moment]);
  }
};

std::optional<Header> headerAmong(const std::vector<TableLine>& lines, std::size_t most,
                                  bool needsRowBelow) {
  const auto hasDot = [](const std::string& cell) {
    return cell.find('.') != std::string::npos && !numberIn(cell);
  };
  std::optional<Header> loose;
  for (std::size_t row = 0; row < std::min(lines.size(), most); ++row) {
    const bool isLast = row + 1 == lines.size();
    for (const char separator : cellSeparators) {
      const Cells cells = cellsOf(lines[row].text, separator);
      if (cells.size() < 2 || !isLogHeader(cells)) continue;
      // A title may have the word "time" in it too.
      if (separator == ' ' && (isLast || cellsOf(lines[row + 1].text, ' ').size() != cells.size()))
        continue;
      Header header{row, separator, cells};
      if (needsRowBelow && (isLast || !header.hasMomentIn(lines[row + 1]))) continue;
      if (std::ranges::any_of(cells, hasDot)) return header;
      if (!loose) loose = std::move(header);
    }
  }
  return loose;
}

std::optional<Header> headerOf(const std::vector<TableLine>& lines, bool ofConsole) {
  if (!ofConsole) return headerAmong(lines, mostLinesAbove, false);
  const std::optional<Header> sure = headerAmong(lines, mostConsoleLinesAbove, true);
  return sure ? sure : headerAmong(lines, mostConsoleLinesAbove, false);
}

std::optional<Header> headerAtStart(std::string_view text, bool ofConsole) {
  return headerOf(tableLines(text.substr(0, startBytes), {}, startBytes, "rows", isLogHeader),
                  ofConsole);
}

}  // namespace

Cells LogTable::cellsIn(const LogRow& row, const Origin& origin) const {
  Cells cells = cellsOf(row.text, separator);
  if (cells.size() > headings.size())
    throw InputError(origin.at(row.line),
                     std::to_string(cells.size()) + " cells under a header of " +
                         std::to_string(headings.size()) +
                         "; with decimal commas, separate the cells by semicolons");
  cells.resize(headings.size());
  return cells;
}

std::string rowText(const Cells& cells) {
  std::string text;
  for (const std::string& cell : cells)
    text += (cell.find_first_of("\t\"") == std::string::npos ? cell : quotedCell(cell)) + '\t';
  return text;
}

void checkSamples(std::size_t rows, std::size_t columns, const Origin& origin) {
  if (rows * columns > limits::chartSamples)
    throw InputError(
        origin, "rows times columns is over the limit of " + std::to_string(limits::chartSamples));
}

LogTable tableOfLog(std::string_view text, const Origin& origin) {
  const std::optional<std::string> messages = messagesOfConsole(text, origin);
  if (messages) text = *messages;
  if (holdsObjects(text.substr(0, startBytes)) && !headerAtStart(text, messages.has_value()))
    return tableOfObjects(text, origin);

  std::vector<TableLine> lines = tableLines(text, origin, limits::chartSteps, "rows", isLogHeader);
  const std::optional<Header> header = headerOf(lines, messages.has_value());
  if (!header)
    throw InputError(
        origin,
        "a log needs a header such as step,ball.x,ball.y, with a column \"step\" or \"time\"");
  const TableLine& top = lines[header->row];
  LogTable table{header->cells, top.number, header->separator};
  for (TableLine& line : std::span(lines).subspan(header->row + 1)) {
    // The header may come again, as when a run is added to a file.
    if (line.text.find(header->cells[header->moment]) != std::string::npos &&
        cellsOf(line.text, header->separator) == header->cells)
      continue;
    if (messages && !header->hasMomentIn(line)) {
      ++table.otherLines;
    } else {
      table.rows.push_back({std::move(line.text), line.number});
    }
  }
  return table;
}

Cells firstHeadingsOf(std::string_view text) {
  text = text.substr(0, startBytes);
  const std::optional<std::string> messages = messagesOfConsole(text, {});
  if (messages) text = *messages;
  if (const std::optional<Header> header = headerAtStart(text, messages.has_value()))
    return header->cells;
  try {
    // One object alone is more likely a scene.
    const LogTable table = tableOfObjects(text, {}, 2);
    return table.rows.size() == 2 ? table.headings : Cells{};
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace impulse
