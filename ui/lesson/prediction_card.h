#pragma once

#include "course/lesson/lesson.h"
#include "ui/lesson/card.h"
#include "ui/lesson/prose_context.h"

class QAbstractButton;

namespace impulse {

/// A question to commit to before the engine shows the answer. Afterwards any answer can be
/// clicked for its reply.
class PredictionCard : public Card {
  Q_OBJECT

 public:
  PredictionCard(const Prediction& prediction, ProseContext& context);

  void choose(int answer);
  void chooseCorrect() { choose(correct_); }

 signals:
  /// Only for the first choice, which stands.
  void answered(int answer);

 private:
  std::vector<QAbstractButton*> buttons_;
  std::vector<QWidget*> replies_;
  int correct_ = 0;
  bool committed_ = false;
};

}  // namespace impulse
