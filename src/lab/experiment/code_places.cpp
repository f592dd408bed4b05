#include "lab/experiment/code_places.h"

#include "lab/source/source_index.h"

namespace impulse {
namespace {

struct CodePlace {
  std::string_view region;
  int report;
};

// Every call of `trace` that the first release could break on, by its file and line there.
// The rope had one function where it now has three.
constexpr struct {
  std::string_view file;
  int line;
  CodePlace now;
} firstRelease[] = {
    {"collision/broad_phase.h", 42, {"broad.refit", 1}},
    {"collision/broad_phase.h", 73, {"broad.pairs", 1}},
    {"collision/circle_contact.h", 15, {"collide.circles", 1}},
    {"collision/circle_contact.h", 47, {"collide.circle_polygon", 1}},
    {"collision/polygon_contact.h", 27, {"clip.side", 1}},
    {"collision/polygon_contact.h", 42, {"clip.incident", 1}},
    {"collision/polygon_contact.h", 72, {"clip.points", 1}},
    {"collision/polygon_contact.h", 101, {"collide.polygons", 1}},
    {"collision/separating_axes.h", 43, {"axes.search", 1}},
    {"constraints/angle_lock.h", 23, {"angle.row", 1}},
    {"constraints/contact_rows.h", 57, {"contact.normal", 1}},
    {"constraints/contact_rows.h", 65, {"contact.normal", 2}},
    {"constraints/contact_rows.h", 80, {"contact.restitution", 1}},
    {"constraints/contact_rows.h", 102, {"contact.friction", 1}},
    {"constraints/distance_joint.h", 27, {"distance.prepare", 1}},
    {"constraints/drive.h", 31, {"drive.motor", 1}},
    {"constraints/drive.h", 36, {"drive.motor", 2}},
    {"constraints/drive.h", 50, {"drive.limit", 1}},
    {"constraints/drive.h", 57, {"drive.limit", 2}},
    {"constraints/max_distance_joint.h", 23, {"rope.prepare", 1}},
    {"constraints/max_distance_joint.h", 43, {"rope.prepare", 2}},
    {"constraints/max_distance_joint.h", 23, {"rope.clamped", 1}},
    {"constraints/max_distance_joint.h", 43, {"rope.clamped", 2}},
    {"constraints/max_distance_joint.h", 23, {"rope.skip", 1}},
    {"constraints/max_distance_joint.h", 43, {"rope.skip", 2}},
    {"constraints/mouse_joint.h", 31, {"mouse.prepare", 1}},
    {"constraints/pin.h", 47, {"pin.rows", 1}},
    {"constraints/pin.h", 56, {"pin.rows", 2}},
    {"constraints/prismatic_joint.h", 40, {"prismatic.prepare", 1}},
    {"constraints/row_builder.h", 43, {"row.jacobian", 1}},
    {"constraints/row_builder.h", 52, {"row.jacobian", 2}},
    {"constraints/row_builder.h", 68, {"row.build", 1}},
    {"constraints/row_builder.h", 82, {"row.build", 2}},
    {"constraints/softness.h", 53, {"softness.spring", 1}},
    {"constraints/softness.h", 70, {"softness.beta_gamma", 1}},
    {"constraints/span.h", 33, {"distance.measure", 1}},
    {"constraints/span.h", 37, {"distance.measure", 2}},
    {"solver/body_stages.h", 34, {"step.forces", 1}},
    {"solver/body_stages.h", 56, {"step.integrate", 1}},
    {"solver/contact_stage.h", 62, {"contact.match", 1}},
    {"solver/contact_stage.h", 76, {"contact.part", 1}},
    {"solver/contact_stage.h", 88, {"contact.pair", 1}},
    {"solver/islands.h", 37, {"islands.wake", 1}},
    {"solver/islands.h", 65, {"islands.sleep", 1}},
    {"solver/kernel.h", 62, {"kernel.solve", 1}},
    {"solver/order.h", 51, {"order.color", 1}},
    {"solver/resting_contact.h", 51, {"contact.keep", 1}},
    {"solver/stages.h", 20, {"step.warm_start", 1}},
    {"solver/stages.h", 95, {"step.drop", 1}},
    {"solver/stages.h", 119, {"step.store", 1}},
    {"solver/stages.h", 169, {"step.restore", 1}},
    {"world/queries.cpp", 33, {"query.point", 1}},
    {"world/queries.cpp", 50, {"query.ray", 1}},
};

Breakpoint breakpointAt(const CodePlace& place, const Origin& origin) {
  const SourceRegion& region = regionNamed(std::string(place.region), origin);
  const std::vector<int> lines = region.reportingLines();
  if (place.report > std::ssize(lines))
    throw InputError(origin,
                     "that region calls trace only " + std::to_string(lines.size()) + " times");
  const SourceExcerpt paragraph = *reportingParagraph(region.file, lines[place.report - 1]);
  return {Breakpoint::Kind::Line, region.file, 0, paragraph.firstLit, paragraph.lastLit};
}

}  // namespace

void writeCodePlace(const Breakpoint& breakpoint, Node& node) {
  for (const SourceRegion& region : sourceRegions()) {
    if (region.file != breakpoint.subject) continue;
    const std::vector<int> lines = region.reportingLines();
    for (int i = 0; i < std::ssize(lines); ++i) {
      if (lines[i] < breakpoint.firstLine || lines[i] > breakpoint.lastLine) continue;
      node.put("region", Node::ofText(region.name));
      node.put("report", Node::of(i + 1));
      return;
    }
  }
  node.put("lines", Node::of(Vec2{}));
}

std::vector<Breakpoint> readCodePlace(const Node& node) {
  if (const Node* region = node.find("region"))
    return {
        breakpointAt({region->asText(), node.required("report").asInteger(1, 100)}, node.origin)};
  const std::string& file = node.required("of").asText();
  const Vec2 lines = node.required("lines").asPoint();
  std::vector<Breakpoint> found;
  for (const auto& old : firstRelease) {
    if (("src/engine/" + std::string(old.file)).ends_with(file) && lines.x <= old.line &&
        old.line <= lines.y)
      found.push_back(breakpointAt(old.now, node.origin));
  }
  if (found.empty()) found.push_back({Breakpoint::Kind::Line, file});  // It never stopped anywhere.
  return found;
}

}  // namespace impulse
