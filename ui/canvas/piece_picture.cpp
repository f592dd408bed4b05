// An outline being cut into convex pieces, and their masses being added up.

#include <algorithm>
#include <map>

#include "playback/piece_progress.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

class PiecePicture {
 public:
  PiecePicture(Sketch& sketch, const StudyMoment& moment)
      : sketch_(sketch),
        moment_(moment),
        p_(moment.study.points),
        pieces_(moment.study.pieces.pieces),
        progress_(foldPieces(moment.past())) {}

  void draw() {
    const Vertices corners = moment_.study.hull.vertices;
    if (isCutUp()) {
      for (std::size_t i = 0; i < pieces_.size(); ++i) sketch_.fill(pieces_[i], tint(i, 0.2));
    } else {
      // What has been cut off is paler than what remains.
      sketch_.fill(corners, sketch_.color("body", 0.3));
      sketch_.fill(at(progress_.ring), sketch_.color("body", 0.7));
    }
    for (const InputEdge join : progress_.joins)
      sketch_.line(p_[join.from], p_[join.to], {"muted", 1.2});
    sketch_.outline(corners, {"ink", 1.8});
    if (moment_.event() != nullptr)
      std::visit([this](const auto& detail) { stage(detail); }, moment_.event()->detail);
    drawCorners();
  }

 private:
  static constexpr std::size_t mostNamed = 30;

  bool isCutUp() const { return moment_.latest<PiecesDone>() != nullptr; }
  QColor tint(std::size_t piece, double alpha) const {
    return sketch_.color(groupColor(piece), alpha);
  }

  std::vector<Vec2> at(const Indices& indices) const {
    std::vector<Vec2> points;
    points.reserve(indices.size());
    for (const int i : indices) points.push_back(p_[i]);
    return points;
  }

  void shade(Corner k, std::string_view role, bool dashed) const {
    sketch_.fill(at({k.previous, k.point, k.next}), sketch_.color(role, 0.2));
    sketch_.line(p_[k.previous], p_[k.next], {role, 2.4, dashed});
  }

  // Each name goes on the outside of its corner.
  void drawCorners() {
    const Indices& ring = moment_.study.hull.indices;
    const std::vector<Vec2>& normals = moment_.study.normals;
    for (int i = 0; i < std::ssize(p_); ++i) {
      const auto k = static_cast<std::size_t>(std::ranges::find(ring, i) - ring.begin());
      if (k == ring.size()) {
        sketch_.hollowDot(p_[i], "faint");
        continue;
      }
      const bool isDent = std::ranges::count(progress_.dents, i) > 0;
      const bool isEar = std::ranges::count(progress_.ears, i) > 0;
      const char* role = isEar ? "good" : isDent ? "error" : "ink";
      sketch_.dot(p_[i], role, p_.size() > mostNamed ? 2.5 : 4.5);
      if (p_.size() > mostNamed && std::ranges::count(named_, i) == 0) continue;
      sketch_.label(p_[i],
                    letters_[i] + subscripted("P", i) +
                        (isEar    ? " ear"
                         : isDent ? " dent"
                                  : ""),
                    role, normals[k] + normals[(k + ring.size() - 1) % ring.size()]);
    }
  }

  void stage(const auto& /*other*/) {}

  void stage(const CornersFound& e) {
    const std::vector<Vec2> ring = at(e.ring);
    for (int i = 0; i < std::ssize(ring); ++i) {
      const Edge edge = edgeOf(ring, i);
      sketch_.arrow(edge.from, 0.5 * (edge.from + edge.to), {"first", 2});
    }
  }

  void stage(const TurnMeasured& e) {
    const auto [a, b, c] = e.corner;
    named_ = {b};
    sketch_.line(p_[b], p_[b] + sketch_.pixels(50) * unit(e.in), {"first", 1.2, true});
    sketch_.vector(p_[a], p_[b], {"first", 2.6}, "in", turnRight(e.in));
    sketch_.vector(p_[b], p_[c], {"second", 2.6}, "out", turnRight(e.out));
    sketch_.turn(p_[b], 30, std::atan2(e.in.y, e.in.x), angleBetween(e.in, e.out),
                 {e.turn < 0 ? "error" : "muted", 1.8});
  }

