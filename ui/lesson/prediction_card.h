#pragma once

#include "course/lesson/lesson.h"
#include "ui/lesson/card.h"
#include "ui/lesson/prose_context.h"

class QAbstractButton;
class QPushButton;

namespace impulse {

/// A question to commit to before the engine shows the answer. Afterwards any answer can be
/// clicked for its reply. One whose answer is withheld tells nothing, and asks before it commits.
class PredictionCard : public Card {
  Q_OBJECT

 public:
  PredictionCard(const Prediction& prediction, ProseContext& context);

  void choose(int answer);
  /// Where it is withheld, this chooses none, and only lets the page go on.
  void chooseCorrect();

 signals:
  /// Only for the first choice, which stands.
  void answered(int answer);
  void unlocked();

 private:
  void addCommitButton();
  void select(int answer);

  std::vector<QAbstractButton*> buttons_;
  std::vector<QWidget*> replies_;
  QPushButton* commit_ = nullptr;  ///< Only if the answer is withheld.
  int correct_ = 0;
  bool committed_ = false;
};

}  // namespace impulse
