#include "formats/report/worked_report.h"

#include "playback/worked_table.h"

namespace impulse {

WorkedTable::WorkedTable(Vertices vertices)
    : names{"triangle",     "e1_x",       "e1_y",       "e2_x",        "e2_y",
            "area",         "area_sum",   "middle_x",   "middle_y",    "moment_x_sum",
            "moment_y_sum", "integral_x", "integral_y", "integral_sum"} {
  for (const WorkedRow& row : workedRows(vertices)) {
    rows.push_back({static_cast<double>(rows.size() + 1), row.e1.x, row.e1.y, row.e2.x, row.e2.y,
                    row.area, row.areaSum, row.middle.x, row.middle.y, row.momentSum.x,
                    row.momentSum.y, row.integralX, row.integralY, row.integralSum});
  }
}

std::string WorkedTable::csv(CsvStyle style) const {
  std::string text = csvHeader(names, style);
  for (const std::vector<double>& row : rows) text += csvRow(row, style);
  return text;
}

}  // namespace impulse
