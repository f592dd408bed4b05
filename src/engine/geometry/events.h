#pragma once

// What the polygon algorithms report. Hull events name points by their
// index in the input.

#include <string_view>
#include <variant>
#include <vector>

#include "engine/geometry/distance_events.h"
#include "engine/geometry/outline_events.h"
#include "engine/math/aabb.h"
#include "engine/trace/event.h"

namespace impulse {

using Indices = std::vector<int>;

struct PointWelded {
  static constexpr std::string_view stage = "weld";
  int point, onto;
  double distance, radius;
};
struct WeldingDone {
  static constexpr std::string_view stage = "welded";
  int kept;
  double radius;
};
struct FirstExtreme {
  static constexpr std::string_view stage = "first_extreme";
  int point;
  Aabb box;
  double distance;
};
struct SecondExtreme {
  static constexpr std::string_view stage = "second_extreme";
  int first, point;
  double distance;
};
struct PointsSplit {
  static constexpr std::string_view stage = "split";
  int from, to;
  Indices right, left;
  double tolerance;
};
struct FarthestFound {
  static constexpr std::string_view stage = "farthest";
  int from, to, point;
  double distance;
  Indices candidates;
};
struct Recursed {
  static constexpr std::string_view stage = "recurse";
  int from, apex, to;
  Indices candidates, beyondFirst, beyondSecond;
};
struct EdgeClosed {
  static constexpr std::string_view stage = "close_edge";
  int from, to;
  Indices tooClose;
  double tolerance;
};
struct ChainsStitched {
  static constexpr std::string_view stage = "stitch";
  Indices ring;
};
struct VertexMerged {
  static constexpr std::string_view stage = "merge";
  int previous, point, next;
  double distance, tolerance;
};
struct HullDone {
  static constexpr std::string_view stage = "hull";
  Indices ring;
};

/// Edge `index` runs from vertex `index` to the next.
struct Edge {
  int index;
  Vec2 from, to;
};
struct EdgeTaken {
  static constexpr std::string_view stage = "edge";
  Edge edge;
  Vec2 along;
};
struct EdgeTurned {
  static constexpr std::string_view stage = "perpendicular";
  Edge edge;
  Vec2 along, outward;
};
struct NormalFound {
  static constexpr std::string_view stage = "normalize";
  Edge edge;
  Vec2 outward;
  double length;
  Vec2 normal;
};
struct EdgeTested {
  static constexpr std::string_view stage = "edge_distance";
  Edge edge;
  Vec2 normal, point, offset;
  double distance;
};
struct SideDecided {
  static constexpr std::string_view stage = "inside";
  Vec2 point;
  double largest;
};
struct BoundsGrown {
  static constexpr std::string_view stage = "grow_box";
  int vertex;
  Aabb before, after;
};
struct SkinAdded {
  static constexpr std::string_view stage = "skin";
  Aabb before, after;
  double skin;
};

/// One triangle of a fan: the fan point s, s + e1 and s + e2.
struct FanTriangle {
  Vec2 s, e1, e2;
};
struct TriangleTaken {
  static constexpr std::string_view stage = "triangle";
  FanTriangle triangle;
};
struct AreaFound {
  static constexpr std::string_view stage = "signed_area";
  FanTriangle triangle;
  double area;
};
struct MiddleFound {
  static constexpr std::string_view stage = "triangle_centroid";
  FanTriangle triangle;
  Vec2 middle;  ///< From the fan point.
};
struct MomentAdded {
  static constexpr std::string_view stage = "running_sum";
  FanTriangle triangle;
  double area;
  Vec2 middle;
  double areaBefore, areaAfter;
  Vec2 momentBefore, momentAfter;
};
struct CentroidFound {
  static constexpr std::string_view stage = "divide";
  Vec2 s, moment;
  double area;
  Vec2 centroid;
};

struct TriangleMapped {
  static constexpr std::string_view stage = "map";
  FanTriangle triangle;
};
struct StretchFound {
  static constexpr std::string_view stage = "stretch";
  FanTriangle triangle;
  double determinant;
};
struct XIntegrated {
  static constexpr std::string_view stage = "integral_x";
  FanTriangle triangle;
  double determinant, integral;
};
struct YIntegrated {
  static constexpr std::string_view stage = "integral_y";
  FanTriangle triangle;
  double determinant, integral;
};
struct InertiaAdded {
  static constexpr std::string_view stage = "inertia_sum";
  FanTriangle triangle;
  double integralX, integralY, before, after;
};

struct AboutFirstVertex {
  static constexpr std::string_view stage = "about_vertex";
  Vec2 vertex;
  double density, fanIntegral, inertia;
};
/// The parallel-axis theorem, from one point to another.
struct AxisShift {
  Vec2 from, to;
  double mass, distance, before, after;
};
struct AboutCentroid : AxisShift {
  static constexpr std::string_view stage = "about_centroid";
};
struct AboutOrigin : AxisShift {
  static constexpr std::string_view stage = "about_origin";
};

using GeometryDetail = std::variant<
    SimplexStarted, SimplexMeasured, SupportFound, SimplexReduced,
    PolytopeMeasured, EdgeSearched, PolytopeExpanded, CoresMeasured,
    RadiiSubtracted, PointWelded, WeldingDone, FirstExtreme, SecondExtreme,
    PointsSplit, FarthestFound, Recursed, EdgeClosed, ChainsStitched,
    VertexMerged, HullDone, EdgeTaken, EdgeTurned, NormalFound, EdgeTested,
    SideDecided, BoundsGrown, SkinAdded, TriangleTaken, AreaFound,
    MiddleFound, MomentAdded, CentroidFound, TriangleMapped, StretchFound,
    XIntegrated, YIntegrated, InertiaAdded, AboutFirstVertex, AboutCentroid,
    AboutOrigin, CornersFound, TurnMeasured, EarTested, EarClipped,
    JoinTested, PieceHalved, PiecesDone, PartWeighed, CenterFound,
    PartShifted>;
using GeometryEvent = Event<GeometryDetail>;
using GeometryTrace = std::vector<GeometryEvent>;

}  // namespace impulse
