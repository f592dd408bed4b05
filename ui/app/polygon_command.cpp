#include <algorithm>
#include <functional>
#include <iostream>

#include "formats/points/hull_messages.h"
#include "formats/points/outline_messages.h"
#include "formats/points/point_list.h"
#include "formats/points/slips.h"
#include "formats/report/polygon_report.h"
#include "formats/report/worked_report.h"
#include "formats/text/files.h"
#include "formats/text/numbers.h"
#include "ui/app/commands.h"

namespace impulse {
namespace {

int checkClaims(const Arguments& arguments, const PointList& list, Vertices corners,
                double density) {
  const std::vector<Vec2> points = pointsInMeters(arguments, list);
  // Someone who worked from the file's numbers is right too.
  std::vector<Vec2> ownCorners =
      inMeters({corners.begin(), corners.end()}, arguments.has("y-down"), 1 / list.unitsPerMeter);
  if (arguments.has("y-down")) std::ranges::reverse(ownCorners);
  bool allRight = true;
  for (const auto& [flag, claim] : {std::pair{"area", Claim::Area},
                                    {"centroid", Claim::Centroid},
                                    {"inertia", Claim::Inertia}}) {
    if (!arguments.has(flag)) continue;
    ClaimVerdict verdict = checkClaim(claim, arguments.text(flag), points, corners, density,
                                      Origin(std::string("--") + flag));
    if (!verdict.right && points != list.points) {
      if (const ClaimVerdict own =
              checkClaim(claim, arguments.text(flag), list.points, ownCorners, density);
          own.right)
        verdict = {true, own.text + " That is in the file's own coordinates."};
    }
    std::cout << flag << ": " << verdict.text << '\n';
    allRight = allRight && verdict.right;
  }
  return allRight ? 0 : 1;
}

// Prints the check or the table if one is asked for, and otherwise the report.
int printResult(const Arguments& arguments, const PointList& list, Vertices corners, double density,
                const std::function<std::string()>& report) {
  if (arguments.has("area") || arguments.has("centroid") || arguments.has("inertia"))
    return checkClaims(arguments, list, corners, density);
  std::cout << (arguments.has("table") ? WorkedTable(corners).csv() : report());
  return 0;
}

int printOutline(const Arguments& arguments, const std::string& path, double density) {
  if (arguments.has("slop"))
    throw InputError("--slop is for a hull; with --outline every corner is kept as it is");
  const Origin origin(nameOfFile(path));
  const PointList list = pointListIn(arguments, path);
  checkIsOneRing(list);
  const std::vector<Vec2> points = pointsInMeters(arguments, list);
  GeometryTrace events;
  const bool stages = arguments.has("stages");
  const Decomposition outline = stages ? convexPieces(points, events) : convexPieces(points);
  if (outline.failure != OutlineFailure::None)
    throw InputError(origin, explainFailure(outline, list.points));
  return printResult(arguments, list, outline.vertices, density,
                     [&] { return outlineReport(outline, density, stages ? &events : nullptr); });
}

}  // namespace

PointList pointListIn(const Arguments& arguments, const std::string& path) {
  const Origin origin(nameOfFile(path));
  PointList list = readPointList(readTextFile(path), origin);
  if (arguments.has("pixels-per-meter")) {
    list.unitsPerMeter = arguments.pixelsPerMeter();
  } else if (list.unitsPerMeter != 1) {
    std::cerr << "impulselab: note: "
              << origin.say("by its headings it has " + plainNumber(list.unitsPerMeter) +
                            " units to the meter, so its points are converted; "
                            "--pixels-per-meter 1 keeps their numbers")
              << '\n';
  }
  return list;
}

std::vector<Vec2> pointsInMeters(const Arguments& arguments, const PointList& list) {
  return inMeters(list.points, arguments.has("y-down"), list.unitsPerMeter);
}

Hull hullOfFile(const Arguments& arguments, Vertices points, const Origin& origin,
                std::string_view keepDents, GeometryTrace* events) {
  const double slop =
      arguments.has("slop") ? arguments.number("slop", 0, limits::magnitude) : defaultSlop;
  Hull hull = events != nullptr ? convexHull(points, slop, *events) : convexHull(points, slop);
  if (hull.failure != HullFailure::None) {
    throw InputError(origin,
                     explainFailure(hull.failure, slop,
                                    "lower it with --slop, or use --slop 0 for the exact hull"));
  }
  if (const std::string note = noteOnDroppedPoints(points.size(), hull, keepDents); !note.empty()) {
    std::cerr << "impulselab: note: " << origin.say(note) << '\n';
  }
  return hull;
}

int polygonCommand(const Arguments& arguments) {
  const std::string path = arguments.operand("a file of points");
  const double density = arguments.has("density")
                             ? arguments.number("density", limits::smallest, limits::magnitude)
                             : 1;
  if (arguments.has("outline")) return printOutline(arguments, path, density);
  const PointList list = pointListIn(arguments, path);
  const std::vector<Vec2> points = pointsInMeters(arguments, list);
  GeometryTrace events;
  const Hull hull = hullOfFile(arguments, points, Origin(nameOfFile(path)), "add --outline",
                               arguments.has("stages") ? &events : nullptr);
  return printResult(arguments, list, hull.vertices, density, [&] {
    return polygonReport(hull, density, arguments.has("stages") ? &events : nullptr);
  });
}

}  // namespace impulse
