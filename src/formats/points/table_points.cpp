// Points in the rows of a table, or in its two rows x and y.

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <span>

#include "formats/points/point_forms.h"
#include "formats/text/limits.h"
#include "formats/text/table.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

struct Layout {
  char separator = ',';
  std::size_t x = 0, y = 1;
  std::size_t columns = 2;
  std::size_t firstRow = 0;
  bool named = false;
  Cells header{};
};

// "x", "X (m)", "pos_x" and "x coordinate" all name the x axis; "x=1" and "Vec2(x" do not.
bool namesAxis(const std::string& cell, char axis, bool exactly) {
  static const QRegularExpression loose(R"(^(?:[a-z]+[ _.]|p)?([xy])(?:[ _-](?:[a-z]{2,}|m|1))?$)");
  const QString name = QString::fromUtf8(withoutUnit(cell)).toLower();
  return (exactly ? name : loose.match(name).captured(1)) == QChar(axis);
}

std::optional<std::size_t> columnNamed(const Cells& header, char axis) {
  for (const bool exactly : {true, false}) {
    const auto names = [&](const std::string& cell) { return namesAxis(cell, axis, exactly); };
    const auto count = std::ranges::count_if(header, names);
    if (count == 1) return std::ranges::find_if(header, names) - header.begin();
    if (count > 1) break;
  }
  return std::nullopt;
}

bool namesBothAxes(const Cells& header) {
  return columnNamed(header, 'x') && columnNamed(header, 'y');
}

std::optional<Layout> layoutByHeader(const std::vector<TableLine>& lines) {
  constexpr std::size_t longestHeader = 10'000;
  for (std::size_t row = 0; row < std::min(lines.size(), mostLinesAbove); ++row) {
    if (lines[row].text.size() > longestHeader ||
        lines[row].text.find_first_of("={") != std::string_view::npos ||
        trimmed(lines[row].text).starts_with("//"))
      continue;
    for (const char separator : cellSeparators) {
      const Cells header = cellsOf(lines[row].text, separator);
      const std::optional<std::size_t> x = columnNamed(header, 'x');
      const std::optional<std::size_t> y = columnNamed(header, 'y');
      // A title such as "x and y of the wing" is no header.
      const bool fits =
          separator != ' ' || header.size() == 2 ||
          (row + 1 < lines.size() && cellsOf(lines[row + 1].text, ' ').size() == header.size());
      if (x && y && fits && std::ranges::none_of(header, isNumberCell))
        return Layout{separator, *x, *y, header.size(), row + 1, true, header};
    }
  }
  return std::nullopt;
}

// "A: 1, 2" and "A = 1 2" have a label that is no cell of its own.
std::string_view withoutLabel(std::string_view line) {
  const std::size_t end = line.find_first_of(":=");
  const bool labeled = end != std::string_view::npos && line.find_first_of(",;\t") > end;
  return labeled ? line.substr(end + 1) : line;
}

// Two numbers, perhaps with a name before or after them.
std::optional<Layout> layoutOfRow(std::string_view line) {
  for (const char separator : cellSeparators) {
    const Cells cells = cellsOf(withoutLabel(line), separator);
    const auto isNumber = [&](std::size_t i) { return i < cells.size() && numberIn(cells[i]); };
    const auto isName = [&](std::size_t i) {
      return i < cells.size() && (cells[i].empty() || cells[i].find_first_of("+-.0123456789") != 0);
    };
    if (isNumber(0) && isNumber(1))
      return Layout{separator, 0, 1, cells.size() == 3 && isName(2) ? 3U : 2U};
    if (isName(0) && isNumber(1) && isNumber(2)) return Layout{separator, 1, 2, 3};
  }
  return std::nullopt;
}

