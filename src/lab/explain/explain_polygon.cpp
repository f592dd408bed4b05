#include "lab/explain/explain_polygon.h"

#include "formats/points/hull_messages.h"
#include "formats/points/outline_messages.h"
#include "playback/strip.h"

namespace impulse {
namespace {

struct PolygonExplainer {
  const PolygonStudy& study;
  int number;  // Of the edge or triangle, from 1.

  static std::string vertex(int index) { return subscripted("v", index); }
  std::string endOf(const Edge& edge) const {
    return vertex((edge.index + 1) % static_cast<int>(study.hull.vertices.size()));
  }

  // The hull's events are explained elsewhere.
  Explanation operator()(const auto& /*other*/) const { return {}; }

  Explanation operator()(const EdgeTaken& e) const {
    return {"Edge",
            say("Edge {} runs from {} to {}, so its vector is e = {}.",
                {e.edge.index, vertex(e.edge.index), endOf(e.edge), e.along}),
            {{R"(\first{e} = v_{i+1} - v_i)"},
             {R"(= (#,\ #) - (#,\ #))", {e.edge.to.x, e.edge.to.y, e.edge.from.x, e.edge.from.y}},
             {R"(= (\first{#},\ \first{#}))", {e.along.x, e.along.y}}}};
  }

  Explanation operator()(const EdgeTurned& e) const {
    return {
        "Perpendicular",
        say("A quarter turn clockwise takes {} to {}: swap the two numbers and negate the new y.",
            {e.along, e.outward}),
        {{R"(\second{e^\perp} = (\first{e_y},\ {-\first{e_x}}))"},
         {R"(= (\second{#},\ \second{#}))", {e.outward.x, e.outward.y}}}};
  }

  Explanation operator()(const NormalFound& e) const {
    return {
        "Normalize",
        say("Dividing by its length, {} m, leaves the unit normal n = {}.", {e.length, e.normal}),
        {{R"(\normal{n} = \second{e^\perp} / \lvert \second{e^\perp} \rvert)"},
         {R"(= (\second{#},\ \second{#}) \,/\, #)", {e.outward.x, e.outward.y, e.length}},
         {R"(= (\normal{#},\ \normal{#}))", {e.normal.x, e.normal.y}}}};
  }

  Explanation operator()(const EdgeTested& e) const {
    return {"Distance to an edge",
            say("The point q is {} m {} the line of edge {}.",
                {std::abs(e.distance), e.distance > 0 ? "in front of" : "behind", e.edge.index}),
            {{R"(\error{d_i} = \normal{n_i} \cdot (q - v_i))"},
             {R"(= (\normal{#},\ \normal{#}) \cdot (#,\ #))",
              {e.normal.x, e.normal.y, e.offset.x, e.offset.y}},
             {R"(= \error{#}\,\text{m})", {e.distance}}}};
  }

  Explanation operator()(const SideDecided& e) const {
    const bool inside = e.largest <= 0;
    return {inside ? "Inside" : "Outside",
            say(inside ? "The largest distance is {} m: q is behind every edge, so it is inside."
                       : "The largest distance is {} m: q is in front of an edge, so it is "
                         "outside.",
                {e.largest}),
            {{R"(\text{inside} \iff \max_i \error{d_i} \le 0)"},
             {R"(\max_i \error{d_i} = \error{#}\,\text{m})", {e.largest}}}};
  }

  static std::vector<MathLine> corners(const Aabb& box) {
    return {{R"(\text{lower} = (#,\ #))", {box.lower.x, box.lower.y}},
            {R"(\text{upper} = (#,\ #))", {box.upper.x, box.upper.y}}};
  }

  Explanation operator()(const BoundsGrown& e) const {
    const bool same = e.before.lower == e.after.lower && e.before.upper == e.after.upper;
    const char* pattern = e.vertex == 0 ? "The box starts as the single point {}, from {} to {}."
                          : same        ? "{} is already inside, so the box stays {} to {}."
                                        : "{} stretches the box, which now runs from {} to {}.";
    return {"Bounding box", say(pattern, {vertex(e.vertex), e.after.lower, e.after.upper}),
            corners(e.after)};
  }

  Explanation operator()(const SkinAdded& e) const {
    return {"Skin",
            say("A skin of {} m on every side makes the box {} m wide and {} m high.",
                {e.skin, e.after.size().x, e.after.size().y}),
            corners(e.after)};
  }

