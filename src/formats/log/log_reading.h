#pragma once

#include "formats/log/log.h"

namespace impulse {

/// How a log's numbers are to be taken.
struct LogReading {
  bool yDown = false;      ///< A mirror image, whose angles run the other way too.
  bool xLeft = false;      ///< Likewise.
  bool clockwise = false;  ///< Only its angles run the other way.
  bool degrees = false;
  double pixelsPerMeter = 1;
  Vec2 origin{};  ///< Where its (0, 0) is, in meters.
  int shift = 0;  ///< Its step k is our step k + shift.

  /// A unit in the column's heading goes before `degrees` and `pixelsPerMeter`.
  double factorFor(const LogColumn& column) const;
  double converted(const LogColumn& column, double value) const;
  /// Our step for a row, or nothing if its time falls between two.
  std::optional<int> stepOf(const Log& log, int row, double hertz) const;
  bool operator==(const LogReading&) const = default;
};

/// Whether it is a body's x, or its y.
bool isPosition(const Quantity& quantity, char axis);

/// Theirs less ours. An angle may have been wrapped, and two runs that have blown up do not differ.
double differenceOf(const Quantity& quantity, double theirs, double ours);

}  // namespace impulse
