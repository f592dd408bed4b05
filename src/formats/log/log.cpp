#include "formats/log/log.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "formats/log/body_rows.h"
#include "formats/log/headings.h"
#include "formats/scene/quantity_names.h"
#include "formats/text/limits.h"
#include "formats/text/table.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// NaN if it is empty, and infinity if it says "nan" or "inf".
std::optional<double> valueIn(const std::string& cell) {
  if (cell.empty()) return noValue;
  if (const std::optional<double> number = numberIn(cell)) return number;
  if (isAnyOf(std::string_view(cell).substr(cell.find_first_of("+-") == 0 ? 1 : 0),
              "nan|inf|infinity|nan(ind)"))
    return infinity;
  return std::nullopt;
}

Digits finerOf(Digits a, Digits b) {
  return {std::max(a.decimals, b.decimals), std::max(a.figures, b.figures)};
}

// Whether it has enough different values to show how they were rounded.
bool showsItsRounding(const LogColumn& column) {
  constexpr std::size_t enough = 8;
  std::set<double> distinct;
  for (const double value : column.values) {
    if (std::isfinite(value)) distinct.insert(value);
    if (distinct.size() == enough) return true;
  }
  return false;
}

class LogReader {
 public:
  LogReader(Log& log, const World& world) : log_(log), world_(world) {}

  void read() {
    LogTable table = tableOfLog(log_.text, log_.origin);
    const Origin header = log_.origin.at(table.headerLine);
    log_.otherLines = table.otherLines;
    joinBodyRows(table, world_, log_);
    readHeader(table, header);
    checkSamples(table.rows.size(), log_.columns.size(), log_.origin);
    for (const LogRow& row : table.rows) readRow(table, row);
    if (log_.lines.empty()) throw InputError(log_.origin, "the log has no rows under its header");
    dropWrongGuesses(header);
    sortRows();
    settleTimeUnit(header);
    shareDigits();
  }

 private:
  void readHeader(const LogTable& table, const Origin& here) {
    const Cells& names = table.headings;
    log_.columns.reserve(names.size());  // `targets_` points into it.
    std::set<std::string> seen;
    for (const std::string& name : names) {
      const std::optional<Probe> probe = probeFor(world_, name);
      LogColumn* target = namesSteps(name)   ? &log_.steps
                          : namesTimes(name) ? &log_.times
                          : probe            ? &log_.columns.emplace_back(LogColumn{*probe})
                                             : nullptr;
      targets_.push_back(target);
      if (target == nullptr) continue;
      const std::string meaning = probe ? probe->name : namesSteps(name) ? "step" : "time";
      if (!seen.insert(meaning).second)
        throw InputError(here, "the column " + inQuotes(name) + " appears twice");
      if (target != &log_.times) continue;
      timeHeading_ = name;
      timeUnits_ = headingUnitsPer(name, "s");
      if (!timeUnits_ && namesOtherTimeUnit(name))
        throw InputError(
            here, "the column " + inQuotes(name) + " must be in seconds or another unit of time");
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
      if (!probe && !table.ofObjects && names[i].find('.') != std::string::npos)
        plainProbeNamed(world_, std::string(withoutUnit(names[i])), here);
      log_.unread.push_back(names[i]);
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (LogColumn* column = targets_[i]; column != nullptr && column->probe.quantity != nullptr)
        column->unitsPerOurs = headingUnitsPer(names[i], column->probe.quantity->unit);
    }
  }

  static InputError notNumber(const std::string& cell, const Origin& here) {
    return {here, inQuotes(cell) + " is not a number"};
  }

  // Only words under a heading such as "orientation" show that it was no quantity after all.
  void dropWrongGuesses(const Origin& header) {
    const auto hasWords = [&](const LogColumn& column) {
      return firstWords_.contains(column.probe.name);
    };
    for (const LogColumn& column : log_.columns) {
      if (!hasWords(column)) continue;
      const auto& [word, place] = firstWords_.at(column.probe.name);
      if (!std::ranges::all_of(column.values, [](double value) { return std::isnan(value); }))
        throw notNumber(word, place);
      log_.unread.push_back(column.synonym);
    }
    std::erase_if(log_.columns, hasWords);
    if (log_.columns.empty())
      throw InputError(
          header, "no column is a quantity of the scene, such as " +
                      (world_.bodies.empty() ? "world.energy" : world_.bodies.back().id + ".y"));
  }

