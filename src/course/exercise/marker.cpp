#include "course/exercise/marker.h"

#include <QCryptographicHash>

#include "course/exercise/case_calls.h"
#include "course/exercise/values.h"
#include "formats/text/files.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

// The name of what a starter throws.
constexpr auto unwrittenError = "NotWrittenYet";

using Files = std::vector<ScriptFile>;
using Results = std::vector<CallResult>;

Results runAmong(const Neighbors& neighbors, const ScriptFile& own, Script script) {
  if (std::optional<ScriptError> clash = clashOf(own, neighbors)) return {{{}, {}, clash}};
  script.files = neighbors.loaded;
  script.files.push_back(own);
  return runScript(script);
}

Results runCases(const Neighbors& neighbors, const Exercise& exercise, const std::string& code,
                 const std::vector<Case>& cases) {
  Script script;
  for (const Case& each : cases) script.calls.push_back(callFor(exercise, each));
  return runAmong(neighbors, {exercise.fileName(), code}, std::move(script));
}

// From the engine's answers, or else from another result for the same case.
std::optional<std::string> differenceOf(const Exercise& exercise, const Case& problem,
                                        const Node& result, const Node* other = nullptr) {
  for (const auto& [name, expression] : exercise.expected) {
    const Answer* answer = problem.answer(name);
    if (answer == nullptr) continue;
    const Node& ours = other != nullptr ? fieldOf(*other, name) : answer->value;
    if (auto found = firstDifference(expression, fieldOf(result, name), ours, answer->anyStart))
      return found;
  }
  return {};
}

// The index of the first case that fails, or the count of cases.
std::size_t firstFailure(const Exercise& exercise, const std::vector<Case>& cases,
                         const Results& results) {
  std::size_t i = 0;
  while (i < results.size() && !results[i].error &&
         !differenceOf(exercise, cases[i], results[i].value))
    ++i;
  return i;
}

bool giveSameNumbers(const Exercise& exercise, const std::vector<Case>& cases,
                     const Results& theirs, const Results& wrong) {
  if (theirs.size() != wrong.size()) return false;
  for (std::size_t i = 0; i < theirs.size(); ++i) {
    if (theirs[i].error.has_value() != wrong[i].error.has_value() ||
        differenceOf(exercise, cases[i], theirs[i].value, &wrong[i].value))
      return false;
  }
  return true;
}

void dropUndrawable(Diagram& diagram) {
  const auto lost = [](Vec2 point) { return !(length(point) < limits::magnitude); };
  std::erase_if(diagram.lines, [&](const Diagram::Line& line) {
    return line.points.empty() || std::ranges::any_of(line.points, lost);
  });
  std::erase_if(diagram.circles, [&](const Diagram::Circle& circle) {
    return lost(circle.center) || lost({circle.radius, 0});
  });
  std::erase_if(diagram.dots, [&](const Diagram::Dot& dot) { return lost(dot.at); });
  std::erase_if(diagram.arrows,
                [&](const Diagram::Arrow& arrow) { return lost(arrow.from) || lost(arrow.to); });
}

Attempt attemptAt(const Exercise& exercise, const Case& problem, const CallResult& result) {
  Attempt attempt{problem.title, givenLines(exercise, problem), problem.diagram, {}, {}, {}};
  for (const auto& [name, expression] : exercise.expected) {
    const Answer* answer = problem.answer(name);
    if (answer == nullptr) continue;
    const Node& theirs = fieldOf(result.value, name);
    const auto difference = firstDifference(expression, theirs, answer->value, answer->anyStart);
    // The answer that differs is drawn alone.
    if (difference) attempt.ours = attempt.theirs = {};
    answer->draw(answer->value, attempt.ours);
    if (result.error) break;
    answer->draw(theirs, attempt.theirs);
    attempt.difference = difference.value_or("");
    if (difference) break;
  }
  dropUndrawable(attempt.ours);
  dropUndrawable(attempt.theirs);
  return attempt;
}

