#include "ui/app/arguments.h"

#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {

Arguments::Arguments(const QStringList& words, const std::vector<Flag>& flags) {
  std::vector<std::string> names;
  for (const Flag& flag : flags) {
    parser_.addOption({flag.name, flag.help, flag.value});
    names.push_back(std::string("--") + flag.name);
  }
  if (parser_.parse(QStringList{"impulselab"} + words)) return;
  const QStringList unknown = parser_.unknownOptionNames();
  if (unknown.isEmpty()) throw InputError(parser_.errorText().toStdString());
  throw InputError(unknownName(
      "option", (unknown.front().size() > 1 ? "--" : "-") + unknown.front().toStdString(), names));
}

std::vector<std::string> Arguments::operands(std::size_t most) const {
  std::vector<std::string> words;
  for (const QString& word : parser_.positionalArguments()) words.push_back(word.toStdString());
  if (words.size() > most)
    throw InputError("unexpected argument " + inQuotes(words[most]) + "; see impulselab --help");
  return words;
}

std::string Arguments::operand(const std::string& what) const {
  const std::vector<std::string> words = operands(1);
  if (words.empty()) throw InputError("name " + what + ", or - for standard input");
  return words.front();
}

std::vector<std::string> Arguments::all(const char* flag) const {
  std::vector<std::string> values;
  for (const QString& value : parser_.values(flag)) values.push_back(value.toStdString());
  return values;
}

std::string Arguments::text(const char* flag) const {
  if (!has(flag)) throw InputError(std::string("--") + flag + " is required");
  return parser_.value(flag).toStdString();
}

Node Arguments::node(const char* flag) const {
  const std::optional<double> number = parseNumber(text(flag));
  Node value = number ? Node::of(*number) : Node::ofText(text(flag));
  value.key = std::string("--") + flag;
  return value;
}

double Arguments::number(const char* flag, double least, double most) const {
  return node(flag).asNumber(least, most);
}

int Arguments::integer(const char* flag, int least, int most) const {
  return node(flag).asInteger(least, most);
}

std::optional<PageSize> Arguments::size(const SizeLimits& allowed) const {
  if (!has("size")) return std::nullopt;
  const std::optional<PageSize> size = parsePageSize(text("size"));
  if (size && allowed.allows(*size)) return size;
  throw InputError("--size must be " +
                   (size ? allowed.text(size->unit)
                         : "WIDTHxHEIGHT in pixels, mm or in, such as 800x600 or 85x60mm") +
                   ", not " + inQuotes(text("size")));
}

bool Arguments::wantsDark() const {
  const std::string name = has("theme") ? text("theme") : "light";
  if (name != "light" && name != "dark")
    throw InputError(unknownName("theme", name, {"light", "dark"}));
  return name == "dark";
}

double Arguments::pixelsPerMeter() const {
  return has("pixels-per-meter") ? number("pixels-per-meter", limits::smallest, limits::magnitude)
                                 : 1;
}

Overrides Arguments::overrides() const {
  Overrides changes;
  for (const std::string& change : all("set")) changes.push_back(parseOverride(change));
  return changes;
}

}  // namespace impulse
