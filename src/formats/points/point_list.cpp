#include "formats/points/point_list.h"

#include <QRegularExpression>
#include <cmath>
#include <numbers>

#include "formats/points/point_forms.h"
#include "formats/text/limits.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {

void addPoint(std::vector<Vec2>& points, Vec2 point, const Origin& origin) {
  for (const double value : {point.x, point.y}) {
    if (std::abs(value) > limits::magnitude)
      throw InputError(origin, inQuotes(plainNumber(value)) + " is beyond the limit of ±" +
                                   exactNumber(limits::magnitude));
  }
  if (points.size() == limits::points)
    throw InputError(origin, moreThanLimit(limits::points, "points"));
  points.push_back(point);
}

std::vector<Vec2> placedPoints(const std::vector<Vec2>& points, double degrees, Vec2 offset,
                               const Origin& origin) {
  const double angle = degrees * std::numbers::pi / 180;
  const Vec2 xAxis{std::cos(angle), std::sin(angle)};
  const Vec2 yAxis{-xAxis.y, xAxis.x};
  std::vector<Vec2> placed;
  for (const Vec2 point : points)
    addPoint(placed, offset + point.x * xAxis + point.y * yAxis, origin);
  return placed;
}

std::optional<double> identityOfTransform(std::string_view key) {
  static const QRegularExpression transform(
      "^(?:m_)?(?:local_?)?(?:(scale)|offset|position|origin|pivot|translat(?:e|ion)|rotat(?:e|ion)"
      "|"
      "angle|transform|matrix)_?[xy]?$",
      QRegularExpression::CaseInsensitiveOption);
  const QRegularExpressionMatch match = transform.match(QString::fromUtf8(key));
  if (!match.hasMatch()) return std::nullopt;
  return match.capturedLength(1) > 0 ? 1 : 0;
}

PointList readPointList(std::string_view text, const Origin& origin) {
  if (trimmed(text).ends_with("```")) text = withoutFence(text);
  for (const auto read : {readJsonPoints, readXmlPoints, readYamlPoints, readBareSvgPoints,
                          readWktPoints, readTablePoints}) {
    if (std::optional<PointList> list = read(text, origin)) return *std::move(list);
  }
  return readCodePoints(text, origin);
}

std::vector<Vec2> inMeters(std::vector<Vec2> points, bool yDown, double pixelsPerMeter) {
  for (Vec2& point : points) point = Vec2{point.x, yDown ? 0 - point.y : point.y} / pixelsPerMeter;
  return points;
}

}  // namespace impulse
