#pragma once

#include "formats/document/difference.h"
#include "formats/scene/scene.h"
#include "lab/activity/scene_measure.h"
#include "lab/compare/attached_logs.h"
#include "playback/breakpoint.h"

namespace impulse {

/// Something that the user did in mid-run, kept so that a fork or an experiment can do it too.
struct RecordedInput {
  int frame;
  std::variant<Command, Overrides> what;
};

/// A scene on a timeline. With a fixed length the whole run is always there to chart, and
/// a changed setting runs it again from the start. Without one the run is open-ended, and a changed
/// setting applies from the cursor on.
class SceneActivity final : public Activity {
 public:
  explicit SceneActivity(Node document, RunLength length = {}, AttachedLogs logs = {});

  /// As loaded, with the settings that hold at the cursor.
  const Scene& scene() const { return current().scene; }
  const Timeline& timeline() const { return timeline_; }
  void edit(const Command& command);
  void seek(Cursor cursor);
  void stepGroup(bool out);
  /// As `advanceToBreak`, and stops at the end of the run.
  const Breakpoint* advance(std::span<const Breakpoint> breakpoints, int direction);

  struct Fork;
  const std::vector<Fork>& forks() const { return forks_; }
  /// One for each change. Throws `InputError`, and then adds none.
  void addForks(const Overrides& changes);
  void removeFork(int index);
  /// Whether a step of the fork ends within the cursor's frame. A slower one skips some frames.
  bool keepsStep(const Fork& fork) const;

  /// The document that the run starts from.
  const Node& startDocument() const { return startDocument_; }
  const RunLength& length() const { return length_; }
  /// Starts again from another scene, with the forks and the log that still fit it. It simulates
  /// nothing, and leaves that to `complete`.
  void replaceScene(Node document);
  /// Simulates the whole of a fixed length, or as far as a log goes.
  void complete();
  const std::vector<RecordedInput>& inputs() const { return inputs_; }
  /// Does them again, and simulates up to `lastFrame`.
  void replay(const std::vector<RecordedInput>& inputs, int lastFrame);

  const AttachedLogs& logs() const { return logs_; }
  void setLogs(AttachedLogs logs);

  /// The keys that were set before the run began, since it was loaded.
  const Overrides& startingChanges() const { return startingChanges_; }
  /// Whether anything else was done to the run, which a command line could not repeat.
  bool wasInterferedWith() const { return !inputs_.empty(); }

  QuantityInfo describe(const std::string& quantity, const Origin& origin) const override;
  double value(const std::string& quantity) const override;
  std::optional<Node> setting(const std::string& key) const override;
  void set(const Overrides& changes) override;
  int position() const override { return timeline_.cursor().frame; }
  int lastPosition() const override { return timeline_.history().lastFrame(); }
  bool atEnd() const override;
  void scrubTo(int position) override;
  void step(Stride stride, int direction) override;
  void goTo(const CursorAddress& address) override;
  Figure figure(const ChartSpec& spec) const override;
  /// The `cursor` of a figure over time, which is far less work than the figure. Empty for others.
  std::optional<double> cursorOver(const ChartSpec& spec) const;
  void pick(const ChartSpec& spec, double x) override;

 private:
  /// A document, and what it loads as.
  struct Revision {
    Node document;
    Scene scene;

    /// Throws `InputError`.
    static Revision load(Node document);
  };

  /// An event that the cursor should be on again, once a changed scene has it.
  struct Bookmark {
    std::string_view phase, stage;
    int occurrence;
  };

  void rerun(Revision revision, bool keepsPlace);
  void setWithLogs(const Overrides& changes);
  void letGo(int frame);
  /// These two change this run alone, from the cursor on, and record nothing.
  void apply(const Command& command);
  void retune(const Overrides& changes);
  /// Records what was just done, in place of any later inputs, and has the forks do it too.
  void note(const RecordedInput& input);
  /// At that frame of this run. It leaves `keptKey` alone, for which a fork has its own value.
  void repeat(const RecordedInput& input, int frame, const std::string& keptKey);
  Fork makeFork(const Override& change) const;
  /// The fork's last frame that is no later in time than that one of ours.
  int frameIn(const SceneActivity& fork, int frame) const;
  void remakeForks();
  void syncForks();
  double measureOne(const Measure& wanted) const override;
  const Revision& current() const;
  const Node& withoutCause() const { return beforeCause_ ? *beforeCause_ : startDocument_; }
  /// The last frame that is over at the cursor. A change applies from its end.
  int editedFrame() const;
  void restart(Revision revision);
  void fillRun();

  RunLength length_;
  Node startDocument_;
  AttachedLogs logs_;
  /// The document before the cause of a log was applied to it.
  std::optional<Node> beforeCause_;
  std::optional<int> steps_;
  std::optional<Bookmark> bookmark_;
  mutable ScanCache scans_;
  /// What each `set` in mid-run did to the document, after the frame from which it holds.
  std::vector<std::pair<int, Difference>> changes_;
  mutable std::size_t changesMade_ = 0;  ///< How many of those `current_` has.
  mutable Revision current_;
  Timeline timeline_;
  std::vector<Fork> forks_;
  std::vector<RecordedInput> inputs_;
  Overrides startingChanges_;
};

/// The same scene with one key set otherwise, under the same cursor and the same user's hand. At
/// another step rate, it is at its last frame that is no later in time.
struct SceneActivity::Fork {
  Override change;
  SceneActivity run;
};

/// Throws `InputError` if the change makes a fork take too many steps to keep up with its scene.
void checkForkRate(const Override& change, const Settings& ours, const Settings& theirs);

}  // namespace impulse