bool looksLikeCode(const TableLine& line) {
  static const QRegularExpression keyed(R"(\b[xyXY]["']?\s*[:=])");
  return line.text.find_first_of("()[]{}") != std::string_view::npos ||
         (line.text.find_first_of(":=") != std::string_view::npos &&
          QString::fromUtf8(line.text.substr(0, 200)).contains(keyed));
}

std::optional<Layout> layoutWithoutHeader(const std::vector<TableLine>& lines) {
  for (std::size_t row = 0; row < std::min(lines.size(), mostLinesAbove); ++row) {
    std::optional<Layout> layout = layoutOfRow(lines[row].text);
    if (!layout) continue;
    if (std::ranges::any_of(std::span(lines).subspan(row), looksLikeCode)) return std::nullopt;
    // A title is passed over. A line that has a number, or a cell for each column, is not one.
    const auto isTitle = [&](const TableLine& line) {
      const Cells cells = cellsOf(line.text, layout->separator);
      return !cells.empty() && !numberIn(cells.front()) &&
             (cells.size() == 1 || (layout->separator == ' ' && cells.size() > layout->columns));
    };
    while (layout->firstRow < row && isTitle(lines[layout->firstRow])) ++layout->firstRow;
    return layout;
  }
  return std::ranges::any_of(lines, looksLikeCode) ? std::nullopt : std::optional(Layout{});
}

bool namesASummary(const std::string& cell) {
  static const QRegularExpression summary(
      R"(^(?:(?:grand |sub)?totals?|sum|mean|average|centroid)\b)",
      QRegularExpression::CaseInsensitiveOption);
  return !cell.empty() && cell[0] >= 'A' && QString::fromStdString(cell).contains(summary);
}

// Not a number, nor what a program writes for a missing one.
bool couldNameAColumn(const std::string& cell) {
  static const QRegularExpression value(R"(^(?:[-+.#\d]|(?:n/?a|nan|null|none|inf|<na>)$))",
                                        QRegularExpression::CaseInsensitiveOption);
  return !QString::fromStdString(cell).contains(value);
}

double unitsPerMeter(const std::string& x, const std::string& y, const Origin& origin) {
  const auto unitsOf = [](const std::string& heading) {
    // As in "x_mm". In "x_in" the word is more likely no inch.
    static const QRegularExpression lastWord(R"([ _-](?!in\z)([A-Za-z]+)\z)");
    return headingUnitsPer(QString::fromStdString(heading).replace(lastWord, "(\\1)").toStdString(),
                           "m");
  };
  const std::optional<double> units = unitsOf(x);
  if (units != unitsOf(y))
    throw InputError(origin, inQuotes(x) + " and " + inQuotes(y) + " must name the same unit");
  return units.value_or(1);
}

class CoordinateReader {
 public:
  double read(const Cells& cells, std::size_t column, const Origin& origin) {
    if (column >= cells.size() || cells[column].empty())
      throw InputError(
          origin, "column " + std::to_string(column + 1) + " is empty; a point needs an x and a y");
    const std::string& cell = cells[column];
    const std::optional<double> value =
        numberIn(cell.ends_with(" m") ? cell.substr(0, cell.size() - 2) : cell);
    if (!value) throw InputError(origin, inQuotes(cell) + " is not a number");
    marks_.see(cell, origin);
    if (const std::size_t comma = cell.find(','); comma != std::string::npos) {
      const bool couldGroup = cell.size() - comma == 4 && std::abs(*value) >= 1;
      if (couldGroup && doubt_.empty())
        doubt_ = origin.say(inQuotes(cell) +
                            " is ambiguous: its comma may mark decimals or thousands; write it "
                            "with a point, or without a mark");
      sawDecimalComma_ = sawDecimalComma_ || !couldGroup;
    }
    return *value;
  }

  /// Semicolons between the cells settle it too.
  void checkCommas(char separator) const {
    if (!doubt_.empty() && !sawDecimalComma_ && separator != ';') throw InputError(doubt_);
  }

 private:
  DecimalMarks marks_;
  std::string doubt_;
  bool sawDecimalComma_ = false;
};

std::optional<PointList> readTwoRows(const std::vector<TableLine>& lines, const Origin& origin) {
  if (lines.size() != 2 || std::ranges::any_of(lines, looksLikeCode)) return std::nullopt;
  for (const char separator : cellSeparators) {
    const std::array rows{cellsOf(lines[0].text, separator), cellsOf(lines[1].text, separator)};
    if (rows[0].empty() || rows[1].empty()) continue;
    const std::size_t x = namesAxis(rows[0].front(), 'x', true) ? 0 : 1;
    if (!namesAxis(rows[x].front(), 'x', true) || !namesAxis(rows[1 - x].front(), 'y', true))
      continue;
    PointList list{{}, "a row of x and a row of y"};
    list.unitsPerMeter =
        unitsPerMeter(rows[x].front(), rows[1 - x].front(), origin.at(lines[0].number));
    CoordinateReader reader;
    for (std::size_t i = 1; i < std::max(rows[0].size(), rows[1].size()); ++i)
      addPoint(list.points,
               {reader.read(rows[x], i, origin.at(lines[x].number)),
                reader.read(rows[1 - x], i, origin.at(lines[1 - x].number))},
               origin);
    reader.checkCommas(separator);
    return list;
  }
  return std::nullopt;
}

// Plotting programs put a blank line between the rings of a shape.
std::optional<Origin> startOfSecondRing(std::string_view text, std::span<const TableLine> rows,
                                        const Origin& origin) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const auto followsBlank = [&](std::size_t row) {
    for (int i = rows[row - 1].number; i + 1 < rows[row].number && i < std::ssize(lines); ++i) {
      if (trimmed(lines[i]).empty()) return true;
    }
    return false;
  };
  for (std::size_t row = 3; row + 2 < rows.size(); ++row) {
    if (followsBlank(row) && !followsBlank(row + 1)) return origin.at(rows[row].number);
  }
  return std::nullopt;
}

}  // namespace

