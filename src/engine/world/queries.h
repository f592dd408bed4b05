#pragma once

// What is at a point, or along a ray.

#include "engine/collision/ray.h"
#include "engine/world/world.h"

namespace impulse {

struct WorldHit : RayHit {
  int body;
  int shape;
};

/// A shape that a query looked at closely.
struct ShapeTried {
  static constexpr std::string_view stage = "try_shape";
  int body, shape;
  bool found;
  std::optional<RayHit> hit;  ///< Of a ray.
};
using QueryDetail = std::variant<ShapeTried>;
using QueryTrace = std::vector<Event<QueryDetail>>;

/// Queries see the shapes whose category shares a bit with their mask.
inline constexpr std::uint32_t everyCategory = Filter{}.mask;

/// What a query looks through. Given a plain world, a query looks at every
/// body, so it is right even just after one has been moved by hand.
class QueryScope {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): a world will do.
  QueryScope(const World& world) : world_(world) {}

  const World& world() const { return world_; }
  /// In order, those that may touch the segment.
  Indices bodiesNear(Vec2 from, Vec2 to) const;

 protected:
  const World& world_;
  std::optional<BoxTree> tree_;
};

/// For many queries: each then searches the world's tree, and looks only at
/// the bodies nearby. It holds until a body is moved, changed or removed.
class QueryTree : public QueryScope {
 public:
  explicit QueryTree(const World& world);
  explicit QueryTree(World&&) = delete;
};

/// The bodies that hold the point, by index.
Indices bodiesAt(const QueryScope& scope, Vec2 point,
                 std::uint32_t mask = everyCategory);
Indices bodiesAt(const QueryScope& scope, Vec2 point, std::uint32_t mask,
                 QueryTrace& events);

/// The first shape that the segment enters.
std::optional<WorldHit> castRay(const QueryScope& scope, Vec2 from, Vec2 to,
                                std::uint32_t mask = everyCategory);
std::optional<WorldHit> castRay(const QueryScope& scope, Vec2 from, Vec2 to,
                                std::uint32_t mask, QueryTrace& events);

}  // namespace impulse
