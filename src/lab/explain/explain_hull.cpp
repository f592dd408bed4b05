#include <algorithm>

#include "formats/text/words.h"
#include "lab/explain/explain_polygon.h"

namespace impulse {
namespace {

std::string point(int index) {
  return subscripted("P", index);
}

std::string route(const Indices& ring) {
  constexpr std::size_t mostNamed = 10;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(ring.size(), mostNamed); ++i)
    names.push_back(point(ring[i]));
  return joined(names, " → ") + (ring.size() > mostNamed ? " → …" : "");
}

struct HullExplainer {
  const PolygonStudy& study;

  std::optional<Explanation> operator()(const auto& /*other*/) const { return std::nullopt; }

  std::optional<Explanation> operator()(const PointWelded& e) const {
    return {{"Weld",
             say("{} is only {} m from {}, closer than {} m, so it is dropped.",
                 {point(e.point), e.distance, point(e.onto), e.radius}),
             {{R"(\lvert P_i - P_j \rvert < 4 \cdot \text{slop})"},
              {R"(\error{#} < 4 \cdot # = #)", {e.distance, study.input.slop, e.radius}}}}};
  }

  std::optional<Explanation> operator()(const WeldingDone& e) const {
    return {{"Welding done",
             say("{} of {} points are kept, and no two of them are within {} m of each other.",
                 {e.kept, study.points.size(), e.radius}),
             {{R"(\text{weld radius} = 4 \cdot \text{slop} = #\,\text{m})", {e.radius}}}}};
  }

  std::optional<Explanation> operator()(const FirstExtreme& e) const {
    return {{"First extreme",
             say("{} is {} m from the center of the bounding box, the farthest, so it must be on "
                 "the hull.",
                 {point(e.point), e.distance}),
             {{R"(\text{center} = (#,\ #))", {e.box.center().x, e.box.center().y}},
              {R"(\lvert a - \text{center} \rvert = \error{#}\,\text{m})", {e.distance}}}}};
  }

  std::optional<Explanation> operator()(const SecondExtreme& e) const {
    return {{"Second extreme",
             say("{} is {} m from {}, the farthest, so it is on the hull too.",
                 {point(e.point), e.distance, point(e.first)}),
             {{R"(\lvert b - a \rvert = \error{#}\,\text{m})", {e.distance}}}}};
  }

  std::optional<Explanation> operator()(const PointsSplit& e) const {
    return {
        {"Split",
         say("The line {} has {} on its right and {} on its left; any within {} m of it are "
             "dropped.",
             {route({e.from, e.to}), counted(e.right.size(), "point"), e.left.size(), e.tolerance}),
         {{R"(d = \frac{(p - a) \times (b - a)}{\lvert b - a \rvert})"},
          {R"(\first{\text{right}}: d > # \qquad \second{\text{left}}: d < #)",
           {e.tolerance, -e.tolerance}}}}};
  }

  std::optional<Explanation> operator()(const FarthestFound& e) const {
    const Vec2 toPoint = study.points[e.point] - study.points[e.from];
    const Vec2 along = study.points[e.to] - study.points[e.from];
    return {{"Farthest point",
             say("{} is {} m outside the edge {}, the farthest, so it joins the hull.",
                 {point(e.point), e.distance, route({e.from, e.to})}),
             {{R"(\error{d} = \frac{(c - a) \times (b - a)}{\lvert b - a \rvert})"},
              {R"(= \big((#,\ #) \times (#,\ #)\big) \,/\, #)",
               {toPoint.x, toPoint.y, along.x, along.y, length(along)}},
              {R"(= \error{#}\,\text{m})", {e.distance}}}}};
  }

  std::optional<Explanation> operator()(const Recursed& e) const {
    const auto beyond = [&](const Indices& side) {
      return side.size() - std::count(side.begin(), side.end(), e.apex);
    };
    const std::size_t left = beyond(e.beyondFirst) + beyond(e.beyondSecond);
    const std::size_t enclosed = e.candidates.size() - std::min(left + 1, e.candidates.size());
    return {
        {"Recurse",
         say("The triangle {} swallows {}, and leaves {} outside its two new edges.",
             {route({e.from, e.apex, e.to}), counted(enclosed, "point"), left}),
         {{R"(\first{\text{beyond } a \to c}: #)", {static_cast<double>(beyond(e.beyondFirst))}},
          {R"(\second{\text{beyond } c \to b}: #)", {static_cast<double>(beyond(e.beyondSecond))}},
          {R"(\text{enclosed}: #)", {static_cast<double>(enclosed)}}}}};
  }

  std::optional<Explanation> operator()(const EdgeClosed& e) const {
    const std::string caption =
        e.tooClose.empty()
            ? say("No candidate lies outside {}, so this edge is finished.",
                  {route({e.from, e.to})})
            : say("Nothing sticks out of {} by more than {} m, so the edge is finished and {} "
                  "dropped.",
                  {route({e.from, e.to}), e.tolerance, counted(e.tooClose.size(), "point")});
    return {{"Edge finished",
             caption,
             {{R"(\max \error{d} \le 2 \cdot \text{slop} = #\,\text{m})", {e.tolerance}}}}};
  }

  std::optional<Explanation> operator()(const ChainsStitched& e) const {
    return {
        {"Stitch",
         say("Out along the right chain and back along the left gives {}.", {route(e.ring)}),
         {{R"(\text{ring} = a,\ \first{\text{right chain}},\ b,\ \second{\text{left chain}})"}}}};
  }

  std::optional<Explanation> operator()(const VertexMerged& e) const {
    return {{"Merge",
             say("{} stands only {} m off the line {}, within {} m, so it is removed.",
                 {point(e.point), e.distance, route({e.previous, e.next}), e.tolerance}),
             {{R"(\error{d} \le 2 \cdot \text{slop})"},
              {R"(\error{#} \le #)", {e.distance, e.tolerance}}}}};
  }

  std::optional<Explanation> operator()(const HullDone& e) const {
    return {{"The hull",
             say("{} of the {} points remain, counter-clockwise from the leftmost: {}.",
                 {e.ring.size(), study.points.size(), route(e.ring)}),
             {{R"(\area{A} = \area{#}\,\text{m}^2)", {study.mass.area}}}}};
  }
};

}  // namespace

std::optional<Explanation> explainHullEvent(const StudyMoment& moment) {
  return std::visit(HullExplainer{moment.study}, moment.event()->detail);
}

}  // namespace impulse
