#include "formats/scene/quantity_names.h"

#include <algorithm>

#include "formats/text/words.h"

namespace impulse {
namespace {

// What was meant as a name, at the front of `rest`. An id may hold blanks and signs.
std::string_view meantName(std::string_view rest, const NamesLike& namesLike) {
  constexpr std::string_view breaks = " \t\r\n+-*/^()";
  const std::string_view word = rest.substr(0, rest.find_first_of(breaks));
  const std::size_t dot = rest.find('.');
  if (dot == std::string_view::npos || dot < word.size()) return word;
  const std::string_view dotted = rest.substr(0, rest.find_first_of(breaks, dot));
  const bool looksLikeId = dotted.find_first_of("+*/^()") == std::string_view::npos &&
                           dotted.find(" -") == std::string_view::npos;
  return looksLikeId || std::ranges::any_of(namesLike(dotted),
                                            [&](const std::string& name) {
                                              return name.starts_with(rest.substr(0, dot + 1));
                                            })
             ? dotted
             : word;
}

std::string causeOf(const Expression::Mistake& mistake, std::string_view text,
                    const NamesLike& namesLike, std::string_view kind) {
  using enum Expression::Mistake::Kind;
  const std::string_view rest = text.substr(mistake.at);
  const auto limitedTo = [](std::size_t most, const char* what) {
    return "an expression is limited to " + std::to_string(most) + what;
  };
  switch (mistake.kind) {
    case NoOperand:
      return "a number or a quantity, such as " + inQuotes(namesLike("").front()) + ", is missing";
    case NoOperator: return "one of + - * / ^ is missing before " + inQuotes(rest);
    case NotClosed: return "this ( is never closed";
    case NotOpened: return "this ) was never opened";
    case HugeNumber: return "this number is too large or too small";
    case TooLong: return limitedTo(Expression::mostBytes, " bytes");
    case TooDeep: return limitedTo(Expression::mostDepth, " levels of nesting");
    case TooManyTerms: return limitedTo(Expression::mostTerms, " quantities");
    case UnknownName: break;
  }
  const std::string_view name = meantName(rest, namesLike);
  if (rest.substr(name.size()).starts_with('(') && name.find('.') == std::string_view::npos)
    return "unknown function " + inQuotes(name) + "; there are only abs and sqrt";
  return unknownName(kind, name, namesLike(name));
}

}  // namespace

Expression readExpression(const std::string& text, const Origin& origin,
                          const Expression::Lookup& lookup, const NamesLike& namesLike,
                          std::string_view kind) {
  using Kind = Expression::Mistake::Kind;
  auto read = Expression::read(text, lookup);
  const auto* mistake = std::get_if<Expression::Mistake>(&read);
  if (mistake == nullptr) return std::get<Expression>(std::move(read));
  const std::string cause = causeOf(*mistake, text, namesLike, kind);
  if (text.empty() || mistake->kind == Kind::TooLong ||
      (mistake->kind == Kind::UnknownName && meantName(text, namesLike) == text))
    throw InputError(origin, cause);
  const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
  const auto before = std::ranges::count_if(text.substr(0, mistake->at), startsCharacter);
  throw InputError(origin, "in " + inQuotes(text) + ", at character " + std::to_string(before + 1) +
                               ": " + cause);
}

Probe probeNamed(const World& world, const std::string& text, const Origin& origin) {
  std::optional<Probe> probe = findProbe(world, text);
  // What has no probe cannot be read either, and this says why.
  if (!probe)
    readExpression(text, origin, lookupIn(world),
                   [&](std::string_view name) { return probeNamesLike(world, name); });
  return std::move(probe).value();
}

Probe plainProbeNamed(const World& world, const std::string& name, const Origin& origin) {
  if (const std::optional<Probe> probe = findPlainProbe(world, name)) return *probe;
  throw InputError(origin, unknownName("quantity", name, probeNamesLike(world, name)));
}

bool isOfEvents(const World& world, const std::string& text) {
  const auto read = Expression::read(text, findEventQuantity);
  if (const auto* expression = std::get_if<Expression>(&read)) return !expression->terms().empty();
  return text.starts_with("event.") && !findOwner(world, "event");
}

Expression eventExpressionNamed(const std::string& text, const Origin& origin) {
  constexpr std::string_view kind = "quantity of an event";
  const auto all = [](std::string_view /*name*/) { return eventQuantityNames(); };
  Expression expression = readExpression(text, origin, findEventQuantity, all, kind);
  if (expression.terms().empty()) throw InputError(origin, unknownName(kind, text, all("")));
  return expression;
}

}  // namespace impulse
