#include "course/lesson/markdown_source.h"

#include <QRegularExpression>
#include <algorithm>
#include <utility>

#include "course/lesson/markdown_parser.h"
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

// Within the paragraph. In TeX, \$ closes nothing.
std::size_t closingOf(std::string_view text, std::size_t from, std::string_view close) {
  for (std::size_t at = from; at < text.size(); ++at) {
    if (text.substr(at).starts_with(close)) return at;
    if (text.substr(at).starts_with("\n\n")) break;
    if (close[0] == '$' && text[at] == '\\') ++at;
  }
  return nowhere;
}

// The text between `open` at the front and its `close`; all three are removed.
std::string_view takeBetween(std::string_view& text, std::string_view open, std::string_view close,
                             const Origin& origin) {
  const std::size_t end = closingOf(text, open.size(), close);
  if (end == nowhere) {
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

// CommonMark wants < and > around an address with a space, but in "[mass](term:effective mass)" and
// "![](my plot.png)" there is no doubt. `text` starts at the "](". Empty if it is no such address.
std::string_view addressWithSpaces(std::string_view text) {
  constexpr std::size_t longest = 300;
  static const QRegularExpression pattern(
      R"(\A\]\(\s*((term|lesson|code|drag|https?):[^()<>"']*|[^()<>"'\n]*\.(png|jpe?g|gif))\))",
      QRegularExpression::CaseInsensitiveOption);
  const std::size_t end = text.substr(0, longest).find(')');
  if (end == nowhere) return {};
  const std::string_view address = text.substr(2, end - 2);
  const bool fits = address.find_first_of(" \n") != nowhere && address.find("\n\n") == nowhere &&
                    QString::fromStdString(std::string(text.substr(0, end + 1))).contains(pattern);
  return fits ? address : std::string_view();
}

// As "|--|:-:|", under a table's heading.
bool isTableRule(std::string_view line) {
  return line.find_first_not_of("|-: \t") == nowhere && line.find('|') != nowhere &&
         line.find('-') != nowhere && !trimmed(line).starts_with("- ");
}

std::string_view firstLineOf(std::string_view text) {
  return text.substr(0, text.find('\n'));
}

// To CommonMark, lines that are indented by four spaces are code. In format 1 their formulas and
// live numbers work all the same. This tells those from "$HOME" and "[[1, 2]]".
bool startsWithPlainInsert(std::string_view text) {
  static const QRegularExpression insert(R"(\A(\$\$[^$]+\$\$|\$[^\s$]([^$\n]*[^\s$])?\$(?![\w{(])|)"
                                         R"(\[\[[^\[\],]*[A-Za-z_]\w*\.[a-z][^\[\],]*\]\]))");
  return (text.starts_with('$') || text.starts_with("[[")) &&
         QString::fromUtf8(text.substr(0, limits::formulaBytes)).contains(insert);
}

class Lifter {
 public:
  Lifter(std::string_view text, Origin origin)
      : rest_(text),
        size_(text.size()),
        roles_(scanMarkdown(text).roles),
        here_(std::move(origin)) {}

  LiftedSource lift() {
    while (!rest_.empty()) {
      const std::string_view before = rest_;
      if (lifted_.lines.empty() || lifted_.lines.rbegin()->second != here_.line)
        lifted_.lines[lifted_.text.size()] = here_.line;
      takeNext();
      here_.line += static_cast<int>(
          std::ranges::count(before.substr(0, before.size() - rest_.size()), '\n'));
    }
    return std::move(lifted_);
  }

 private:
  ByteRole role(std::size_t ahead = 0) const {
    const ByteRole scanned = roles_[size_ - rest_.size() + ahead];
    if (scanned != ByteRole::IndentedCode) return scanned;
    return startsWithPlainInsert(rest_.substr(ahead)) ? ByteRole::Text : ByteRole::Code;
  }

