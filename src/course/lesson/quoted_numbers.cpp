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

// Each pattern captures a number to check, after choices that pass over what is no measurement.
const QRegularExpression& numbersInText() {
  static const QRegularExpression pattern(
      [] {
        const QString month =
            R"((?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|)"
            R"(Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b)";
        const QString day = R"((?:[0-2]?\d|3[01])(?:st|nd|rd|th)?)";
        const QString days = day + "(?:[–-]" + day + ")?";
        const QString year = R"((?:1[5-9]|20)\d\d)";
        // With one of these after it, 2000 is an amount.
        const QString noUnit =
            R"((?![.,]?\d|[\s-]*(?:[%°×]|(?:[mck]?m|k?g|k?N|k?J|k?W|k?Hz|rad|rpm|Pa|ms|times|bodies|)"
            R"((?:meter|metre|gram|kilogram|newton|joule|second|degree|step|substep|frame|sweep|)"
            R"(iteration|point|pair|test|contact|joint|row|link|shape|ball|rock|crate|body|box|boxe))"
            R"(s?)\b)|\s+s\b))";
        const QStringList passed{
            R"((?:https?://|www\.)\S+)",
            year + R"([-/]\d\d?[-/]\d\d?\b)",
            R"(\b\d\d?([-/.])\d\d?\g{-1})" + year + R"(\b)",
            R"(\b)" + days + R"(\.?\s+(?:of\s+)?)" + month,
            R"(\b)" + month + R"(\.?\s+)" + days + R"(\b)" + noUnit,
            R"(\b(?:[01]?\d|2[0-3]):[0-5]\d\b)",
            R"(\b\d\d?(?:st|nd|rd|th)[\s-]century)",
            R"((?<![=≈<>]\s)(?<![=≈<>−]))" + year + "(?:[–/-](?:" + year + R"(|\d\d))?)" + noUnit,
            R"(\b(?i:chapter|section|figure|table|equation|page|week|lecture|problem)\s\d+(?:\.\d+)*)" +
                noUnit};
        return passed.join('|') + R"(|(?<number>\d+\.\d+|\d\d+))";
      }(),
      QRegularExpression::UseUnicodePropertiesOption);
  return pattern;
}

void checkText(const Page& page, const std::string& source, const QRegularExpression& pattern,
               const Origin& origin) {
  const QString text = QString::fromStdString(source);
  for (auto matches = pattern.globalMatch(text); matches.hasNext();) {
    const QRegularExpressionMatch match = matches.next();
    const std::string number = match.captured("number").toStdString();
    if (number.empty() || isCovered(page, parseNumber(number).value_or(0))) continue;
    const int line = origin.line + static_cast<int>(text.left(match.capturedStart()).count('\n'));
    throw InputError(origin.at(line), "nothing checks the number " + number +
                                          R"(; list it under facts, with "says" or as "given")");
  }
}

void checkNodes(const Page& page, const Prose& prose, const std::vector<Markup>& nodes) {
  static const QRegularExpression numbersInTex(R"(frac\d\d|(?<number>\d+\.\d+|\d\d+))");
  for (const Markup& node : nodes) {
    if (node.kind == Markup::Kind::Text)
      checkText(page, node.text, numbersInText(), prose.origin.at(node.line));
    if (node.kind == Markup::Kind::Insert)
      checkText(page, prose.inserts[node.number].tex, numbersInTex,
                prose.inserts[node.number].origin);
    if (node.kind != Markup::Kind::Link || prose.links[node.number].kind != Link::Kind::Lesson)
      checkNodes(page, prose, node.children);
  }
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
  checkNodes(page, prose, prose.blocks);
}

}  // namespace impulse
