#include "course/lesson/quoted_numbers.h"

#include <QRegularExpression>
#include <algorithm>
#include <cctype>

#include "engine/dynamics/settings.h"
#include "formats/text/numbers.h"

namespace impulse {
namespace {

bool quotes(std::string_view text, std::string_view number) {
  const auto isDigit = [&](std::size_t at) {
    return at < text.size() && std::isdigit(static_cast<unsigned char>(text[at])) != 0;
  };
  for (std::size_t at = text.find(number); at != std::string_view::npos;
       at = text.find(number, at + 1)) {
    if (!isDigit(at - 1) && !isDigit(at + number.size())) return true;
  }
  return false;
}

void addNumbers(const Node& node, std::vector<double>& all) {
  if (node.kind == Node::Kind::Number) all.push_back(node.number);
  for (const Node& item : node.items) addNumbers(item, all);
}

void addTarget(const Target& target, std::vector<double>& all) {
  all.insert(all.end(), {target.lower, target.upper, (target.lower + target.upper) / 2,
                         (target.upper - target.lower) / 2});
}

// What goes into the engine, or is asked of it, rather than coming out.
std::vector<double> inputsOf(const Page& page) {
  const Settings usual;
  std::vector<double> all{usual.hertz, usual.gravity.y, usual.contactSlop, usual.contactBeta};
  addNumbers(page.document, all);
  for (const Block& block : page.blocks) {
    if (const auto* slider = std::get_if<Slider>(&block))
      all.insert(all.end(), {slider->from, slider->to});
    if (const auto* prediction = std::get_if<Prediction>(&block)) {
      for (const Prediction::Answer& answer : prediction->answers) addTarget(answer.claim, all);
      for (const Override& change : prediction->reveal.set) addNumbers(change.value, all);
    }
    if (const auto* question = std::get_if<Question>(&block)) {
      all.insert(all.end(), {question->value, question->within});
      for (const Question::Mistake& mistake : question->mistakes) all.push_back(mistake.value);
    }
    if (const auto* challenge = std::get_if<Challenge>(&block)) {
      for (const Challenge::Goal& goal : challenge->goals) addTarget(goal.target, all);
      for (const Override& change : challenge->solution) addNumbers(change.value, all);
    }
  }
  return all;
}

bool isCovered(const Page& page, double number) {
  const auto same = [&](double value) {
    return std::abs(std::abs(value) - number) <= 1e-9 * number;
  };
  // An input may be quoted in cm, mm or percent.
  const auto sameInSomeUnit = [&](double value) {
    return same(value) || same(100 * value) || same(1000 * value);
  };
  return std::ranges::any_of(page.givens, same) ||
         std::ranges::any_of(
             page.facts,
             [&](const Fact& fact) { return same(parseNumber(fact.says).value_or(0)); }) ||
         std::ranges::any_of(inputsOf(page), sameInSomeUnit);
}

}  // namespace

void checkFact(const Page& page, const Fact& fact) {
  const std::vector<const Prose*> texts = proseOf(page);
  const auto hasIt = [&](const Prose* prose) {
    return quotes(prose->source, fact.says) || quotes(prose->source, prettified(fact.says));
  };
  if (std::none_of(texts.begin(), texts.end(), hasIt))
    throw InputError(fact.measure.origin, "the page's text does not say " + fact.says);
  const std::size_t point = fact.says.find('.');
  const int decimals =
      point == std::string::npos
          ? 0
          : static_cast<int>(std::min<std::size_t>(fact.says.size() - point - 1, 17));
  const double value = fact.scale * openActivity(page)->measure(fact.measure);
  if (roundedNumber(value, decimals) != fact.says) {
    throw InputError(fact.measure.origin,
                     "the text says " + fact.says + ", but the engine gives " + exactNumber(value));
  }
}

void checkNumbersAreCovered(const Page& page, const Prose& prose) {
  // The first choices pass over live numbers, code, links to lessons, the addresses of links, and
  // \frac12.
  static const QRegularExpression pattern(
      R"(\[\[.*?\]\]|`.*?`|\[[^\]]*\]\(lesson.*?\)|\]\(.*?\)|frac\d\d|(\d+\.\d+|\d\d+))");
  const QString text = QString::fromStdString(prose.source);
  for (auto matches = pattern.globalMatch(text); matches.hasNext();) {
    const QRegularExpressionMatch match = matches.next();
    const std::string number = match.captured(1).toStdString();
    if (number.empty() || isCovered(page, parseNumber(number).value_or(0))) continue;
    const int line =
        prose.origin.line + static_cast<int>(text.left(match.capturedStart()).count('\n'));
    throw InputError(prose.origin.at(line),
                     "nothing checks the number " + number +
                         R"(; list it under facts, with "says" or as "given")");
  }
}

}  // namespace impulse
