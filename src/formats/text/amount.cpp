#include "formats/text/amount.h"

#include <QRegularExpression>
#include <array>
#include <cmath>
#include <numbers>

#include "formats/text/input_error.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

struct UnitSize {
  double inSi = 1;
  /// Of kg, m, s and rad. An angle counts, so that Hz is not taken for rad/s.
  std::array<int, 4> powers{};

  void multiply(const UnitSize& other, int exponent) {
    inSi *= std::pow(other.inSi, exponent);
    for (std::size_t i = 0; i < powers.size(); ++i) powers.at(i) += exponent * other.powers.at(i);
  }
};

struct UnitSymbol {
  QStringView name;
  UnitSize size;
  bool takesPrefix = false;
};

constexpr double oneDegree = std::numbers::pi / 180;
constexpr UnitSymbol unitSymbols[] = {{u"g", {1e-3, {1}}, true},
                                      {u"m", {1, {0, 1}}, true},
                                      {u"s", {1, {0, 0, 1}}, true},
                                      {u"rad", {1, {0, 0, 0, 1}}, true},
                                      {u"N", {1, {1, 1, -2}}, true},
                                      {u"J", {1, {1, 2, -2}}, true},
                                      {u"W", {1, {1, 2, -3}}, true},
                                      {u"Hz", {1, {0, 0, -1}}, true},
                                      {u"Ns", {1, {1, 1, -1}}, true},
                                      {u"Nm", {1, {1, 2, -2}}, true},
                                      {u"t", {1e3, {1}}},
                                      {u"sec", {1, {0, 0, 1}}},
                                      {u"min", {60, {0, 0, 1}}},
                                      {u"h", {3600, {0, 0, 1}}},
                                      {u"in", {0.0254, {0, 1}}},
                                      {u"ft", {0.3048, {0, 1}}},
                                      {u"mph", {0.44704, {0, 1, -1}}},
                                      {u"°", {oneDegree, {0, 0, 0, 1}}},
                                      {u"deg", {oneDegree, {0, 0, 0, 1}}},
                                      {u"rev", {360 * oneDegree, {0, 0, 0, 1}}},
                                      {u"rpm", {6 * oneDegree, {0, 0, -1, 1}}},
                                      {u"%", {0.01, {}}}};
constexpr std::pair<char16_t, double> unitPrefixes[] = {
    {u'M', 1e6}, {u'k', 1e3}, {u'd', 0.1}, {u'c', 0.01}, {u'm', 1e-3}, {u'μ', 1e-6}, {u'u', 1e-6}};

// "millimetres" is "mm". Any other name is left as it is.
QString symbolOf(const QString& name) {
  constexpr std::pair<const char*, const char*> prefixes[] = {
      {"", ""}, {"kilo", "k"}, {"centi", "c"}, {"milli", "m"}, {"micro", "u"}};
  constexpr std::pair<const char*, const char*> words[] = {
      {"meter", "m"},    {"metre", "m"},    {"second", "s"}, {"gram", "g"},
      {"radian", "rad"}, {"degree", "deg"}, {"newton", "N"}, {"joule", "J"},
      {"inch", "in"},    {"inche", "in"},   {"foot", "ft"},  {"feet", "ft"},
      {"hour", "h"},     {"minute", "min"}, {"turn", "rev"}, {"revolution", "rev"}};
  const QString singular = name.toLower().chopped(name.endsWith('s', Qt::CaseInsensitive) ? 1 : 0);
  for (const auto& [prefix, letter] : prefixes) {
    for (const auto& [word, symbol] : words) {
      if (singular == QString(prefix) + word) return QString(letter) + symbol;
    }
  }
  return name;
}

std::optional<UnitSize> sizeOfSymbol(const QString& name) {
  for (const UnitSymbol& symbol : unitSymbols) {
    if (name == symbol.name) return symbol.size;
    if (!symbol.takesPrefix || name.mid(1) != symbol.name) continue;
    for (const auto& [letter, factor] : unitPrefixes) {
      if (name[0] == letter) return UnitSize{factor * symbol.size.inSi, symbol.size.powers};
    }
  }
  return std::nullopt;
}