  Explanation operator()(const TriangleTaken& e) const {
    const auto [s, e1, e2] = e.triangle;
    return {"Fan triangle",
            say("Triangle {} joins the fan point s to one edge, with sides e₁ = {} and e₂ = {}.",
                {number, e1, e2}),
            {{R"(\first{e_1} = v_i - s = (\first{#},\ \first{#}))", {e1.x, e1.y}},
             {R"(\second{e_2} = v_{i+1} - s = (\second{#},\ \second{#}))", {e2.x, e2.y}}}};
  }

  Explanation operator()(const AreaFound& e) const {
    const auto [s, e1, e2] = e.triangle;
    return {
        "Signed area",
        say(e.area < 0 ? "e₁ turns clockwise to reach e₂, so triangle {} counts as negative: {} m²."
                       : "e₁ turns counter-clockwise to reach e₂, so triangle {} counts as "
                         "positive: {} m².",
            {number, e.area}),
        {{R"(\area{a} = \tfrac12\, \first{e_1} \times \second{e_2})"},
         {R"(= \tfrac12 (\first{#} \cdot \second{#} - \first{#} \cdot \second{#}))",
          {e1.x, e2.y, e1.y, e2.x}},
         {R"(= \area{#}\,\text{m}^2)", {e.area}}}};
  }

  Explanation operator()(const MiddleFound& e) const {
    const auto [s, e1, e2] = e.triangle;
    return {
        "The triangle's centroid",
        say("Triangle {} balances at the mean of its corners, g = {} from s.", {number, e.middle}),
        {{R"(\mass{g} = (\first{e_1} + \second{e_2}) / 3)"},
         {R"(= \big((\first{#},\ \first{#}) + (\second{#},\ \second{#})\big) / 3)",
          {e1.x, e1.y, e2.x, e2.y}},
         {R"(= (\mass{#},\ \mass{#}))", {e.middle.x, e.middle.y}}}};
  }

  Explanation operator()(const MomentAdded& e) const {
    return {
        "Running sum",
        say("Triangle {} is added with weight {}: the area is now {} m² and the moment {}.",
            {number, e.area, e.areaAfter, e.momentAfter}),
        {{R"(\textstyle\sum \area{a} = # + \area{#} = #)", {e.areaBefore, e.area, e.areaAfter}},
         {R"(\textstyle\sum \area{a}\,\mass{g} = (#,\ #) + \area{#} \cdot (\mass{#},\ \mass{#}))",
          {e.momentBefore.x, e.momentBefore.y, e.area, e.middle.x, e.middle.y}},
         {R"(= (#,\ #))", {e.momentAfter.x, e.momentAfter.y}}}};
  }

  Explanation operator()(const CentroidFound& e) const {
    return {
        "Divide",
        say("The moment divided by the area of {} m², added to s, puts the centroid at {}.",
            {e.area, e.centroid}),
        {{R"(\mass{c} = s + \frac{\sum \area{a}\,\mass{g}}{\sum \area{a}})"},
         {R"(= (#,\ #) + (#,\ #) \,/\, \area{#})", {e.s.x, e.s.y, e.moment.x, e.moment.y, e.area}},
         {R"(= (\mass{#},\ \mass{#}))", {e.centroid.x, e.centroid.y}}}};
  }

  Explanation operator()(const TriangleMapped& e) const {
    const auto [s, e1, e2] = e.triangle;
    return {"The (u, v) map",
            say("Going u along e₁ = {} and v along e₂ = {} reaches every point of triangle {}.",
                {e1, e2, number}),
            {{R"((x,\ y) = u\,\first{e_1} + v\,\second{e_2})"},
             {R"(x = \first{#}\,u + \second{#}\,v)", {e1.x, e2.x}},
             {R"(y = \first{#}\,u + \second{#}\,v)", {e1.y, e2.y}}}};
  }

  Explanation operator()(const StretchFound& e) const {
    const auto [s, e1, e2] = e.triangle;
    return {"The Jacobian D",
            say("Every cell of the (u, v) grid lands on a patch D = {} times its size.",
                {e.determinant}),
            {{R"(\area{D} = \first{e_1} \times \second{e_2})"},
             {R"(= \first{#} \cdot \second{#} - \first{#} \cdot \second{#} = \area{#})",
              {e1.x, e2.y, e1.y, e2.x, e.determinant}},
             {R"(dA = \area{D}\,du\,dv)"}}};
  }

