#pragma once

// Brings the list of contacts up to date with where the bodies are.

#include <algorithm>

#include "engine/collision/collide.h"
#include "engine/collision/point_order.h"
#include "engine/collision/seams.h"
#include "engine/solver/resting_contact.h"
#include "engine/solver/rewriter.h"
#include "engine/solver/scratch.h"

namespace impulse {

/// How far apart, in meters, shapes at rest get a speculative contact.
inline constexpr double speculativeGap = 2 * boundsSkin;

void broadPhase(const Step& step, auto& trace) {
  trace.at({phase::broad});
  Scratch& scratch = step.scratch;
  scratch.footprints.take(step.bodies, step.settings);
  const bool useTree = step.settings.broadPhase == BroadPhase::Tree;
  if (useTree)
    refit(step.tree, scratch.footprints, leafLead(step.settings), trace);
  const std::size_t most = step.settings.mostPairs;
  // A trace shows every search, also those whose answer could be known.
  if (useTree && !trace.records) {
    scratch.nearPairs.find(scratch.footprints, step.tree, scratch.pairs,
                           most);
  } else {
    scratch.pairs.clear();
    findPairs(scratch.footprints, useTree ? &step.tree : nullptr,
              scratch.pairs, most, trace);
    // So that nothing later depends on the shape of the tree.
    std::sort(scratch.pairs.begin(), scratch.pairs.end());
  }
  if (!exceeds(scratch.pairs, scratch.footprints, most)) return;
  scratch.pairs.clear();
  step.overcrowded = true;
}

// region contact.margin
// The widest gap that the two bodies could close in this step.
inline double marginOf(const Footprint& a, const Footprint& b,
                       const Settings& settings) {
  if (!settings.speculates()) return 0;
  const double speed = length(b.velocity.linear - a.velocity.linear) +
                       std::abs(a.velocity.angular) * a.reach +
                       std::abs(b.velocity.angular) * b.reach;
  return speculativeGap + settings.timeStep() * speed;
}
// endregion

// region contact.match
// `old` is the same pair's contact from the last step, if it had one.
void match(Contact& contact, const Contact* old, auto& trace) {
  // A point with a known id takes over that point's impulses.
  std::array<bool, 2> remembered{};
  for (int i = 0; old && i < contact.manifold.count; ++i) {
    for (int j = 0; j < old->manifold.count; ++j) {
      if (old->manifold.points[j].id != contact.manifold.points[i].id)
        continue;
      for (const auto row : {Contact::normalRow, Contact::frictionRow})
        contact.rows[row(i)].stored = old->rows[row(j)].stored;
      contact.carried += contact.rows[Contact::normalRow(i)].stored;
      remembered[i] = true;
    }
  }
  trace(ContactMatched{trace.share(contact), !old, remembered});
}
// endregion

// region contact.part
// Deals with an old contact whose shapes were not found to touch.
void passOver(const Step& step, Rewriter<Contact>& contacts, auto& trace) {
  const ShapePair pair = contacts.old()->pair;
  if (!step.bodies[pair.bodyA].moves() && !step.bodies[pair.bodyB].moves())
    return contacts.keepOld();  // Asleep, so it was not looked at.

  // Its impulses are forgotten with it.
  trace.at({phase::narrow});
  contacts.dropOld();
  trace(ContactEnded{pair});
}
// endregion

// region contact.pair
bool mayTouch(ShapePair pair, const Part& a, const Part& b, double margin,
              bool joined, auto& trace) {
  if (!a.box.widened(margin).overlaps(b.box)) return false;

  // Overlapping boxes prove nothing; they only earn an exact test.
  const bool allowed = !joined && a.filter.allows(b.filter);
  trace.at({phase::narrow});
  trace(ShapesPaired{pair, a.box, b.box, margin, allowed});

  return allowed;
}
// endregion

/// The manifold, as it would be if the static shapes were all one.
Manifold withoutSeams(const Step& step, ShapePair pair,
                      const Manifold& manifold, double margin,
                      auto& trace) {
  const Footprints& prints = step.scratch.footprints;
  const bool ofA = prints[pair.bodyA].isStatic();
  if (!ofA && !prints[pair.bodyB].isStatic()) return manifold;
  const Part& a = prints.partsOf(pair.bodyA)[pair.shapeA];
  const Part& b = prints.partsOf(pair.bodyB)[pair.shapeB];
  const int moving = ofA ? pair.bodyB : pair.bodyA;
  const bool useTree = step.settings.broadPhase == BroadPhase::Tree;
  const Terrain terrain{
      prints, useTree ? &step.tree : nullptr, ofA ? a : b, ofA ? b : a,
      [&step, moving](int body) {
        return step.scratch.joined.contains(std::minmax(body, moving));
      }};
  if (ofA) return smoothSeam(terrain, manifold, margin, trace);
  return flipped(smoothSeam(terrain, flipped(manifold), margin, trace));
}

/// Deals with the old contacts up to the pair's own, and writes its new
/// one.
void updateContact(const Step& step, Rewriter<Contact>& contacts,
                   ShapePair pair, double margin, bool joined,
                   auto& trace) {
  const Footprints& prints = step.scratch.footprints;
  const Part& a = prints.partsOf(pair.bodyA)[pair.shapeA];
  const Part& b = prints.partsOf(pair.bodyB)[pair.shapeB];
  while (contacts.old() && contacts.old()->pair < pair)
    passOver(step, contacts, trace);
  if (!mayTouch(pair, a, b, margin, joined, trace)) return;

  Contact* old = contacts.old();
  if (old && old->pair != pair) old = nullptr;
  const Place place{phase::narrow, 0, none, contacts.written()};
  trace.at(place);
  if (old && old->manifold.count == 2 && step.settings.isSoft() &&
      keepResting(*old, prints[pair.bodyA], prints[pair.bodyB], trace))
    return contacts.keepOld();

  trace.at({phase::narrow});
  Manifold manifold = collide(a.contour, b.contour, margin, trace);
  if (step.settings.smoothSeams && prints.staticParts() > 1)
    manifold = withoutSeams(step, pair, manifold, margin, trace);
  if (manifold.count == 0) return;
  if (swapsPoints(step.settings.pointOrder, manifold, a.contour, b.contour))
    std::swap(manifold.points[0], manifold.points[1]);
  Contact contact{pair,
                  manifold,
                  std::sqrt(a.friction * b.friction),
                  std::max(a.restitution, b.restitution),
                  prints[pair.bodyA].pose,
                  prints[pair.bodyB].pose};
  trace.at(place);
  match(contact, old, trace);
  if (old) contacts.dropOld();
  contacts.write(contact);
}

/// Pairs and contacts are both sorted, so one pass merges old and new.
[[gnu::flatten]] void narrowPhase(const Step& step, auto& trace) {
  Scratch& scratch = step.scratch;
  if (!scratch.pairs.empty()) scratch.joined.take(step.joints);
  Rewriter<Contact> contacts(step.contacts, scratch.displaced);
  for (const BodyPair& bodies : scratch.pairs) {
    const Footprint& a = scratch.footprints[bodies.first];
    const Footprint& b = scratch.footprints[bodies.second];
    if (!a.dynamic && !b.dynamic) continue;
    const double margin = marginOf(a, b, step.settings);
    const bool joined = scratch.joined.holds(bodies);
    for (int i = 0; i < a.parts; ++i) {
      for (int j = 0; j < b.parts; ++j)
        updateContact(step, contacts, {bodies.first, bodies.second, i, j},
                      margin, joined, trace);
    }
  }
  while (contacts.old()) passOver(step, contacts, trace);
}

}  // namespace impulse
