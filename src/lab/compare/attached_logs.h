#pragma once

#include <memory>

#include "lab/compare/suspects.h"
#include "playback/timeline.h"

namespace impulse {

/// As the keys that a page or a fork sets, without the "log." in front.
Overrides keysOf(const LogReading& reading);

/// Logs beside a scene's run, one of them on show. Its keys and quantities start with "log".
class AttachedLogs {
 public:
  struct Entry {
    std::string name;
    std::shared_ptr<const Log> log;
    LogReading reading{};
    /// The name of the suspect that is being tried, "none" for a sound log, or "unsure".
    std::string cause = "unsure";
    /// Of a file that the user has opened, which is read again when it is saved.
    std::string path{};
  };

  AttachedLogs() = default;
  explicit AttachedLogs(std::vector<Entry> entries) : entries_(std::move(entries)) {}

  bool empty() const { return entries_.empty(); }
  const std::vector<Entry>& entries() const { return entries_; }
  const Entry& shown() const { return entries_[shown_]; }
  bool owns(std::string_view name) const {
    return !empty() && (name == "log" || name.starts_with("log."));
  }

  /// Whether a name or an expression has a log's quantity in it.
  bool isNamedIn(std::string_view text) const;
  /// Of the log on show, or null.
  const Quantity* findQuantity(std::string_view name) const;
  std::vector<std::string> quantityNames() const;

  std::optional<Node> setting(const std::string& key) const;
  /// These throw `InputError`.
  void set(const Override& change);
  /// The cause that is being tried on the log on show.
  Suspect suspect(const World& start) const { return suspectOf(shown(), start); }

  /// For each frame of the run, with NaN where the log has no row. `scene` is without the cause.
  std::vector<double> samples(const std::string& quantity, const Timeline& run,
                              const Node& scene) const;
  /// Our world at the cursor, with each body where the log has it. Nothing outside the log's time,
  /// or once it has blown up.
  std::optional<World> ghost(const Timeline& run) const;

  /// The reading with the cause applied; the activity sets it along with the run.
  LogReading reading;

 private:
  static Suspect suspectOf(const Entry& entry, const World& start);
  std::vector<double> columnSamples(const LogColumn& column, const Timeline& run,
                                    bool difference) const;
  const LogColumn* columnOf(std::string_view quantity) const;
  double countExplained(const Node& scene) const;

  std::vector<Entry> entries_;
  std::size_t shown_ = 0;
};

}  // namespace impulse
