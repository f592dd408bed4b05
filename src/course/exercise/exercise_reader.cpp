#include "course/exercise/exercise_reader.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "course/exercise/interpreter.h"
#include "course/lesson/directives.h"
#include "course/lesson/lesson_reader.h"
#include "formats/text/files.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// The same lines with no comments or strings, so that their braces can be counted.
QStringList bareLinesOf(std::string_view code) {
  static const QRegularExpression words(R"re(//.*|/\*[\s\S]*?\*/|(["'`])(?:\\.|(?!\1).)*+\1)re");
  const QString whole = QString::fromUtf8(code);
  QString bare = whole;
  for (const QRegularExpressionMatch& match : words.globalMatch(whole)) {
    for (qsizetype i = match.capturedStart(); i < match.capturedEnd(); ++i) {
      if (bare[i] != '\n') bare[i] = ' ';
    }
  }
  return bare.split('\n');
}

std::string starterOf(const Exercise& exercise) {
  const std::string_view code = trimmed(exercise.solution);
  const QStringList bare = bareLinesOf(code);
  std::string starter;
  bool inBody = false;
  qsizetype number = 0, depth = 0;
  for (const std::string_view line : split(code, '\n')) {
    const QString& braces = bare[number++];
    const std::string_view end = trimmed(line);
    depth = (inBody ? depth : 0) + braces.count('{') - braces.count('}');
    if (line.starts_with('}') && end == "}" && depth <= 0) inBody = false;
    if (inBody) continue;
    starter.append(line).append("\n");
    inBody = line.starts_with("function ") && end.ends_with('{');
    if (inBody) starter += "  notWrittenYet();\n";
  }
  if (inBody || starter.find("notWrittenYet") == std::string::npos) {
    throw InputError(Origin(exercise.solutionPath),
                     R"(to make a starter, a function needs a line "function name(…) {" and a )"
                     R"(line "}", both at the margin)");
  }
  return starter;
}

Exercise::Mistake readMistake(const Node& node, std::string code) {
  node.allowOnly({"change", "reply"});
  for (const Node& change : node.required("change").asMap()) {
    const std::size_t at = code.find(change.key);
    if (at == std::string::npos) change.fail("the solution does not have this text");
    if (code.rfind(change.key) != at) change.fail("the solution has this text more than once");
    code.replace(at, change.key.size(), change.asText());
  }
  const Node& reply = node.required("reply");
  return {std::move(code), readProse(reply.asText(), reply.origin), node.origin};
}

}  // namespace

Exercise readExercise(const Node& node, const std::string& folder) {
  node.allowOnly(
      {"name", "task", "cases", "call", "expect", "code", "wrong", "points", "withheld"});
  Exercise exercise;
  exercise.origin = node.origin;
  exercise.grading = readGrading(node, {"wrong"});
  const Node& name = node.required("name");
  exercise.name = name.asText();
  static const QRegularExpression word(R"(\A[A-Za-z]\w{0,59}\z)");
  if (!QString::fromStdString(exercise.name).contains(word))
    name.fail("a name is a letter, and then up to 59 letters, digits or _");
  if (QFileInfo::exists(QString::fromStdString(":/kit/" + exercise.fileName()).toLower()))
    name.fail("a learner's folder has a file " + exercise.fileName() + " of its own");

  exercise.solutionPath = folder + "/" + exercise.fileName();
  if (!liesInFolder(exercise.solutionPath, folder))
    name.fail("the lesson's folder needs the solution, " + exercise.fileName());
  exercise.solution = readTextFile(exercise.solutionPath, limits::scriptBytes);
  exercise.starter = starterOf(exercise);
  if (exercise.grading.withheld) exercise.solution = exercise.starter;

  exercise.task = readProse(node.required("task").asText(), node.required("task").origin);
  std::vector<Named<const CaseKind*>> kinds;
  for (const CaseKind& kind : caseKinds()) kinds.emplace_back(kind.name, &kind);
  exercise.cases = node.required("cases").asChoice(kinds);
  exercise.call = node.required("call").asText();
  const Node& expect = node.required("expect");
  expect.allowOnly(std::vector<std::string_view>(exercise.cases->answers.begin(),
                                                 exercise.cases->answers.end()));
  for (const Node& each : expect.asMap()) exercise.expected.emplace_back(each.key, each.asText());
  if (exercise.expected.empty()) expect.fail("name at least one answer to check");
  if (const Node* code = node.find("code")) {
    for (const Node& region : code->asOneOrMany()) exercise.regions.push_back(region.asText());
  }
  if (const Node* wrong = node.find("wrong")) {
    for (const Node& each : wrong->asOneOrMany())
      exercise.mistakes.push_back(readMistake(each, exercise.solution));
  }
  return exercise;
}

}  // namespace impulse
