#include "ui/lesson/page_view.h"

#include "ui/exercise/cards.h"
#include "ui/lesson/challenge_card.h"
#include "ui/lesson/controls.h"
#include "ui/lesson/prediction_card.h"
#include "ui/lesson/prose_view.h"
#include "ui/lesson/question_card.h"

namespace impulse {

PageView::PageView(const Page& page, Session& session, Workshop& workshop, ProseContext& context) {
  setObjectName("page");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(20, 4, 18, 12);
  column->setSpacing(10);
  QLabel* title = plainLabel(toQt(page.title), "title");
  title->setObjectName("pageTitle");
  title->setWordWrap(true);
  column->addWidget(title);
  const auto add = [&](QWidget* widget) {
    column->addWidget(widget);
    if (prediction_ == nullptr || widget == prediction_) return;
    widget->hide();
    withheld_.push_back(widget);
  };
  // The learner's engine comes last, but for a recap.
  bool engineDue = page.offersYourEngine;
  for (const Block& block : page.blocks) {
    if (std::holds_alternative<Recap>(block) && std::exchange(engineDue, false))
      add(makeEngineCard(workshop));
    add(widgetFor(page, block, session, workshop, context));
  }
  if (engineDue) add(makeEngineCard(workshop));
  column->addStretch(1);

  if (challenge_ != nullptr) {
    connect(challenge_, &ChallengeCard::rewardsChanged, &session.selection, &Selection::setRewards);
    challenge_->check();
    connect(challenge_, &ChallengeCard::grew, this, &PageView::wantsSeen);
    connect(challenge_, &ChallengeCard::hinted, this, &PageView::hinted);
    connect(challenge_, &ChallengeCard::reached, this, &PageView::challengeReached);
    connect(challenge_, &ChallengeCard::tried, this, &PageView::challengeTried);
  }
  if (question_ != nullptr) {
    connect(question_, &QuestionCard::answered, this, &PageView::numberTyped);
    connect(question_, &QuestionCard::grew, this, &PageView::wantsSeen);
  }
  if (prediction_ == nullptr) return;
  connect(prediction_, &PredictionCard::answered, this, &PageView::answered);
  connect(prediction_, &PredictionCard::unlocked, this,
          [this, &session, cue = page.find<Prediction>()->reveal] {
            for (QWidget* widget : withheld_) widget->show();
            session.editor.reveal(cue);
            emit wantsSeen(withheld_.empty() ? prediction_ : withheld_.back());
          });
}

void PageView::answer(int index) {
  if (prediction_ != nullptr) prediction_->choose(index);
}

void PageView::resumeQuestion(const std::string& typed) {
  if (question_ != nullptr) question_->resume(typed);
}

void PageView::resumeChallenge(ChallengeState state, std::size_t hintsShown) {
  if (challenge_ == nullptr) return;
  challenge_->mark(state);
  challenge_->showHints(hintsShown);
}

void PageView::reveal() {
  if (prediction_ != nullptr) prediction_->chooseCorrect();
}

QWidget* PageView::widgetFor(const Page& page, const Block& block, Session& session,
                             Workshop& workshop, ProseContext& context) {
  if (const auto* slider = std::get_if<Slider>(&block))
    return makeControl(*slider, session.model, session.editor);
  if (const auto* choice = std::get_if<Choice>(&block))
    return makeControl(*choice, session.model, session.editor);
  if (const auto* prediction = std::get_if<Prediction>(&block))
    return prediction_ = new PredictionCard(*prediction, context);
  if (std::holds_alternative<Question>(block))
    return question_ = new QuestionCard(page, session.worker, context);
  if (std::holds_alternative<Challenge>(block))
    return challenge_ = new ChallengeCard(page, session.editor, session.worker, context);
  if (const auto* exercise = std::get_if<Exercise>(&block))
    return makeExerciseCard(*exercise, workshop.exercise, context);
  if (const auto* recap = std::get_if<Recap>(&block)) {
    auto* card = new Card("Recap");
    card->column().addWidget(new ProseView(recap->text, context));
    return card;
  }
  return new ProseView(std::get<Prose>(block), context);
}

}  // namespace impulse
