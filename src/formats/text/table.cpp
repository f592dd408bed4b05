#include "formats/text/table.h"

#include <QRegularExpression>
#include <algorithm>
#include <ranges>

#include "formats/text/amount.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// The last two bytes are those of a no-break space.
bool isBlank(std::string_view line) {
  return line.find_first_not_of("\t\n;|, \"\u00a0") == std::string_view::npos;
}

// "#DIV/0!,4" is a spreadsheet's error in a row of data, and must not be passed over.
bool isComment(std::string_view line) {
  line = trimmed(line);
  return line.starts_with("# ") || line.starts_with("#\t") ||
         (line.starts_with('#') && line.find_first_of("0123456789!?/") == std::string_view::npos);
}

// What Markdown puts around a table and under its header.
bool isMarkup(std::string_view line) {
  return line.starts_with("```") || (line.find("---") != std::string_view::npos &&
                                     line.find_first_not_of("-|:+ ") == std::string_view::npos);
}

// As some programs write under a header: "m,m/s,-".
bool holdsOnlyUnits(std::string_view line) {
  static const QRegularExpression units(
      R"(^(?:[\s,;|"()\[\]/·*-]|\b(?:m|s|rad|kg|N|Ns|J|px)\b)+$)");
  return line.size() < 10'000 && line.find_first_of("0123456789") == std::string_view::npos &&
         line.find_first_of("msdgNJx") != std::string_view::npos &&
         QString::fromUtf8(line).contains(units);
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

// The quote that ends the cell which starts with the quote at `open`. Inside, "" stands for ".
std::optional<std::size_t> closingQuote(std::string_view text, std::size_t open) {
  std::size_t at = text.find('"', open + 1);
  while (at != std::string_view::npos && text.substr(at).starts_with("\"\""))
    at = text.find('"', at + 2);
  if (at == std::string_view::npos) return std::nullopt;
  const bool endsCell = at + 1 == text.size() || text[at + 1] == '\n' ||
                        cellSeparators.find(text[at + 1]) != std::string_view::npos ||
                        text.substr(at + 1).starts_with("\u00a0");
  return endsCell ? std::optional(at) : std::nullopt;
}

// Up to the first line break outside quotes. A quote inside a cell, as in 5" nail, opens nothing.
std::string_view firstRow(std::string_view text) {
  bool startsCell = true;
  bool blanksSeparate = true;
  std::size_t at = 0;
  for (; at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == '"' && startsCell) at = closingQuote(text, at).value_or(at);
    const bool separates =
        text[at] != ' ' && cellSeparators.find(text[at]) != std::string_view::npos;
    blanksSeparate = blanksSeparate && !separates;
    startsCell = separates || (text[at] == ' ' && (startsCell || blanksSeparate));
  }
  return text.substr(0, at);
}

// The names in "# y,x", "# y (m)  x (m)" or "# Columns: y, x".
Cells namesInComment(std::string_view comment, char separator) {
  comment.remove_prefix(std::min(comment.find_first_not_of("# \t"), comment.size()));
  if (const std::size_t colon = comment.find(": "); colon < comment.find_first_of(",;\t"))
    comment.remove_prefix(colon + 1);
  Cells names;
  for (const std::string& cell : cellsOf(comment, separator)) {
    if (!names.empty() && cell.find_first_of("([") == 0) {
      names.back() += " " + cell;
    } else {
      names.push_back(cell);
    }
  }
  return names;
}

// The names as a header for this row, if there is one for each cell or for each number.
std::optional<std::string> headerAbove(std::string_view row, Cells names, bool mayHaveMore) {
  const auto isPlain = [](const std::string& cell) {
    return isNumberCell(cell) || (cell.find_first_of("+-.0123456789") != 0 &&
                                  cell.find_first_of("()[]{}:=") == std::string::npos);
  };
  for (const char separator : cellSeparators) {
    const Cells cells = cellsOf(row, separator);
    const std::ptrdiff_t numbers = std::ranges::count_if(cells, isNumberCell);
    if (numbers < 2) continue;
    if (names.size() != cells.size()) {
      if (!std::ranges::all_of(cells, isPlain)) continue;
      if (std::ssize(names) == numbers) {
        for (std::ptrdiff_t i = 0; i < std::ssize(cells); ++i) {
          if (!isNumberCell(cells[i])) names.insert(names.begin() + i, "name");
        }
      } else if (!mayHaveMore || names.size() < cells.size()) {
        continue;
      }
    }
    for (std::string& name : names) name = quotedCell(name);
    return joined(names, {&separator, 1});
  }
  return std::nullopt;
}

