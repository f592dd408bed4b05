#include "ui/canvas/gauges.h"

#include "lab/explain/explanation.h"

namespace impulse {
namespace {

// Inside, x runs from −1 to 1.
void gauge(Sketch& sketch, Vec2 subject, const std::function<void()>& draw) {
  const QRectF& area = sketch.area();
  const bool right = sketch.camera().toScreen(subject).x() < area.center().x() - 1;
  sketch.inset({right ? area.right() - 236 : area.left() + 28, 8, 200, 66},
               {{-1.12, -0.37}, {1.12, 0.37}}, draw);
}

}  // namespace

void drawShares(Sketch& sketch, Vec2 subject, const std::vector<Share>& parts,
                const std::string& title) {
  double total = 0;
  for (const Share& part : parts) total += part.size;
  gauge(sketch, subject, [&] {
    sketch.label({0, 0.22}, title, "muted", {});
    double x = -1;
    for (const Share& part : parts) {
      const double width = 2 * part.size / total;
      sketch.box({{x, -0.07}, {x + width, 0.06}}, {part.role, 0}, 0.85);
      if (width > 1e-6 && !part.name.empty())
        sketch.label({x + width / 2, -0.21}, part.name, part.role, {});
      x += width;
    }
  });
}

void drawNumberLine(Sketch& sketch, Vec2 subject, const NumberLine& line) {
  const double bound = line.lower == -line.upper && line.upper < infinity ? line.upper : 0;
  const double reach = 1.25 * std::max({std::abs(line.before), std::abs(line.wanted), bound, 1e-9});
  const auto at = [&](double value, double y = 0) {
    return Vec2{std::clamp(value / reach, -1.0, 1.0), y};
  };
  gauge(sketch, subject, [&] {
    sketch.box({at(line.lower, -0.06), at(line.upper, 0.06)}, {"impulse", 0}, 0.2);
    sketch.line({-1, 0}, {1, 0}, {"faint", 1});
    sketch.line({0, -0.08}, {0, 0.08}, {"muted", 1.2});
    sketch.arrow(at(line.before), at(line.wanted),
                 {line.wanted > line.upper || line.wanted < line.lower ? "error" : "impulse", 1.6});
    sketch.dot(at(line.after), "impulse", 3.5);
    sketch.label(at(line.after, 0.22), say("Σλ = {}", {line.after}), "impulse", {});
    sketch.label({-0.8, -0.22}, line.pullAndPush ? "pull" : "−", "muted", {});
    sketch.label({0, -0.22}, "0", "muted", {});
    sketch.label({0.8, -0.22}, line.pullAndPush ? "push" : "+", "muted", {});
  });
}

}  // namespace impulse
