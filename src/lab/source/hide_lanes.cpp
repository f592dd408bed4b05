#include "lab/source/plain_rules.h"

namespace impulse {
namespace {

// Just past what starts here and speaks only to the compiler or the linter; `i` if nothing does.
int endOfNoise(const CodeTokens& t, int i) {
  if (t[i].isComment()) return t[i].text.find("NOLINT") != std::string::npos ? i + 1 : i;
  if (t[i].is("class") && t[i + 1].is("Real") && t[i + 2].is(",")) return i + 3;
  if (t[i].is("inline")) return i + 1;
  if (t.spell(i, {"[", "["})) return t.over(i);
  if (t.spell(i, {"template", "<", "class"}) && t[i + 3].is("Real") && t.items(i + 1).size() == 1)
    return t.over(i + 1);
  if (t[i].is("using") && t[i + 1].is(plainName(t[i + 3].text)) &&
      t.spell(i + 4, {"<", "double", ">", ";"}))
    return i + 8;
  return i;
}

// The standard containers and casts need their argument; the engine's templates have no other.
bool hasLaneArgument(const CodeTokens& t, int i) {
  if (!t[i + 1].is("<") || !t[i + 3].is(">") || t[i].text.ends_with("_cast")) return false;
  if (t.spell(i - 2, {"std", "::"}) && !t[i].isAny({"clamp", "min", "max"})) return false;
  return t[i + 2].is("Real") || t[i + 2].is("double");
}

void dropAfter(CodeTokens& t, int i, int count) {
  const CodeToken next = t[i + 1 + count];
  t.erase(i + 1, i + 1 + count);
  if (i + 1 < t.size()) t.edit(i + 1) = next;
}

void renameAt(CodeTokens& t, int i) {
  if (hasLaneArgument(t, i)) dropAfter(t, i, 3);
  CodeToken& name = t.edit(i);
  if (name.is("Real")) {
    name.text = "double";
    // A number needs no conversion.
    const bool zero = t.spell(i + 1, {"{", "}"});
    const bool oneToken = t[i + 1].isAny({"(", "{"}) && t.partner(i + 1) == i + 3;
    if (!zero && !oneToken) return;
    name.text = zero ? "0" : t[i + 2].text;
    dropAfter(t, i, zero ? 2 : 3);
  } else if (name.is("Mask") && !t[i - 1].is("using")) {
    name.text = "bool";
    name.kind = CodeToken::Kind::Literal;  // So that it is no link.
  } else if (!t[i + 1].is("<") || !t[i + 1].opens()) {
    name.text = plainName(name.text);
  }
}

// ?: binds as loosely as an assignment, and groups from the right.
void rewriteChoice(CodeTokens& t, int i) {
  const std::vector<TokenRange> parts = t.items(i + 1);
  if (parts.size() != 3 || t.typeStart(i) >= 0 || t[i - 1].isAny({".", "->"})) return;
  const int close = parts[2].to;
  const CodeToken& left = t[t.before(i)];
  const bool bare =
      (i == 0 || left.assigns() || left.opens() || left.isAny({",", "?", ":", "return"})) &&
      (t[t.after(close)].closes() || t[t.after(close)].isAny({";", ",", ":"}));
  bool looseCondition = false;
  for (int k = parts[0].from; k < parts[0].to; k = t.over(k))
    looseCondition = looseCondition || t[k].is("?") || t[k].assigns();

  for (const int part : {0, 1}) {
    t.edit(parts[part].to).text = part == 0 ? "?" : ":";
    t.edit(parts[part].to).spaces = 1;
  }
  if (bare) dropAfter(t, close - 1, 1);
  if (looseCondition) {
    t.insert(parts[0].to, {CodeToken::Kind::Close, ")", t[parts[0].to].line});
    t.insert(i + 2, {CodeToken::Kind::Open, "(", t[i].line});
  }
  if (bare) t.edit(i + 2).breaks = 0;
  t.erase(i, bare ? i + 2 : i + 1);
}

}  // namespace

std::string plainName(const std::string& name) {
  for (const auto& [compiled, plain] :
       {std::pair{"Vec", "Vec2"}, {"smaller", "min"}, {"larger", "max"}, {"squareRoot", "sqrt"}}) {
    if (name == compiled) return plain;
  }
  const bool basic = name.starts_with("Basic") && name[5] >= 'A' && name[5] <= 'Z';
  return basic ? name.substr(5) : name;
}

void hideLanes(CodeTokens& code) {
  for (int i = 0; i < code.size(); ++i) {
    for (int end = 0; (end = endOfNoise(code, i)) > i;) code.erase(i, end);
    if (code[i].isName()) renameAt(code, i);
  }
  for (int i = 0; i < code.size(); ++i) {
    // What takes its place may be a `choose` as well.
    for (int size = 0; size != code.size() && code.spell(i, {"choose", "("});) {
      size = code.size();
      rewriteChoice(code, i);
    }
  }
}

}  // namespace impulse
