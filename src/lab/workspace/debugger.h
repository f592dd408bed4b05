#pragma once

#include "lab/activity/scene_activity.h"

namespace impulse {

/// The user's breakpoints, and the constraint that they follow.
class Debugger {
 public:
  const std::vector<Breakpoint>& breakpoints() const { return breakpoints_; }
  void add(const Breakpoint& breakpoint) {
    if (std::ranges::count(breakpoints_, breakpoint) == 0) toggle(breakpoint);
  }
  /// Adds it, or removes it if it is there.
  void toggle(const Breakpoint& breakpoint);

  /// A joint's or a contact's id, or empty.
  const std::string& followed() const { return followed_; }
  void follow(const std::string& id) { followed_ = id; }

  /// Forgets whatever is about something that the world does not have.
  void keepTo(const World& world);

  /// Each goes in a direction of ±1. With nothing found in 3,600 frames, it throws `InputError`.
  void runToBreak(SceneActivity& scene, int direction);
  void stepFollowed(SceneActivity& scene, int direction) const;
  /// Plays on to the end of a frame, or to a breakpoint, and says whether it hit one.
  bool playFrame(SceneActivity& scene);

  /// The breakpoint that stopped the cursor where it is, or null.
  const Breakpoint* hitAt(Cursor cursor) const {
    return hit_ && hit_->first == cursor ? &hit_->second : nullptr;
  }

 private:
  std::vector<Breakpoint> breakpoints_;
  std::string followed_;
  std::optional<std::pair<Cursor, Breakpoint>> hit_;
};

/// Such as: a contact begins, on “box”.
std::string describe(const Breakpoint& breakpoint);

}  // namespace impulse
