#include "course/exercise/marker.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include "course/exercise/values.h"
#include "formats/text/files.h"
#include "formats/text/words.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

using Files = std::vector<ScriptFile>;
using Results = std::vector<CallResult>;

// Those that have an answer for the exercise.
std::vector<Case> answered(const Exercise& exercise, std::vector<Case> cases) {
  std::erase_if(cases, [&](const Case& each) {
    return std::ranges::none_of(exercise.expected,
                                [&](const auto& pair) { return each.answer(pair.first); });
  });
  return cases;
}

// The smallest first.
std::vector<Case> casesFor(const Assignment& assignment, const Workspace* page) {
  const CaseKind& kind = *assignment.exercise().cases;
  std::vector<Case> cases = kind.standard();
  std::ranges::move(page != nullptr ? kind.of(*page) : kind.of(Workspace(assignment.page)),
                    std::back_inserter(cases));
  std::ranges::stable_sort(cases, {}, &Case::size);
  return answered(assignment.exercise(), std::move(cases));
}

// Its value has a field for each answer that the case has.
Script::Call callFor(const Exercise& exercise, const Case& problem) {
  std::string body;
  for (const Node& given : problem.given.items)
    body += "let " + given.key + " = " + javaScriptOf(given) + ";\n";
  body += "const result = eval(" + javaScriptOf(Node::ofText(exercise.call)) + ");\nreturn {";
  Node form = Node::emptyMap();
  for (const auto& [name, expression] : exercise.expected) {
    if (problem.answer(name) == nullptr) continue;
    body.append(name).append(": (").append(expression).append("),");
    form.put(name, formOf(problem.answer(name)->value));
  }
  return {"(function () {" + body + "};})()", std::move(form)};
}

Results runCases(Files files, const Exercise& exercise, const std::string& code,
                 const std::vector<Case>& cases) {
  Script script{std::move(files), {}};
  script.files.push_back({exercise.fileName(), code});
  for (const Case& each : cases) script.calls.push_back(callFor(exercise, each));
  return runScript(script);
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
  Attempt attempt{problem.title, {}, problem.diagram, {}, {}, {}};
  for (const Node& given : problem.given.items) {
    if (QString::fromStdString(exercise.call)
            .contains(QRegularExpression(QString::fromStdString("\\b" + given.key + "\\b"))))
      attempt.given.push_back(given.key + " = " + shortJavaScriptOf(given));
  }
  for (const auto& [name, expression] : exercise.expected) {
    const Answer* answer = problem.answer(name);
    if (answer == nullptr) continue;
    answer->draw(answer->value, attempt.ours);
    if (!result.error) answer->draw(fieldOf(result.value, name), attempt.theirs);
  }
  dropUndrawable(attempt.theirs);
  if (!result.error)
    attempt.difference = differenceOf(exercise, problem, result.value).value_or("");
  return attempt;
}

// Whether an error may come of JavaScript that is newer than the interpreter.
bool isOfNewerSyntax(const ScriptError& error, const std::string& code, int line) {
  static const QRegularExpression newer(
      R"(\.\.\.|\b(import|export|async|await)\b|(\?\?|\|\||&&)=)");
  static const QRegularExpression field(R"(^\s*(static\s+)?#?\w+\s*(=|;|$)|\bclass\b|#\w)");
  static const QRegularExpression method(
      R"(\b(flat|flatMap|at|findLast|toSorted|toReversed|fromEntries|structuredClone|require)\b)");
  const QString all = QString::fromStdString(code), text = all.section('\n', line - 1, line - 1);
  if (error.name != "SyntaxError") return QString::fromStdString(error.message).contains(method);
  return text.contains(newer) || (all.contains("class ") && text.contains(field));
}

// With its place, by preference in the learner's own file. Returns the line in that file, or 0.
int describeError(const ScriptError& error, const ScriptFile& own, std::string& why) {
  auto place = std::ranges::find(error.places, own.name, &std::pair<std::string, int>::first);
  const int line = place != error.places.end() ? place->second : 0;
  if (line == 0) place = error.places.begin();
  const bool placed = place != error.places.end() && place->first.ends_with(".js");
  why = (placed ? Origin(place->first, place->second) : Origin())
            .say(error.name.empty() ? error.message : error.name + ": " + error.message);
  if (isOfNewerSyntax(error, own.code, line)) {
    why +=
        ". This is the JavaScript of 2016, with ?. and ??. It has no class fields, object spread, "
        "modules, or newer methods such as flat and at.";
  }
  return line;
}

