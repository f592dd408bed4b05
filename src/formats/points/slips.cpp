#include "formats/points/slips.h"

#include <algorithm>
#include <numeric>

#include "engine/geometry/hull.h"
#include "formats/text/numbers.h"
#include "formats/text/table.h"
#include "formats/text/words.h"
#include "playback/polygon_quantities.h"
#include "playback/worked_table.h"

namespace impulse {
namespace {

// A number is kept as a point with y = 0.
struct Slip {
  Vec2 value;
  std::string words;
};
using Slips = std::vector<Slip>;

struct Polygon {
  Vertices given, hull;
  double density;
  MassData data = polygonMass(hull, density);
  std::vector<WorkedRow> rows = workedRows(hull);
  Aabb box = boundingBox(hull).widened(-boundsSkin);
  Vec2 mean = vertexMean(hull);
  // It differs from `data` only for an outline with dents.
  MassData filledIn = polygonMass(convexHull(hull, 0).vertices, density);
};

constexpr auto ofOutline =
    "that of your points in the order given. They are not a convex outline, and the engine takes "
    "their hull";

constexpr auto ofHull = "the convex hull's, which fills the dents in";

std::string textOf(Vec2 point) {
  return "(" + plainNumber(point.x) + ", " + plainNumber(point.y) + ")";
}

Slips areaSlips(const Polygon& p) {
  const double area = p.data.area;
  double unsignedSum = 0;
  for (const WorkedRow& row : p.rows) unsignedSum += std::abs(row.area);
  return {
      {{p.filledIn.area}, ofHull},
      {{unsignedSum},
       "the sum of the triangles without their signs. A negative one takes back what lies in a "
       "dent"},
      {{-area}, "negative, so your vertices run clockwise, or y points down"},
      {{2 * area},
       "twice the area. A cross product measures a parallelogram, and the triangle is half of it"},
      {{-2 * area},
       "twice the area, and negative: halve the cross product, and go counter-clockwise"},
      {{area / 2}, "half the area: the cross product was halved twice"},
      {{p.data.mass}, "the mass, which is the area times the density"},
      {{std::abs(areaCentroid(p.given, p.given[0]).area)}, ofOutline},
      {{area - cross(p.given.back(), p.given.front()) / 2},
       "the shoelace sum without its last edge, from the last vertex back to the first"},
      {{area - p.rows.back().area}, "the fan without its last triangle"},
      {{p.box.size().x * p.box.size().y}, "the area of the bounding box"}};
}

Slips centroidSlips(const Polygon& p) {
  const Vec2 c = p.data.centroid;
  const Vec2 first = p.hull[0];
  Vec2 middles;
  for (const WorkedRow& row : p.rows) middles += row.middle / static_cast<double>(p.rows.size());
  return {
      {p.filledIn.centroid, ofHull},
      {p.mean, "the mean of the vertices. The centroid weighs each triangle by its area"},
      {c - first,
       "measured from the first vertex, " + textOf(first) + ", which must be added back"},
      {c - p.given[0],
       "measured from your first point, " + textOf(p.given[0]) + ", which must be added back"},
      {first + middles, "the plain mean of the triangles' centroids. Weigh each by its area"},
      {areaCentroid(p.given, p.given[0]).centroid, ofOutline},
      {p.box.center(), "the middle of the bounding box"},
      {-c, "mirrored through the origin: signed moments were divided by an area without its sign"},
      {{c.x, -c.y}, "right but for y, which points up here"},
      {{c.y, c.x}, "right, with x and y exchanged"},
      {2 * c, "twice too far out: whole cross products were divided by the halved area"},
      {c / 2, "half as far out: halved cross products were divided by twice the area"},
      {3 * c, "three times too far out: a triangle's centroid is the sum of its corners over 3"},
      {p.data.area * c, "the moment, which is still to be divided by the area"},
      {p.rows.back().momentSum,
       "the moment about the first vertex. Divide by the area, and add that vertex"}};
}

Slips inertiaSlips(const Polygon& p) {
  const MassData& d = p.data;
  const double right = d.inertiaCentroid;
  const double shift = d.inertiaFirstVertex - right;
  const auto about = [&](const std::string& name, Vec2 point) {
    return Slip{{inertiaAbout(d, point)},
                "the inertia about " + name + ", " + textOf(point) +
                    ". Subtract m·d² = " + plainNumber(axisTerm(d.mass, point - d.centroid)) +
                    " to move it to the centroid"};
  };
  Slips slips{
      about("the first vertex", p.hull[0]),
      about("the origin", {}),
      {{p.filledIn.inertiaCentroid}, ofHull},
      about("your first point", p.given[0]),
      {{-right}, "negative, so your vertices run clockwise, or y points down"},
      {{right / p.density},
       "right for a density of 1, but this one's is " + plainNumber(p.density)},
      {{right / d.mass},
       "the inertia of each kilogram, which is still to be multiplied by the mass"},
      {{right * d.area},
       "multiplied by the mass, where the integral, which has the area in it, needs only the "
       "density"},
      {{d.inertiaFirstVertex + shift},
       "the inertia about the first vertex with m·d² added. Going to the centroid subtracts it"},
      {{d.inertiaFirstVertex - axisTerm(d.mass, d.centroid)},
       "the inertia about the first vertex, less m·d² for the distance from the origin. Measure d "
       "from that vertex"},
      {{2 * right}, "twice too large: the factor is 1/12 of the cross product, not 1/6"},
      {{right / 2}, "half too small: the triangle's area was used where its cross product belongs"},
      {{1 / right}, "the inverse of the inertia"},
      about("the mean of the vertices", p.mean),
      {{d.mass * dot(p.box.size(), p.box.size()) / 12},
       "the formula for a rectangle, applied to the bounding box"},
      {{std::abs(polygonMass(p.given, p.density).inertiaCentroid)}, ofOutline}};
  constexpr std::size_t mostTried = 16;  // Among many, one would match by chance.
  for (const Vec2 vertex : p.hull.first(std::min(p.hull.size(), mostTried)))
    slips.push_back(about("a vertex", vertex));
  return slips;
}

// The numbers typed, and how far each may be off because of the digits that were left out.
std::pair<Vec2, Vec2> readTyped(std::string_view typed, bool isPoint, const Origin& origin) {
  std::string text(typed);
  std::erase_if(
      text, [](char c) { return std::string_view("()[]{}").find(c) != std::string_view::npos; });
  for (const char separator : std::string_view(isPoint ? ";|\t, " : ";")) {
    const Cells cells = cellsOf(trimmed(text), separator);
    if (cells.size() != (isPoint ? 2U : 1U)) continue;
    const std::optional<double> x = numberIn(cells.front());
    const std::optional<double> y = numberIn(cells.back());
    // A whole number is taken at its word, a short one as rounded, and a long one as perhaps cut
    // off.
    const auto slack = [](const std::string& cell) {
      const Digits digits = digitsOf(cell);
      return digits.decimals == 0
                 ? 0
                 : (digits.figures < 4 ? 0.5 : 1) * std::pow(10.0, -digits.decimals);
    };
    if (x && y) return {{*x, isPoint ? *y : 0}, {slack(cells.front()), slack(cells.back())}};
  }
  throw InputError(
      origin, inQuotes(typed) + (isPoint ? " is not a point such as 1.5, 2" : " is not a number"));
}

}  // namespace

ClaimVerdict checkClaim(Claim claim, std::string_view typed, Vertices given, Vertices hull,
                        double density, const Origin& origin) {
  const bool isPoint = claim == Claim::Centroid;
  const std::pair<Vec2, Vec2> theirs = readTyped(typed, isPoint, origin);
  const auto matches = [&](Vec2 value) {
    const Vec2 miss = value - theirs.first;
    const double rounding = 2e-6 * length(value) + 1e-12;  // Of single precision.
    return std::abs(miss.x) < theirs.second.x + rounding &&
           std::abs(miss.y) < theirs.second.y + rounding;
  };
  const Polygon polygon{given, hull, density};
  const Vec2 right =
      isPoint ? polygon.data.centroid
              : Vec2{claim == Claim::Area ? polygon.data.area : polygon.data.inertiaCentroid};
  const std::string value = isPoint ? textOf(right) : plainNumber(right.x);
  if (matches(right)) return {true, "Right: " + value + "."};
  if (!isPoint && commaIsAmbiguous(trimmed(typed))) {
    const std::string whole = plainNumber(1000 * theirs.first.x);
    if (ClaimVerdict verdict = checkClaim(claim, whole, given, hull, density); verdict.right)
      return verdict;
  }
  // Without dents, a hull differs from the exact one only by what the slop took.
  if (const Hull exact = convexHull(given, 0);
      exact.vertices.size() > hull.size() && convexHull(hull, 0).vertices.size() == hull.size()) {
    if (ClaimVerdict verdict = checkClaim(claim, typed, given, exact.vertices, density);
        verdict.right)
      return {true, verdict.text + " The engine's hull has " + value +
                        ", since its slop leaves out a corner."};
  }
  for (const Slip& slip : (isPoint                ? centroidSlips
                           : claim == Claim::Area ? areaSlips
                                                  : inertiaSlips)(polygon)) {
    if (matches(slip.value))
      return {false, "That is " + slip.words + ". The answer is " + value + "."};
  }
  return {false,
          "The answer is " + value +
              ", and no common slip gives yours. Compare your running sums with the worked table."};
}

}  // namespace impulse
