// The blocks that stand among a page's text.

#include "course/lesson/directives.h"

#include <QRegularExpression>
#include <algorithm>

#include "formats/text/numbers.h"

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

Prediction::Answer readAnswer(const Node& node) {
  node.allowOnly({"text", "reply", "correct", "is", "within", "at_least", "at_most"});
  return {proseIn(node.required("text")), proseIn(node.required("reply")), readTarget(node),
          flagOr(node, "correct")};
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

Prediction readPrediction(const Node& node) {
  node.allowOnly({"question", "answers", "measure", "reveal"});
  Prediction prediction{proseIn(node.required("question")),
                        {},
                        readMeasure(node.required("measure")),
                        {},
                        node.origin};
  const Node& answers = node.required("answers");
  for (const Node& answer : answers.asList()) prediction.answers.push_back(readAnswer(answer));
  const auto correct =
      std::count_if(prediction.answers.begin(), prediction.answers.end(),
                    [](const Prediction::Answer& answer) { return answer.correct; });
  if (correct != 1 || answers.items.size() < 2)
    answers.fail(R"(give two or more answers, one with "correct: true")");
  if (const Node* reveal = node.find("reveal")) {
    reveal->allowOnly({"set", "at", "show", "play", "forks"});
    prediction.reveal = readCue(*reveal);
  }
  return prediction;
}

Challenge readChallenge(const Node& node) {
  node.allowOnly({"task", "goals", "hints", "success", "solution", "wrong", "show"});
  Challenge challenge;
  challenge.task = proseIn(node.required("task"));
  challenge.success = proseIn(node.required("success"));
  for (const Node& goal : node.required("goals").asList())
    challenge.goals.push_back(readGoal(goal));
  if (challenge.goals.empty()) node.fail("a challenge needs a goal");
  if (const Node* hints = node.find("hints")) {
    for (const Node& hint : hints->asOneOrMany()) challenge.hints.push_back(proseIn(hint));
  }
  challenge.solution = overridesOf(node.required("solution"));
  if (const Node* n = node.find("wrong")) challenge.wrong = overridesOf(*n);
  challenge.reveal = readCue(node);
  challenge.origin = node.origin;
  return challenge;
}

void readCaption(std::string_view text, const Origin& origin, Page& page) {
  static const QRegularExpression form(R"(^\*\*([^*\x{e000}]+)\.\*\* (.+)$)");
  Prose prose = readProse(text, origin);
  const QRegularExpressionMatch parts =
      form.match(QString::fromStdString(prose.markdown).simplified());
  if (!parts.hasMatch())
    throw InputError(origin, R"(a caption looks like "**Title.** One sentence.")");
  const bool hasFormula = std::ranges::any_of(
      prose.inserts, [](const Insert& insert) { return insert.kind != Insert::Kind::Number; });
  if (hasFormula || !prose.links.empty())
    throw InputError(origin, "a caption takes plain text and live numbers, but no formula or link");
  static const QRegularExpression escape(R"(\\([[:punct:]]))");
  PageCaption caption{parts.captured(1).replace(escape, "\\1").toStdString(), {}, {}};
  for (const QString& piece : parts.captured(2).replace(escape, "\\1").split(QChar(0xe000)))
    caption.pieces.push_back(piece.toStdString());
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
