// The words for two shapes, their Minkowski difference, GJK and EPA.

#include "lab/explain/explain_polygon.h"

namespace impulse {
namespace {

// So that shapes which were dragged together on a grid are said to touch.
double withoutRounding(double meters) {
  return std::abs(meters) < 1e-12 ? 0 : meters;
}

std::string howTheyLie(double distance) {
  if (withoutRounding(distance) == 0) return "just touch";
  return distance > 0 ? say("are {} m apart", {distance}) : say("overlap by {} m", {-distance});
}

std::vector<MathLine> supportMath(const SupportPoint& p) {
  return {
      {R"(\area{w} = \second{b} - \first{a})"},
      {R"(= (\second{#},\ \second{#}) - (\first{#},\ \first{#}))", {p.b.x, p.b.y, p.a.x, p.a.y}},
      {R"(= (\area{#},\ \area{#}))", {p.w.x, p.w.y}}};
}

std::vector<MathLine> searchMath(const SupportPoint& p, const DistanceBounds& bounds) {
  return {{R"(\mass{d} = (\mass{#},\ \mass{#}))", {p.direction.x, p.direction.y}},
          {R"(\area{w} = \second{b} - \first{a} = (\area{#},\ \area{#}))", {p.w.x, p.w.y}},
          {R"(s \ge -\mass{d} \cdot \area{w} = \velocity{#}\,\text{m})",
           {withoutRounding(bounds.lower)}}};
}

std::vector<MathLine> resultMath(const ShapeDistance& found) {
  return {{R"(\normal{n} = (\normal{#},\ \normal{#}))", {found.normal.x, found.normal.y}},
          {R"(s = \normal{n} \cdot (\second{p_B} - \first{p_A}) = \soft{#}\,\text{m})",
           {withoutRounding(found.distance)}}};
}

struct PairExplainer {
  const PairStudy& pair;

  // The search knows a circle only by its center.
  bool isRound() const { return pair.b().kind == ShapeKind::Circle; }
  const char* distance() const { return isRound() ? "the distance to the center" : "the distance"; }
  const char* depth() const { return isRound() ? "the center's depth" : "the depth"; }

  // Only GJK's and EPA's events occur here.
  Explanation operator()(const auto& /*other*/) const { return {}; }

  Explanation operator()(const SimplexStarted& e) const {
    return {"A first point",
            say("Any direction will do for a start. Straight down, the farthest point of B − A is "
                "w = {}.",
                {e.point.w}),
            supportMath(e.point)};
  }

  Explanation operator()(const SimplexMeasured& e) const {
    const Vec2 v = e.nearest.pointB - e.nearest.pointA;
    const double upper = withoutRounding(e.nearest.distance);
    return {"Nearest point",
            say("{} v = {}, so {} is at most {} m.",
                {e.simplex.size() == 1 ? "The simplex is the one point"
                                       : "The segment comes nearest to the origin at",
                 v, distance(), upper}),
            {{R"(\soft{v} = (\soft{#},\ \soft{#}))", {v.x, v.y}},
             {R"(s \le \lvert \soft{v} \rvert = \soft{#}\,\text{m})", {upper}}}};
  }

  Explanation operator()(const SupportFound& e) const {
    const double lower = withoutRounding(e.bounds.lower);
    return {"Search toward the origin",
            e.last ? say("Along d, nothing is farther than v already is. The bounds meet at {} m, "
                         "and GJK stops.",
                         {lower})
            : lower >= 0 ? say("Along d, B − A ends at w = {}, so {} is at least {} m.",
                               {e.point.w, distance(), lower})
                         : say("Along d, B − A reaches {} m past the origin, to w = {}, so the "
                               "shapes may overlap.",
                               {-lower, e.point.w}),
            searchMath(e.point, e.bounds)};
  }

