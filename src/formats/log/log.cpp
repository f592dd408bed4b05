#include "formats/log/log.h"

#include <QString>
#include <algorithm>
#include <numeric>
#include <set>

#include "formats/scene/quantity_names.h"
#include "formats/text/limits.h"
#include "formats/text/table.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

std::string lowered(std::string_view text) {
  return QString::fromUtf8(text).toLower().toStdString();
}

bool namesSteps(const std::string& cell) {
  return isOneOf(lowered(withoutUnit(cell)), {"step", "frame"});
}
bool namesTimes(const std::string& cell) {
  return isOneOf(lowered(withoutUnit(cell)), {"time", "t"});
}

bool namesMoments(const Cells& header) {
  return std::ranges::any_of(header, namesSteps) || std::ranges::any_of(header, namesTimes);
}

struct Header {
  std::size_t row;
  char separator;
  Cells cells;
};

std::optional<Header> headerOf(const std::vector<TableLine>& lines) {
  const auto hasDot = [](const std::string& cell) {
    return cell.find('.') != std::string::npos && !numberIn(cell);
  };
  std::optional<Header> loose;
  for (std::size_t row = 0; row < std::min(lines.size(), mostLinesAbove); ++row) {
    for (const char separator : cellSeparators) {
      const Cells cells = cellsOf(lines[row].text, separator);
      if (cells.size() < 2 || !namesMoments(cells)) continue;
      // A title may have the word "time" in it too.
      const bool fits =
          separator != ' ' ||
          (row + 1 < lines.size() && cellsOf(lines[row + 1].text, ' ').size() == cells.size());
      if (fits && std::ranges::any_of(cells, hasDot)) return Header{row, separator, cells};
      if (fits && !loose) loose = {row, separator, cells};
    }
  }
  return loose;
}

// As given; else without a unit, the apostrophe that guards a formula, or capitals.
std::optional<Probe> probeFor(const World& world, const std::string& cell) {
  const std::string_view bare =
      withoutUnit(std::string_view(cell).substr(cell.starts_with('\'') ? 1 : 0));
  std::string joinedUp = lowered(bare);
  std::ranges::replace(joinedUp, ' ', '_');
  for (const std::string& name : {cell, std::string(bare), joinedUp}) {
    if (std::optional<Probe> probe = findProbe(world, name)) return probe;
  }
  // With one body that moves, "x" can only be its own.
  if (std::ranges::count_if(world.bodies, &Body::moves) != 1) return std::nullopt;
  return findProbe(world, std::ranges::find_if(world.bodies, &Body::moves)->id + "." + joinedUp);
}

// What other engines call a body's quantities.
constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
    {"x", "x|posx|positionx|xpos|xposition"},
    {"y", "y|posy|positiony|ypos|yposition"},
    {"angle", "angle|theta|θ|phi|φ|rot|rotation|orientation|heading"},
    {"vx", "vx|velx|velocityx|xvel|xvelocity|linearvelocityx"},
    {"vy", "vy|vely|velocityy|yvel|yvelocity|linearvelocityy"},
    {"omega", "omega|ω|angvel|angularvelocity"}};

std::string quantityCalled(std::string_view word) {
  std::string letters = lowered(word);
  std::erase_if(letters, [](char c) { return c == '.' || c == '_' || c == ' '; });
  for (const auto& [name, others] : synonyms) {
    if (std::ranges::count(split(others, '|'), letters) > 0) return std::string(name);
  }
  return "";
}

// Such as "theta", "puck_x" or "puck.position.x".
std::optional<Probe> guessedProbe(const World& world, const std::string& cell) {
  constexpr std::size_t longestWord = 20;
  const std::string_view name = withoutUnit(cell);
  if (const std::string whole = quantityCalled(name); !whole.empty()) return probeFor(world, whole);
  for (std::size_t at = name.find_first_of("._ ", name.size() - std::min(name.size(), longestWord));
       at != std::string_view::npos; at = name.find_first_of("._ ", at + 1)) {
    const std::string quantity = quantityCalled(name.substr(at + 1));
    if (quantity.empty()) continue;
    if (auto probe = probeFor(world, std::string(name.substr(0, at)) + "." + quantity))
      return probe;
  }
  return std::nullopt;
}

