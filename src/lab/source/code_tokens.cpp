#include "lab/source/code_tokens.h"

#include <algorithm>

namespace impulse {
namespace {

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}
bool inWord(char c) {
  return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// The kind and the length of the token that `rest` starts with.
std::pair<CodeToken::Kind, std::size_t> firstToken(std::string_view rest, bool& inComment) {
  using enum CodeToken::Kind;
  if (inComment || rest.starts_with("/*")) {
    const std::size_t end = rest.find("*/", inComment ? 0 : 2);
    inComment = end == std::string_view::npos;
    return {Comment, inComment ? rest.size() : end + 2};
  }
  if (rest.starts_with("//") || rest[0] == '#') return {Comment, rest.size()};
  std::size_t n = 1;
  if (rest[0] == '"' || rest[0] == '\'') {
    while (n < rest.size() && rest[n] != rest[0]) n += rest[n] == '\\' ? 2 : 1;
    return {Literal, std::min(n + 1, rest.size())};
  }
  if (inWord(rest[0])) {
    const auto inNumber = [&] {
      return rest[n] == '.' || rest[n] == '\'' || (rest[n] == '-' && rest[n - 1] == 'e');
    };
    while (n < rest.size() && (inWord(rest[n]) || (isDigit(rest[0]) && inNumber()))) ++n;
    return {isDigit(rest[0]) ? Literal : Name, n};
  }
  for (const std::string_view sign : {"::", "->", "++", "--", "&&", "||", "<<", "<=", ">=", "==",
                                      "!=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^="}) {
    if (rest.starts_with(sign)) return {Sign, 2};
  }
  return {Sign, 1};
}

// A comparison has a space before its <, and a template's arguments have none.
void findBrackets(std::vector<CodeToken>& list) {
  std::vector<std::size_t> open;
  const auto inAngles = [&] { return !open.empty() && list[open.back()].is("<"); };
  for (std::size_t i = 0; i < list.size(); ++i) {
    CodeToken& token = list[i];
    if (token.kind != CodeToken::Kind::Sign) continue;
    const bool angle = token.is("<") && i > 0 && list[i - 1].isName() &&
                       !list[i - 1].is("operator") &&
                       (token.spaces == 0 || list[i - 1].is("template"));
    for (; token.isAny({")", "]", "}", ";"}) && inAngles(); open.pop_back())
      list[open.back()].kind = CodeToken::Kind::Sign;
    if (angle || token.isAny({"(", "[", "{"})) {
      token.kind = CodeToken::Kind::Open;
      open.push_back(i);
    } else if (token.isAny({")", "]", "}"}) || (token.is(">") && inAngles())) {
      token.kind = CodeToken::Kind::Close;
      if (!open.empty()) open.pop_back();
    }
  }
}

}  // namespace

bool CodeToken::isAny(std::initializer_list<std::string_view> words) const {
  return std::find(words.begin(), words.end(), std::string_view(text)) != words.end();
}

CodeTokens::CodeTokens(const std::vector<std::string>& lines, int firstLine) {
  bool inComment = false;
  int breaks = 0;
  for (int row = 0; row < std::ssize(lines); ++row) {
    const std::string_view line = lines[row];
    ++breaks;
    for (std::size_t end = 0, at = 0; (at = line.find_first_not_of(" \r", end)) < line.size();) {
      const auto [kind, length] = firstToken(line.substr(at), inComment);
      list_.push_back({kind, std::string(line.substr(at, length)), firstLine + row,
                       static_cast<int>(at), breaks, static_cast<int>(at - end)});
      breaks = 0;
      end = at + length;
    }
  }
  findBrackets(list_);
}

const CodeToken& CodeTokens::operator[](int i) const {
  static const CodeToken nothing;
  return i >= 0 && i < size() ? list_[i] : nothing;
}

bool CodeTokens::spell(int i, std::initializer_list<std::string_view> words) const {
  for (const std::string_view word : words) {
    if (!(*this)[i++].is(word)) return false;
  }
  return true;
}

int CodeTokens::before(int i) const {
  return (*this)[i - 1].isComment() ? before(i - 1) : i - 1;
}

int CodeTokens::after(int i) const {
  return (*this)[i + 1].isComment() ? after(i + 1) : i + 1;
}

int CodeTokens::partner(int i) const {
  const int way = (*this)[i].opens() ? 1 : -1;
  for (int depth = 0; i >= 0 && i < size(); i += way) {
    depth += list_[i].opens() ? 1 : list_[i].closes() ? -1 : 0;
    if (depth == 0) break;
  }
  return i;
}

std::vector<TokenRange> CodeTokens::items(int open) const {
  std::vector<TokenRange> found;
  const int close = partner(open);
  int from = open + 1;
  for (int i = from; i < close; i = over(i)) {
    if (!list_[i].is(",")) continue;
    found.push_back({from, i});
    from = i + 1;
  }
  if (from < close) found.push_back({from, close});
  return found;
}

bool CodeTokens::opensBlock(int i) const {
  const CodeToken& last = (*this)[before(i)];
  return (*this)[i].is("{") && list_[i].spaces > 0 &&
         (last.closes() || last.is(";") || (last.isName() && !last.is("return")) ||
          last.endsLabel());
}

int CodeTokens::headOf(int i) const {
  if (!(*this)[i].is(")")) return -1;
  int word = partner(i) - 1;
  if ((*this)[word].is("constexpr")) --word;
  return (*this)[word].isAny({"if", "for", "while"}) ? word : -1;
}

int CodeTokens::statementEnd(int i) const {
  if ((*this)[i].isAny({"if", "for", "while"}))
    return statementEnd(after(partner(i + ((*this)[i + 1].opens() ? 1 : 2))));
  if ((*this)[i].is("{")) return std::min(over(i), size());
  while (i < size() && !list_[i].is(";")) i = over(i);
  return std::min(i + 1, size());
}

int CodeTokens::typeStart(int i) const {
  const CodeTokens& t = *this;
  if (!t[i].isName() || !t[i + 1].isAny({"=", ",", ")", ";", "{", ":", "(", "["})) return -1;
  int at = i - 1;
  if (t[at].isAny({"&", "&&", "*"}) && t[at].spaces == 0) --at;
  if (t[at].is(">") && t[at].closes()) at = partner(at) - 1;
  if (!t[at].isName() || t[at].isAny({"return", "else", "case"})) return -1;
  while (t[at - 1].is("::")) at -= 2;
  while (t[at - 1].isAny({"const", "constexpr", "static"})) --at;
  return at;
}

void CodeTokens::erase(int from, int to) {
  to = std::min(to, size());
  if (to < size()) {
    CodeToken& next = list_[to];
    if (next.breaks == 0) next.spaces = list_[from].spaces;
    next.breaks = std::max(next.breaks, list_[from].breaks);
  }
  list_.erase(list_.begin() + from, list_.begin() + to);
}

}  // namespace impulse
