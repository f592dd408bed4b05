#pragma once

// A mistake stays hidden until the first step that runs its code. These are the things that bring
// new code into play.

#include <map>
#include <string_view>
#include <tuple>

#include "playback/scene_quantities.h"

namespace impulse {

struct Feature {
  std::string_view name;
  std::string_view phrase;  ///< Follows "Step 40 is the first".
  std::string_view advice;
};

/// The first step in which a body, a joint or a contact has a feature.
struct First {
  int step;
  const Feature* feature;
  Owner owner;
};

/// Is shown each step of a run in turn.
class FirstsWatch {
 public:
  void see(const World& before, const World& after, int step);
  /// By step.
  const std::vector<First>& found() const { return found_; }

 private:
  std::vector<First> found_;
  std::map<std::tuple<Owner::Kind, int, int>, unsigned> seen_;  // A bit for each feature.
};

}  // namespace impulse
