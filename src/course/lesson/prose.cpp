#include "course/lesson/prose.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <optional>

#include "formats/text/limits.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr auto nowhere = std::string_view::npos;

LiveNumber readLiveNumber(std::string_view text, const Origin& origin) {
  const std::size_t colon = text.rfind(':');
  // The colon in a contact's id has the quantity's dot after it.
  if (colon == nowhere || text.find('.', colon) != nowhere) return {std::string(trimmed(text))};
  const std::optional<double> decimals = parseNumber(trimmed(text.substr(colon + 1)));
  if (!decimals)
    throw InputError(origin, inQuotes(text) + " should look like [[rope.error*1000:2]]");
  return {std::string(trimmed(text.substr(0, colon))),
          static_cast<int>(std::clamp(*decimals, -1.0, 12.0))};
}

// In TeX, \$ closes nothing. In an address, parentheses may come in pairs.
std::size_t closingOf(std::string_view text, std::size_t from, std::string_view close) {
  int depth = 0;
  for (std::size_t at = from; at < text.size(); ++at) {
    if (text.substr(at).starts_with(close) && depth-- == 0) return at;
    if (close == ")" && text[at] == '(') ++depth;
    if (close[0] == '$' && text[at] == '\\') ++at;
  }
  return nowhere;
}

// The text between `open` at the front and its `close`; all three are removed.
std::string_view takeBetween(std::string_view& text, std::string_view open, std::string_view close,
                             const Origin& origin) {
  const std::size_t end = closingOf(text, open.size(), close);
  if (end == nowhere || text.substr(0, end).find("\n\n") != nowhere) {
    throw InputError(origin, "this " + std::string(open) + " has no closing " + std::string(close) +
                                 " in its paragraph; write \\" + open[0] +
                                 " for the character itself");
  }
  const std::string_view inside = text.substr(open.size(), end - open.size());
  text.remove_prefix(end + close.size());
  return inside;
}

Insert readMath(std::string_view tex, Insert::Kind kind, const Origin& origin) {
  if (tex.size() > limits::formulaBytes) {
    throw InputError(origin,
                     "a formula is limited to " + std::to_string(limits::formulaBytes) + " bytes");
  }
  Insert insert{kind, "", {}, origin};
  while (!tex.empty()) {
    if (tex.starts_with("[[") && !tex.starts_with("[[[")) {
      insert.numbers.push_back(readLiveNumber(takeBetween(tex, "[[", "]]", origin), origin));
      // After a line break, the mark must not read as \#.
      insert.tex += insert.tex.ends_with('\\') ? " #" : "#";
      continue;
    }
    if (tex[0] == '#') throw InputError(origin, "write \\# for a # in a formula");
    const std::string_view plain = tex.substr(0, tex[0] == '\\' ? 2 : 1);
    insert.tex += plain;
    tex.remove_prefix(plain.size());
  }
  return insert;
}

Link readLink(std::string_view address, std::string_view label, const Origin& origin) {
  if (address.starts_with("https://") || address.starts_with("http://"))
    return {Link::Kind::Web, std::string(address), origin};
  const std::size_t colon = address.find(':');
  const std::string_view target = colon == nowhere ? label : trimmed(address.substr(colon + 1));
  for (const auto& [name, kind] : {std::pair{"term", Link::Kind::Term},
                                   {"lesson", Link::Kind::Lesson},
                                   {"code", Link::Kind::Code},
                                   {"drag", Link::Kind::Drag}}) {
    if (address.substr(0, colon) == name) return {kind, std::string(target), origin};
  }
  throw InputError(origin, "a link goes to term:, lesson:, code:, drag: or https://, not to " +
                               inQuotes(address));
}

