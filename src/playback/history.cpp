#include "playback/history.h"

#include <algorithm>
#include <utility>

#include "engine/world/step.h"
#include "playback/heap_bytes.h"
#include "playback/measures.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

// These count what a copy takes, which has no room to spare.

std::size_t bytesOf(const std::vector<Shape>& shapes) {
  std::size_t bytes = blockOverhead;
  for (const Shape& shape : shapes)
    bytes += sizeof(Shape) + 2 * (shape.vertices.size() * sizeof(Vec2) + blockOverhead) +
             shape.outline.size() * sizeof(Vec2);
  return bytes;
}

std::size_t bytesOf(const Body& body) {
  return sizeof(Body) + heapBytes(body.id) + bytesOf(body.shapes);
}

std::size_t bytesOf(const World& world) {
  std::size_t bytes = sizeof(World) + 8 * blockOverhead + world.contacts.size() * sizeof(Contact) +
                      world.tree.nodes().size() * (sizeof(BoxTree::Node) + sizeof(int));
  for (const Joint& joint : world.joints) bytes += sizeof(Joint) + heapBytes(joint.id);
  for (const Body& body : world.bodies) bytes += bytesOf(body);
  return bytes;
}

std::size_t bytesOf(const Command& command) {
  // With room for its frame's list to grow, and for that list's entry in the map.
  std::size_t bytes = 2 * sizeof(Command) + 6 * blockOverhead;
  if (const auto* launch = std::get_if<Launch>(&command)) bytes += bytesOf(launch->body.shapes);
  if (const auto* retune = std::get_if<Retune>(&command)) {
    bytes += retune->bytesElsewhere;
    for (const auto& [index, body] : retune->bodies) bytes += sizeof(std::size_t) + bytesOf(body);
    for (const auto& change : retune->joints) bytes += sizeof(change) + heapBytes(change.joint.id);
  }
  return bytes;
}

}  // namespace

History::History(World start, std::size_t budget)
    : head_(std::move(start)), lookupWorld_(head_), budget_(budget) {
  recordHead();
}

void History::extendTo(int frame) {
  ProgressScope progress(frame - lastFrame_);
  while (lastFrame_ < frame && !divergence_) {
    progress.next();
    step(head_, scratch_);
    divergence_ = divergenceOf(head_, lastFrame_ + 1);
    if (divergence_) {
      const auto& [at, keyframe] = *keyframes_.rbegin();
      World world = *keyframe;
      for (int next = at + 1; next <= lastFrame_; ++next) replayStep(world, next, scratch_);
      head_ = std::move(world);
      return;
    }
    stability_.check(head_, ++lastFrame_);
    recordHead();
  }
}

World History::worldAt(int frame) const {
  if (frame >= lastFrame_) return head_;
  const auto& [at, keyframe] = *std::prev(keyframes_.upper_bound(std::max(frame, 0)));
  World world = *keyframe;
  Scratch scratch;
  ProgressScope progress(frame - at);
  for (int next = at + 1; next <= frame; ++next) {
    progress.next();
    replayStep(world, next, scratch);
  }
  return world;
}

void History::edit(int frame, const Command& command) {
  const bool dropsFuture = frame < lastFrame_;
  if (dropsFuture) {
    head_ = worldAt(frame);
    lastFrame_ = frame;
    keyframes_.erase(keyframes_.upper_bound(frame), keyframes_.end());
    logBytes_ -= logBytesAfter(frame);
    commands_.erase(commands_.upper_bound(frame), commands_.end());
    lookupWorld_.bodies.resize(head_.bodies.size());
    std::erase_if(series_,
                  [&](const auto& entry) { return !findProbe(lookupWorld_, entry.first); });
  }
  divergence_.reset();
  stability_.restartAt(frame);
  ledgers_.resize(std::min<std::size_t>(ledgers_.size(), frame));
  ledgerWorld_.reset();
  if (trailing_ && trailing_->first >= frame) trailing_.reset();

  std::vector<Command>& log = commands_[lastFrame_];
  const auto give = [&](const Command& given) {
    if (!log.empty() && supersedes(given, log.back())) {
      log.back() = given;
    } else {
      logBytes_ += bytesOf(log.emplace_back(given));
    }
    execute(head_, given);
  };
  // The release that ended a recorded drag was in the future that is now gone.
  if (dropsFuture && isHeld(head_) && !std::holds_alternative<Pull>(command)) give(Release{});
  give(command);
  if (head_.bodies.size() > lookupWorld_.bodies.size())
    lookupWorld_.bodies.push_back(head_.bodies.back());
  recordHead();
}

