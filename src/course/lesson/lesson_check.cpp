#include "course/lesson/lesson_check.h"

#include <algorithm>

#include "course/exercise/marker.h"
#include "course/lesson/glossary.h"
#include "course/lesson/instructions.h"
#include "course/lesson/lesson_reader.h"
#include "course/lesson/page_inputs.h"
#include "course/lesson/question.h"
#include "course/lesson/quoted_numbers.h"
#include "formats/scene/descriptions.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"
#include "lab/activity/scene_activity.h"
#include "lab/source/source_index.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

constexpr int openEndedSteps = 600;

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
        origin,
        inQuotes(key) +
            " has no default, so the page must give it a value for this control to start from");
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
  } else if (const auto* question = std::get_if<Question>(&block)) {
    rightValue(page, *question);
  } else if (const auto* challenge = std::get_if<Challenge>(&block)) {
    openForChallenge(page, challenge->solution);
    for (const Challenge::Goal& goal : challenge->goals) progressOf(goal, activity);
  } else if (const auto* exercise = std::get_if<Exercise>(&block)) {
    for (const std::string& region : exercise->regions) regionNamed(region, exercise->origin);
  }
}

void resolveLink(const Link& link) {
  if (link.kind == Link::Kind::Term) glossary().indexOf(link.target, link.origin);
  if (link.kind == Link::Kind::Code) regionNamed(link.target, link.origin);
  if (link.kind == Link::Kind::Lesson) linkedLesson(link);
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

void play(const Page& page) {
  if (!page.hasSubject()) return;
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
  if (!prediction.measure) return;
  const double value = openActivity(page)->measure(*prediction.measure);
  for (const Prediction::Answer& answer : prediction.answers) {
    if (answer.claim.holds(value) == answer.correct) continue;
    throw InputError(prediction.origin,
                     "the engine gives " + exactNumber(value) + ", which makes the answer " +
                         inQuotes(answer.text.source) + (answer.correct ? " wrong" : " right"));
  }
}

void checkQuestion(const Page& page, const Question& question) {
  const double value = rightValue(page, question);
  for (const Question::Mistake& mistake : question.mistakes) {
    if (isCloseEnough(question, mistake.value, value))
      throw InputError(
          mistake.reply.origin,
          "this wrong answer counts as right, since the right one is " + exactNumber(value));
  }
}

void checkChallenge(const Page& page, const Challenge& challenge) {
  if (isMet(challenge, *openForChallenge(page)))
    throw InputError(challenge.origin, "the challenge is met before the learner does anything");
  if (challenge.grading.withheld) return;
  if (isMet(challenge, *openForChallenge(page, challenge.wrong)))
    throw InputError(challenge.origin, "the wrong attempt meets the challenge");
  const std::unique_ptr<Activity> solved =
      openForChallenge(page, inputsMaking(page, challenge.solution));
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
  if (exercise.grading.withheld) return;
  const Marking solved = mark(exercise.solution);
  const auto isWithheld = [](const Assignment& each) { return each.exercise().grading.withheld; };
  if (solved.verdict == Marking::Verdict::NotWritten &&
      std::ranges::any_of(marker.syllabus(), isWithheld))
    return;  // It calls that one.
  if (!solved.passed()) throw InputError(exercise.origin, "the solution fails. " + solved.why);
  for (const Exercise::Mistake& mistake : exercise.mistakes) {
    const Marking wrong = mark(mistake.code);
    if (wrong.passed()) throw InputError(mistake.origin, "this wrong solution passes");
    if (!wrong.reply)
      throw InputError(mistake.origin, "this wrong solution is not recognized. " + wrong.why);
    if (wrong.reply->source != mistake.reply.source)
      throw InputError(mistake.origin, "this wrong solution gives the numbers of an earlier one");
  }
}

// Runs one check after another, and keeps what each finds wrong.
struct Findings {
  std::vector<std::string> problems;

  bool operator()(const std::function<void()>& check) {
    try {
      check();
      return true;
    } catch (const Canceled&) {
      throw;
    } catch (const InputError& error) {
      problems.emplace_back(error.what());
      return false;
    }
  }
};

void checkTasksOf(const Page& page, Marker& marker, Findings& attempt) {
  if (const auto* prediction = page.find<Prediction>())
    attempt([&] { checkPrediction(page, *prediction); });
  if (const auto* question = page.find<Question>())
    attempt([&] { checkQuestion(page, *question); });
  if (const auto* challenge = page.find<Challenge>())
    attempt([&] { checkChallenge(page, *challenge); });
  if (const auto* exercise = page.find<Exercise>())
    attempt([&] { checkExercise(page, *exercise, marker); });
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
  Findings attempt;
  ProgressScope progress(static_cast<double>(lesson.pages.size()));
  for (const Page& page : lesson.pages) {
    progress.next();
    for (const Insert* formula : formulasOf(page)) attempt([&] { checkFormula(*formula); });
    for (const Prose* prose : proseOf(page)) {
      attempt.problems.insert(attempt.problems.end(), prose->flaws.begin(), prose->flaws.end());
      for (const LessonPicture& picture : prose->pictures) attempt([&] { checkPicture(picture); });
    }
    if (!attempt([&] { resolvePage(page); })) continue;
    attempt([&] { play(page); });
    checkTasksOf(page, marker, attempt);
    for (const Instruction& instruction : instructionsOf(page))
      attempt([&] { graspOf(page, instruction); });
    for (const Fact& fact : page.facts) attempt([&] { checkFact(page, fact); });
    if (withholdsAnswers(page)) continue;  // What covered its numbers has gone with them.
    const auto* question = page.find<Question>();
    for (const Prose* prose : proseOf(page)) {
      // A question's own numbers are its premises.
      if (question == nullptr || prose != &question->text)
        attempt([&] { checkNumbersAreCovered(page, *prose); });
    }
  }
  return attempt.problems;
}

std::vector<std::string> checkTasks(const Lesson& lesson, const Syllabus& before) {
  Marker marker(syllabusWith(lesson, before));
  Findings attempt;
  for (const Page& page : lesson.pages) checkTasksOf(page, marker, attempt);
  return attempt.problems;
}

}  // namespace impulse
