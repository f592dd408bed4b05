#include <array>

#include "lab/explain/row_site.h"
#include "playback/measures.h"
#include "ui/canvas/gauges.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

constexpr double arrowPixels = 70;

using Kind = RowSite::Kind;

class RowPicture {
 public:
  RowPicture(Sketch& sketch, const World& world, const Place& place, const RowSymbols& untaught)
      : sketch_(sketch), world_(world), untaught_(untaught), site_(world, place) {
    if (site_.kind == Kind::Length) return;
    for (const int i : {site_.bodyA, site_.bodyB})
      drawBody(sketch_, bodyAt(world, i), {"ink", 1.6}, Qt::NoBrush);
    if (site_.contact != nullptr) sketch_.dot(span_.pB, "error", 4);
  }

  void operator()(const auto& /*other*/) {}

  void operator()(const ErrorMeasured& e) {
    const Vec2 side = sketch_.pixels(22) * turnLeft(span_.n);
    const Vec2 end = span_.pA + e.length * span_.n;
    sketch_.circle(span_.pA, e.length, {"faint", 1, true});
    sketch_.dimension(span_.pA + side, end + side, "muted", say("L = {} m", {e.length}));
    errorMark(e.error, span_.n);
    nameAnchors(-side);
  }

  void operator()(const DirectionFound& e) {
    sketch_.ray(span_.pB, span_.pB + turnLeft(e.n), {"faint", 1, true});
    sketch_.arrow(span_.pB, span_.pB + sketch_.pixels(arrowPixels) * e.n, {"normal", 3},
                  say("n = {}", {e.n}));
  }

  void operator()(const SlackTested& e) {
    sketch_.circle(span_.pA, site_.joint->length, {"faint", 1.2, true});
    errorMark(e.error, span_.n);
    sketch_.label(middle(), e.slack ? "slack" : "taut", "ink", turnLeft(span_.n));
    nameAnchors(-span_.n);
  }

  void operator()(const BlockSplit& e) {
    const double phi = std::atan2(e.n.y, e.n.x);
    sketch_.line(span_.pB, span_.pB + Vec2{sketch_.pixels(50), 0}, {"muted", 1, true});
    if (std::abs(phi) > 0.2) sketch_.turn(span_.pB, 34, 0, phi, {"ink", 1.2});
    sketch_.label(span_.pB + rotated({sketch_.pixels(38), 0}, phi / 2), "φ", "ink", {1, 0});
    sketch_.arrow(span_.pB, span_.pB + sketch_.pixels(50) * e.n, {"normal", 2.5}, "row 1");
    sketch_.arrow(span_.pB, span_.pB + sketch_.pixels(50) * turnLeft(e.n), {"normal", 2.5},
                  "row 2");
    leverArm(span_.pA, span_.rA, 0, site_.bodyA, "r\vA");
    leverArm(span_.pB, span_.rB, 0, site_.bodyB, "r\vB");
  }

  void operator()(const LimitTested& e) {
    const std::string text = say("limit {} {}", {e.limit, unit_.length});
    const Stroke stroke{e.reached ? "error" : "muted", 2};
    if (!site_.angular) {
      const Vec2 stop = span_.pA + e.limit * turnRight(span_.n);
      return sketch_.dimension(span_.pB, stop, stroke.color, text);
    }
    const double now = span_.rB == Vec2{} ? bodyAt(world_, site_.bodyB).pose.angle
                                          : std::atan2(-span_.rB.y, -span_.rB.x);
    const Vec2 stop = span_.pB + rotated({sketch_.pixels(arrowPixels), 0}, now + e.limit - e.value);
    sketch_.line(span_.pB, span_.pB + rotated({sketch_.pixels(arrowPixels), 0}, now),
                 {"normal", 2});
    sketch_.line(span_.pB, stop, stroke);
    sketch_.label(stop, text, stroke.color, stop - span_.pB);
  }

  void operator()(const MotorAimed& e) {
    push(turnRight(span_.n), std::copysign(50.0, e.speed), {"bias", 3},
         say("{} {}", {e.speed, unit_.speed}));
  }

  void operator()(const DepthMeasured& e) {
    const Vec2 along = sketch_.pixels(50) * turnLeft(span_.n);
    const Vec2 allowed = span_.pB + (onSurfaceOfA() ? -e.slop : e.slop) * span_.n;
    if (e.slop > 0) sketch_.line(allowed - along, allowed + along, {"ink", 1.4, true});
    sketch_.label(span_.pB, say("s = {} m", {e.separation}), "error", -span_.n, 12);
  }

