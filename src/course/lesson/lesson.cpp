#include "course/lesson/lesson.h"

#include <algorithm>
#include <charconv>

namespace impulse {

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