  // Unlike GitHub, md4c 0.4 wants a blank line over a table, and three dashes under each heading.
  bool takeTableRule() {
    if (!lifted_.text.empty() && !lifted_.text.ends_with('\n')) return false;
    const std::string_view line = firstLineOf(rest_);
    const auto isRuleAt = [&](std::size_t ahead) {
      const std::string_view rule = firstLineOf(rest_.substr(ahead));
      return isTableRule(rule) && role(ahead + rule.find('|')) == ByteRole::Text;
    };
    if (!isRuleAt(0)) {
      if (!inTable_ && line.size() < rest_.size() && isRuleAt(line.size() + 1))
        lifted_.text += '\n';
      inTable_ = inTable_ && !trimmed(line).empty();
      return false;
    }
    // After the first, it is a row of dashes.
    if (std::exchange(inTable_, true)) return false;
    lifted_.text += QString::fromStdString(std::string(line)).replace("-", "---").toStdString();
    rest_.remove_prefix(line.size());
    return true;
  }

  void takeNext() {
    if (rest_.starts_with(LiftedSource::mark))
      return rest_.remove_prefix(LiftedSource::mark.size());
    if (takeTableRule()) return;
    if (role() == ByteRole::Code) return copy(1);
    if (rest_[0] == '\\' && !rest_.substr(1).starts_with(LiftedSource::mark)) return copy(2);
    // To md4c, "[[a.x]](m)" is a link whose text starts with the second bracket.
    if (rest_.starts_with("[[") && (role() == ByteRole::Text || role(1) == ByteRole::Text)) {
      const LiveNumber number = readLiveNumber(takeBetween(rest_, "[[", "]]", here_), here_);
      add({Insert::Kind::Number, "", {number}, here_});
      return;
    }
    if (role() != ByteRole::Text) return copy(1);
    // Some keyboards type a no-break space after a heading's #.
    if (constexpr std::string_view typed = "#\u00a0"; rest_.starts_with(typed)) {
      lifted_.text += "# ";
      return rest_.remove_prefix(typed.size());
    }
    if (rest_.starts_with("$$"))
      return add(readMath(takeBetween(rest_, "$$", "$$", here_), Insert::Kind::DisplayMath, here_));
    if (rest_[0] == '$')
      return add(readMath(takeBetween(rest_, "$", "$", here_), Insert::Kind::InlineMath, here_));
    if (const std::string_view address = rest_.starts_with("](") ? addressWithSpaces(rest_) : "";
        !address.empty()) {
      lifted_.text +=
          "](<" + QString::fromStdString(std::string(address)).simplified().toStdString() + ">";
      return rest_.remove_prefix(2 + address.size());
    }
    if (lifted_.text.ends_with('\n') && startsWithDefinition(rest_)) lifted_.text += '\n';
    copy(1);
  }

  void copy(std::size_t count) {
    const std::string_view part = rest_.substr(0, count);
    lifted_.text += part;
    rest_.remove_prefix(part.size());
  }

  void add(Insert insert) {
    lifted_.text.append(LiftedSource::mark)
        .append(std::to_string(lifted_.inserts.size()))
        .append(LiftedSource::mark);
    lifted_.inserts.push_back(std::move(insert));
  }

  std::string_view rest_;
  std::size_t size_;
  std::vector<ByteRole> roles_;
  Origin here_;
  LiftedSource lifted_;
  bool inTable_ = false;
};

}  // namespace

bool startsWithDefinition(std::string_view text) {
  static const QRegularExpression pattern(
      R"(\A\[[^\]]*\]:\s*(https?://|term:|lesson:|code:|drag:)\S*\s*\z)");
  return text.starts_with('[') &&
         QString::fromStdString(std::string(firstLineOf(text))).contains(pattern);
}

int LiftedSource::lineAt(std::size_t offset) const {
  const auto next = lines.upper_bound(offset);
  return next == lines.begin() ? 0 : std::prev(next)->second;
}

LiftedSource liftInserts(std::string_view text, const Origin& origin) {
  return Lifter(text, origin).lift();
}

}  // namespace impulse
