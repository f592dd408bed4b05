#include "course/lesson/lesson.h"

#include <algorithm>
#include <charconv>

namespace impulse {

std::optional<int> Prediction::indexOf(const std::string& text) const {
  for (int i = 0; i < std::ssize(answers); ++i) {
    if (answers[i].text.source == text) return i;
  }
  return std::nullopt;
}

int Lesson::number() const {
  int value = 0;
  std::from_chars(id.data(), id.data() + id.size(), value);
  return value;
}

Workspace workspaceOf(const Page& page) {
  Workspace workspace(page);
  workspace.view.locked = page.find<Prediction>() != nullptr;
  for (const Prose* prose : proseOf(page)) {
    for (const Insert& insert : prose->inserts) {
      for (const LiveNumber& number : insert.numbers) workspace.quoted.insert(number.quantity);
    }
  }
  workspace.prepare();
  return workspace;
}

std::vector<const Prose*> proseOf(const Page& page) {
  std::vector<const Prose*> all;
  for (const Block& block : page.blocks) {
    if (const auto* prose = std::get_if<Prose>(&block)) all.push_back(prose);
    if (const auto* recap = std::get_if<Recap>(&block)) all.push_back(&recap->text);
    if (const auto* prediction = std::get_if<Prediction>(&block)) {
      all.push_back(&prediction->question);
      for (const Prediction::Answer& answer : prediction->answers)
        all.insert(all.end(), {&answer.text, &answer.reply});
    }
    if (const auto* question = std::get_if<Question>(&block)) {
      all.insert(all.end(), {&question->text, &question->reply});
      for (const Question::Mistake& mistake : question->mistakes) all.push_back(&mistake.reply);
    }
    if (const auto* challenge = std::get_if<Challenge>(&block)) {
      all.insert(all.end(), {&challenge->task, &challenge->success});
      for (const Prose& hint : challenge->hints) all.push_back(&hint);
    }
    if (const auto* exercise = std::get_if<Exercise>(&block)) {
      all.push_back(&exercise->task);
      for (const Exercise::Mistake& mistake : exercise->mistakes) all.push_back(&mistake.reply);
    }
  }
  if (page.captionText) all.push_back(&*page.captionText);
  return all;
}

const Grading* gradingOf(const Block& block) {
  return std::visit(
      [](const auto& each) -> const Grading* {
        if constexpr (requires { each.grading; }) return &each.grading;
        return nullptr;
      },
      block);
}

bool withholdsAnswers(const Page& page) {
  return std::ranges::any_of(page.blocks, [](const Block& block) {
    return gradingOf(block) != nullptr && gradingOf(block)->withheld;
  });
}

std::vector<const Insert*> formulasOf(const Page& page) {
  std::vector<const Insert*> formulas;
  for (const Prose* prose : proseOf(page)) {
    for (const Insert& insert : prose->inserts) {
      if (insert.kind != Insert::Kind::Number) formulas.push_back(&insert);
    }
  }
  return formulas;
}

double progressOf(const Challenge::Goal& goal, const Activity& activity) {
  return goal.scale * activity.measure(goal.measure);
}

bool isMet(const Challenge& challenge, const Activity& activity) {
  return std::all_of(
      challenge.goals.begin(), challenge.goals.end(),
      [&](const Challenge::Goal& goal) { return goal.target.holds(progressOf(goal, activity)); });
}

}  // namespace impulse
