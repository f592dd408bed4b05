#include "course/lesson/lesson.h"

#include <algorithm>
#include <charconv>

#include "lab/activity/polygon_activity.h"
#include "lab/activity/scene_activity.h"

namespace impulse {

namespace {

// As near as the run now allows.
void returnTo(const Spot& spot, Activity& activity) {
  try {
    activity.goTo(spot);
  } catch (const InputError&) {
    activity.scrubTo(spot.frame);
  }
}

}  // namespace

int Lesson::number() const {
  int value = 0;
  std::from_chars(id.data(), id.data() + id.size(), value);
  return value;
}

std::unique_ptr<Activity> openPage(const Page& page) {
  std::unique_ptr<Activity> activity;
  if (page.subject == Page::Subject::Scene) {
    auto scene = std::make_unique<SceneActivity>(page.document, page.length, page.logs);
    if (page.recording) scene->replay(page.recording->deeds, page.recording->lastFrame);
    activity = std::move(scene);
  } else {
    activity = std::make_unique<PolygonActivity>(page.document);
  }
  perform(page.opening, *activity);
  if (page.recording) returnTo(page.recording->cursor, *activity);
  return activity;
}

void perform(const Cue& cue, Activity& activity) {
  activity.set(cue.set);
  if (auto* scene = dynamic_cast<SceneActivity*>(&activity)) scene->addForks(cue.forks);
  if (cue.at) activity.goTo(*cue.at);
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
  }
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
