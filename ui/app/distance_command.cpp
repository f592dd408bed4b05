#include <iostream>

#include "formats/points/hull_messages.h"
#include "formats/points/point_list.h"
#include "formats/report/polygon_report.h"
#include "formats/text/files.h"
#include "ui/app/commands.h"

namespace impulse {
namespace {

// The hull of a file's points, or with `radiusFlag` the circle around its one point.
Shape shapeInFile(const Arguments& arguments, const std::string& path, const char* radiusFlag) {
  const Origin origin(nameOfFile(path));
  const PointList list = pointListIn(arguments, path);
  const std::vector<Vec2> points = pointsInMeters(arguments, list);
  const std::string flag = std::string("--") + radiusFlag;
  if (arguments.has(radiusFlag)) {
    if (points.size() != 1)
      throw InputError(origin, "with " + flag + " this must be one point, the circle's center, " +
                                   "but there are " + std::to_string(points.size()));
    const double radius = arguments.number(radiusFlag, 0, limits::magnitude);
    return placed(makeCircle(radius / list.unitsPerMeter), points[0], 0);
  }
  if (points.size() == 1)
    throw InputError(origin, "one point is no polygon; for a circle around it, give " + flag);
  Hull hull = hullOfFile(arguments, points, origin,
                         "measure each piece that \"polygon --outline\" gives", nullptr);
  if (hull.vertices.size() > limits::distanceVertices)
    throw InputError(origin, "the hull has " + std::to_string(hull.vertices.size()) +
                                 " vertices, more than the limit of " +
                                 std::to_string(limits::distanceVertices) +
                                 "; a larger --slop gives fewer");
  return makePolygon(std::move(hull.vertices));
}

}  // namespace

int distanceCommand(const Arguments& arguments) {
  const std::vector<std::string> paths = arguments.operands(2);
  if (paths.size() < 2) throw InputError("name two files of points, one for each shape");
  if (paths[0] == "-" && paths[1] == "-")
    throw InputError("only one of the two files can be standard input");
  const Shape a = shapeInFile(arguments, paths[0], "radius-a");
  const Shape b = shapeInFile(arguments, paths[1], "radius-b");
  std::cout << distanceReport(a, b, arguments.has("stages"));
  return 0;
}

}  // namespace impulse
