#pragma once

// What another engine wrote down about its run of a scene.

#include "formats/text/input_error.h"
#include "formats/text/numbers.h"
#include "playback/probe.h"

namespace impulse {

struct LogColumn {
  Probe probe;
  /// NaN for an empty cell, and infinity for one that says "nan" or "inf".
  std::vector<double> values{};
  Digits digits{};  ///< The most that any of its cells has.
  /// Its heading, if that is another word for the quantity, such as "theta".
  std::string synonym{};
  /// How many of its heading's unit make one of the quantity's, if those differ, as in "x (cm)".
  std::optional<double> unitsPerOurs{};
  /// Of each value, if a moment takes several lines.
  std::vector<int> lines{};

  /// Half of the last digit that such a value is written with.
  double rounding(double value) const;
};

struct Log {
  Origin origin;
  std::string text;
  /// One of these may be empty. Rows are in their order.
  LogColumn steps, times;
  std::vector<LogColumn> columns;
  std::vector<int> lines;
  /// The headings of the columns that are no quantity.
  std::vector<std::string> unread;
  /// What its rows call bodies that the scene does not have.
  std::vector<std::string> unknownBodies;
  /// Lines of a console, or between objects, that are no rows.
  int otherLines = 0;
  /// Each number that the log calls a body by, and that body's id.
  std::vector<std::pair<std::string, std::string>> numberedBodies;

  int lineOf(int row, std::size_t column) const {
    return columns[column].lines.empty() ? lines[row] : columns[column].lines[row];
  }
  int rowCount() const { return static_cast<int>(lines.size()); }
};

/// Whether a text has a column of steps or times. One with a column "x" too is taken for points,
/// unless there is a scene that it could be a log of.
bool looksLikeLog(std::string_view text, bool besideScene = false);

/// Throws `InputError`.
Log readLog(std::string text, const Origin& origin, const World& world);

}  // namespace impulse