const History::Series& History::track(const std::vector<Probe>& probes) {
  std::map<std::string, Series> added;
  for (const Probe& probe : probes) {
    if (!series_.contains(probe.name)) added.try_emplace(probe.name, Series{probe, {}});
  }
  if (!added.empty()) {
    World world = start();
    ProgressScope progress(lastFrame_ + 1);
    for (int frame = 0; frame <= lastFrame_; ++frame) {
      progress.next();
      if (frame > 0) replayStep(world, frame, scratch_);
      for (auto& [name, series] : added) series.values.push_back(read(series.probe, world, frame));
    }
    series_.merge(added);
    keepWithinBudget();
  }
  return series_.at(probes.front().name);
}

void History::replayStep(World& world, int frame, Scratch& scratch) const {
  step(world, scratch);
  giveCommands(world, frame);
}

double History::read(const Probe& probe, const World& world, int frame) {
  return probe.read({world, start(), frame, probe.needsLedger() ? &ledgerAt(frame) : nullptr,
                     probe.needsBefore() && frame > 0 ? &worldBefore(frame) : nullptr});
}

const World& History::worldBefore(int frame) {
  if (trailing_ && trailing_->first == frame - 2) {
    replayStep(trailing_->second, ++trailing_->first, scratch_);
  } else if (!trailing_ || trailing_->first != frame - 1) {
    trailing_ = {frame - 1, worldAt(frame - 1)};
  }
  return trailing_->second;
}

void History::accountUpTo(int frame) {
  ProgressScope progress(frame + 1.0 - static_cast<double>(ledgers_.size()));
  while (std::ssize(ledgers_) <= frame) {
    progress.next();
    ledgerAt(static_cast<int>(ledgers_.size()));
  }
}

const Ledger& History::ledgerAt(int frame) {
  if (ledgers_.empty()) ledgers_.emplace_back();
  for (int next = static_cast<int>(ledgers_.size()); next <= frame; ++next) {
    if (!ledgerWorld_) ledgerWorld_ = worldAt(next - 1);
    Ledger ledger = ledgers_.back();
    stepAndAccount(*ledgerWorld_, scratch_, ledger);
    const double before = kineticEnergy(*ledgerWorld_);
    giveCommands(*ledgerWorld_, next);
    ledger.hand += kineticEnergy(*ledgerWorld_) - before;
    ledgers_.push_back(ledger);
  }
  return ledgers_[frame];
}

void History::giveCommands(World& world, int frame) const {
  if (const auto log = commands_.find(frame); log != commands_.end()) {
    for (const Command& command : log->second) execute(world, command);
  }
}

std::size_t History::logBytesAfter(int frame) const {
  std::size_t sum = 0;
  for (auto log = commands_.upper_bound(frame); log != commands_.end(); ++log) {
    for (const Command& command : log->second) sum += bytesOf(command);
  }
  return sum;
}

void History::recordHead() {
  if (lastFrame_ % interval_ == 0) {
    keyframes_[lastFrame_] = std::make_shared<const World>(head_);
    bytesPerKeyframe_ = std::max(bytesPerKeyframe_, bytesOf(head_));
  }
  for (auto& [name, series] : series_) {
    series.values.resize(lastFrame_);
    series.values.push_back(read(series.probe, head_, lastFrame_));
  }
  keepWithinBudget();
}

std::size_t History::bytes() const {
  std::size_t sum =
      keyframes_.size() * bytesPerKeyframe_ + logBytes_ + ledgers_.capacity() * sizeof(Ledger);
  for (const auto& [name, series] : series_) sum += series.values.capacity() * sizeof(double);
  return sum;
}

// By keeping every other keyframe: seeks get slower, but all frames stay reachable.
void History::keepWithinBudget() {
  while (bytes() > budget_ && keyframes_.size() > 1) {
    interval_ *= 2;
    std::erase_if(keyframes_, [&](const auto& entry) { return entry.first % interval_ != 0; });
  }
}

}  // namespace impulse
