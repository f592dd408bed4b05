#include "course/lesson/lesson_check.h"

#include <algorithm>

#include "course/exercise/marker.h"
#include "course/lesson/glossary.h"
#include "course/lesson/instructions.h"
#include "course/lesson/lesson_reader.h"
#include "course/lesson/quoted_numbers.h"
#include "formats/scene/descriptions.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"
#include "lab/activity/scene_activity.h"
#include "lab/source/source_index.h"

namespace impulse {
namespace {

constexpr int openEndedSteps = 600;

std::unique_ptr<Activity> openWith(const Page& page, const Overrides& changes) {
  std::unique_ptr<Activity> activity = openActivity(page);
  activity->set(changes);
  return activity;
}

// A control needs a value to start from, and every value that it offers must be accepted.
void resolveControl(const Page& page, const std::string& key, std::vector<Node> values,
                    const Origin& origin) {
  const std::unique_ptr<Activity> activity = openActivity(page);
  const std::optional<Node> start = activity->setting(key);
  for (Node& value : values) {
    value.adopt(key, origin);
    activity->set({{key, value}});
  }
  if (!start)
    throw InputError(
        origin, "the page gives " + inQuotes(key) + " no value for this control to start from");
}

void resolveBlock(const Page& page, const Block& block, const Activity& activity) {
  if (const auto* slider = std::get_if<Slider>(&block)) {
    const ParameterBinding& binding = slider->binding;
    const double second = slider->from + slider->step;
    for (const std::string& key : binding.keys)
      resolveControl(page, key,
                     {Node::of(slider->from / binding.scale), Node::of(second / binding.scale),
                      Node::of(slider->to / binding.scale)},
                     binding.origin);
  } else if (const auto* choice = std::get_if<Choice>(&block)) {
    std::vector<Node> values;
    values.reserve(choice->options.size());
    for (const auto& [label, value] : choice->options) values.push_back(value);
    if (values.empty()) values = {Node::ofFlag(false), Node::ofFlag(true)};
    resolveControl(page, choice->key, values, choice->origin);
  } else if (const auto* prediction = std::get_if<Prediction>(&block)) {
    perform(prediction->reveal, *openActivity(page));
  } else if (const auto* challenge = std::get_if<Challenge>(&block)) {
    openWith(page, challenge->solution);
    for (const Challenge::Goal& goal : challenge->goals) progressOf(goal, activity);
  } else if (const auto* exercise = std::get_if<Exercise>(&block)) {
    for (const std::string& region : exercise->regions) regionNamed(region, exercise->origin);
  }
}

void resolveLink(const Link& link) {
  if (link.kind == Link::Kind::Term) glossary().indexOf(link.target, link.origin);
  if (link.kind == Link::Kind::Code) regionNamed(link.target, link.origin);
  if (link.kind == Link::Kind::Lesson) builtInLesson(link.target, link.origin);
}

void resolveView(const Page& page, const World& world) {
  const View& view = page.view;
  if (!view.selection.empty() && !findOwner(world, view.selection))
    throw InputError(page.origin, "there is no body, joint or contact " + inQuotes(view.selection) +
                                      " to select");
  for (const std::set<std::string>* ids : {&view.placed, &view.turned}) {
    for (const std::string& id : *ids) {
      if (findBody(world, id) == none || !sceneSetting(page.document, id + ".id"))
        throw InputError(page.origin,
                         "the scene names no body " + inQuotes(id) + " to place, slide or turn");
    }
  }
}

// Whether the page's controls and handles let a learner make the change.
bool isOnOffer(const Page& page, const Override& change) {
  for (const Block& block : page.blocks) {
    if (const auto* slider = std::get_if<Slider>(&block);
        slider != nullptr && std::ranges::count(slider->binding.keys, change.key) > 0) {
      const double margin = slider->step / 2;
      return Target{slider->from - margin, slider->to + margin}.holds(change.value.number *
                                                                      slider->binding.scale);
    }
    if (const auto* choice = std::get_if<Choice>(&block);
        choice != nullptr && choice->key == change.key)
      return choice->options.empty() ||
             std::ranges::any_of(choice->options, [&](const auto& option) {
               return option.second.sameValue(change.value);
             });
  }
  const View& view = page.view;
  const std::string id = change.key.substr(0, change.key.rfind('.'));
  const bool twoShapes =
      page.document.find("points_b") != nullptr || page.document.find("radius_b") != nullptr;
  return (change.key == "points" && view.handles.contains(Handle::Points)) ||
         ((id == "offset" || id == "offset_b") && twoShapes &&
          view.handles.contains(Handle::Shapes)) ||
         ((id == "angle" || id == "angle_b") && twoShapes &&
          view.handles.contains(Handle::Knobs)) ||
         (id == "probe" && view.handles.contains(Handle::Probe)) ||
         (id == "fan_point" && view.handles.contains(Handle::FanPoint)) ||
         (change.key == "strip" && view.handles.contains(Handle::Strip)) ||
         (change.key == id + ".mark" && view.handles.contains(Handle::Marks)) ||
         (change.key == id + ".position" && view.placed.contains(id) && !view.slid.contains(id)) ||
         std::ranges::any_of(
             view.slid,
             [&](const std::string& body) { return change.key == body + ".position.x"; }) ||
         (change.key == id + ".angle" && view.turned.contains(id));
}

void play(const Page& page) {
  const std::unique_ptr<Activity> activity = openActivity(page);
  if (const auto* prediction = page.find<Prediction>()) perform(prediction->reveal, *activity);
  const int last = std::max(openEndedSteps, activity->lastPosition());
  while (!activity->atEnd() && activity->position() < last) activity->step(Stride::Frame, 1);
  const auto* scene = dynamic_cast<const SceneActivity*>(activity.get());
  if (scene == nullptr) return;
  if (const auto& divergence = scene->timeline().history().divergence())
    throw InputError(page.origin, describe(*divergence));
}

void checkPrediction(const Page& page, const Prediction& prediction) {
  const double value = openActivity(page)->measure(prediction.measure);
  for (const Prediction::Answer& answer : prediction.answers) {
    if (answer.claim.holds(value) == answer.correct) continue;
    throw InputError(prediction.origin,
                     "the engine gives " + exactNumber(value) + ", which makes the answer " +
                         inQuotes(answer.text.source) + (answer.correct ? " wrong" : " right"));
  }
}

void checkChallenge(const Page& page, const Challenge& challenge) {
  if (isMet(challenge, *openActivity(page)))
    throw InputError(challenge.origin, "the challenge is met before the learner does anything");
  if (isMet(challenge, *openWith(page, challenge.wrong)))
    throw InputError(challenge.origin, "the wrong attempt meets the challenge");
  for (const Override& change : challenge.solution) {
    if (!isOnOffer(page, change))
      change.value.fail("no control or handle on this page can set " + spelled(change));
  }
  const std::unique_ptr<Activity> solved = openWith(page, challenge.solution);
  for (const Challenge::Goal& goal : challenge.goals) {
    const double value = progressOf(goal, *solved);
    if (!goal.target.holds(value)) {
      throw InputError(goal.measure.origin, "the solution misses the goal " + inQuotes(goal.label) +
                                                " with " + exactNumber(value));
    }
  }
}

void checkExercise(const Page& page, const Exercise& exercise, Marker& marker) {
  const auto mark = [&](const std::string& code) {
    return marker.mark(exercise.name, {{exercise.name, code}});
  };
  if (exercise.cases->of(Workspace(page)).empty())
    throw InputError(exercise.origin, "the page's own shape or scene gives no case of the kind " +
                                          inQuotes(exercise.cases->name));
  if (mark(exercise.starter).passed()) throw InputError(exercise.origin, "the starter passes");
  if (const Marking solved = mark(exercise.solution); !solved.passed())
    throw InputError(exercise.origin, "the solution fails. " + solved.why);
  for (const Exercise::Mistake& mistake : exercise.mistakes) {
    const Marking wrong = mark(mistake.code);
    if (wrong.passed()) throw InputError(mistake.origin, "this wrong solution passes");
    if (!wrong.reply)
      throw InputError(mistake.origin, "this wrong solution is not recognized. " + wrong.why);
    if (wrong.reply->source != mistake.reply.source)
      throw InputError(mistake.origin, "this wrong solution gives the numbers of an earlier one");
  }
}

}  // namespace

void resolvePage(const Page& page) {
  const std::unique_ptr<Activity> activity = openActivity(page);
  if (const auto* scene = dynamic_cast<const SceneActivity*>(activity.get()))
    resolveView(page, scene->scene().world);
  for (const Prose* prose : proseOf(page)) {
    for (const Link& link : prose->links) resolveLink(link);
    for (const Insert& insert : prose->inserts) {
      for (const LiveNumber& number : insert.numbers)
        activity->describe(number.quantity, insert.origin);
    }
  }
  for (const Block& block : page.blocks) resolveBlock(page, block, *activity);
  for (const ChartSpec& chart : page.charts) {
    if (activity->figure(chart).front().series.front().x().empty() &&
        page.subject == Setup::Subject::Polygon) {
      throw InputError(chart.origin,
                       "this topic has no stage " + inQuotes(chart.by) + " to chart by");
    }
  }
}

std::vector<std::string> checkLesson(const Lesson& lesson, const FormulaCheck& checkFormula,
                                     const Syllabus& before) {
  Marker marker(syllabusWith(lesson, before));
  std::vector<std::string> problems;
  const auto attempt = [&](const auto& check) {
    try {
      check();
      return true;
    } catch (const InputError& error) {
      problems.emplace_back(error.what());
      return false;
    }
  };
  for (const Page& page : lesson.pages) {
    for (const Insert* formula : formulasOf(page)) attempt([&] { checkFormula(*formula); });
    if (!attempt([&] { resolvePage(page); })) continue;
    attempt([&] { play(page); });
    if (const auto* prediction = page.find<Prediction>())
      attempt([&] { checkPrediction(page, *prediction); });
    if (const auto* challenge = page.find<Challenge>())
      attempt([&] { checkChallenge(page, *challenge); });
    if (const auto* exercise = page.find<Exercise>())
      attempt([&] { checkExercise(page, *exercise, marker); });
    for (const Instruction& instruction : instructionsOf(page))
      attempt([&] { graspOf(page, instruction); });
    for (const Fact& fact : page.facts) attempt([&] { checkFact(page, fact); });
    for (const Prose* prose : proseOf(page)) attempt([&] { checkNumbersAreCovered(page, *prose); });
  }
  return problems;
}

}  // namespace impulse
