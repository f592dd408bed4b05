#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/world/step.h"
#include "playback/command.h"
#include "playback/instability.h"
#include "playback/probe.h"

namespace impulse {

/// Every frame of a run, kept as keyframes and a log of commands. "Frame f" is the world after f
/// steps and after the commands given there. Whatever simulates is a `ProgressScope`, and may be
/// stopped.
class History {
 public:
  /// In bytes, for the keyframes, commands and samples of one run.
  static inline std::size_t defaultBudget = 256'000'000;

  explicit History(World start, std::size_t budget = defaultBudget);

  int lastFrame() const { return lastFrame_; }
  const World& start() const { return *keyframes_.at(0); }
  const World& head() const { return head_; }
  /// The start with every body that was added later, in which any quantity's name can be looked up.
  const World& lookupWorld() const { return lookupWorld_; }
  const std::optional<Divergence>& divergence() const { return divergence_; }
  const std::optional<Instability>& instability() const { return stability_.found(); }
  /// Within the budget, unless the samples, the commands and a single keyframe outgrow it.
  std::size_t bytes() const;
  /// Whether the commands up to a frame take half of the budget. They cannot be thinned out.
  bool isLogFullAt(int frame) const { return logBytes_ - logBytesAfter(frame) >= budget_ / 2; }

  /// Simulates up to `frame`, or up to the last frame before a divergence.
  void extendTo(int frame);

  World worldAt(int frame) const;
  /// Turns the world at the frame before `frame` into the one at it.
  void replayStep(World& world, int frame, Scratch& scratch) const;

  /// Applies a command at a frame, and drops all that came after.
  void edit(int frame, const Command& command);

  /// The probe's value at frames 0 to `lastFrame()`. A new probe is filled in by replay.
  const std::vector<double>& samples(const Probe& probe) { return track({probe}).values; }

  /// Stops sampling it at each new frame.
  void forget(const std::string& name) { series_.erase(name); }

  bool isSampled(const Probe& probe) const { return series_.contains(probe.name); }

  /// At a frame, or in a world part of the way through it.
  double read(const Probe& probe, const World& world, int frame);

  /// Does the long part of a first `read` of the ledger, in a way that can be stopped.
  void accountUpTo(int frame);

  /// Fills in several new probes with one replay.
  void watch(const std::vector<Probe>& probes) {
    if (!probes.empty()) track(probes);
  }

 private:
  struct Series {
    Probe probe;
    std::vector<double> values;
  };

  const Series& track(const std::vector<Probe>& probes);
  std::size_t logBytesAfter(int frame) const;
  void recordHead();
  void keepWithinBudget();
  void giveCommands(World& world, int frame) const;
  const Ledger& ledgerAt(int frame);
  const World& worldBefore(int frame);

  World head_;
  World lookupWorld_;
  int lastFrame_ = 0;
  std::optional<Divergence> divergence_;
  StabilityWatch stability_;
  std::map<int, std::shared_ptr<const World>> keyframes_;  // A copy of a history shares them.
  std::map<int, std::vector<Command>> commands_;
  std::size_t logBytes_ = 0;
  std::map<std::string, Series> series_;
  // By frame, as far as they were asked for: they take a traced replay.
  std::vector<Ledger> ledgers_;
  std::optional<World> ledgerWorld_;  // At the last of those frames.
  // A frame and its world, which follows a step behind what is read of a built row.
  std::optional<std::pair<int, World>> trailing_;
  int interval_ = 16;
  std::size_t budget_;
  std::size_t bytesPerKeyframe_ = 0;  // Of the largest so far.
  Scratch scratch_;
};

}  // namespace impulse