  void readRow(const LogTable& table, const LogRow& row) {
    const Origin here = log_.origin.at(row.line);
    const Cells cells = table.cellsIn(row, log_.origin);
    for (std::size_t i = 0; i < targets_.size(); ++i) {
      if (targets_[i] == nullptr) continue;
      if (!row.cellLines.empty()) targets_[i]->lines.push_back(row.cellLines[i]);
      readCell(cells[i], *targets_[i], row.cellLines.empty() ? here : here.at(row.cellLines[i]));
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
    std::optional<double> value = valueIn(cell);
    // A row that has not been built has no numbers yet.
    if (!value && column.probe.quantity != nullptr && column.probe.needsBefore() &&
        isAnyOf(cell, "undefined|null|none|nil"))
      value = infinity;
    if (!value && column.synonym.empty()) throw notNumber(cell, here);
    if (!value) {  // See `dropWrongGuesses`.
      firstWords_.try_emplace(column.probe.name, cell, here);
      return;
    }
    marks_.see(cell, here);
    if (std::isfinite(*value)) column.digits = finerOf(column.digits, digitsOf(cell));
    column.values.push_back(&column == &log_.times ? *value / timeUnits_.value_or(1) : *value);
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
    for (LogColumn& column : log_.columns) {
      reorder(column.values);
      reorder(column.lines);
    }
  }

  void settleTimeUnit(const Origin& header) {
    LogColumn& times = log_.times;
    if (timeUnits_) times.digits.decimals += static_cast<int>(std::lround(std::log10(*timeUnits_)));
    if (!log_.steps.values.empty() || times.values.size() < 2 ||
        withoutUnit(timeHeading_) != timeHeading_)
      return;
    const double gap = times.values[1] - times.values[0];
    if (std::abs(gap * world_.settings.hertz / 1000 - 1) < 0.1)
      throw InputError(
          header,
          "the first two times are " + plainNumber(gap) +
              R"x( apart, which is one step in milliseconds; head the column "time (ms)", or "time (s)" if they are seconds)x");
  }

  // A column that says only "0.3" was not rounded to tenths, if the others have ten digits.
  void shareDigits() {
    Digits most;
    for (const LogColumn& column : log_.columns) most = finerOf(most, column.digits);
    // Nor was a body that stays at "2,0" rounded to meters.
    if (most.decimals < 2 && std::ranges::none_of(log_.columns, showsItsRounding)) most = {17, 17};
    for (LogColumn& column : log_.columns) {
      if (most.figures >= 9 || !showsItsRounding(column)) column.digits = most;
    }
  }

  Log& log_;
  const World& world_;
  std::vector<LogColumn*> targets_;                                   // For each cell of a row.
  std::map<std::string, std::pair<std::string, Origin>> firstWords_;  // By quantity.
  DecimalMarks marks_;
  std::string timeHeading_;
  std::optional<double> timeUnits_;  // To the second.
};

}  // namespace

double LogColumn::rounding(double value) const {
  const double leading =
      value == 0 || !std::isfinite(value) ? -infinity : std::floor(std::log10(std::abs(value)));
  return 0.5 * std::pow(10, std::max<double>(-digits.decimals, leading + 1 - digits.figures));
}

bool looksLikeLog(std::string_view text, bool besideScene) {
  const Cells headings = firstHeadingsOf(text);
  const auto namesX = [](const std::string& cell) { return isAnyOf(withoutUnit(cell), "x"); };
  return !headings.empty() && (besideScene || std::ranges::none_of(headings, namesX));
}

Log readLog(std::string text, const Origin& origin, const World& world) {
  Log log;
  log.origin = origin;
  log.text = std::move(text);
  LogReader(log, world).read();
  return log;
}

}  // namespace impulse