// The name and address in a line such as "[name]: https://example.org" at the front of `text`.
std::optional<std::pair<std::string_view, std::string_view>> linkDefinition(std::string_view text) {
  if (!text.starts_with('[')) return std::nullopt;
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::size_t end = line.find(']');
  if (end == nowhere || !line.substr(end).starts_with("]:")) return std::nullopt;
  const std::string_view address = trimmed(line.substr(end + 2));
  const auto starts = [&](const char* scheme) { return address.starts_with(scheme); };
  if (address.find(' ') != nowhere ||
      std::ranges::none_of(std::array{"http://", "https://", "term:", "lesson:", "code:", "drag:"},
                           starts))
    return std::nullopt;
  return std::pair{line.substr(1, end - 1), address};
}

// As in <https://example.org>.
bool startsWithAutolink(std::string_view text) {
  if (!text.starts_with("<https://") && !text.starts_with("<http://")) return false;
  const std::size_t end = text.find_first_of("<> \n", 1);
  return end != nowhere && text[end] == '>';
}

}  // namespace

Prose readProse(std::string_view text, const Origin& origin) {
  Prose prose{"", {}, std::string(text), {}, origin};
  Origin here = origin;
  std::size_t labelStart = 0;
  const auto lift = [&](Insert insert) {
    prose.inserts.push_back(std::move(insert));
    prose.markdown += Prose::mark;
  };
  const auto addLink = [&](std::string_view address, std::string_view label) {
    prose.links.push_back(readLink(address, label, here));
    return std::to_string(prose.links.size() - 1);
  };
  while (!text.empty()) {
    const std::string_view before = text;
    const bool startsLine = prose.markdown.empty() || prose.markdown.ends_with('\n');
    if (const auto definition = startsLine ? linkDefinition(text) : std::nullopt) {
      const auto [name, address] = *definition;
      prose.markdown += "\n[" + std::string(name) + "]: " + addLink(address, name) + "\n";
      text.remove_prefix(std::min(text.find('\n'), text.size()));
    } else if (startsWithAutolink(text)) {
      const std::string_view address = takeBetween(text, "<", ">", here);
      prose.markdown += "[" + plainProse(address).markdown + "](" + addLink(address, "") + ")";
    } else if (text.starts_with("$$")) {
      prose.markdown += "\n\n";
      lift(readMath(takeBetween(text, "$$", "$$", here), Insert::Kind::DisplayMath, here));
      prose.markdown += "\n\n";
    } else if (text.starts_with('$')) {
      lift(readMath(takeBetween(text, "$", "$", here), Insert::Kind::InlineMath, here));
    } else if (text.starts_with("[[")) {
      lift({Insert::Kind::Number,
            "",
            {readLiveNumber(takeBetween(text, "[[", "]]", here), here)},
            here});
    } else if (text.starts_with("](")) {
      const std::string label = prose.markdown.substr(labelStart);
      prose.markdown += "](" + addLink(trimmed(takeBetween(text, "](", ")", here)), label) + ")";
      labelStart = prose.markdown.size();
    } else if (text.starts_with('`')) {
      prose.markdown += "`" + std::string(takeBetween(text, "`", "`", here)) + "`";
    } else if (text.starts_with(Prose::mark)) {
      text.remove_prefix(Prose::mark.size());
    } else {
      const std::string_view plain = text.substr(0, text[0] == '\\' ? 2 : 1);
      prose.markdown += plain;
      if (plain == "[") labelStart = prose.markdown.size();
      text.remove_prefix(plain.size());
    }
    here.line +=
        static_cast<int>(std::ranges::count(before.substr(0, before.size() - text.size()), '\n'));
  }
  return prose;
}

Prose plainProse(std::string_view text) {
  Prose prose{"", {}, std::string(text)};
  for (const char c : text) {
    if (std::string_view("\\`*_{}[]()<>#+-.!|&~").find(c) != std::string_view::npos)
      prose.markdown += '\\';
    prose.markdown += c;
  }
  return prose;
}

std::string wordsOf(const Prose& prose) {
  static const QRegularExpression markup(R"(\]\(\d+\)|[*`\[\\])");
  return QString::fromStdString(prose.markdown)
      .remove(markup)
      .replace(QChar(0xe000), "…")
      .simplified()
      .toStdString();
}

}  // namespace impulse
