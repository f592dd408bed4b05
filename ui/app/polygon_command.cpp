#include <iostream>

#include "formats/points/hull_messages.h"
#include "formats/points/point_list.h"
#include "formats/points/slips.h"
#include "formats/report/polygon_report.h"
#include "formats/report/worked_report.h"
#include "formats/text/files.h"
#include "ui/app/commands.h"

namespace impulse {
namespace {

int checkClaims(const Arguments& arguments, Vertices points, const Hull& hull, double density) {
  bool allRight = true;
  for (const auto& [flag, claim] : {std::pair{"area", Claim::Area},
                                    {"centroid", Claim::Centroid},
                                    {"inertia", Claim::Inertia}}) {
    if (!arguments.has(flag)) continue;
    const ClaimVerdict verdict = checkClaim(claim, arguments.text(flag), points, hull.vertices,
                                            density, Origin(std::string("--") + flag));
    std::cout << flag << ": " << verdict.text << '\n';
    allRight = allRight && verdict.right;
  }
  return allRight ? 0 : 1;
}

}  // namespace

std::vector<Vec2> pointsInFile(const Arguments& arguments, const std::string& path) {
  return inMeters(readPointList(readTextFile(path), Origin(nameOfFile(path))).points,
                  arguments.has("y-down"), arguments.pixelsPerMeter());
}

Hull hullOfFile(const Arguments& arguments, Vertices points, const Origin& origin,
                GeometryTrace* events) {
  const double slop =
      arguments.has("slop") ? arguments.number("slop", 0, limits::magnitude) : defaultSlop;
  Hull hull = events != nullptr ? convexHull(points, slop, *events) : convexHull(points, slop);
  if (hull.failure != HullFailure::None) {
    throw InputError(origin,
                     explainFailure(hull.failure, slop,
                                    "lower it with --slop, or use --slop 0 for the exact hull"));
  }
  if (const std::string note = noteOnDroppedPoints(points.size(), hull); !note.empty()) {
    std::cerr << "impulselab: note: " << origin.say(note) << '\n';
  }
  return hull;
}

int polygonCommand(const Arguments& arguments) {
  const std::string path = arguments.operand("a file of points");
  const double density = arguments.has("density")
                             ? arguments.number("density", limits::smallest, limits::magnitude)
                             : 1;
  const std::vector<Vec2> points = pointsInFile(arguments, path);
  GeometryTrace events;
  const Hull hull = hullOfFile(arguments, points, Origin(nameOfFile(path)),
                               arguments.has("stages") ? &events : nullptr);
  if (arguments.has("area") || arguments.has("centroid") || arguments.has("inertia"))
    return checkClaims(arguments, points, hull, density);
  if (arguments.has("table")) {
    std::cout << WorkedTable(hull.vertices).csv();
    return 0;
  }
  std::cout << polygonReport(hull, density, arguments.has("stages") ? &events : nullptr);
  return 0;
}

}  // namespace impulse
