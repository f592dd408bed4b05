#pragma once

#include "course/lesson/progress.h"
#include "ui/lesson/card.h"
#include "ui/lesson/prose_context.h"
#include "ui/models/editor.h"

class QPushButton;

namespace impulse {

/// Its label and its target.
std::string describe(const Challenge::Goal& goal);

/// A task that the engine checks after every edit, with hints and a solution on request.
class ChallengeCard : public Card {
  Q_OBJECT

 public:
  /// The page has a challenge.
  ChallengeCard(const Page& page, Editor& editor, Worker& worker, ProseContext& context);

  void check() { checkAfter(false); }
  /// Names it in the heading, unless the learner has come farther.
  void mark(ChallengeState state);
  void showHints(std::size_t count);

 signals:
  /// A hint or the closing words have appeared.
  void grew(QWidget* part);
  void hinted(std::size_t count);
  void reached(impulse::ChallengeState state);
  /// After each edit of the learner's, and after any state that it has reached.
  void tried(const impulse::Overrides& inputs, bool met);
  /// Those of the challenge while it is met, and otherwise none.
  void rewardsChanged(const std::set<impulse::Overlay>& overlays);

 private:
  void checkAfter(bool edit);
  void addHelp(ProseContext& context);
  void present(const std::vector<double>& values, bool ofSolution);
  void showSolution();

  Challenge challenge_;
  std::vector<std::string> inputKeys_;
  const WorkspaceModel& model_;
  Editor& editor_;
  Worker& worker_;
  std::vector<QLabel*> readings_, misses_;
  std::vector<QWidget*> hints_;
  QWidget* help_;
  QPushButton* hint_;
  QWidget* success_;
  std::size_t hintsShown_ = 0;
  ChallengeState state_ = ChallengeState::Open;
  bool met_ = true;       ///< Until the first check.
  bool showing_ = false;  ///< The edit that is being checked is the solution's.
};

}  // namespace impulse
