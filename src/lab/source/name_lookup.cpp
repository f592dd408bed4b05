#include "lab/source/name_lookup.h"

#include <algorithm>
#include <functional>

#include "lab/source/plain_rules.h"

namespace impulse {
namespace {

using Meanings = std::vector<const CodeDefinition*>;

// A type is taken as the set of names in it, so that a list of bodies has the members of a body.
// The set is empty if the type is not known.
using TypeNames = std::set<std::string>;

class NameLookup {
 public:
  NameLookup(const Definitions& index, const std::string& file)
      : index_(index), file_(file), seen_(index.seenFrom(file)), t_(index.codeOf(file)) {}

  Meanings meaningsOf(int i) const {
    Meanings found = named(plainName(t_[i].text));
    if (found.empty()) return found;
    if (t_[i - 1].isAny({".", "->"})) {
      keepMembers(found, i);
    } else if (t_[i - 1].is("::")) {
      const std::string scope = plainName(t_[nameBefore(i - 1)].text);
      std::erase_if(found, [&](const CodeDefinition* each) {
        return scope == "std" || each->owner != (named(scope).empty() ? "" : scope);
      });
    } else {
      keepUnqualified(found, i);
    }
    const int open = t_[i + 1].is("<") ? t_.over(i + 1) : i + 1;
    if (t_[open].is("(")) {
      const int count = static_cast<int>(t_.items(open).size());
      std::erase_if(found, [&](const CodeDefinition* each) {
        return each->kind == CodeDefinition::Kind::Function &&
               (count < each->fewestArguments || count > each->mostArguments);
      });
    }
    prefer(found, [&](const CodeDefinition* each) {
      return each->kind !=
             (t_[open].is("(") ? CodeDefinition::Kind::Value : CodeDefinition::Kind::Function);
    });
    prefer(found, [&](const CodeDefinition* each) { return seen_.contains(each->declaredIn); });
    return found;
  }

  bool defines(const CodeDefinition* each, int i) const {
    return each->line == t_[i].line && each->file() == file_;
  }

 private:
  static void prefer(Meanings& found, const auto& isBetter) {
    if (std::ranges::any_of(found, isBetter)) std::erase_if(found, std::not_fn(isBetter));
  }

  Meanings named(const std::string& name) const {
    Meanings found;
    for (auto [each, end] = index_.byName().equal_range(name); each != end; ++each) {
      const CodeDefinition& definition = each->second;
      if (definition.declaredIn.ends_with(".h") || definition.file() == file_)
        found.push_back(&definition);
    }
    return found;
  }

  // The type of what the member at i is taken from.
  TypeNames receiverOf(int i) const {
    // In `Place{.row = 1}`, the type comes before the brace.
    const bool designated = t_[i - 2].isAny({"{", ","});
    TypeNames names = withBases(typeOf(nameBefore(designated ? opening(i) : i - 1)));
    for (const CodeDefinition* subscript : t_[i - 2].is("]") ? named("[") : Meanings{}) {
      if (names.erase(subscript->owner) > 0) names.merge(withBases(subscript->types));
    }
    return names;
  }

  void keepMembers(Meanings& found, int i) const {
    const TypeNames owners = receiverOf(i);
    if (owners.empty() && t_[i - 2].isAny({"{", ","})) return keepWithAllFields(found, opening(i));
    const bool standard = t_[i].isAny({"size", "empty", "begin", "end", "first", "second", "value",
                                       "data", "at", "find", "count", "clear", "reset", "insert"});
    std::erase_if(found, [&](const CodeDefinition* each) {
      return owners.empty() ? standard || each->owner.empty() : !owners.contains(each->owner);
    });
  }

  // A list such as `{.n = n, .mass = 1}` makes a struct that has all of those.
  void keepWithAllFields(Meanings& found, int open) const {
    for (const TokenRange item : t_.items(open)) {
      TypeNames owners;
      for (const CodeDefinition* each : named(t_[item.from + 1].text)) owners.insert(each->owner);
      std::erase_if(found, [&](const CodeDefinition* each) {
        return each->owner.empty() || !owners.contains(each->owner);
      });
    }
  }

  void keepUnqualified(Meanings& found, int i) const {
    if (localDeclaration(i) >= 0) return found.clear();
    const TypeNames owners = withBases(ownersAt(i));
    const bool called = t_[i + 1].isAny({"(", "<"});
    std::erase_if(found, [&](const CodeDefinition* each) {
      if (!each->owner.empty()) return !owners.contains(each->owner);
      // A template may call a function that only its own caller includes.
      return each->kind == CodeDefinition::Kind::Function
                 ? !called && !seen_.contains(each->declaredIn)
                 : !seen_.contains(each->declaredIn);
    });
    prefer(found, [](const CodeDefinition* each) { return !each->owner.empty(); });
  }

  // The structs that the token is in, or in a member function of.
  TypeNames ownersAt(int i) const {
    TypeNames owners;
    for (const auto& [name, each] : index_.byName()) {
      const SourceRegion& text = *each.excerpt.region;
      if (!each.owner.empty() && text.holds(file_, t_[i].line)) owners.insert(each.owner);
    }
    return owners;
  }