// NaN if it is empty, and infinity if it says "nan" or "inf".
std::optional<double> valueIn(const std::string& cell) {
  if (cell.empty()) return noValue;
  if (const std::optional<double> number = numberIn(cell)) return number;
  if (isOneOf(lowered(cell.substr(cell.find_first_of("+-") == 0 ? 1 : 0)),
              {"nan", "inf", "infinity", "nan(ind)"}))
    return infinity;
  return std::nullopt;
}

class LogReader {
 public:
  LogReader(Log& log, const World& world) : log_(log), world_(world) {}

  void read() {
    const std::vector<TableLine> lines =
        tableLines(log_.text, log_.origin, limits::chartSteps, "rows", namesMoments);
    const std::optional<Header> header = headerOf(lines);
    if (!header)
      throw InputError(
          log_.origin,
          "a log needs a header such as step,ball.x,ball.y, with a column \"step\" or \"time\"");
    readHeader(header->cells, log_.origin.at(lines[header->row].number));
    if ((lines.size() - header->row - 1) * log_.columns.size() > limits::chartSamples)
      throw InputError(log_.origin, "rows times columns is over the limit of " +
                                        std::to_string(limits::chartSamples));
    for (const TableLine& line : std::span(lines).subspan(header->row + 1)) {
      const Cells cells = cellsOf(line.text, header->separator);
      if (cells != header->cells) readRow(cells, log_.origin.at(line.number));
    }
    dropWrongGuesses(log_.origin.at(lines[header->row].number));
    if (log_.lines.empty()) throw InputError(log_.origin, "the log has no rows under its header");
    sortRows();
    shareDigits();
  }

