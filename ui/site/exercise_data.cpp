#include "ui/site/exercise_data.h"

#include "course/exercise/case_calls.h"
#include "course/exercise/values.h"
#include "formats/document/json_writer.h"
#include "formats/text/files.h"
#include "ui/canvas/attempt_picture.h"
#include "ui/site/svg_picture.h"

namespace impulse {
namespace {

Node textList(const std::vector<std::string>& texts) {
  Node list = Node::ofList({});
  for (const std::string& text : texts) list.items.push_back(Node::ofText(text));
  return list;
}

std::string casePicture(const Case& problem, const Answer& answer, Artwork& artwork) {
  constexpr QSizeF size(400, 240);
  constexpr double margin = 36;
  Attempt attempt{problem.title, {}, problem.diagram, {}, {}, {}};
  answer.draw(answer.value, attempt.ours);
  const auto paint = [&](QPainter& painter) {
    const QRectF area({}, size);
    Camera camera;
    camera.fit(attemptBounds(attempt), area.adjusted(margin, margin, -margin, -margin));
    Sketch sketch(painter, camera, area);
    drawCase(sketch, attempt);
    sketch.finish();
  };
  return wholeOf(picturePieces({size, "The engine's answer for " + problem.title, paint}, artwork));
}

Node caseData(const Exercise& exercise, const Case& problem, Artwork& artwork) {
  Node answers = Node::ofList({});
  for (const auto& [name, expression] : exercise.expected) {
    const Answer* answer = problem.answer(name);
    if (answer == nullptr) continue;
    answers.items.push_back(
        Node::ofMap({{"name", Node::ofText(name)},
                     {"path", Node::ofText(expression)},
                     {"value", answer->value},
                     {"anyStart", Node::ofFlag(answer->anyStart)},
                     {"picture", Node::ofText(casePicture(problem, *answer, artwork))}}));
  }
  const Script::Call call = callFor(exercise, problem);
  return Node::ofMap({{"title", Node::ofText(problem.title)},
                      {"expression", Node::ofText(call.expression)},
                      {"form", call.form},
                      {"given", textList(givenLines(exercise, problem))},
                      {"answers", answers}});
}

Node filesData(const Assignment& assignment, bool withSolution) {
  const Exercise& exercise = assignment.exercise();
  const bool solved = withSolution && !exercise.grading.withheld;
  return Node::ofMap({{"name", Node::ofText(exercise.name)},
                      {"key", Node::ofText(assignment.lessonId + "/" + exercise.name)},
                      {"starter", Node::ofText(exercise.starter)},
                      {"solution", solved ? Node::ofText(exercise.solution) : Node()}});
}

}  // namespace

Node exerciseData(const Syllabus& syllabus, const std::string& name, Artwork& artwork) {
  const Assignment& own = assignmentNamed(syllabus, name);
  Node earlier = Node::ofList({});
  Node later = Node::ofList({});
  for (const Assignment& each : syllabus) {
    if (&each < &own) earlier.items.push_back(filesData(each, true));
    if (&each > &own) later.items.push_back(filesData(each, false));
  }
  Node cases = Node::ofList({});
  for (const Case& each : casesFor(own, nullptr))
    cases.items.push_back(caseData(own.exercise(), each, artwork));
  Node mistakes = Node::ofList({});
  for (const Exercise::Mistake& each : own.exercise().mistakes)
    mistakes.items.push_back(Node::ofText(each.code));
  return Node::ofMap({{"own", filesData(own, false)},
                      {"earlier", earlier},
                      {"later", later},
                      {"cases", cases},
                      {"mistakes", mistakes},
                      {"tolerance", Node::ofMap({{"relative", Node::of(relativeTolerance)},
                                                 {"absolute", Node::of(absoluteTolerance)}})},
                      {"seconds", Node::of(limits::scriptSeconds)},
                      {"tooLong", Node::ofText(ranTooLong(limits::scriptSeconds))}});
}

std::string kitScript() {
  Node files = Node::emptyMap();
  for (const std::string name : {"vectors.js", "scene.js", "runner.js", "picture.js"})
    files.put(name, Node::ofText(readTextFile(":/kit/" + name)));
  files.put("console.js", Node::ofText(readTextFile(":/interpreter/console.js")));
  return "const kitFiles = " + compactJson(files) + ";\n";
}

}  // namespace impulse
