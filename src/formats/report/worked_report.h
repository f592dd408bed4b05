#pragma once

#include <string>
#include <vector>

#include "engine/geometry/polygon.h"
#include "formats/report/csv.h"

namespace impulse {

/// A row for each triangle of a polygon's fan, with running sums.
struct WorkedTable {
  explicit WorkedTable(Vertices vertices);

  std::vector<std::string> names;
  std::vector<std::vector<double>> rows;

  std::string csv(CsvStyle style = CsvStyle::Commas) const;
};

}  // namespace impulse
