#pragma once

#include "course/lesson/progress.h"
#include "ui/formula/typesetter.h"
#include "ui/lesson/card.h"
#include "ui/models/session.h"

namespace impulse {

/// Its label and its target.
std::string describe(const Challenge::Goal& goal);

/// A task that the engine checks after every edit, with hints and a solution on request.
class ChallengeCard : public Card {
  Q_OBJECT

 public:
  ChallengeCard(Challenge challenge, Session& session, Typesetter& typesetter);

  void check();
  /// Names it in the heading, unless the learner has come farther.
  void mark(ChallengeState state);

 signals:
  /// A hint or the closing words have appeared.
  void grew(QWidget* part);
  void reached(impulse::ChallengeState state);

 private:
  void addHelp(Typesetter& typesetter);
  void showSolution();

  Challenge challenge_;
  Session& session_;
  std::vector<QLabel*> readings_, misses_;
  QWidget* help_;
  QWidget* success_;
  std::size_t hintsShown_ = 0;
  ChallengeState state_ = ChallengeState::Open;
  bool met_ = false;
  bool showing_ = false;  ///< The edit that is being checked is the solution's.
};

}  // namespace impulse
