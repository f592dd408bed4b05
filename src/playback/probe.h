#pragma once

#include <memory>

#include "playback/expression.h"
#include "playback/scene_quantities.h"

namespace impulse {

/// What is read of a scene: one quantity of one owner, such as "bob.x", or an expression of those.
struct Probe {
  std::string name;
  const SceneQuantity* quantity = nullptr;  ///< Null for an expression.
  Owner owner;
  std::shared_ptr<const Expression> expression{};
  std::vector<Probe> terms{};  ///< Of the expression.

  bool needsLedger() const;
  bool needsBefore() const;
  QuantityInfo info() const { return expression ? expression->info() : infoOf(*quantity); }
  /// NaN while an owner is not there.
  double read(const Moment& moment) const;
};

/// Of a quantity's name or an expression.
std::optional<Probe> findProbe(const World& world, std::string_view text);
/// Of a quantity's name alone.
std::optional<Probe> findPlainProbe(const World& world, std::string_view name);

/// The world's quantities, for an expression to name. The world must outlive it.
Expression::Lookup lookupIn(const World& world);

/// Names that `findPlainProbe` accepts and that a mistyped one may have meant.
std::vector<std::string> probeNamesLike(const World& world, std::string_view name);

/// A name or an expression of that world, once a body or joint has another id. Any other text is
/// returned as it is.
std::string withOwnerRenamed(const World& world, const std::string& text, const std::string& from,
                             const std::string& to);

}  // namespace impulse
