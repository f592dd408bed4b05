#pragma once

#include "course/lesson/lesson.h"
#include "ui/lesson/card.h"
#include "ui/lesson/prose_context.h"
#include "ui/models/worker.h"

class QLineEdit;
class QPushButton;

namespace impulse {

/// A field for a number. It says whether that is right, unless the answer is withheld.
class QuestionCard : public Card {
  Q_OBJECT

 public:
  /// The page has a question.
  QuestionCard(const Page& page, Worker& worker, ProseContext& context);

  /// Shows an answer that was given before.
  void resume(const std::string& typed);

 signals:
  /// Also of text that is no number, so that what is handed in is what the field shows.
  void answered(const std::string& typed);
  void grew(QWidget* part);

 private:
  const Question& question() const { return *page_.find<Question>(); }
  void submit();
  void judge();
  void withRightValue(const std::function<void(double)>& use);
  void present(double value, double right);
  void tell(const QString& text, const char* look, QWidget* reply = nullptr);
  QString withUnit(double value) const;

  Page page_;
  Worker& worker_;
  QLineEdit* field_;
  QLabel* verdict_;
  QPushButton* giveUp_;
  std::vector<QWidget*> replies_;  ///< To each mistake, and last to the right answer.
};

}  // namespace impulse