// With "^" for raised digits, "-" for any minus, and plain spaces.
QString plainlyTyped(std::string_view text) {
  static const QRegularExpression raised("([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)");
  return QString::fromUtf8(text)
      .replace(raised, "^\\1")
      .replace(u'º', u'°')
      .normalized(QString::NormalizationForm_KC)
      .replace(u'−', u'-')
      .replace(u'–', u'-')
      .simplified();
}

std::optional<UnitSize> sizeOfUnit(const QString& text) {
  static const QRegularExpression between("[ ·⋅*]+");
  static const QRegularExpression power(R"(\A([^\d^]+?)\^?(-?\d)?\z)");
  static const QRegularExpression slash(R"(/(?![^(]*\)))");  // Outside brackets.
  UnitSize size;
  const QStringList parts = text.split(slash);
  for (qsizetype i = 0; i < parts.size(); ++i) {
    const QString part = parts[i].trimmed();
    if (i == 0 && part == "1" && parts.size() > 1) continue;
    if (part.startsWith('(') && part.endsWith(')') && part.count('(') == 1) {
      const std::optional<UnitSize> group = sizeOfUnit(part.mid(1).chopped(1));
      if (!group) return std::nullopt;
      size.multiply(*group, i == 0 ? 1 : -1);
      continue;
    }
    const QStringList factors = part.split(between, Qt::SkipEmptyParts);
    // "J/kg·s" is read in two ways.
    if (i > 0 && factors.size() != 1) return std::nullopt;
    for (const QString& factor : factors) {
      const QRegularExpressionMatch match = power.match(factor);
      const std::optional<UnitSize> symbol = sizeOfSymbol(symbolOf(match.captured(1)));
      if (!symbol) return std::nullopt;
      const int exponent = match.captured(2).isEmpty() ? 1 : match.captured(2).toInt();
      size.multiply(*symbol, i == 0 ? exponent : -exponent);
    }
  }
  return size;
}

double readDecimal(QString digits) {
  if (commaIsAmbiguous(digits.toStdString())) {
    throw InputError("The comma in " + digits.toStdString() + " could mean two things. Write " +
                     QString(digits).remove(',').toStdString() + " or " +
                     QString(digits).replace(',', '.').toStdString() + ".");
  }
  return parseNumber(digits.replace(',', '.').toStdString()).value_or(NAN);
}

}  // namespace

std::optional<double> unitRatio(std::string_view from, std::string_view to) {
  const QString given = plainlyTyped(from), wanted = plainlyTyped(to);
  if (given == wanted) return 1;
  const std::optional<UnitSize> a = sizeOfUnit(given), b = sizeOfUnit(wanted);
  if (!a || !b || a->powers != b->powers) return std::nullopt;
  return a->inSi / b->inSi;
}

double readAmount(std::string_view text, std::string_view unit) {
  // A decimal, then perhaps a whole denominator or a power of ten, then the unit.
  static const QRegularExpression form(
      R"(\A([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?))"
      R"((?:/(\d+)| ?[×x*·] ?10\^([-+]?\d{1,3}))? ?(|[^\d.,].*|(?<= )1/.*)\z)");
  constexpr std::size_t mostBytes = 100;
  const QRegularExpressionMatch match =
      form.match(text.size() <= mostBytes ? plainlyTyped(text) : QString());
  double value = match.hasMatch() ? readDecimal(match.captured(1)) : NAN;
  if (!match.captured(2).isEmpty()) value /= match.captured(2).toDouble();
  value *= std::pow(10.0, match.captured(3).toInt());
  const std::string typedUnit = match.captured(4).toStdString();
  static const QRegularExpression moreDigits(R"(\A(?!1/\D)[ /]*\d)");
  if (!std::isfinite(value) || match.captured(4).contains(moreDigits))
    throw InputError("Type one number, such as 2.5 or 1.2e-3, with no mark between thousands.");
  if (typedUnit.empty()) return value;
  if (const std::optional<double> ratio = unitRatio(typedUnit, unit)) return value * *ratio;
  throw InputError(unit.empty()
                       ? "The answer is a number with no unit."
                       : inQuotes(typedUnit) + " does not convert to " + std::string(unit) + ".");
}

std::string withUnitSaid(const std::string& text, const std::string& unit) {
  std::string longer = text + ' ' + unit;
  try {
    if (!unit.empty() && readAmount(longer, unit) == readAmount(text, "")) return longer;
  } catch (const InputError&) {
    return text;
  }
  return text;
}

}  // namespace impulse
