// Points in an SVG attribute and in well-known text, which both list bare numbers.

#include <QRegularExpression>
#include <algorithm>

#include "formats/points/point_forms.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr auto number = R"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)";

Origin lineAt(const QString& text, qsizetype at, const Origin& origin) {
  return origin.at(std::max(origin.line, 1) +
                   static_cast<int>(QStringView(text).left(at).count('\n')));
}

// The numbers of a part of the text. Only commas and blanks may stand between them.
std::vector<double> numbersIn(const QString& text, qsizetype from, qsizetype to,
                              const Origin& origin) {
  static const QRegularExpression token(QString("(%1)|[^\\s,]+").arg(number));
  std::vector<double> values;
  const QString part = text.mid(from, to - from);
  for (auto matches = token.globalMatch(part); matches.hasNext();) {
    const QRegularExpressionMatch match = matches.next();
    const std::optional<double> value = parseNumber(match.captured(1).toStdString());
    if (!value)
      throw InputError(lineAt(text, from + match.capturedStart(), origin),
                       inQuotes(match.captured().toStdString()) + " is not a number");
    values.push_back(*value);
  }
  return values;
}

// One line such as "0,0 4,0 4,3".
bool isBareSvg(std::string_view text) {
  text = trimmed(text);
  if (text.find_first_not_of("0123456789+-.eE, ") != std::string_view::npos) return false;
  std::vector<std::string_view> pairs = split(text, ' ');
  std::erase(pairs, "");
  return pairs.size() >= 3 && std::ranges::all_of(pairs, [](std::string_view pair) {
           return std::ranges::count(pair, ',') == 1 && pair.front() != ',' && pair.back() != ',';
         });
}

}  // namespace

std::vector<Vec2> svgPoints(std::string_view numbers, const Origin& origin) {
  const QString text = QString::fromUtf8(numbers);
  const std::vector<double> values = numbersIn(text, 0, text.size(), origin);
  if (values.size() % 2 != 0)
    throw InputError(origin, "these points have " + std::to_string(values.size()) +
                                 " numbers, so an x or a y is missing");
  std::vector<Vec2> points;
  for (std::size_t i = 0; i < values.size(); i += 2)
    addPoint(points, {values[i], values[i + 1]}, origin);
  return points;
}

std::optional<PointList> readBareSvgPoints(std::string_view text, const Origin& origin) {
  if (!isBareSvg(text)) return std::nullopt;
  return PointList{svgPoints(text, origin.at(1)), "SVG points", true};
}

std::optional<PointList> readWktPoints(std::string_view text, const Origin& origin) {
  // A call such as Polygon([(0, 0), …]) has a comma where WKT has a blank.
  static const QRegularExpression start(
      QString(
          R"(^\s*["']?(?:SRID=\d+;)?(?:MULTI)?(POLYGON|LINESTRING|POINT)\s*(?:Z|M|ZM)?[\s(]*\((?=\s*%1\s+[-+.\d]))")
          .arg(number),
      QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression nextRing(R"(\)\s*,\s*\()");
  static const QRegularExpression end(R"(\)[\s"';]*$)");
  QString all = QString::fromUtf8(text);
  const QRegularExpressionMatch match = start.match(all);
  if (!match.hasMatch()) return std::nullopt;
  if (const qsizetype at = all.indexOf(nextRing); at >= 0 && match.captured(1).toUpper() != "POINT")
    throw InputError(lineAt(all, at, origin), secondRing);
  const qsizetype last = all.indexOf(end);
  if (last < 0 || all.count('(') != all.count(')'))
    throw InputError(lineAt(all, all.size() - 1, origin), "a closing bracket is missing");
  all.replace('(', ' ').replace(')', ' ').truncate(last);
  PointList list{{}, "well-known text"};
  for (qsizetype from = match.capturedEnd(), to = 0; to < all.size(); from = to + 1) {
    to = all.indexOf(',', from);
    if (to < 0) to = all.size();
    const std::vector<double> values = numbersIn(all, from, to, origin);
    if (values.size() != 2)
      throw InputError(lineAt(all, to, origin),
                       "a point here has " + std::to_string(values.size()) + " numbers, not two");
    addPoint(list.points, {values[0], values[1]}, origin);
  }
  if (list.points.size() > 1 && list.points.front() == list.points.back()) list.points.pop_back();
  return list;
}

}  // namespace impulse