Marking markingOf(const Neighbors& neighbors, const Exercise& exercise, const std::string& code,
                  const std::vector<Case>& cases, const Results& results) {
  const std::size_t failed = firstFailure(exercise, cases, results);
  if (failed == cases.size()) {
    return {.verdict = Marking::Verdict::Passed,
            .why = "It agrees with the engine in all " + std::to_string(cases.size()) + " cases.",
            .printed = results.front().printed};
  }
  const CallResult& result = results[failed];
  if (result.error && result.error->name == unwrittenError) {
    // The first place is that of `notWrittenYet` itself.
    const auto& places = result.error->places;
    const bool own = places.size() < 2 || places[1].first == exercise.fileName();
    return {.verdict = Marking::Verdict::NotWritten,
            .why = own ? "It is not written yet."
                       : "It calls " + places[1].first + ", which is not written yet.",
            .printed = result.printed};
  }
  Marking marking{.verdict = result.error ? Marking::Verdict::Stopped : Marking::Verdict::Differs,
                  .why = {},
                  .attempt = attemptAt(exercise, cases[failed], result),
                  .printed = result.printed};
  if (!result.error) {
    marking.why = "For " + cases[failed].title + ", " + marking.attempt->difference;
    if (marking.why.find(" is NaN,") != std::string::npos)
      marking.why += " NaN comes of + or * on a vector, of a misspelled field, or of 0 / 0.";
    return marking;
  }
  marking.line = lineOf(*result.error, {exercise.fileName(), code});
  marking.why = describe(*result.error, {exercise.fileName(), code}, neighbors);
  if (result.error->name == "SyntaxError") marking.attempt.reset();
  return marking;
}

// That of the first typical mistake which gives the same numbers in every case.
std::optional<Prose> replyTo(const Neighbors& ours, const Exercise& exercise,
                             const std::vector<Case>& cases, const Results& results,
                             std::size_t failed) {
  for (const Exercise::Mistake& mistake : exercise.mistakes) {
    const auto matches = [&](const std::vector<Case>& some, const Results& theirs) {
      return giveSameNumbers(exercise, some, theirs, runCases(ours, exercise, mistake.code, some));
    };
    // The one case rules out most mistakes at little cost.
    if (matches({cases[failed]}, {results[failed]}) && matches(cases, results))
      return mistake.reply;
  }
  return {};
}

QByteArray hashOf(const Files& files, const std::string& code) {
  QCryptographicHash hash(QCryptographicHash::Sha256);
  for (const ScriptFile& file : files) hash.addData(QByteArray::fromStdString(file.code + '\0'));
  hash.addData(QByteArray::fromStdString(code));
  return hash.result();
}

const std::string& codeOf(const Exercise& exercise, const LearnerCode& code) {
  const auto found = code.find(exercise.name);
  return found != code.end() ? found->second : exercise.starter;
}

}  // namespace

Neighbors Marker::neighborsOf(const Assignment& last, const LearnerCode& code) {
  const auto kitFile = [](const std::string& name) {
    return ScriptFile{name, readTextFile(":/kit/" + name)};
  };
  Neighbors neighbors{{kitFile("vectors.js"), kitFile("scene.js")},
                      {kitFile("runner.js"), kitFile("picture.js")},
                      {}};
  // Every exercise starts out elsewhere, after the kit's files, and leaves when its turn comes.
  const auto kitFilesElsewhere = std::ssize(neighbors.elsewhere);
  for (const Assignment& each : syllabus_)
    neighbors.elsewhere.push_back({each.exercise().fileName(), each.exercise().starter});
  ProgressScope progress(static_cast<double>(syllabus_.size()));
  for (const Assignment& each : syllabus_) {
    neighbors.elsewhere.erase(neighbors.elsewhere.begin() + kitFilesElsewhere);
    if (&each == &last) break;
    progress.next();
    const Exercise& exercise = each.exercise();
    const std::string& theirs = codeOf(exercise, code);
    const bool own = theirs == exercise.solution || exercise.grading.withheld ||
                     (theirs != exercise.starter && judgeAmong(neighbors, each, theirs).passed());
    if (!own) neighbors.failing.push_back({exercise.fileName(), theirs});
    neighbors.loaded.push_back({exercise.fileName(), own ? theirs : exercise.solution});
  }
  return neighbors;
}

