#pragma once

#include "lab/activity/activity.h"
#include "playback/polygon_quantities.h"

namespace impulse {

/// The keys of a polygon's document.
inline constexpr std::string_view polygonKeys[] = {
    "topic", "points",   "slop",     "density", "as_given",  "mirror",
    "scale", "angle",    "offset",   "probe",   "fan_point", "samples",
    "strip", "points_b", "radius_b", "angle_b", "offset_b",  "outline"};

class PolygonActivity final : public Activity {
 public:
  explicit PolygonActivity(Node document);

  const Node& document() const { return document_; }
  const PolygonStudy& study() const { return study_; }
  StudyMoment moment() const { return {study_, done_}; }
  void movePoint(int index, Vec2 worldPoint);

  QuantityInfo describe(const std::string& quantity, const Origin& origin) const override;
  double value(const std::string& quantity) const override;
  std::optional<Node> setting(const std::string& key) const override;
  void set(const Overrides& changes) override;
  int position() const override { return done_; }
  int lastPosition() const override { return static_cast<int>(study_.events.size()); }
  bool atEnd() const override { return done_ == lastPosition(); }
  void scrubTo(int position) override;
  void step(Stride stride, int direction) override;
  void goTo(const CursorAddress& address) override;
  Figure figure(const ChartSpec& spec) const override;
  void pick(const ChartSpec& spec, double x) override;

 private:
  double measureOne(const Measure& wanted) const override;
  Figure scanFigure(const ChartSpec& spec, const ParameterScan& scan) const;
  Figure eventFigure(const ChartSpec& spec) const;
  /// The values of `done_` that a chart has a point for.
  std::vector<int> chartedPositions(const ChartSpec& spec) const;

  Node document_;
  PolygonStudy study_;
  int done_ = 0;
  /// Where the cursor was put. Dragging changes the events, and the cursor returns here if it can.
  CursorAddress wanted_;
  int wantedPosition_ = 0;
};

}  // namespace impulse