// Makes a row of the last comment that names the columns, unless a row names them first.
void addCommentedHeader(std::vector<TableLine>& lines, const std::vector<TableLine>& comments,
                        const std::function<bool(const Cells&)>& isHeader) {
  const auto holds = [](const auto& test) {
    return [&test](const TableLine& line) {
      return std::ranges::any_of(cellSeparators,
                                 [&](char c) { return test(cellsOf(line.text, c)); });
    };
  };
  const auto isData = [](const Cells& row) { return std::ranges::count_if(row, isNumberCell) > 1; };
  const auto end = lines.begin() + std::min<std::ptrdiff_t>(std::ssize(lines), mostLinesAbove);
  const auto first = std::find_if(lines.begin(), end, holds(isData));
  if (first == end || std::any_of(lines.begin(), first, holds(isHeader))) return;
  for (const auto& comment : std::views::reverse(comments)) {
    if (comment.number > first->number) continue;
    for (const char separator : cellSeparators) {
      const Cells names = namesInComment(comment.text, separator);
      if (names.size() < 2 || std::ranges::any_of(names, isNumberCell) || !isHeader(names))
        continue;
      if (const auto header = headerAbove(first->text, names, separator != ' ')) {
        lines.insert(first, {*header, comment.number});
        return;
      }
    }
  }
}

}  // namespace

std::vector<TableLine> tableLines(std::string_view text, const Origin& origin, std::size_t mostRows,
                                  const std::string& rows,
                                  const std::function<bool(const Cells&)>& isHeader) {
  constexpr std::size_t mostComments = 1000;
  std::vector<TableLine> lines;
  std::vector<TableLine> comments;
  for (int next = 1; !text.empty();) {
    std::string_view line = text.substr(0, text.find('\n'));
    const bool comment = isComment(line);
    if (!comment && line.find('"') != std::string_view::npos) line = firstRow(text);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const int number = next;
    next += 1 + static_cast<int>(std::ranges::count(line, '\n'));
    if (comment && comments.size() < mostComments) comments.push_back({std::string(line), number});
    if (comment || isBlank(line) || isMarkup(line) ||
        (lines.size() <= mostLinesAbove && holdsOnlyUnits(line)))
      continue;
    if (lines.size() > mostRows + mostLinesAbove)
      throw InputError(origin.at(number), moreThanLimit(mostRows, rows));
    lines.push_back({std::string(line), number});
  }
  if (!comments.empty()) addCommentedHeader(lines, comments, isHeader);
  return lines;
}

std::string quotedCell(std::string text) {
  replaceAll(text, "\"", "\"\"");
  return '"' + text + '"';
}

Cells cellsOf(std::string_view line, char separator) {
  constexpr std::size_t mostColumns = 100'000;
  constexpr std::size_t longestCell = 1000;
  Cells cells(1);
  for (std::size_t at = 0; at < line.size(); ++at) {
    std::string& cell = cells.back();
    const bool opens = line[at] == '"' && cell.find_first_not_of(" \t\u00a0") == std::string::npos;
    if (const auto close = opens ? closingQuote(line, at) : std::nullopt) {
      cell = line.substr(at + 1, std::min(*close - at - 1, longestCell));
      replaceAll(cell, "\"\"", "\"");
      at = *close;
    } else if (line[at] == separator && cells.size() < mostColumns) {
      if (separator != ' ' || !cell.empty()) cells.emplace_back();
    } else if (cell.size() < longestCell) {
      cell += line[at];
    } else {  // The rest of an overlong cell is skipped.
      const std::size_t next = cells.size() < mostColumns ? line.find(separator, at) : line.size();
      at = std::min(next, line.size()) - 1;
    }
  }
  for (std::string& cell : cells) {
    replaceAll(cell, "\u00a0", " ");
    replaceAll(cell, "−", "-");
    cell = std::string(trimmed(cell));
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

std::optional<double> numberIn(std::string cell) {
  std::replace(cell.begin(), cell.end(), ',', '.');
  return parseNumber(cell);
}

bool isNumberCell(const std::string& cell) {
  return numberIn(cell).has_value();
}

std::string_view withoutUnit(std::string_view name) {
  return trimmed(name.substr(0, name.find_first_of("([")));
}

std::optional<double> headingUnitsPer(std::string_view heading, std::string_view unit) {
  static const QRegularExpression bracketed(R"([(\[]\s*(?:in\s+)?(.{1,30})[)\]]\s*\z)");
  const QString named = bracketed.match(QString::fromUtf8(heading)).captured(1);
  if (named.isEmpty()) return std::nullopt;
  std::optional<double> ratio = unitRatio(unit, named.toStdString());
  if (!ratio) ratio = unitRatio(unit, named.toLower().toStdString());  // As in "X (CM)".
  return ratio == 1.0 ? std::nullopt : ratio;
}

void DecimalMarks::see(const std::string& cell, const Origin& origin) {
  sawComma_ = sawComma_ || cell.find(',') != std::string::npos;
  sawPoint_ = sawPoint_ || cell.find('.') != std::string::npos;
  if (sawComma_ && sawPoint_) {
    throw InputError(origin, inQuotes(cell) +
                                 " is ambiguous: the file has both \".\" and \",\" in its numbers; "
                                 "use one decimal mark and no thousands marks");
  }
}

}  // namespace impulse
