#include "ui/lesson/page_view.h"

#include "ui/lesson/challenge_card.h"
#include "ui/lesson/controls.h"
#include "ui/lesson/prediction_card.h"
#include "ui/lesson/prose_view.h"

namespace impulse {

PageView::PageView(const Page& page, Session& session, ProseContext& context) {
  setObjectName("page");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(20, 4, 18, 12);
  column->setSpacing(10);
  QLabel* title = plainLabel(toQt(page.title), "title");
  title->setObjectName("pageTitle");
  title->setWordWrap(true);
  column->addWidget(title);
  for (const Block& block : page.blocks) {
    const bool withheld = prediction_ != nullptr;
    QWidget* widget = widgetFor(block, session, context);
    column->addWidget(widget);
    if (!withheld) continue;
    widget->hide();
    withheld_.push_back(widget);
  }
  column->addStretch(1);

  if (challenge_ != nullptr) {
    connect(challenge_, &ChallengeCard::rewardsChanged, &session.selection, &Selection::setRewards);
    challenge_->check();
    connect(challenge_, &ChallengeCard::grew, this, &PageView::wantsSeen);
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

void PageView::markChallenge(ChallengeState state) {
  if (challenge_ != nullptr) challenge_->mark(state);
}

void PageView::reveal() {
  if (prediction_ != nullptr) prediction_->chooseCorrect();
}

QWidget* PageView::widgetFor(const Block& block, Session& session, ProseContext& context) {
  if (const auto* slider = std::get_if<Slider>(&block))
    return makeControl(*slider, session.model, session.editor);
  if (const auto* choice = std::get_if<Choice>(&block))
    return makeControl(*choice, session.model, session.editor);
  if (const auto* prediction = std::get_if<Prediction>(&block))
    return prediction_ = new PredictionCard(*prediction, context);
  if (const auto* challenge = std::get_if<Challenge>(&block))
    return challenge_ = new ChallengeCard(*challenge, session.editor, session.worker, context);
  if (const auto* recap = std::get_if<Recap>(&block)) {
    auto* card = new Card("Recap");
    card->column().addWidget(new ProseView(recap->text, context));
    return card;
  }
  return new ProseView(std::get<Prose>(block), context);
}

}  // namespace impulse
