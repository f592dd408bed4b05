#pragma once

#include <QWidget>

#include "course/lesson/progress.h"
#include "ui/formula/typesetter.h"
#include "ui/models/session.h"

namespace impulse {

class ChallengeCard;
class PredictionCard;

/// The text, controls and cards of the session's page. What follows a prediction is hidden until
/// it is answered. It must not outlive the page.
class PageView : public QWidget {
  Q_OBJECT

 public:
  PageView(Session& session, Typesetter& typesetter);

  /// Gives the page's prediction this answer, counted from 0, if it has one.
  void answer(int index);
  /// Shows the right answer.
  void reveal();
  void markChallenge(ChallengeState state);

 signals:
  void answered(int index);
  void challengeReached(impulse::ChallengeState state);
  void wantsSeen(QWidget* part);

 private:
  QWidget* widgetFor(const Block& block, Typesetter& typesetter);

  Session& session_;
  PredictionCard* prediction_ = nullptr;
  ChallengeCard* challenge_ = nullptr;
  std::vector<QWidget*> withheld_;
};

}  // namespace impulse
