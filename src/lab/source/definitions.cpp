#include "lab/source/definitions.h"

#include <algorithm>

#include "formats/text/words.h"
#include "lab/source/plain_rules.h"

namespace impulse {

class Definitions::Reader {
 public:
  Reader(Definitions& index, const std::string& file, const std::vector<std::string>& lines)
      : index_(index), file_(file), lines_(lines), t_(index.codeOf(file)) {}

  void readScope(TokenRange scope, const CodeDefinition* owner) {
    for (int i = scope.from; i < scope.to;) {
      if (t_[i].isAny({"public", "private", "protected"})) {
        i += 2;
        continue;
      }
      int last = i;
      while (last < scope.to && !t_[last].is(";") && !t_.opensBlock(last)) last = t_.over(last);
      const int end = t_.over(last);
      if (t_[i].is("namespace")) {
        readScope({last + 1, end - 1}, nullptr);
      } else if (last > i) {
        read({i, last}, startOf({i, std::min(end, t_.size())}, owner));
      }
      i = end;
    }
  }

 private:
  CodeDefinition startOf(TokenRange range, const CodeDefinition* owner) {
    int first = t_[range.from].line;
    const int last = t_[range.to - 1].line;
    const auto explains = [](std::string_view line) {
      return line.starts_with("//") && !line.starts_with("// region ") && line != "// endregion";
    };
    while (first > 1 && explains(trimmed(lines_[first - 2]))) --first;
    if (owner != nullptr)
      return {.owner = owner->name, .excerpt = {owner->excerpt.region, first, last}};
    SourceRegion& text = index_.texts_[{file_, first}];
    text = {"", file_, first, {lines_.begin() + first - 1, lines_.begin() + last}};
    return {.excerpt = {&text}};
  }

  const CodeDefinition& add(CodeDefinition each, CodeDefinition::Kind kind, int name) {
    each.kind = kind;
    each.name = plainName(t_[name].text);
    each.line = t_[name].line;
    each.declaredIn = file_;
    const std::string key = each.name;
    return index_.byName_.emplace(key, std::move(each))->second;
  }

  // `head` runs up to the ; or the body.
  void read(TokenRange head, CodeDefinition each) {
    int i = head.from;
    // An explicit instantiation defines nothing new.
    if (t_[i].is("extern") || (t_[i].is("template") && !t_[i + 1].opens())) return;
    while (t_[i].is("template") || t_.spell(i, {"[", "["})) i = t_.over(t_[i].opens() ? i : i + 1);
    if (t_[i].isAny({"struct", "class", "union", "enum"})) {
      if (t_[head.to].is("{")) readType({i, head.to}, std::move(each));
    } else if (t_[i].is("using")) {
      each.types = namesIn(t_, i + 3, head.to);
      // `Row` is the same to a reader as the `BasicRow<double>` that it stands for.
      if (t_[i + 2].is("=") && !each.types.contains(t_[i + 1].text))
        add(std::move(each), CodeDefinition::Kind::Alias, i + 1);
    } else if (!t_[i].is("static_assert")) {
      readMembers({i, head.to}, std::move(each));
    }
  }

  void readType(TokenRange head, CodeDefinition each) {
    int name = head.from + 1;
    while (t_[name].isAny({"class", "alignas"}) || t_[name].opens()) name = t_.over(name);
    if (!t_[name].isName() || t_[name + 1].is("<")) return;
    each.types = namesIn(t_, name + 1, head.to);
    const CodeDefinition& type = add(std::move(each), CodeDefinition::Kind::Type, name);
    if (!t_[head.from].is("enum")) return readScope({head.to + 1, t_.partner(head.to)}, &type);
    for (const TokenRange item : t_.items(head.to))
      add(startOf(item, &type), CodeDefinition::Kind::Value, item.from);
  }

