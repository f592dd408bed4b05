#include "engine/geometry/combined_mass.h"

#include "engine/trace/tracer.h"

namespace impulse {
namespace {

// region mass.combine
MassData sumOf(std::span<const MassData> parts, auto&& trace) {
  MassData whole;
  Vec2 moment;
  for (int i = 0; i < std::ssize(parts); ++i) {
    trace.at({"masses", i + 1});

    // Each part counts as its whole mass at its own centroid.
    const MassData& part = parts[i];
    whole.area += part.area;
    whole.mass += part.mass;
    moment += part.mass * part.centroid;
    trace(PartWeighed{i, part.area, part.mass, part.centroid, whole.mass,
                      moment});
  }

  trace.at({"masses"});
  const Vec2 c = whole.mass > 0 ? moment / whole.mass : Vec2{};
  whole.centroid = c;
  trace(CenterFound{whole.mass, moment, c});

  for (int i = 0; i < std::ssize(parts); ++i) {
    trace.at({"inertias", i + 1});

    // Inertias add only about one axis, so each moves to c: I + m·d².
    const MassData& part = parts[i];
    const double shifted = inertiaAbout(part, c);
    whole.inertiaCentroid += shifted;
    trace(PartShifted{i, part.centroid, c, part.mass, part.inertiaCentroid,
                      shifted, whole.inertiaCentroid});

    whole.inertiaFirstVertex += part.inertiaFirstVertex;
    whole.inertiaOrigin += part.inertiaOrigin;
  }
  return whole;
}
// endregion

}  // namespace

MassData combinedMass(std::span<const MassData> parts) {
  return sumOf(parts, detail::Silent{});
}

MassData combinedMass(std::span<const MassData> parts,
                      GeometryTrace& events) {
  return sumOf(parts, detail::Recorder(events));
}

}  // namespace impulse
