#pragma once

// Brings the list of contacts up to date with where the bodies are.

#include <algorithm>

#include "engine/batch/in_place_merge.h"
#include "engine/collision/broad_phase.h"
#include "engine/collision/collide.h"
#include "engine/collision/point_order.h"
#include "engine/collision/seams.h"
#include "engine/solver/resting_contact.h"
#include "engine/solver/solver_step.h"

namespace impulse::detail {

/// How far apart, in meters, shapes at rest get a speculative contact.
inline constexpr double speculativeGap = 2 * boundsSkin;

/// Leaves the pairs of bodies whose boxes overlap in `work.pairs`, sorted.
/// Returns false, and leaves none, if they are too many.
bool searchPairs(Workspace& work, BoxTree& tree, const Settings& settings,
                 auto&& trace) {
  const Proxies& proxies = work.proxies;
  const std::size_t most = settings.mostPairs;
  const bool useTree = settings.broadPhase == BroadPhase::Tree;
  if (useTree) refit(tree, proxies, leafLead(settings), trace);

  // A trace shows every search, also those whose answer is known.
  const bool known = useTree && !trace.records &&
                     work.neighbors.update(proxies, tree, most);
  work.pairs.clear();
  findPairs(proxies,
            {proxies, useTree ? &tree : nullptr,
             known ? &work.neighbors : nullptr},
            work.pairs, most, trace);
  const bool fits = !exceeds(work.pairs, proxies, most);
  if (!fits) work.pairs.clear();

  // So that nothing later depends on the shape of the tree.
  work.pairs.sort(proxies.size());
  return fits;
}

/// Finds the pairs of bodies whose boxes overlap.
void broadPhase(const Step& step, auto& trace) {
  trace.at({phase::broad});
  step.work.proxies.take(step.bodies, step.settings);
  if (!searchPairs(step.work, step.tree, step.settings, trace))
    step.overcrowded = true;
}

// region contact.margin
// The widest gap that the two bodies could close in this step.
inline double marginOf(const BodyProxy& a, const BodyProxy& b,
                       const Settings& settings) {
  if (!settings.speculates()) return 0;
  const double speed = length(b.velocity.linear - a.velocity.linear) +
                       std::abs(a.velocity.angular) * a.reach +
                       std::abs(b.velocity.angular) * b.reach;
  return speculativeGap + settings.timeStep() * speed;
}
// endregion

inline std::array<bool, 2> knownPoints(const Contact& contact,
                                       const Contact* old) {
  std::array<bool, 2> known{};
  for (int i = 0; old != nullptr && i < contact.manifold.count; ++i) {
    known[i] = std::ranges::count(old->manifold.used(),
                                  contact.manifold.points[i].id,
                                  &ManifoldPoint::id) > 0;
  }
  return known;
}

// region contact.match
// `old` is the same pair's contact from the last step, if it had one.
void match(Contact& contact, const Contact* old, auto& trace) {
  // A point with a known id takes over that point's impulses. Point i has
  // the rows 2i, its normal, and 2i + 1, its friction.
  for (int i = 0; old && i < contact.manifold.count; ++i) {
    for (int j = 0; j < old->manifold.count; ++j) {
      if (old->manifold.points[j].id != contact.manifold.points[i].id)
        continue;
      const int now = Contact::normalRow(i), then = Contact::normalRow(j);
      contact.rows[now].stored = old->rows[then].stored;
      contact.rows[now + 1].stored = old->rows[then + 1].stored;
      contact.carried += contact.rows[now].stored;
    }
  }
  trace(ContactMatched{trace.share(contact), !old,
                       knownPoints(contact, old)});
}
// endregion

// region contact.part
// For an old contact whose shapes were not found to touch in this step.
bool hasParted(const Contact& old, const Step& step, auto& trace) {
  // Sleeping bodies were not looked at, so their contact stays.
  const Body& a = step.bodies[old.pair.bodyA];
  const Body& b = step.bodies[old.pair.bodyB];
  if (!a.moves() && !b.moves()) return false;
  trace.at({phase::narrow});

  // Any other is removed, and its impulses are forgotten with it.
  trace(ContactEnded{old.pair});
  return true;
}
// endregion

/// Drops the next old contact, or keeps it if its bodies sleep.
void passOver(const Step& step, InPlaceMerge<Contact>& contacts,
              auto& trace) {
  if (hasParted(*contacts.old(), step, trace))
    contacts.dropOld();
  else
    contacts.keepOld();
}

// region contact.pair
// `joined` is whether a joint keeps the two bodies from colliding.
bool mayTouch(const Proxies& bodies, ShapePair pair, double margin,
              bool joined, auto& trace) {
  const ShapeProxy& a = bodies.shapesOf(pair.bodyA)[pair.shapeA];
  const ShapeProxy& b = bodies.shapesOf(pair.bodyB)[pair.shapeB];
  if (!a.box.widened(margin).overlaps(b.box)) return false;

  // Overlapping boxes prove nothing; they only earn an exact test.
  const bool allowed = !joined && a.filter.allows(b.filter);
  trace.at({phase::narrow});
  trace(ShapesPaired{pair, a.box, b.box, margin, allowed});

  return allowed;
}
// endregion

/// The manifold, as it would be if the static shapes were all one, and so
/// were the pieces of each outline.
Manifold withoutSeams(const Step& step, ShapePair pair,
                      const Manifold& manifold, double margin,
                      auto& trace) {
  const Proxies& proxies = step.work.proxies;
  const ShapeProxy& a = proxies.shapesOf(pair.bodyA)[pair.shapeA];
  const ShapeProxy& b = proxies.shapesOf(pair.bodyB)[pair.shapeB];
  const auto hasSeams = [&](int body, const ShapeProxy& shape) {
    return shape.outline != none ||
           (proxies[body].isStatic() && proxies.staticShapes() > 1);
  };
  const auto terrainOf = [&](int owner, const ShapeProxy& tile, int other,
                             const ShapeProxy& moving) {
    const bool useTree = step.settings.broadPhase == BroadPhase::Tree;
    return Terrain{
        proxies,
        useTree ? &step.tree : nullptr,
        step.bodies[owner],
        owner,
        tile,
        moving,
        [&step, other](int body) {
          return step.work.joined.contains(std::minmax(body, other));
        }};
  };
  const auto smoothA = [&](const Manifold& given) {
    if (!hasSeams(pair.bodyA, a)) return given;
    return smoothSeam(terrainOf(pair.bodyA, a, pair.bodyB, b), given,
                      margin, trace);
  };
  const Manifold ofA = smoothA(manifold);
  if (!hasSeams(pair.bodyB, b)) return ofA;
  const Manifold ofB =
      flipped(smoothSeam(terrainOf(pair.bodyB, b, pair.bodyA, a),
                         flipped(ofA), margin, trace));

  // An open face of B may in turn meet a hidden one of A.
  return ofB == ofA ? ofA : smoothA(ofB);
}

/// Deals with the old contacts up to the pair's own, and writes its new
/// one.
void updateContact(const Step& step, InPlaceMerge<Contact>& contacts,
                   ShapePair pair, double margin, bool joined,
                   auto& trace) {
  const Proxies& proxies = step.work.proxies;
  const ShapeProxy& a = proxies.shapesOf(pair.bodyA)[pair.shapeA];
  const ShapeProxy& b = proxies.shapesOf(pair.bodyB)[pair.shapeB];
  while (contacts.old() && contacts.old()->pair < pair)
    passOver(step, contacts, trace);
  if (!mayTouch(proxies, pair, margin, joined, trace)) return;

  Contact* old = contacts.old();
  if (old && old->pair != pair) old = nullptr;
  const Place place{phase::narrow, 0, none, contacts.written()};
  trace.at(place);
  if (old && old->manifold.count == 2 &&
      step.settings.kind().keepsRestingContacts &&
      keepResting(*old, proxies[pair.bodyA], proxies[pair.bodyB], trace))
    return contacts.keepOld();

  trace.at({phase::narrow});
  Manifold manifold = collide(a.contour, b.contour, margin, trace);
  if (step.settings.smoothSeams && (proxies.staticShapes() > 1 ||
                                    a.outline != none || b.outline != none))
    manifold = withoutSeams(step, pair, manifold, margin, trace);
  if (manifold.count == 0) return;
  if (swapsPoints(step.settings.pointOrder, manifold, a.contour, b.contour))
    std::swap(manifold.points[0], manifold.points[1]);
  Contact contact{pair,
                  std::sqrt(a.friction * b.friction),
                  std::max(a.restitution, b.restitution),
                  manifold,
                  proxies[pair.bodyA].pose,
                  proxies[pair.bodyB].pose};
  trace.at(place);
  if (old) contact.slip = old->slip;
  match(contact, old, trace);
  if (old) contacts.dropOld();
  contacts.write(contact);
}

/// Collides the shapes of each pair, and keeps the contacts that it finds.
/// Pairs and contacts are both sorted, so one pass merges old and new.
[[gnu::flatten]] void narrowPhase(const Step& step, auto& trace) {
  Workspace& work = step.work;
  if (!work.pairs.empty()) work.joined.take(step.joints);
  InPlaceMerge<Contact> contacts(step.contacts, work.displacedContacts);
  for (const BodyPair& bodies : work.pairs) {
    const BodyProxy& a = work.proxies[bodies.first];
    const BodyProxy& b = work.proxies[bodies.second];
    if (!a.dynamic && !b.dynamic) continue;
    const double margin = marginOf(a, b, step.settings);
    const bool joined = work.joined.containsNext(bodies);
    for (int i = 0; i < a.shapeCount; ++i) {
      for (int j = 0; j < b.shapeCount; ++j)
        updateContact(step, contacts, {bodies.first, bodies.second, i, j},
                      margin, joined, trace);
    }
  }
  while (contacts.old()) passOver(step, contacts, trace);
}

}  // namespace impulse::detail