  // A function, or one or more values.
  void readMembers(TokenRange head, CodeDefinition each) {
    bool inValue = false;
    for (int i = head.from; i < head.to; i = t_.over(i)) {
      if (t_[i].is("operator")) {
        each.types = namesIn(t_, head.from, i);
        if (t_[i + 1].is("[")) add(each, CodeDefinition::Kind::Function, i + 1);
        return;
      }
      inValue = t_[i].is("=") || (inValue && !t_[i].is(","));
      if (inValue || !t_[i].isName() || t_[i].isAny({"alignas", "decltype", "requires"}) ||
          !t_[i + 1].isAny({"(", "=", "{", ",", ";", "["}))
        continue;
      if (each.types.empty()) each.types = namesIn(t_, head.from, i);
      if (t_[i + 1].is("(")) return readFunction(head, i, std::move(each));
      add(each, CodeDefinition::Kind::Value, i);
    }
  }

  void readFunction(TokenRange head, int name, CodeDefinition each) {
    if (t_[name - 1].is("::")) {
      each.owner = plainName(t_[name - 2].text);
      each.types = namesIn(t_, head.from, name - 2);
    }
    if (each.owner == plainName(t_[name].text)) return;  // A constructor goes by its type.
    if (t_[head.from].is("friend")) each.owner.clear();
    for (const auto [from, to] : t_.items(name + 1)) {
      bool optional = false;
      for (int i = from; i < to; ++i) {
        optional = optional || t_[i].is("=") || t_.spell(i, {".", "."});
        if (t_.spell(i, {".", "."})) each.mostArguments = 99;
      }
      ++each.mostArguments;
      if (!optional) ++each.fewestArguments;
    }
    each.onlyDeclared = t_[head.to].is(";");
    add(std::move(each), CodeDefinition::Kind::Function, name);
  }

  Definitions& index_;
  const std::string& file_;
  const std::vector<std::string>& lines_;
  const CodeTokens& t_;
};

Definitions::Definitions(const SourceFiles& files) {
  constexpr std::string_view directive = "#include \"";
  for (const auto& [file, lines] : files) {
    CodeTokens& code = code_.emplace(file, CodeTokens(lines, 1)).first->second;
    code.dropComments();
    Reader(*this, file, lines).readScope({0, code.size()}, nullptr);
    for (const std::string& line : lines) {
      if (line.starts_with(directive))
        includes_.emplace(file, "src/" + std::string(split(line, '"')[1]));
    }
  }
  joinDeclarations();
}

// A body stands for its declaration, and takes over its comment, header and default arguments.
void Definitions::joinDeclarations() {
  for (auto entry = byName_.begin(); entry != byName_.end();) {
    const CodeDefinition& declared = entry->second;
    bool joined = false;
    for (auto [other, end] = byName_.equal_range(declared.name);
         declared.onlyDeclared && other != end; ++other) {
      CodeDefinition& body = other->second;
      if (body.kind != declared.kind || body.onlyDeclared || body.owner != declared.owner ||
          body.mostArguments != declared.mostArguments ||
          !seenFrom(body.file()).contains(declared.file()))
        continue;
      joined = true;
      body.declaredIn = declared.file();
      body.fewestArguments = declared.fewestArguments;
      std::vector<std::string>& preface =
          texts_.at({body.file(), body.excerpt.region->firstLine}).preface;
      if (!preface.empty() || body.excerpt.firstLit > 0) continue;
      const SourceRegion& text = *declared.excerpt.region;
      for (int i = std::max(declared.excerpt.firstLit - text.firstLine, 0);
           trimmed(text.lines[i]).starts_with("//"); ++i)
        preface.emplace_back(trimmed(text.lines[i]));
    }
    entry = joined ? byName_.erase(entry) : std::next(entry);
  }
}

std::set<std::string> Definitions::seenFrom(const std::string& file) const {
  std::set<std::string> seen{file};
  for (std::vector<std::string> waiting{file}; !waiting.empty();) {
    auto [each, end] = includes_.equal_range(waiting.back());
    for (waiting.pop_back(); each != end; ++each) {
      if (seen.insert(each->second).second) waiting.push_back(each->second);
    }
  }
  return seen;
}

const Definitions& engineDefinitions() {
  static const Definitions definitions(engineFiles());
  return definitions;
}

std::set<std::string> namesIn(const CodeTokens& code, int from, int to) {
  std::set<std::string> names;
  for (int i = from; i < to; ++i) {
    if (code[i].isName()) names.insert(plainName(code[i].text));
  }
  return names;
}

}  // namespace impulse
