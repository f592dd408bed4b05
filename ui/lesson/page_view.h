#pragma once

#include <QWidget>

#include "course/lesson/progress.h"
#include "ui/lesson/prose_context.h"
#include "ui/models/session.h"

namespace impulse {

class ChallengeCard;
class PredictionCard;
class QuestionCard;
struct Workshop;

/// The text, controls and cards of a page. What follows a prediction is hidden until
/// it is answered. It must not outlive its workspace.
class PageView : public QWidget {
  Q_OBJECT

 public:
  PageView(const Page& page, Session& session, Workshop& workshop, ProseContext& context);

  /// Gives the page's prediction this answer, counted from 0, if it has one.
  void answer(int index);
  /// Shows the right answer.
  void reveal();
  void resumeQuestion(const std::string& typed);
  void resumeChallenge(ChallengeState state, std::size_t hintsShown);

 signals:
  void answered(int index);
  void numberTyped(const std::string& typed);
  void challengeTried(const impulse::Overrides& inputs, bool met);
  void challengeReached(impulse::ChallengeState state);
  void hinted(std::size_t count);
  void wantsSeen(QWidget* part);

 private:
  QWidget* widgetFor(const Page& page, const Block& block, Session& session, Workshop& workshop,
                     ProseContext& context);

  PredictionCard* prediction_ = nullptr;
  QuestionCard* question_ = nullptr;
  ChallengeCard* challenge_ = nullptr;
  std::vector<QWidget*> withheld_;
};

}  // namespace impulse