  Explanation operator()(const SimplexReduced& e) const {
    std::vector<MathLine> corners;
    corners.reserve(e.kept.size());
    for (const SupportPoint& p : e.kept)
      corners.push_back(
          {say(R"(\bias{w_{{}}} = (\bias{#},\ \bias{#}))", {corners.size()}), {p.w.x, p.w.y}});
    if (e.kept.size() == 3)
      return {"The origin is caught",
              say("With w = {}, the triangle holds the origin. So does B − A, and EPA takes over.",
                  {e.point.w}),
              corners};
    const std::size_t dropped = e.before.size() + 1 - e.kept.size();
    return {"A new simplex",
            dropped == 0
                ? say("w = {} joins the simplex, which is now a segment.", {e.point.w})
                : say("w = {} joins. {} is nearest to the origin, so {} dropped.",
                      {e.point.w, e.kept.size() == 1 ? "It alone" : "One side of the triangle",
                       dropped == 1 ? "one old corner is" : "both old corners are"}),
            corners};
  }

  Explanation operator()(const PolytopeMeasured& e) const {
    const double least = withoutRounding(-e.nearest.distance);
    return {"Nearest edge",
            say("The polytope's nearest edge is {} m from the origin, so {} is at least that.",
                {least, depth()}),
            {{R"(s \le -\lvert \soft{v} \rvert = \soft{#}\,\text{m})", {0 - least}}}};
  }

  Explanation operator()(const EdgeSearched& e) const {
    const double most = withoutRounding(-e.bounds.lower);
    return {"Search through the edge",
            e.last
                ? say("Nothing lies beyond this edge, so it is an edge of B − A, and {} is {} m.",
                      {depth(), most})
                : say("B − A goes on for {} m beyond the edge, to w, so {} is at most {} m.",
                      {e.bounds.upper - e.bounds.lower, depth(), most}),
            searchMath(e.point, e.bounds)};
  }

  Explanation operator()(const PolytopeExpanded& e) const {
    return {"Expand",
            say("w = {} becomes a corner of the polytope, and two edges replace the old one.",
                {e.point.w}),
            supportMath(e.point)};
  }

  Explanation operator()(const CoresMeasured& e) const {
    const ShapeDistance& found = e.result;
    if (isRound())
      return {"To the center",
              say("The circle's center is {} m {} A.", {std::abs(withoutRounding(found.distance)),
                                                        found.distance < 0 ? "inside" : "from"}),
              resultMath(found)};
    return {"The answer",
            say("The shapes {}, from {} on A to {} on B.",
                {howTheyLie(found.distance), found.pointA, found.pointB}),
            resultMath(found)};
  }

  Explanation operator()(const RadiiSubtracted& e) const {
    return {"Less the radius",
            say("The circle reaches {} m from its center, so the shapes {}.",
                {e.radiusB, howTheyLie(e.result.distance)}),
            {{R"(s = s_\text{center} - R)"},
             {R"(= # - # = \soft{#}\,\text{m})",
              {e.cores.distance, e.radiusB, withoutRounding(e.result.distance)}}}};
  }
};

}  // namespace

Explanation explainPair(const StudyMoment& moment, const ViewState& view) {
  const PairStudy& pair = *moment.study.pair;
  if (moment.event() != nullptr) return std::visit(PairExplainer{pair}, moment.event()->detail);
  if (!moment.study.events.empty())
    return {
        "Ready",
        "GJK knows nothing of B − A yet. Press → for the first step, or Space to play them all."};
  if (const std::optional<SupportPoint> p = moment.study.probedSupport())
    return {"Support points",
            say("B is farthest along d at b, and A against it at a. So B − A is farthest along d "
                "at w = {}.",
                {p->w}),
            supportMath(*p)};
  const double distance = withoutRounding(pair.result.distance);
  if (!view.shows(Overlay::Difference))
    return {"Two shapes", say("A and B {}.", {howTheyLie(distance)}), resultMath(pair.result)};
  return {"Minkowski difference",
          say("A and B {}, and the origin is {} B − A.",
              {howTheyLie(distance),
               distance == 0
                   ? std::string("on the outline of")
                   : say("{} m {}", {std::abs(distance), distance > 0 ? "outside" : "inside"})}),
          resultMath(pair.result)};
}

}  // namespace impulse
