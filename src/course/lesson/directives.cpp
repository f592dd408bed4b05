// The blocks that stand among a page's text.

#include "course/lesson/directives.h"

#include <algorithm>

#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

Prose proseIn(const Node& node) {
  return readProse(node.asText(), node.origin);
}

// A measure's keys may share a map with `otherKeys`.
Measure readMeasure(const Node& node, std::vector<std::string_view> otherKeys = {}) {
  otherKeys.insert(otherKeys.end(), {"quantity", "of", "from", "steps", "number", "set", "over"});
  node.allowOnly(otherKeys);
  Measure measure;
  measure.quantity = node.required("quantity").asText();
  measure.origin = node.required("quantity").origin;
  readReduction(node, measure);
  if (const Node* n = node.find("set")) measure.set = overridesOf(*n);
  if (const Node* n = node.find("over")) measure.over = std::make_shared<Measure>(readMeasure(*n));
  return measure;
}

Target readTarget(const Node& node) {
  Target target;
  if (const Node* n = node.find("is")) {
    const Node* within = node.find("within");
    const double margin = within != nullptr ? within->asNumber(0) : 1e-9;
    return {n->asNumber() - margin, n->asNumber() + margin};
  }
  if (const Node* n = node.find("at_least")) target.lower = n->asNumber();
  if (const Node* n = node.find("at_most")) target.upper = n->asNumber();
  if (target.lower == -infinity && target.upper == infinity)
    node.fail(R"(give "is", "at_least" or "at_most")");
  return target;
}

Prediction::Answer readAnswer(const Node& node, const Prediction& prediction) {
  if (prediction.grading.withheld) {
    node.allowOnly({"text"});
    return {proseIn(node.required("text")), {}, {}, false};
  }
  node.allowOnly({"text", "reply", "correct", "is", "within", "at_least", "at_most"});
  for (const char* key : {"is", "within", "at_least", "at_most"}) {
    if (!prediction.measure && node.find(key) != nullptr)
      node.required(key).fail(R"(the prediction needs a "measure" to hold this against)");
  }
  return {proseIn(node.required("text")), proseIn(node.required("reply")),
          prediction.measure ? readTarget(node) : Target{}, flagOr(node, "correct")};
}

// A number in the question's unit, or a percentage of the right value.
void readTolerance(const Node& node, Question& question) {
  question.relative = node.kind == Node::Kind::Text && node.text.ends_with('%');
  if (!question.relative) {
    question.within = node.asNumber(0);
    return;
  }
  const std::optional<double> percent =
      parseNumber(trimmed(std::string_view(node.text).substr(0, node.text.size() - 1)));
  if (!percent || *percent < 0 || *percent >= 100) node.fail("give a percentage such as 2%");
  if (question.unit == "%")
    node.fail("in a question about percent this could mean two things; leave out the %");
  question.within = *percent / 100;
}

Challenge::Goal readGoal(const Node& node) {
  Measure measure =
      readMeasure(node, {"label", "unit", "scale", "is", "within", "at_least", "at_most"});
  return {node.required("label").asText(), textOr(node, "unit"), scaleOf(node), std::move(measure),
          readTarget(node)};
}

}  // namespace

Slider readSlider(const Node& node) {
  node.allowOnly({"key", "label", "unit", "from", "to", "step", "scale", "log"});
  Slider slider;
  slider.binding = readBinding(node);
  slider.label = node.required("label").asText();
  slider.unit = textOr(node, "unit");

  slider.logarithmic = flagOr(node, "log");
  std::tie(slider.from, slider.to) = readRange(node, slider.logarithmic);
  slider.step = node.required("step").asNumber(
      std::max((slider.to - slider.from) / 1e6, limits::smallest), slider.to - slider.from);

  return slider;
}

Choice readChoice(const Node& node) {
  node.allowOnly({"key", "label", "options"});
  Choice choice{node.required("key").asText(), node.required("label").asText(), {}, node.origin};
  if (const Node* options = node.find("options")) {
    for (const Node& option : options->asMap()) choice.options.emplace_back(option.key, option);
  }
  return choice;
}

Grading readGrading(const Node& node, std::initializer_list<std::string_view> answerKeys) {
  Grading grading;
  if (const Node* n = node.find("points")) grading.points = n->asNumber(0, 1000);
  grading.withheld = flagOr(node, "withheld");
  for (const std::string_view key : answerKeys) {
    if (grading.withheld && node.find(key) != nullptr)
      node.required(key).fail(R"(a task with "withheld: true" does not have this)");
  }
  return grading;
}

Prediction readPrediction(const Node& node) {
  node.allowOnly({"question", "answers", "measure", "reveal", "points", "withheld"});
  Prediction prediction;
  prediction.question = proseIn(node.required("question"));
  prediction.origin = node.origin;
  prediction.grading = readGrading(node, {"measure"});
  if (const Node* n = node.find("measure")) prediction.measure = readMeasure(*n);
  const Node& answers = node.required("answers");
  for (const Node& answer : answers.asList())
    prediction.answers.push_back(readAnswer(answer, prediction));
  const auto correct =
      std::count_if(prediction.answers.begin(), prediction.answers.end(),
                    [](const Prediction::Answer& answer) { return answer.correct; });
  if ((correct != 1 && !prediction.grading.withheld) || answers.items.size() < 2)
    answers.fail(R"(give two or more answers, one with "correct: true")");
  if (const Node* reveal = node.find("reveal")) {
    reveal->allowOnly({"set", "at", "show", "play", "forks"});
    prediction.reveal = readCue(*reveal);
  }
  return prediction;
}

