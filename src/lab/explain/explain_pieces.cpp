// Words and formulas for cutting an outline into pieces, and for adding up their masses.

#include "lab/explain/explain_polygon.h"

namespace impulse {
namespace {

struct PieceExplainer {
  const PolygonStudy& study;

  static std::string name(int point) { return subscripted("P", point); }
  static MathLine turnLine(int point, double turn) {
    return {R"(\text{turn at } P_{#} = #)", {1.0 * point, turn}};
  }

  std::optional<Explanation> operator()(const auto& /*other*/) const { return std::nullopt; }

  std::optional<Explanation> operator()(const CornersFound& e) const {
    const std::size_t skipped = study.points.size() - e.ring.size();
    return {
        {"Corners",
         say("The outline has {} corners{}, which run {}.",
             {e.ring.size(),
              skipped == 0 ? ""
                           : say(", without {} in line or repeated", {counted(skipped, "point")}),
              e.reversed ? "clockwise, so they are taken in reverse" : "counter-clockwise"}),
         {{R"(\text{signed area} = \area{#}\,\text{m}^2)",
           {e.reversed ? -study.mass.area : study.mass.area}}}}};
  }

  std::optional<Explanation> operator()(const TurnMeasured& e) const {
    return {
        {e.turn < 0 ? "A dent" : "A convex corner",
         say(e.turn < 0
                 ? "At {} the cross product is {}: the outline turns right, so this is a dent."
                 : "At {} the cross product is {}: the outline turns left, as a convex one does.",
             {name(e.corner.point), e.turn}),
         {{R"(\text{turn} = \first{e_\text{in}} \times \second{e_\text{out}})"},
          {R"(= (\first{#},\ \first{#}) \times (\second{#},\ \second{#}))",
           {e.in.x, e.in.y, e.out.x, e.out.y}},
          {e.turn < 0 ? R"(= \error{#} < 0)" : "= # > 0", {e.turn}}}}};
  }

  std::optional<Explanation> operator()(const EarTested& e) const {
    const auto [a, b, c] = e.corner;
    Explanation words{"Ear test", "", {turnLine(b, e.turn)}};
    if (!e.turnsLeft) {
      words.caption = say("{} is no ear: its turn is {}, and an ear's is to the left, above 0.",
                          {name(b), e.turn});
    } else if (e.intruder != none) {
      words.caption = say(
          "{} turns left, but is no ear: {} is in its triangle, in the way of a cut from {} to {}.",
          {name(b), name(e.intruder), name(a), name(c)});
      words.math.push_back({R"(\error{P_{#}} \text{ is in the triangle})", {1.0 * e.intruder}});
    } else {
      words.caption =
          say("{} is an ear: its turn is {}, to the left, and no other corner is in its triangle.",
              {name(b), e.turn});
      words.math.push_back({R"(\text{the triangle is empty})"});
    }
    return words;
  }

  std::optional<Explanation> operator()(const EarClipped& e) const {
    const auto [a, b, c] = e.corner;
    if (e.left == 0) {
      const double corners = static_cast<double>(study.hull.vertices.size());
      return {{"The last triangle",
               say("{}, {} and {} are all that is left, so {} corners have given {}.",
                   {name(a), name(b), name(c), corners,
                    counted(study.hull.vertices.size() - 2, "triangle")}),
               {{R"(\text{triangles} = n - 2 = # - 2 = #)", {corners, corners - 2}}}}};
    }
    return {{"Clip an ear",
             say("Of the ears, {} has the shortest cut, {} m from {} to {}; it comes off, and {} "
                 "corners remain.",
                 {name(b), e.cut, name(a), name(c), e.left}),
             {{R"(\lvert P_{#} - P_{#} \rvert = #\,\text{m})", {1.0 * c, 1.0 * a, e.cut}}}}};
  }

  std::optional<Explanation> operator()(const JoinTested& e) const {
    const std::string first = name(e.first.point), second = name(e.second.point);
    const bool stays = e.firstIsDent || e.secondIsDent;
    return {{stays ? "A join stays" : "Two pieces merge",
             stays ? say("Without the join from {} to {}, the turn at {} would be {}, a dent, so "
                         "the join stays.",
                         {first, second, e.firstIsDent ? first : second,
                          e.firstIsDent ? e.firstTurn : e.secondTurn})
                   : say("Without the join from {} to {}, its ends turn by {} and {}; neither is a "
                         "dent, so it goes.",
                         {first, second, e.firstTurn, e.secondTurn}),
             {turnLine(e.first.point, e.firstTurn),
              turnLine(e.second.point, e.secondTurn),
              {R"(\text{merge} \iff \text{both} \ge 0)"}}}};
  }

  std::optional<Explanation> operator()(const PieceHalved& e) const {
    return {{"Halve a piece",
             say("This piece has {} corners, and a shape can have {}, so it is cut from {} to {}.",
                 {e.corners, maxShapeVertices, name(e.from), name(e.to)}),
             {{"# > #", {1.0 * e.corners, 1.0 * maxShapeVertices}}}}};
  }

  std::optional<Explanation> operator()(const PiecesDone& e) const {
    return {{"Convex pieces",
             say("The outline has {}, and ends up as {}.",
                 {counted(e.dents, "dent"), counted(e.pieces, "convex piece")}),
             {{R"(2r + 1 = 2 \cdot \error{#} + 1 = #)", {1.0 * e.dents, 2.0 * e.dents + 1}}}}};
  }

  std::optional<Explanation> operator()(const PartWeighed& e) const {
    return {{"Weigh a piece",
             say("Piece {} has {} m², so it counts as {} kg at its own centroid, {}.",
                 {e.part + 1, e.area, e.mass, e.centroid}),
             {{R"(m_i = \rho\,\area{A_i} = # \cdot \area{#} = #\,\text{kg})",
               {study.input.density, e.area, e.mass}},
              {R"(\textstyle\sum m_i = #\,\text{kg})", {e.massSum}},
              {R"(\textstyle\sum m_i\,c_i = (#,\ #))", {e.momentSum.x, e.momentSum.y}}}}};
  }

  std::optional<Explanation> operator()(const CenterFound& e) const {
    return {{"Center of mass",
             say("Together the pieces have {} kg, and balance at {}.", {e.mass, e.center}),
             {{R"(\mass{c} = \textstyle\sum m_i\,c_i \,/\, \sum m_i)"},
              {R"(= (#,\ #) \,/\, #)", {e.moment.x, e.moment.y, e.mass}},
              {R"(= (\mass{#},\ \mass{#}))", {e.center.x, e.center.y}}}}};
  }

  std::optional<Explanation> operator()(const PartShifted& e) const {
    const double d = length(e.centroid - e.center);
    return {{"Shift a piece",
             say("Piece {} is {} m from the center of mass, which raises its inertia from {} to {} "
                 "kg·m².",
                 {e.part + 1, d, e.own, e.shifted}),
             {{R"(\mass{I_i} + m_i\,\error{d_i}^2)"},
              {R"(= \mass{#} + # \cdot \error{#}^2 = #)", {e.own, e.mass, d, e.shifted}},
              {R"(\text{sum so far} = \mass{#}\,\text{kg}\,\text{m}^2)", {e.sum}}}}};
  }
};

}  // namespace

std::optional<Explanation> explainPieceEvent(const StudyMoment& moment) {
  return std::visit(PieceExplainer{moment.study}, moment.event()->detail);
}

}  // namespace impulse
