#include "ui/lesson/question_card.h"

#include <QLineEdit>
#include <QPushButton>

#include "course/lesson/question.h"
#include "formats/text/amount.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"
#include "ui/lesson/prose_view.h"

namespace impulse {

QuestionCard::QuestionCard(const Page& page, Worker& worker, ProseContext& context)
    : Card("Question"),
      page_(page),
      worker_(worker),
      field_(new QLineEdit),
      verdict_(plainLabel()),
      giveUp_(new QPushButton("Show the answer")) {
  const QString unit = toQt(question().unit);
  field_->setObjectName("numberAnswer");
  field_->setAccessibleName(unit.isEmpty() ? "Your answer" : "Your answer, in " + unit);
  field_->setPlaceholderText("Your answer");
  field_->setMaxLength(100);
  if (!unit.isEmpty()) field_->setToolTip("A number. You may add another unit of the same kind.");
  auto* button = new QPushButton(question().grading.withheld ? "Keep" : "Check");
  button->setObjectName("submitAnswer");
  verdict_->setObjectName("numberVerdict");
  verdict_->setWordWrap(true);
  giveUp_->setObjectName("showAnswer");
  giveUp_->setProperty("look", "link");

  auto* row = new QHBoxLayout;
  row->addWidget(field_, 1);
  if (!unit.isEmpty()) row->addWidget(plainLabel(unit));
  row->addWidget(button);
  column().addWidget(new ProseView(question().text, context));
  column().addLayout(row);
  column().addWidget(verdict_);
  for (const Question::Mistake& mistake : question().mistakes)
    replies_.push_back(new ProseView(mistake.reply, context));
  replies_.push_back(new ProseView(question().reply, context));
  for (QWidget* reply : replies_) {
    reply->setObjectName("numberReply");
    column().addWidget(reply);
  }
  column().addWidget(giveUp_, 0, Qt::AlignLeft);
  tell({}, "muted");

  connect(field_, &QLineEdit::textEdited, this, [this] { tell({}, "muted"); });
  connect(field_, &QLineEdit::editingFinished, this, &QuestionCard::submit);
  connect(button, &QPushButton::clicked, this, &QuestionCard::submit);
  connect(giveUp_, &QPushButton::clicked, this, [this] {
    withRightValue([this](double right) {
      tell("The answer is " + withUnit(right) + ".", "value", replies_.back());
    });
  });
}

void QuestionCard::resume(const std::string& typed) {
  // The unit stands beside the field.
  const std::string number = typed.substr(0, typed.rfind(' ' + question().unit));
  field_->setText(toQt(withUnitSaid(number, question().unit) == typed ? number : typed));
  judge();
}

void QuestionCard::submit() {
  field_->setModified(false);
  emit answered(withUnitSaid(field_->text().trimmed().toStdString(), question().unit));
  judge();
  if (!verdict_->isHidden()) emit grew(this);
}

void QuestionCard::judge() {
  const std::string typed = field_->text().trimmed().toStdString();
  if (typed.empty()) return tell({}, "muted");
  try {
    const double value = readAmount(typed, question().unit);
    if (question().grading.withheld)
      return tell("Kept for your hand-in as " + withUnit(value) + ". You can still change it.",
                  "muted");
    withRightValue([this, value](double right) { present(value, right); });
  } catch (const InputError& error) {
    tell(error.what(), "bad");
  }
}

void QuestionCard::withRightValue(const std::function<void(double)>& use) {
  worker_.run(
      "Working out the answer…", this,
      [page = page_] { return rightValue(page, *page.find<Question>()); }, use);
}

void QuestionCard::present(double value, double right) {
  if (isCloseEnough(question(), value, right))
    return tell("✓  " + withUnit(value) + " is right.", "good", replies_.back());
  const std::vector<Question::Mistake>& mistakes = question().mistakes;
  const auto known = std::ranges::find_if(mistakes, [&](const Question::Mistake& mistake) {
    return isCloseEnough(question(), value, mistake.value);
  });
  tell("✗  It is not " + withUnit(value) + ".", "bad",
       known != mistakes.end() ? replies_[known - mistakes.begin()] : nullptr);
  giveUp_->show();
}

void QuestionCard::tell(const QString& text, const char* look, QWidget* reply) {
  verdict_->setText(text);
  verdict_->setVisible(!text.isEmpty());
  setLook(*verdict_, look);
  if (reply == replies_.back() && question().reply.source.empty()) reply = nullptr;
  for (QWidget* each : replies_) each->setVisible(each == reply);
  if (giveUp_->hasFocus()) field_->setFocus();
  giveUp_->hide();
}

QString QuestionCard::withUnit(double value) const {
  const std::string& unit = question().unit;
  const bool attached = unit.empty() || unit == "°" || unit == "%";
  return toQt(prettified(plainNumber(value)) + (attached ? "" : "\u00a0") + unit);
}

}  // namespace impulse