Question readQuestion(const Node& node) {
  node.allowOnly({"question", "unit", "is", "measure", "scale", "within", "reply", "wrong",
                  "points", "withheld"});
  Question question;
  question.text = proseIn(node.required("question"));
  question.unit = textOr(node, "unit");
  question.origin = node.origin;
  question.grading = readGrading(node, {"is", "measure", "scale", "within", "reply", "wrong"});
  if (question.grading.withheld) return question;
  if ((node.find("is") == nullptr) == (node.find("measure") == nullptr))
    node.fail(R"(give the right value either with "is" or with a "measure")");
  if (const Node* n = node.find("is")) question.value = n->asNumber();
  if (const Node* n = node.find("measure")) question.measure = readMeasure(*n);
  if (const Node* n = node.find("scale")) {
    if (!question.measure) n->fail(R"(a "scale" is for a "measure")");
    question.scale = n->asNumber();
  }
  readTolerance(node.required("within"), question);
  if (const Node* n = node.find("reply")) question.reply = proseIn(*n);
  if (const Node* wrong = node.find("wrong")) {
    for (const Node& each : wrong->asOneOrMany()) {
      each.allowOnly({"is", "reply"});
      question.mistakes.push_back(
          {each.required("is").asNumber(), proseIn(each.required("reply"))});
    }
  }
  return question;
}

Challenge readChallenge(const Node& node) {
  node.allowOnly(
      {"task", "goals", "hints", "success", "solution", "wrong", "show", "points", "withheld"});
  Challenge challenge;
  challenge.grading = readGrading(node, {"success", "solution", "wrong"});
  challenge.task = proseIn(node.required("task"));
  for (const Node& goal : node.required("goals").asList())
    challenge.goals.push_back(readGoal(goal));
  if (challenge.goals.empty()) node.fail("a challenge needs a goal");
  if (const Node* hints = node.find("hints")) {
    for (const Node& hint : hints->asOneOrMany()) challenge.hints.push_back(proseIn(hint));
  }
  if (!challenge.grading.withheld) {
    challenge.success = proseIn(node.required("success"));
    challenge.solution = overridesOf(node.required("solution"));
  }
  if (const Node* n = node.find("wrong")) challenge.wrong = overridesOf(*n);
  challenge.reveal = readCue(node);
  challenge.origin = node.origin;
  return challenge;
}

void readCaption(std::string_view text, const Origin& origin, Page& page) {
  using Kind = Markup::Kind;
  Prose prose = readProse(text, origin);
  const auto misshapen = [&] {
    return InputError(origin, R"(a caption looks like "**Title.** One sentence.")");
  };
  if (prose.blocks.size() != 1) throw misshapen();
  const std::vector<Markup>& parts = prose.blocks.front().children;
  if (parts.size() < 2 || parts.front().kind != Kind::Strong) throw misshapen();
  const std::vector<Markup>& title = parts.front().children;
  if (title.size() != 1 || !title.front().text.ends_with('.')) throw misshapen();
  const bool hasFormula = std::ranges::any_of(
      prose.inserts, [](const Insert& insert) { return insert.kind != Insert::Kind::Number; });
  if (hasFormula || !prose.links.empty())
    throw InputError(origin, "a caption takes plain text and live numbers, but no formula or link");

  PageCaption caption{title.front().text, {""}, {}};
  caption.title.pop_back();
  for (const Markup& part : std::span(parts).subspan(1)) {
    if (part.kind == Kind::Insert)
      caption.pieces.emplace_back();
    else
      caption.pieces.back() += part.kind == Kind::Text    ? part.text
                               : part.kind == Kind::Break ? " "
                                                          : wordsOf({part}, prose);
  }
  for (std::string& piece : caption.pieces) std::ranges::replace(piece, '\n', ' ');
  caption.pieces.front().erase(0, caption.pieces.front().find_first_not_of(' '));
  if (caption.pieces.size() != prose.inserts.size() + 1)
    throw InputError(origin, "a caption's live numbers cannot be bold or slanted");
  for (const Insert& insert : prose.inserts) caption.numbers.push_back(insert.numbers.front());
  page.view.caption = std::move(caption);
  page.captionText = std::move(prose);
}

RowSymbols readUntaught(const Node& node) {
  RowSymbols symbols;
  for (const Node& name : node.asOneOrMany()) symbols.insert(name.asChoice(rowSymbolNames));
  return symbols;
}

void readFacts(const Node& node, Page& page) {
  for (const Node& fact : node.asOneOrMany()) {
    if (const Node* given = fact.find("given")) {
      fact.allowOnly({"given"});
      for (const Node& number : given->asOneOrMany()) page.givens.push_back(number.asNumber());
      continue;
    }
    Measure measure = readMeasure(fact, {"says", "scale"});
    const Node& says = fact.required("says");
    if (!parseNumber(says.asText())) says.fail(R"("says" must be a number as the text has it)");
    page.facts.push_back({says.text, scaleOf(fact), std::move(measure)});
  }
}

}  // namespace impulse