  void stage(const EarTested& e) {
    named_ = {e.corner.previous, e.corner.point, e.corner.next, e.intruder};
    shade(e.corner, e.turnsLeft && e.intruder == none ? "good" : "error", true);
    letters_ = {{e.corner.previous, "a = "},
                {e.corner.point, "b = "},
                {e.corner.next, "c = "},
                {e.intruder, "q = "}};
    sketch_.hollowDot(p_[e.corner.point], "ink", 9);
    if (e.intruder != none) sketch_.hollowDot(p_[e.intruder], "error", 9);
  }

  void stage(const EarClipped& e) {
    named_ = {e.corner.previous, e.corner.point, e.corner.next};
    shade(e.corner, "good", false);
  }

  void stage(const JoinTested& e) {
    named_ = {e.first.point, e.second.point};
    const bool stays = e.firstIsDent || e.secondIsDent;
    const char* role = stays ? "error" : "good";
    sketch_.fill(at(e.both), sketch_.color(role, 0.18));
    sketch_.line(p_[e.first.point], p_[e.second.point], {role, 2.4, !stays});
    sketch_.hollowDot(p_[e.first.point], e.firstIsDent ? "error" : "good", 9);
    sketch_.hollowDot(p_[e.second.point], e.secondIsDent ? "error" : "good", 9);
  }

  void stage(const PieceHalved& e) {
    named_ = {e.from, e.to};
    sketch_.line(p_[e.from], p_[e.to], {"accent", 2.4});
  }

  void stage(const PartWeighed& e) {
    sketch_.fill(pieces_[e.part], tint(e.part, 0.25));
    drawWeights(e.part, true);
  }

  void stage(const CenterFound& e) {
    drawWeights(none, true);
    drawCenter(e.center);
  }

  void stage(const PartShifted& e) {
    sketch_.fill(pieces_[e.part], tint(e.part, 0.25));
    drawWeights(none, false);
    sketch_.dimension(e.centroid, e.center, "error",
                      say("d = {} m", {length(e.center - e.centroid)}));
    drawCenter(e.center);
  }

  void drawCenter(Vec2 center) {
    sketch_.centerOfMass(center, "mass");
    sketch_.label(center, "c", "mass", {1, 1}, 10);
  }

  // Among many pieces, only the current one has its mass written.
  void drawWeights(int current, bool withMasses) {
    for (const GeometryEvent& event : moment_.past()) {
      const auto* piece = event.as<PartWeighed>();
      if (piece == nullptr) continue;
      const std::string_view role = groupColor(piece->part);
      sketch_.dot(piece->centroid, role, p_.size() > mostNamed ? 2.5 : 5.5);
      if (withMasses && (p_.size() <= mostNamed || piece->part == current))
        sketch_.label(piece->centroid, say("{} kg", {piece->mass}), role, {0, -1});
    }
  }

  Sketch& sketch_;
  const StudyMoment& moment_;
  const std::vector<Vec2>& p_;
  const std::vector<std::vector<Vec2>>& pieces_;
  PieceProgress progress_;
  std::map<int, std::string> letters_;  // What the code calls them.
  Indices named_;                       // The points that the caption speaks of.
};

}  // namespace

void drawPieces(Sketch& sketch, const StudyMoment& moment) {
  PiecePicture(sketch, moment).draw();
}

void drawBadOutline(Sketch& sketch, Vertices points, const std::array<InputEdge, 2>& edges) {
  sketch.outline(points, {"muted", 1.2, true});
  Indices named;
  for (const auto [from, to] : edges) {
    if (from == none) continue;
    sketch.line(points[from], points[to], {"error", 2.6});
    for (const auto& [end, other] : {std::pair{from, to}, {to, from}}) {
      if (std::ranges::count(named, end) > 0) continue;
      named.push_back(end);
      sketch.label(points[end], "P" + std::to_string(end), "error", points[end] - points[other]);
    }
  }
}

}  // namespace impulse