 private:
  void readHeader(const Cells& names, const Origin& here) {
    log_.columns.reserve(names.size());  // `targets_` points into it.
    std::set<std::string> seen;
    for (const std::string& name : names) {
      const std::optional<Probe> probe = probeFor(world_, name);
      LogColumn* target = namesSteps(name)   ? &log_.steps
                          : namesTimes(name) ? &log_.times
                          : probe            ? &log_.columns.emplace_back(LogColumn{*probe})
                                             : nullptr;
      targets_.push_back(target);
      if (target != nullptr && !seen.insert(probe              ? probe->name
                                            : namesSteps(name) ? "step"
                                                               : "time")
                                    .second)
        throw InputError(here, "the column " + inQuotes(name) + " appears twice");
      if (target == &log_.times && name.find("ms") != std::string::npos)
        throw InputError(here, "the column " + inQuotes(name) + " must be in seconds");
    }
    // A quantity's own name goes before any other word for it.
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (targets_[i] != nullptr) continue;
      const std::optional<Probe> probe = guessedProbe(world_, names[i]);
      if (probe && seen.insert(probe->name).second) {
        targets_[i] = &log_.columns.emplace_back(LogColumn{.probe = *probe, .synonym = names[i]});
        continue;
      }
      // One that is meant for a quantity must not be passed over.
      if (!probe && names[i].find('.') != std::string::npos)
        probeNamed(world_, std::string(withoutUnit(names[i])), here);
      log_.unread.push_back(names[i]);
    }
  }

  // Words under a heading such as "orientation" show that it was no quantity after all.
  void dropWrongGuesses(const Origin& header) {
    const auto hasWords = [&](const LogColumn& column) {
      return column.values.size() < log_.lines.size();
    };
    for (const LogColumn& column : log_.columns) {
      if (hasWords(column)) log_.unread.push_back(column.synonym);
    }
    std::erase_if(log_.columns, hasWords);
    if (log_.columns.empty())
      throw InputError(
          header, "no column is a quantity of the scene, such as " +
                      (world_.bodies.empty() ? "world.energy" : world_.bodies.back().id + ".y"));
  }

  void readRow(const Cells& cells, const Origin& here) {
    if (cells.size() > targets_.size())
      throw InputError(here, std::to_string(cells.size()) + " cells under a header of " +
                                 std::to_string(targets_.size()) +
                                 "; with decimal commas, separate the cells by semicolons");
    for (std::size_t i = 0; i < targets_.size(); ++i) {
      if (targets_[i] != nullptr) readCell(i < cells.size() ? cells[i] : "", *targets_[i], here);
    }
    for (const LogColumn* key : {&log_.steps, &log_.times}) {
      const double value = key->values.empty() ? 0 : key->values.back();
      if (std::isnan(value) || value < 0 || value > limits::chartSteps ||
          (key == &log_.steps && value != std::round(value)))
        throw InputError(here, std::string(key == &log_.steps ? "the step must be a whole number"
                                                              : "the time must be a number") +
                                   " from 0 to " + std::to_string(limits::chartSteps));
    }
    log_.lines.push_back(here.line);
  }

  void readCell(const std::string& cell, LogColumn& column, const Origin& here) {
    const std::optional<double> value = valueIn(cell);
    if (!value && !column.synonym.empty()) return;  // See `dropWrongGuesses`.
    if (!value) throw InputError(here, inQuotes(cell) + " is not a number");
    marks_.see(cell, here);
    const Digits digits = std::isfinite(*value) ? digitsOf(cell) : Digits{};
    column.digits = {std::max(column.digits.decimals, digits.decimals),
                     std::max(column.digits.figures, digits.figures)};
    column.values.push_back(*value);
  }

  void sortRows() {
    const std::vector<double> key = (log_.steps.values.empty() ? log_.times : log_.steps).values;
    std::vector<int> order(key.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int row) { return std::pair(key[row], row); });
    for (std::size_t i = 1; i < order.size(); ++i) {
      if (key[order[i]] == key[order[i - 1]])
        throw InputError(log_.origin.at(log_.lines[order[i]]),
                         "this row is for the same moment as line " +
                             std::to_string(log_.lines[order[i - 1]]) +
                             "; a log holds one run, with one row for each moment");
    }
    const auto reorder = [&](auto& values) {
      const auto old = values;
      for (std::size_t i = 0; i < old.size(); ++i) values[i] = old[order[i]];
    };
    reorder(log_.lines);
    reorder(log_.steps.values);
    reorder(log_.times.values);
    for (LogColumn& column : log_.columns) reorder(column.values);
  }

  // A column that says only "0.3" was not rounded to tenths, if the others have ten digits.
  void shareDigits() {
    Digits most;
    for (const LogColumn& column : log_.columns)
      most = {std::max(most.decimals, column.digits.decimals),
              std::max(most.figures, column.digits.figures)};
    bool anyVaries = false;
    for (LogColumn& column : log_.columns) {
      std::set<double> distinct;
      for (auto value = column.values.begin(); value != column.values.end() && distinct.size() < 8;
           ++value) {
        if (std::isfinite(*value)) distinct.insert(*value);
      }
      if (distinct.size() < 8 || most.figures >= 9) column.digits = most;
      anyVaries = anyVaries || distinct.size() == 8;
    }
    // Nor was a body that stays at "2,0" rounded to meters.
    for (LogColumn& column : log_.columns) {
      if (!anyVaries && most.decimals < 2) column.digits = {17, 17};
    }
  }

  Log& log_;
  const World& world_;
  std::vector<LogColumn*> targets_;  // For each cell of a row.
  DecimalMarks marks_;
};

}  // namespace

double LogColumn::rounding(double value) const {
  const double leading =
      value == 0 || !std::isfinite(value) ? -infinity : std::floor(std::log10(std::abs(value)));
  return 0.5 * std::pow(10, std::max<double>(-digits.decimals, leading + 1 - digits.figures));
}

bool looksLikeLog(std::string_view text, bool besideScene) {
  constexpr std::size_t start = 1 << 16;
  const std::optional<Header> header =
      headerOf(tableLines(text.substr(0, start), {}, start, "rows", namesMoments));
  const auto namesX = [](const std::string& cell) { return lowered(withoutUnit(cell)) == "x"; };
  return header && (besideScene || std::ranges::none_of(header->cells, namesX));
}

Log readLog(std::string text, const Origin& origin, const World& world) {
  Log log;
  log.origin = origin;
  log.text = std::move(text);
  LogReader(log, world).read();
  return log;
}

}  // namespace impulse
