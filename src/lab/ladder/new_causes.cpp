#include "lab/ladder/new_causes.h"

#include "formats/scene/scene.h"
#include "lab/compare/trial.h"

namespace impulse {
namespace {

// Without the changes that are to things which this scene lacks.
World worldWith(Node scene, const Overrides& changes) {
  for (const Override& change : changes) {
    try {
      Node changed = changedScene(scene, {change});
      readScene(changed);
      scene = std::move(changed);
    } catch (const InputError&) {
      continue;
    }
  }
  return readScene(scene).world;
}

bool showsOn(const Rung& rung, const Suspect& cause) {
  World theirs = worldWith(rung.scene, cause.changes);
  World ours = readScene(rung.scene).world;
  ours.settings.pointOrder = theirs.settings.pointOrder;  // Any order is right.
  Scratch ourScratch;
  Scratch theirScratch;
  for (int frame = 1; frame <= rung.steps; ++frame) {
    step(ours, ourScratch);
    step(theirs, theirScratch);
    for (const Body& body : ours.bodies) {
      for (const std::string& quantity : rung.logs) {
        const Probe probe = *findPlainProbe(ours, body.id + "." + quantity);
        const double read = cause.reading.converted({probe}, probe.read({theirs, theirs}));
        if (!(std::abs(read - probe.read({ours, ours})) <= usualTolerance)) return true;
      }
    }
  }
  return cause.reading.shift != 0;
}

}  // namespace

bool isNewOn(const Rung& rung, const Suspect& cause) {
  for (const Rung& lower : ladder()) {
    if (lower.name == rung.name) break;
    if (showsOn(lower, cause)) return false;
  }
  return true;
}

}  // namespace impulse
