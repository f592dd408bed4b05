#pragma once

#include <QPointF>
#include <QRectF>
#include <algorithm>

#include "engine/math/aabb.h"

namespace impulse {

/// Between the world (meters, y up) and the widget (pixels, y down).
class Camera {
 public:
  double pixelsPerMeter() const { return scale_; }

  QPointF toScreen(Vec2 point) const {
    // A body that is blowing up must not overflow the painter's fixed-point coordinates.
    const auto bounded = [](double pixels) {
      return std::isnan(pixels) ? 0 : std::clamp(pixels, -1e6, 1e6);
    };
    return {bounded(anchor_.x() + scale_ * (point.x - center_.x)),
            bounded(anchor_.y() - scale_ * (point.y - center_.y))};
  }
  Vec2 toWorld(QPointF pixel) const {
    return center_ + Vec2{pixel.x() - anchor_.x(), anchor_.y() - pixel.y()} / scale_;
  }

  /// The part of the world that an area of the screen shows.
  Aabb seenIn(const QRectF& area) const {
    return {toWorld(area.bottomLeft()), toWorld(area.topRight())};
  }

  void fit(const Aabb& subject, const QRectF& area) {
    constexpr double smallest = 1e-3;
    center_ = subject.center();
    anchor_ = area.center();
    setScale(std::min(area.width() / std::max(subject.size().x, smallest),
                      area.height() / std::max(subject.size().y, smallest)));
  }
  void center(Vec2 point, QPointF pixel) {
    center_ = point;
    anchor_ = pixel;
  }
  void pan(QPointF pixels) { anchor_ += pixels; }
  void zoom(double factor, QPointF about) {
    center_ = toWorld(about);
    anchor_ = about;
    setScale(scale_ * factor);
  }

 private:
  void setScale(double scale) { scale_ = std::clamp(scale, 1e-7, 1e6); }

  Vec2 center_;
  QPointF anchor_;  // Where `center_` is on the screen.
  double scale_ = 100;
};

}  // namespace impulse