  // The bracket that the token is inside, or −1.
  int opening(int i) const {
    for (--i; i >= 0 && !t_[i].opens(); --i) {
      if (t_[i].closes()) i = t_.partner(i);
    }
    return std::max(i, -1);
  }

  // The name that ends just before a token, but for its arguments and subscripts.
  int nameBefore(int i) const {
    for (--i; t_[i].closes(); --i) {
      const int close = i;
      i = t_.partner(i);
      if (t_.spell(i, {"(", "*"}) && !t_[i - 1].isName()) return nameBefore(close);
    }
    return i;
  }

  // Where the local or the parameter by that name is declared, or −1.
  int localDeclaration(int use) const {
    for (int i = use; i >= 0; --i) {
      if (t_[i].is("}") && t_.opensBlock(t_.partner(i))) {
        // What a closed block declared is out of scope, and so is its head.
        i = t_.partner(i);
        if (t_[i - 1].is("const")) --i;
        if (t_[i - 1].is(")")) i = t_.partner(i - 1);
      } else if (t_[i].is(")") && t_[i + 1].isAny({";", "const"}) && t_.partner(i) > 0 && i < use &&
                 !t_.opensBlock(i + 2)) {
        i = t_.partner(i);
      } else if (t_[i].is(t_[use].text) && declares(i)) {
        const auto isHere = [&](const CodeDefinition* each) {
          return defines(each, i) || (t_[i + 1].is("(") && each->declaredIn == file_);
        };
        return std::ranges::any_of(named(plainName(t_[i].text)), isHere) ? -1 : i;
      }
    }
    return -1;
  }

  bool declares(int i) const {
    if (const int type = t_.typeStart(i); type >= 0)
      return !t_[i - 1].is("const") && !t_[type - 1].is("template");
    if (!t_[i - 1].isAny({"[", ","})) return false;
    const int open = opening(i);
    if (t_[open].is("[")) return t_[open - 1].isAny({"auto", "&"});
    return t_.opensBlock(open) || t_[open - 1].is("for");  // As in `int a = 0, b = 0;`.
  }

  // Of the name at i, or of what it returns.
  TypeNames typeOf(int i) const {
    if (t_[i].is("this")) return ownersAt(i);
    if (!t_[i].isName()) return {};
    TypeNames names;
    if (const int local = t_[i - 1].isAny({".", "->", "::"}) ? -1 : localDeclaration(i);
        local >= 0) {
      if (t_.typeStart(local) < 0) return {};
      names = namesIn(t_, t_.typeStart(local), local);
      if (!names.contains("auto")) return names;
      // The type of a value that is a chain of names, calls and subscripts, and nothing more.
      int end = local + 2;
      while (t_[end].isName() || t_[end].opens() || t_[end].isAny({".", "->"})) end = t_.over(end);
      const bool chain = t_[local + 1].isAny({"=", ":"}) && t_[local + 2].isName() &&
                         t_[end].isAny({";", ")"}) && end < i;
      return chain ? typeOf(nameBefore(end)) : TypeNames{};
    }
    for (const CodeDefinition* each : meaningsOf(i)) {
      names.insert(each->types.begin(), each->types.end());
      if (each->kind == CodeDefinition::Kind::Type) names.insert(each->name);
    }
    if (names.contains("auto")) return {};
    // Such as `front` of a list, or what a template holds: its type is among the receiver's names.
    const auto isKnown = [&](const std::string& name) {
      return name == "std" || !named(name).empty();
    };
    const bool held = t_[i - 1].isAny({".", "->"}) && std::ranges::none_of(names, isKnown);
    return held ? receiverOf(i) : names;
  }

  TypeNames withBases(TypeNames names) const {
    for (std::vector<std::string> waiting(names.begin(), names.end()); !waiting.empty();) {
      const Meanings types = named(waiting.back());
      waiting.pop_back();
      for (const CodeDefinition* each : types) {
        if (each->kind != CodeDefinition::Kind::Type && each->kind != CodeDefinition::Kind::Alias)
          continue;
        for (const std::string& base : each->types) {
          if (names.insert(base).second) waiting.push_back(base);
        }
      }
    }
    return names;
  }

  const Definitions& index_;
  const std::string& file_;
  std::set<std::string> seen_;
  const CodeTokens& t_;
};

}  // namespace

std::vector<const CodeDefinition*> lookUpName(const Definitions& definitions,
                                              const std::string& file, int line, int byte) {
  const CodeTokens& code = definitions.codeOf(file);
  for (int i = 0; i < code.size(); ++i) {
    if (code[i].line != line || code[i].byte != byte || !code[i].isName()) continue;
    const NameLookup lookup(definitions, file);
    Meanings found = lookup.meaningsOf(i);
    if (std::ranges::any_of(found,
                            [&](const CodeDefinition* each) { return lookup.defines(each, i); }))
      found.clear();
    std::ranges::stable_partition(found,
                                  [&](const CodeDefinition* each) { return each->file() == file; });
    return found;
  }
  return {};
}

}  // namespace impulse
