#include "playback/worked_table.h"

namespace impulse {

std::vector<WorkedRow> workedRows(Vertices vertices) {
  std::vector<WorkedRow> rows;
  GeometryTrace events;
  polygonMass(vertices, 1, events);
  // It goes around the fan for the centroid, and then again for the inertia.
  std::size_t next = 0;
  for (const GeometryEvent& event : events) {
    if (const auto* e = event.as<MomentAdded>())
      rows.push_back(
          {e->triangle.e1, e->triangle.e2, e->area, e->areaAfter, e->middle, e->momentAfter});
    const auto* e = event.as<InertiaAdded>();
    if (e == nullptr) continue;
    WorkedRow& row = rows.at(next++);
    row.integralX = e->integralX;
    row.integralY = e->integralY;
    row.integralSum = e->after;
  }
  return rows;
}

}  // namespace impulse