  void operator()(const BounceAimed& e) {
    const Vec2 side = sketch_.pixels(10) * turnLeft(span_.n);
    const Vec2 up = sketch_.pixels(arrowPixels) * span_.n;
    sketch_.vector(span_.pB + side + up, span_.pB + side, {"velocity", 2.2},
                   say("in {} m/s", {-e.approach}), side);
    if (e.bounces)
      sketch_.vector(span_.pB - side, span_.pB - side + std::min(e.bias / e.approach, 2.0) * up,
                     {"bias", 2.2}, say("out {} m/s", {-e.bias}), -side);
  }

  void operator()(const SpringFound& e) {
    if (site_.kind != Kind::Length)
      return sketch_.label(span_.pB, say("k = {}, d = {}", {e.stiffness, e.damping}), "bias",
                           {0, 1}, 14);
    const Vec2 side = sketch_.pixels(24) * turnLeft(span_.n);
    const auto at = [&](double t, double across) {
      return span_.pA + t * (span_.pB - span_.pA) + across * side;
    };
    sketch_.line(at(0.1, -1), at(0.1, 1), {"ink", 1.6});
    sketch_.line(at(0.8, -1), at(0.8, 1), {"ink", 1.6});
    drawCoil(sketch_, at(0.1, 1), at(0.8, 1), {"bias", 1.8});
    const Stroke damper{"soft", 1.8};
    sketch_.line(at(0.1, -1), at(0.45, -1), damper);
    sketch_.line(at(0.45, -1.2), at(0.45, -0.8), damper);
    sketch_.polyline(std::array{at(0.36, -1.35), at(0.54, -1.35), at(0.54, -0.65), at(0.36, -0.65)},
                     damper);
    sketch_.line(at(0.54, -1), at(0.8, -1), damper);
    sketch_.label(at(0.45, 1.3), say("k = {} N/m", {e.stiffness}), "bias", side);
    sketch_.label(at(0.45, -1.3), say("d = {} N·s/m", {e.damping}), "soft", -side);
  }

  void operator()(const SoftnessFound& e) {
    drawShares(sketch_, middle(),
               {{e.beta, "bias", say("β = {}", {e.beta})}, {1 - e.beta, "faint", ""}},
               "share of C removed in a step");
    sketch_.label(middle(), say("γ = {} {} per {}", {e.gamma, unit_.speed, unit_.impulse}), "soft",
                  beside(span_.n), 12);
  }

  void operator()(const JacobianBuilt& e) {
    if (site_.angular) return push(e.n, 50, {"normal", 2.5}, "ω\vB − ω\vA");
    const Vec2 n = sketch_.pixels(50) * e.n;
    const std::string letter = site_.kind == Kind::Friction ? "t" : "n";
    const Vec2 onA = site_.pushOnA();
    sketch_.arrow(onA, onA - n, {"normal", 2.5}, "−" + letter);
    if (site_.kind == Kind::Friction)
      sketch_.arrow(span_.pB, span_.pB + turnLeft(n), {"normal", 2.5}, "n");
    sketch_.arrow(span_.pB, span_.pB + n, {"normal", 2.5}, letter);
    leverArm(onA, span_.rA + (onA - span_.pA), -e.armA, site_.bodyA,
             site_.onRail() ? "r\vA + d" : "r\vA");
    leverArm(span_.pB, span_.rB, e.armB, site_.bodyB, "r\vB");
  }

  void operator()(const EffectiveMassFound& e) {
    const Response& k = e.response;
    drawShares(sketch_, middle(),
               {{k.linearA + k.linearB, "mass", "moving"},
                {k.angularA + k.angularB, "normal", "turning"},
                {e.gamma, "soft", "γ"}},
               "where the give comes from");
    push(e.n, site_.kind == Kind::Length ? -50 : 50, {"mass", 3},
         say("feels like {} {}", {e.mass, unit_.mass}));
  }

  void operator()(const BiasFound& e) {
    const bool plain = untaught_.contains(RowSymbol::Beta);
    const std::string text = say(plain ? "aim: {} {}" : "−b = {} {}", {-e.bias, unit_.speed});
    if (shortNumber(e.bias) == "0") return push(e.n, 0, {"bias", 3}, text);
    if (site_.angular) return push(e.n, std::copysign(50.0, -e.bias), {"bias", 3}, text);
    if (site_.kind == Kind::Anchor && length(span_.pB - span_.pA) > sketch_.pixels(30))
      nameAnchors({0, 1});
    if (!plain) errorMark(e.error, e.n);
    // Beside the anchor, or it would hide the error that it is there to remove.
    const Vec2 from = span_.pB + sketch_.pixels(16) * turnLeft(e.n);
    sketch_.vector(from, from + sketch_.pixels(arrowPixels) * unit(-e.bias * e.n), {"bias", 3},
                   text, turnLeft(e.n));
  }