  Explanation integral(const std::string& axis, const char* where, double a, double b,
                       double determinant, double value) const {
    return {
        say("The integral of {}²", {axis}),
        say("The farther {} s, the more a patch counts: over triangle {}, {}² sums to {} m⁴.",
            {where, number, axis, value}),
        {{say(
             R"(\int {}^2\,dA = \frac{\area{D}}{12}\,(\first{{}_1}^2 + \first{{}_1}\second{{}_2} + \second{{}_2}^2))",
             {axis, axis, axis, axis, axis})},
         {R"(= (\area{#} / 12)\,(\first{#}^2 + \first{#} \cdot \second{#} + \second{#}^2))",
          {determinant, a, a, b, b}},
         {R"(= \mass{#}\,\text{m}^4)", {value}}}};
  }

  Explanation operator()(const XIntegrated& e) const {
    return integral("x", "left or right of", e.triangle.e1.x, e.triangle.e2.x, e.determinant,
                    e.integral);
  }

  Explanation operator()(const YIntegrated& e) const {
    return integral("y", "above or below", e.triangle.e1.y, e.triangle.e2.y, e.determinant,
                    e.integral);
  }

  Explanation operator()(const InertiaAdded& e) const {
    return {
        "Sum",
        say("Since r² = x² + y², triangle {} adds {} and {}, and the sum reaches {} m⁴.",
            {number, e.integralX, e.integralY, e.after}),
        {{R"(\int r^2\,dA \mathrel{{+}{=}} \int x^2\,dA + \int y^2\,dA)"},
         {R"(# + # + # = \mass{#}\,\text{m}^4)", {e.before, e.integralX, e.integralY, e.after}}}};
  }

  Explanation operator()(const AboutFirstVertex& e) const {
    return {"About vertex 0",
            say("The fan measured r from s, so {} kg·m² is the inertia about that corner.",
                {e.inertia}),
            {{R"(\mass{I_s} = \rho \int r^2\,dA)"},
             {R"(= # \cdot # = \mass{#}\,\text{kg}\,\text{m}^2)",
              {e.density, e.fanIntegral, e.inertia}}}};
  }

  Explanation operator()(const AboutCentroid& e) const {
    return {"About the centroid",
            say("Moving the axis {} m to the centroid lowers the inertia from {} to {} kg·m².",
                {e.distance, e.before, e.after}),
            {{R"(\mass{I_c} = \mass{I_s} - m\,\lvert c - s \rvert^2)"},
             {R"(= # - # \cdot \error{#}^2)", {e.before, e.mass, e.distance}},
             {R"(= \mass{#}\,\text{kg}\,\text{m}^2)", {e.after}}}};
  }

