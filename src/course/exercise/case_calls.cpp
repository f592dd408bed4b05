#include "course/exercise/case_calls.h"

#include <QRegularExpression>
#include <algorithm>

#include "course/exercise/values.h"

namespace impulse {

std::vector<Case> answered(const Exercise& exercise, std::vector<Case> cases) {
  std::erase_if(cases, [&](const Case& each) {
    return std::ranges::none_of(exercise.expected,
                                [&](const auto& pair) { return each.answer(pair.first); });
  });
  return cases;
}

std::vector<Case> casesFor(const Assignment& assignment, const Workspace* page) {
  const CaseKind& kind = *assignment.exercise().cases;
  std::vector<Case> cases = kind.standard();
  std::ranges::move(page != nullptr ? kind.of(*page) : kind.of(Workspace(assignment.page)),
                    std::back_inserter(cases));
  std::ranges::stable_sort(cases, {}, &Case::size);
  return answered(assignment.exercise(), std::move(cases));
}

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

std::vector<std::string> givenLines(const Exercise& exercise, const Case& problem) {
  std::vector<std::string> lines;
  for (const Node& given : problem.given.items) {
    if (QString::fromStdString(exercise.call)
            .contains(QRegularExpression(QString::fromStdString("\\b" + given.key + "\\b"))))
      lines.push_back(given.key + " = " + shortJavaScriptOf(given));
  }
  return lines;
}

}  // namespace impulse