Marking markingOf(const Exercise& exercise, const std::string& code, const std::vector<Case>& cases,
                  const Results& results) {
  const std::size_t failed = firstFailure(exercise, cases, results);
  if (failed == cases.size()) {
    return {.verdict = Marking::Verdict::Passed,
            .why = "It agrees with the engine in all " + std::to_string(cases.size()) + " cases.",
            .printed = results.front().printed};
  }
  const CallResult& result = results[failed];
  if (result.error && result.error->name == "NotWrittenYet")
    return {Marking::Verdict::NotWritten, "It is not written yet.", 0, {}, {}, result.printed};
  Marking marking{.verdict = result.error ? Marking::Verdict::Stopped : Marking::Verdict::Differs,
                  .why = {},
                  .attempt = attemptAt(exercise, cases[failed], result),
                  .printed = result.printed};
  if (!result.error) {
    marking.why = "For " + cases[failed].title + ", " + marking.attempt->difference;
    return marking;
  }
  marking.line = describeError(*result.error, {exercise.fileName(), code}, marking.why);
  if (result.error->name == "SyntaxError") marking.attempt.reset();
  return marking;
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

Files Marker::filesBefore(const Assignment& last, const LearnerCode& code) {
  Files files;
  for (const std::string name : {"vectors.js", "scene.js"})
    files.push_back({name, readTextFile(":/kit/" + name)});
  ProgressScope progress(static_cast<double>(syllabus_.size()));
  for (const Assignment& each : std::span(syllabus_.data(), &last)) {
    progress.next();
    const Exercise& exercise = each.exercise();
    const std::string& theirs = codeOf(exercise, code);
    const auto passes = [&] {
      const QByteArray key = hashOf(files, theirs);
      if (const std::scoped_lock lock(mutex_); passes_.contains(key)) return passes_[key];
      const std::vector<Case> cases = casesFor(each, nullptr);
      const Results results = runCases(files, exercise, theirs, cases);
      const std::scoped_lock lock(mutex_);
      return passes_[key] = firstFailure(exercise, cases, results) == cases.size();
    };
    const bool own = theirs != exercise.starter && theirs != exercise.solution && passes();
    files.push_back({exercise.fileName(), own ? theirs : exercise.solution});
  }
  return files;
}

Marking Marker::mark(const std::string& name, const LearnerCode& code, const Workspace* page) {
  const Assignment& assignment = assignmentNamed(syllabus_, name);
  const Exercise& exercise = assignment.exercise();
  const std::string& theirs = codeOf(exercise, code);
  const std::vector<Case> cases = casesFor(assignment, page);
  const Files before = filesBefore(assignment, code), ours = filesBefore(assignment, {});
  const Results results = runCases(before, exercise, theirs, cases);
  Marking marking = markingOf(exercise, theirs, cases, results);
  if (marking.verdict != Marking::Verdict::Differs) return marking;

  // A right function before it may still change the numbers, as by another order of contact points.
  if (hashOf(before, "") != hashOf(ours, "")) {
    Marking alone = markingOf(exercise, theirs, cases, runCases(ours, exercise, theirs, cases));
    alone.why += " That is with the lessons' own earlier functions; with yours the numbers differ.";
    if (alone.passed()) return alone;
  }
  for (const Exercise::Mistake& mistake : exercise.mistakes) {
    if (!giveSameNumbers(exercise, cases, results, runCases(before, exercise, mistake.code, cases)))
      continue;
    marking.reply = mistake.reply;
    break;
  }
  return marking;
}

std::optional<Attempt> Marker::follow(const std::string& name, const LearnerCode& code,
                                      const Workspace& page) {
  const Assignment& assignment = assignmentNamed(syllabus_, name);
  const Exercise& exercise = assignment.exercise();
  const std::vector<Case> cases = answered(exercise, exercise.cases->of(page));
  if (cases.empty()) return {};
  const Results results =
      runCases(filesBefore(assignment, code), exercise, codeOf(exercise, code), {cases.front()});
  if (results.front().error) return {};
  return attemptAt(exercise, cases.front(), results.front());
}

std::string Marker::logOf(const LearnerCode& code, const Node& scene, int steps) {
  const Assignment& last = assignmentNamed(syllabus_, builtInSyllabus().back().exercise().name);
  const ScriptFile own{last.exercise().fileName(), codeOf(last.exercise(), code)};
  const std::string call =
      "logOf(" + javaScriptOf(withIds(scene)) + ", " + std::to_string(steps) + ")";
  Script script{filesBefore(last, code), {{call, Node::ofText("")}}, limits::scriptSceneSeconds};
  script.files.push_back(own);
  const CallResult result = runScript(script).front();
  if (!result.error) return result.value.text;
  if (result.error->name == "NotWrittenYet") throw InputError(own.name + " is not written yet");
  std::string why;
  describeError(*result.error, own, why);
  throw InputError(why);
}

}  // namespace impulse