  void operator()(const BiasSplit& e) {
    push(e.n, shortNumber(e.drift) == "0" ? 0 : std::copysign(50.0, -e.drift), {"bias", 3, true},
         say("set aside: {} {}", {e.drift, unit_.speed}));
  }

  void operator()(const BoundsSet& e) {
    const bool rope = site_.joint != nullptr && site_.joint->type == JointType::MaxDistance;
    for (const double sign : {-1.0, 1.0}) {
      const bool barred = (sign < 0 ? e.lower : e.upper) == 0;
      const std::string text =
          pullsAndPushes() ? say("{}{}", {barred ? "no " : "", sign < 0 ? "pull" : "push"}) : "";
      push(e.n, 50 * sign,
           {barred             ? "faint"
            : rope && sign > 0 ? "error"
                               : "impulse",
            3, barred},
           text, true);
    }
    drawNumberLine(sketch_, middle(), {e.lower, e.upper, 0, 0, 0, pullsAndPushes()});
  }

  void operator()(const WarmStarted& e) {
    impulse(e.row, e.row.accumulated, e.before, e.after);
    drawNumberLine(
        sketch_, middle(),
        {e.row.lower, e.row.upper, 0, e.row.accumulated, e.row.accumulated, pullsAndPushes()});
  }

  void operator()(const RowSolved& e) {
    impulse(e.row, e.impulse, e.before, e.after);
    litTerm(e);
    drawNumberLine(sketch_, middle(),
                   {e.row.lower, e.row.upper, e.accumulatedBefore, e.accumulatedBefore + e.lambda,
                    e.row.accumulated, pullsAndPushes()});
  }

  void operator()(const RowProjected& e) {
    const std::string error = say("C = {} {}", {e.error, unit_.length});
    if (site_.kind == Kind::Length)
      sketch_.circle(span_.pA, site_.joint->length, {"faint", 1, true});
    if (shortNumber(e.lambda) == "0")
      return sketch_.label(span_.pB, error + ": no move", "muted", beside(e.row.n), 12);
    sketch_.label(site_.angular ? span_.pB : span_.pB + 0.5 * e.error * e.row.n, error, "error",
                  -beside(unit(e.lambda * e.row.n)), 12);
    if (site_.angular) push(e.row.n, std::copysign(50.0, e.lambda), {"impulse", 3.4}, "");
    correction(site_.bodyA, e.before.a, span_.pA, -e.lambda * e.row.n);
    correction(site_.bodyB, e.before.b, span_.pB, e.lambda * e.row.n);
  }

  void operator()(const SlipMeasured& e) {
    push(turnRight(span_.n), shortNumber(e.slip) == "0" ? 0 : std::copysign(50.0, e.slip),
         {"error", 2.5}, say("slip {} m", {e.slip}));
  }

  void operator()(const ImpulseStored& e) {
    sketch_.label(middle(),
                  say("{} {} {}", {world_.settings.kind().projects ? "gave" : "keeps",
                                   e.after.stored, unit_.impulse}),
                  "impulse", beside(span_.n));
  }

 private:
  Vec2 middle() const { return 0.5 * (span_.pA + span_.pB); }
  bool pullsAndPushes() const { return site_.kind == Kind::Length || site_.kind == Kind::Normal; }
  static Vec2 beside(Vec2 n) { return n == Vec2{} ? Vec2{0, 1} : turnLeft(n); }

  // A contact point is on one surface, and its gap or overlap reaches to the other.
  bool onSurfaceOfA() const {
    return site_.contact != nullptr && isOnFrontOf(world_.bodies[site_.bodyA], span_.pB, span_.n);
  }

  // An arrow at anchor B, so many pixels along n; for a row about turning, around it.
  void push(Vec2 n, double pixels, Stroke stroke, const std::string& text,
            bool labelAtTip = false) {
    if (site_.angular) {
      if (std::abs(pixels) > 8) sketch_.turn(span_.pB, 26, 0, pixels / 20, stroke);
      if (!text.empty()) sketch_.label(span_.pB, text, stroke.color, {0, 1}, 30);
      return;
    }
    const Vec2 tip = span_.pB + sketch_.pixels(pixels) * n;
    sketch_.arrow(span_.pB, tip, stroke, labelAtTip ? text : "");
    if (!labelAtTip) sketch_.label(0.3 * span_.pB + 0.7 * tip, text, stroke.color, beside(n), 12);
  }

