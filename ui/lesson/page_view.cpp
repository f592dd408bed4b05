#include "ui/lesson/page_view.h"

#include "ui/exercise/cards.h"
#include "ui/lesson/challenge_card.h"
#include "ui/lesson/controls.h"
#include "ui/lesson/prediction_card.h"
#include "ui/lesson/prose_view.h"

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
    add(widgetFor(block, session, workshop, context));
  }
  if (engineDue) add(makeEngineCard(workshop));
  column->addStretch(1);

  if (challenge_ != nullptr) {
    connect(challenge_, &ChallengeCard::rewardsChanged, &session.selection, &Selection::setRewards);
    challenge_->check();
    connect(challenge_, &ChallengeCard::grew, this, &PageView::wantsSeen);
    connect(challenge_, &ChallengeCard::hinted, this, &PageView::hinted);
    connect(challenge_, &ChallengeCard::reached, this, &PageView::challengeReached);
  }
  if (prediction_ == nullptr) return;
  connect(prediction_, &PredictionCard::answered, this,
          [this, &session, cue = page.find<Prediction>()->reveal](int index) {
            for (QWidget* widget : withheld_) widget->show();
            session.editor.reveal(cue);
            emit answered(index);
            emit wantsSeen(withheld_.empty() ? prediction_ : withheld_.back());
          });
}

void PageView::answer(int index) {
  if (prediction_ != nullptr) prediction_->choose(index);
}

void PageView::resumeChallenge(ChallengeState state, std::size_t hintsShown) {
  if (challenge_ == nullptr) return;
  challenge_->mark(state);
  challenge_->showHints(hintsShown);
}

void PageView::reveal() {
  if (prediction_ != nullptr) prediction_->chooseCorrect();
}

QWidget* PageView::widgetFor(const Block& block, Session& session, Workshop& workshop,
                             ProseContext& context) {
  if (const auto* slider = std::get_if<Slider>(&block))
    return makeControl(*slider, session.model, session.editor);
  if (const auto* choice = std::get_if<Choice>(&block))
    return makeControl(*choice, session.model, session.editor);
  if (const auto* prediction = std::get_if<Prediction>(&block))
    return prediction_ = new PredictionCard(*prediction, context);
  if (const auto* challenge = std::get_if<Challenge>(&block))
    return challenge_ = new ChallengeCard(*challenge, session.editor, session.worker, context);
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