Marking Marker::judgeAmong(const Neighbors& neighbors, const Assignment& assignment,
                           const std::string& code) {
  const QByteArray key = hashOf(neighbors.loaded, code);
  if (const std::scoped_lock lock(mutex_); verdicts_.contains(key)) return verdicts_[key];
  const Exercise& exercise = assignment.exercise();
  const std::vector<Case> cases = casesFor(assignment, nullptr);
  const Marking marking =
      markingOf(neighbors, exercise, code, cases, runCases(neighbors, exercise, code, cases));
  const std::scoped_lock lock(mutex_);
  return verdicts_[key] = {marking.verdict, marking.why};
}

Marking Marker::judge(const std::string& name, const LearnerCode& code) {
  const Assignment& assignment = assignmentNamed(syllabus_, name);
  return judgeAmong(neighborsOf(assignment, code), assignment, codeOf(assignment.exercise(), code));
}

Marking Marker::mark(const std::string& name, const LearnerCode& code, const Workspace* page) {
  const Assignment& assignment = assignmentNamed(syllabus_, name);
  const Exercise& exercise = assignment.exercise();
  const std::string& theirs = codeOf(exercise, code);
  const std::vector<Case> cases = casesFor(assignment, page);
  const Neighbors neighbors = neighborsOf(assignment, code);
  const Results results = runCases(neighbors, exercise, theirs, cases);
  Marking marking = markingOf(neighbors, exercise, theirs, cases, results);
  if (marking.verdict != Marking::Verdict::Differs) return marking;

  const Neighbors ours = neighborsOf(assignment, {});
  const std::size_t failed = firstFailure(exercise, cases, results);
  // A page can be changed until rounding decides, or until it needs more than the exercise asks.
  // Then the solution fails too, and the page is no test.
  if (page != nullptr &&
      firstFailure(exercise, {cases[failed]},
                   runCases(ours, exercise, exercise.solution, {cases[failed]})) == 0)
    return mark(name, code);
  if (hashOf(neighbors.loaded, "") != hashOf(ours.loaded, "") &&
      firstFailure(exercise, cases, runCases(ours, exercise, theirs, cases)) == cases.size()) {
    marking.why +=
        " With our earlier functions it passes, so look at yours. Does one change or share a "
        "vector that it is given?";
    return marking;
  }
  marking.reply = replyTo(ours, exercise, cases, results, failed);
  return marking;
}

std::optional<Attempt> Marker::follow(const std::string& name, const LearnerCode& code,
                                      const Workspace& page) {
  const Assignment& assignment = assignmentNamed(syllabus_, name);
  const Exercise& exercise = assignment.exercise();
  const std::vector<Case> cases = answered(exercise, exercise.cases->of(page));
  if (cases.empty()) return {};
  const Results results =
      runCases(neighborsOf(assignment, code), exercise, codeOf(exercise, code), {cases.front()});
  if (results.front().error) return {};
  return attemptAt(exercise, cases.front(), results.front());
}

CallResult Marker::runScene(const LearnerCode& code, const Node& scene, int steps) {
  const Assignment& last = assignmentNamed(syllabus_, "step");
  const ScriptFile own{last.exercise().fileName(), codeOf(last.exercise(), code)};
  const Neighbors neighbors = neighborsOf(last, code);
  const std::string call =
      "logOf(" + javaScriptOf(withIds(scene)) + ", " + std::to_string(steps) + ")";
  CallResult result =
      runAmong(neighbors, own, {{}, {{call, Node::ofText("")}}, limits::scriptSceneSeconds})
          .front();
  if (result.error) {
    result.error->message = result.error->name == unwrittenError
                                ? own.name + " is not written yet"
                                : describe(*result.error, own, neighbors);
  }
  return result;
}

std::string Marker::logOf(const LearnerCode& code, const Node& scene, int steps) {
  const CallResult result = runScene(code, scene, steps);
  if (result.error) throw InputError(result.error->message);
  return result.value.text;
}

RungVerdict Marker::tryRung(const LearnerCode& code, const Rung& rung) {
  const CallResult result = runScene(code, rung.scene, rung.steps);
  if (!result.error) return judgeLog(rung, result.value.text);
  using enum RungVerdict::Status;
  return {.status = result.error->name == unwrittenError ? Skipped : Fail,
          .finding = result.error->message,
          .timedOut = result.error->name.empty()};
}

}  // namespace impulse