  // All of the formula's terms at once would be a thicket, so these appear one at a time.
  void litTerm(const RowSolved& e) {
    const Row& row = e.row;
    const auto speed = [&](const char* name, double value) {
      push(row.n, shortNumber(value) == "0" ? 0 : std::copysign(arrowPixels, value),
           {sketch_.lit(), 2.5}, say("{} = {} {}", {name, value, unit_.speed}));
    };
    if (sketch_.lit() == "normal") (*this)(JacobianBuilt{row.n, row.armA, row.armB, 0});
    if (sketch_.lit() == "mass")
      push(row.n, 50, {"mass", 2.5}, say("feels like {} {}", {row.mass, unit_.mass}));
    if (sketch_.lit() == "velocity") speed("Jv", e.jv);
    if (sketch_.lit() == "bias") speed("b", row.bias);
    if (sketch_.lit() == "soft") speed("γΣλ", row.gamma * e.accumulatedBefore);
  }

  void nameAnchors(Vec2 toward) {
    sketch_.label(span_.pA, "p\vA", "ink", toward);
    sketch_.label(span_.pB, "p\vB", "ink", toward);
  }

  // Where a projection found the body, and its move: to scale if that shows, and else as a pointer.
  void correction(int index, const Pose& before, Vec2 anchor, Vec2 along) {
    const Body& body = bodyAt(world_, index);
    if (body.type != BodyType::Dynamic) return;
    drawBodyAt(sketch_, body, before);
    if (site_.angular) return;
    const double moved = length(body.pose.center - before.center);
    const bool shows = moved > sketch_.pixels(14);
    const Vec2 from = shows ? before.center : anchor;
    const Vec2 to = shows ? body.pose.center : anchor + sketch_.pixels(44) * unit(along);
    sketch_.vector(from, to, {"impulse", 3.4}, say("moves {} m", {moved}), beside(unit(along)));
  }

  void errorMark(double error, Vec2 n) {
    const Vec2 end = span_.pB + (onSurfaceOfA() ? error : -error) * n;
    sketch_.line(end, span_.pB, {"error", 4});
    sketch_.label(0.5 * (end + span_.pB), say("C = {} m", {error}), "error", -beside(n), 10);
  }

  void leverArm(Vec2 anchor, Vec2 r, double arm, int body, const std::string& name) {
    if (length(r) < sketch_.pixels(4) || bodyAt(world_, body).type == BodyType::Static) return;
    sketch_.vector(anchor - r, anchor, {"mass", 2}, name, turnLeft(r));
    if (std::abs(arm) > 1e-9)
      sketch_.turn(anchor - r, 16, std::atan2(r.y, r.x) + std::copysign(0.9, arm),
                   std::copysign(3.6, arm), {"normal", 1.6});
  }

  void impulse(const Row& row, double lambda, const VelocityPair& before,
               const VelocityPair& after) {
    const double fastest = std::max({length(before.a.linear), length(before.b.linear),
                                     length(after.a.linear), length(after.b.linear)});
    // Against the larger of the total and this impulse, so that later iterations visibly shrink.
    const double share =
        std::abs(lambda) < 1e-12
            ? 0
            : std::sqrt(std::abs(lambda) / std::max(std::abs(lambda), std::abs(row.accumulated)));
    const double pixels = std::copysign(56 * share, lambda);
    const bool onB = bodyAt(world_, site_.bodyB).type == BodyType::Dynamic;
    const bool onA = bodyAt(world_, site_.bodyA).type == BodyType::Dynamic;
    const std::string text = say("λ = {} {}", {lambda, unit_.impulse});
    if (onB || site_.angular) push(row.n, pixels, {"impulse", 3.4}, text);
    if (site_.angular) return;
    if (onA)
      sketch_.arrow(site_.pushOnA(), site_.pushOnA() - sketch_.pixels(pixels) * row.n,
                    {"impulse", 3.4}, onB ? "" : text);
    if (onB)
      drawVelocities(sketch_, span_.pB - span_.rB, before.b.linear, after.b.linear, fastest,
                     onA ? "v\vB" : "v");
    if (onA)
      drawVelocities(sketch_, span_.pA - span_.rA, before.a.linear, after.a.linear, fastest,
                     onB ? "v\vA" : "v");
  }

  Sketch& sketch_;
  const World& world_;
  const RowSymbols& untaught_;
  const RowSite site_;
  const Span& span_ = site_.span;
  const RowSite::Units unit_ = site_.units();
};

}  // namespace

void drawRowEvent(Sketch& sketch, const World& world, const StepEvent& event,
                  const RowSymbols& untaught) {
  std::visit(RowPicture(sketch, world, event.place, untaught), event.detail);
}

}  // namespace impulse
