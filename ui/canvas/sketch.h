#pragma once

#include <QPainter>
#include <functional>
#include <span>
#include <string>

#include "ui/canvas/camera.h"
#include "ui/canvas/label_layout.h"
#include "ui/theme/theme.h"

namespace impulse {

/// A line's color role, width in pixels and dashes.
struct Stroke {
  std::string_view color = "ink";
  double width = 1.5;
  bool dashed = false;
};

/// What pictures are drawn with: marks at world positions, in the theme's color roles.
class Sketch {
 public:
  Sketch(QPainter& painter, const Camera& camera, const QRectF& area);

  QPainter& painter() { return painter_; }
  const Camera& camera() const { return camera_; }
  const QRectF& area() const { return area_; }
  QColor color(std::string_view role, double alpha = 1) const;
  /// While a quantity's role is lit, its lines are bolder and those of the others fade.
  void light(std::string_view role) { lit_ = role; }
  std::string_view lit() const { return lit_; }
  /// For a thumbnail, which has no room for insets and keys.
  void keepPlain() { plain_ = true; }
  bool isPlain() const { return plain_; }
  /// A length on the screen, in meters.
  double pixels(double count) const { return count / camera_.pixelsPerMeter(); }

  /// An arrow that grows with the size of a vector, but never past `longest` pixels.
  Vec2 bounded(Vec2 vector, double typical, double longest = 90) const {
    return pixels(longest / (length(vector) + typical)) * vector;
  }

  /// The same painter and labels, in a small framed panel with its own camera.
  void inset(const QRectF& panel, const Aabb& subject, const std::function<void()>& draw);

  void grid();
  /// The numbers of the grid's lines.
  void rulers(bool inMeters = true);
  void line(Vec2 from, Vec2 to, Stroke stroke);
  /// The whole line through two points.
  void ray(Vec2 from, Vec2 to, Stroke stroke);
  void polyline(std::span<const Vec2> points, Stroke stroke);
  /// Faint hairlines, given in pixels, that darken where they cross.
  void haze(const QList<QLineF>& lines, const QColor& color);
  void outline(std::span<const Vec2> points, Stroke stroke);
  void fill(std::span<const Vec2> points, const QBrush& brush);
  void box(const Aabb& bounds, Stroke stroke, double fillAlpha = 0);
  void circle(Vec2 center, double radius, Stroke stroke, const QBrush& brush = Qt::NoBrush);
  /// All within `halfWidth` of the line through two points.
  void band(Vec2 from, Vec2 to, double halfWidth, std::string_view role);
  void arrow(Vec2 from, Vec2 to, Stroke stroke, const std::string& text = {});
  /// An arrow labeled at its middle, on the side `toward`.
  void vector(Vec2 from, Vec2 to, Stroke stroke, const std::string& text, Vec2 toward);
  /// A measured length, with a tick at each end.
  void dimension(Vec2 from, Vec2 to, std::string_view role, const std::string& text);
  /// A curved arrow, counter-clockwise for a positive sweep. The radius is in pixels.
  void turn(Vec2 center, double radius, double start, double sweep, Stroke stroke);

  void dot(Vec2 at, std::string_view role, double radius = 4.5);
  void hollowDot(Vec2 at, std::string_view role, double radius = 4.5);
  void cross(Vec2 at, std::string_view role, double radius = 4);
  /// The quartered disc that marks a center of mass.
  void centerOfMass(Vec2 at, std::string_view role, double radius = 7);

  void label(Vec2 at, const std::string& text, std::string_view role = "ink", Vec2 toward = {1, 1},
             double clearance = 7);
  void keepClear(const QRectF& area) { labels_.reserve(area); }
  /// Draws the labels, and returns where they went.
  std::vector<QRectF> finish();

 private:
  double gridSpacing() const;
  std::vector<Vec2> gridDiagonal() const;
  QPen pen(Stroke stroke) const;
  QPolygonF onScreen(std::span<const Vec2> points) const;
  void head(QPointF tip, QPointF direction, Stroke stroke);
  QRectF mark(Vec2 at, double radius);

  QPainter& painter_;
  Camera camera_;
  QRectF area_;
  const Theme& theme_ = Theme::current();
  std::string_view lit_;
  bool plain_ = false;
  LabelLayout labels_;
  LabelLayout* layout_ = &labels_;
};

/// The vector at length 1, or zero.
inline Vec2 unit(Vec2 v) {
  return length(v) > 0 ? v / length(v) : Vec2{};
}

}  // namespace impulse