  Explanation operator()(const AboutOrigin& e) const {
    return {"About the origin",
            say("Moving the axis {} m on to the origin raises the inertia from {} to {} kg·m².",
                {e.distance, e.before, e.after}),
            {{R"(\mass{I_o} = \mass{I_c} + m\,\lvert c \rvert^2)"},
             {R"(= # + # \cdot \error{#}^2)", {e.before, e.mass, e.distance}},
             {R"(= \mass{#}\,\text{kg}\,\text{m}^2)", {e.after}}}};
  }
};

Explanation explainStrip(const Strip& strip, bool swept) {
  if (!swept) {
    return {"One strip",
            say("At v = {}, the strip runs from u = 0 to u = {}.", {strip.v, strip.length()}),
            {{R"(0 \le u \le 1 - v = #)", {strip.length()}}}};
  }
  const auto [uu, uv, vv] = strip.swept();
  return {"The strips so far",
          say("From v = 0 to v = {}, the strips' u² adds up to {}.", {strip.v, uu}),
          {{R"(\textstyle\iint u^2\,du\,dv = \first{#})", {uu}},
           {R"(\textstyle\iint 2uv\,du\,dv = \area{#})", {uv}},
           {R"(\textstyle\iint v^2\,du\,dv = \second{#})", {vv}}}};
}

// With no event under the cursor, the caption follows the overlay that is on show.
Explanation explainAtRest(const PolygonActivity& polygon, const ViewState& view) {
  const auto value = [&](const char* name) { return polygon.value(name); };
  const PolygonStudy& study = polygon.study();
  if (polygon.lastPosition() > 0) {
    return {
        "Ready",
        say("{}, and nothing computed yet. Press → for the first step, or Space to play them all.",
            {counted(study.points.size(), "point")})};
  }
  if (const std::optional<Strip> strip = stripOf(study))
    return explainStrip(*strip, view.shows(Overlay::Swept));
  if (view.shows(Overlay::Samples)) {
    return {
        "A sampled sum",
        say("A grid of {} cells a side gives {} kg·m², where the exact inertia is {}.",
            {study.input.samples, value("polygon.inertia_sampled"), study.mass.inertiaCentroid}),
        {{R"(\impulse{\textstyle\sum m\,r^2} = \impulse{#})", {value("polygon.inertia_sampled")}},
         {R"(\mass{I_c} = \mass{#})", {study.mass.inertiaCentroid}}}};
  }
  if (view.shows(Overlay::Pin) && study.input.probe) {
    return {"On a pin",
            say("The pin is at {}, and the arrow shows which side drops.", {*study.input.probe})};
  }
  if (study.input.probe) {
    return {"About the axis",
            say("An axis {} m from the centroid has an inertia of {} kg·m².",
                {value("probe.offset"), value("probe.inertia")}),
            {{R"(\mass{I} = \mass{I_c} + m\,\error{d}^2)"},
             {R"(= # + # \cdot \error{#}^2)",
              {study.mass.inertiaCentroid, study.mass.mass, value("probe.offset")}},
             {R"(= \mass{#}\,\text{kg}\,\text{m}^2)", {value("probe.inertia")}}}};
  }
  if (view.shows(Overlay::Heat)) {
    return {"Heat map of r²",
            say("Stronger color is farther from the centroid. The area is {} m² and the inertia {} "
                "kg·m².",
                {study.mass.area, study.mass.inertiaCentroid}),
            {{R"(\mass{I_c} = \rho \int r^2\,dA = \mass{#})", {study.mass.inertiaCentroid}}}};
  }
  if (view.shows(Overlay::Box)) {
    return {"Bounding box",
            say("The box is {} m by {} m, or {} m², around a shape of {} m².",
                {value("box.width"), value("box.height"), value("box.area"), study.mass.area})};
  }
  if (view.shows(Overlay::Centroid)) {
    return {"Centroid", say("The shape has an area of {} m² and balances at {}.",
                            {study.mass.area, study.mass.centroid})};
  }
  return {"The shape",
          say("{} vertices run {} around a signed area of {} m².",
              {study.hull.vertices.size(), study.mass.area < 0 ? "clockwise" : "counter-clockwise",
               study.mass.area})};
}

std::vector<const char*> quantitiesOf(Topic topic) {
  switch (topic) {
    case Topic::Hull: return {"polygon.points", "hull.candidates", "hull.area"};
    case Topic::Inside: return {"probe.x", "probe.y", "probe.separation"};
    case Topic::Pieces: return {"polygon.area", "outline.parts"};
    case Topic::Bounds: return {"box.width", "box.height", "box.area"};
    case Topic::Pair: return {"pair.distance"};
    case Topic::Distance: return {"pair.upper", "pair.lower"};
    case Topic::Centroid: return {"polygon.area", "polygon.cx", "polygon.cy"};
    case Topic::Inertia: return {"polygon.mass", "polygon.inertia_vertex"};
    case Topic::Axis:
      return {"polygon.mass", "polygon.inertia_vertex", "polygon.inertia",
              "polygon.inertia_origin"};
    case Topic::Shape:
    case Topic::Normals: break;
  }
  return {"polygon.vertices", "polygon.area"};
}

}  // namespace

Explanation explainPolygon(const PolygonActivity& polygon, const ViewState& view) {
  const StudyMoment moment = polygon.moment();
  const PolygonStudy& study = moment.study;
  Explanation explanation;
  if (study.pieces.failure != OutlineFailure::None) {
    explanation = {"No outline", "There are no pieces, since " +
                                     explainFailure(study.pieces, study.points) + "."};
    explanation.trouble = true;
  } else if (!study.valid()) {
    explanation = {
        "No polygon",
        "There is no hull: " +
            explainFailure(study.hull.failure, study.input.slop, "spread the points out") + "."};
    explanation.trouble = true;
  } else if (study.pair) {
    explanation = explainPair(moment, view);
  } else if (moment.event() == nullptr) {
    explanation = explainAtRest(polygon, view);
  } else if (const std::optional<Explanation> ofHull = explainHullEvent(moment)) {
    explanation = *ofHull;
  } else if (const std::optional<Explanation> ofPieces = explainPieceEvent(moment)) {
    explanation = *ofPieces;
  } else {
    explanation = std::visit(PolygonExplainer{study, moment.event()->place.iteration},
                             moment.event()->detail);
  }
  for (const char* name : quantitiesOf(study.input.topic)) {
    const PolygonQuantity& quantity = *findPolygonQuantity(name);
    // A bound has no value until the search has come to it.
    if (study.pair && std::isnan(quantity.valueAt(moment))) continue;
    explanation.readings.push_back(
        {std::string(quantity.label),
         say("{} {}", {quantity.valueAt(moment), std::string(quantity.unit)}),
         std::string(quantity.color)});
  }
  return explanation;
}

}  // namespace impulse