std::optional<PointList> readTablePoints(std::string_view text, const Origin& origin) {
  // Code that is laid out for reading takes four lines for each point.
  const std::vector<TableLine> lines =
      tableLines(text, origin, std::size_t{5} * limits::points, "lines", namesBothAxes);
  if (lines.empty())
    throw InputError(origin, "no points; a polygon needs at least three, as x,y on a line each");
  if (std::optional<PointList> list = readTwoRows(lines, origin)) return list;
  std::optional<Layout> layout = layoutByHeader(lines);
  if (!layout) layout = layoutWithoutHeader(lines);
  if (!layout) return std::nullopt;

  PointList list{{},
                 "a table, with x in column " + std::to_string(layout->x + 1) +
                     " and y in column " + std::to_string(layout->y + 1)};
  if (layout->named)
    list.unitsPerMeter = unitsPerMeter(layout->header[layout->x], layout->header[layout->y],
                                       origin.at(lines[layout->firstRow - 1].number));
  CoordinateReader reader;
  for (const TableLine& line : std::span(lines).subspan(layout->firstRow)) {
    const Origin here = origin.at(line.number);
    const Cells cells = cellsOf(
        layout->named ? std::string_view(line.text) : withoutLabel(line.text), layout->separator);
    if (const auto summary = std::ranges::find_if(cells, namesASummary); summary != cells.end())
      throw InputError(here, "the row " + inQuotes(*summary) +
                                 " looks like a summary, not a point; remove it, or rename it");
    if (!layout->named && list.points.empty() && !cells.empty() &&
        std::ranges::all_of(cells, couldNameAColumn))
      throw InputError(here, inQuotes(cells.front()) +
                                 " is not a number (a header must name the columns x and y)");
    const bool nameIsNumber =
        !layout->named && cells.size() == 3 && numberIn(cells[layout->x == 0 ? 2 : 0]);
    if (cells.size() > layout->columns || nameIsNumber) {
      throw InputError(here, std::to_string(cells.size()) + " columns where " +
                                 std::to_string(nameIsNumber ? 2 : layout->columns) +
                                 " are expected; a header that names every column, x and y among "
                                 "them, says which to use");
    }
    addPoint(list.points,
             {reader.read(cells, layout->x, here), reader.read(cells, layout->y, here)}, here);
  }
  reader.checkCommas(layout->separator);
  list.secondRing = startOfSecondRing(text, std::span(lines).subspan(layout->firstRow), origin);
  return list;
}

}  // namespace impulse
