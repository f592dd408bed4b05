#pragma once

// One reader for each form of a point list. Each gives nothing if the text is of another form, and
// throws `InputError` if it is of its own but cannot be read.

#include <optional>

#include "formats/document/node.h"
#include "formats/points/point_list.h"

namespace impulse {

std::optional<PointList> readJsonPoints(std::string_view text, const Origin& origin);
std::optional<PointList> readYamlPoints(std::string_view text, const Origin& origin);
/// SVG, a Tiled map, or elements with an x and a y.
std::optional<PointList> readXmlPoints(std::string_view text, const Origin& origin);
/// Only the value of a "points" attribute.
std::optional<PointList> readBareSvgPoints(std::string_view text, const Origin& origin);
std::optional<PointList> readWktPoints(std::string_view text, const Origin& origin);
std::optional<PointList> readTablePoints(std::string_view text, const Origin& origin);
/// The last resort: pairs in brackets, or keyed by x and y.
PointList readCodePoints(std::string_view text, const Origin& origin);

// What programs export as JSON or YAML.
/// The text as valid YAML, if it has one of Unity's colliders.
std::optional<std::string> unityYaml(std::string_view text);
std::optional<PointList> readUnityPoints(const Node& documents);
std::optional<PointList> readTiledPoints(const Node& document);
std::optional<PointList> readGeoJsonPoints(const Node& document);

// What the readers share. All but the last throw `InputError`.

/// Checks the limits on a coordinate's size and on the count of points.
void addPoint(std::vector<Vec2>& points, Vec2 point, const Origin& origin);
/// A pair of numbers, or the values of the keys x and y.
Vec2 pointOf(const Node& node);
std::vector<Vec2> pointsOf(const Node& list);
/// From the value of a "points" attribute.
std::vector<Vec2> svgPoints(std::string_view numbers, const Origin& origin);
/// Turned about (0, 0) from x towards y, and then moved.
std::vector<Vec2> placedPoints(const std::vector<Vec2>& points, double degrees, Vec2 offset,
                               const Origin& origin);
/// The value with which a key such as "offset" or "scale" changes nothing, if it is such a key.
std::optional<double> identityOfTransform(std::string_view key);

inline constexpr auto secondList =
    "there are points in more than one list; give one polygon at a time";
inline constexpr auto secondRing = "this has a hole or a second outline; give one outline";
inline constexpr auto mayMovePoints = " may move the points; apply it or remove it";

}  // namespace impulse
