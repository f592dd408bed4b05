#pragma once

// Everything that some source files define outside a function's body.

#include <map>
#include <set>

#include "lab/source/code_tokens.h"
#include "lab/source/source_index.h"

namespace impulse {

struct CodeDefinition {
  enum class Kind { Type, Alias, Function, Value };

  Kind kind = Kind::Value;
  /// As the plain view has them. The owner is the struct or enum that it is in, if any.
  /// A subscript operator is named "[".
  std::string name{}, owner{};
  int line = 0;  ///< Of its name.
  /// With its comment. A member is lit within its owner.
  SourceExcerpt excerpt{};
  /// The names in its type, in what it returns, or in its bases.
  std::set<std::string> types{};
  int fewestArguments = 0, mostArguments = 0;
  bool onlyDeclared = false;
  std::string declaredIn{};  ///< The file to include for it.

  const std::string& file() const { return excerpt.region->file; }
};

class Definitions {
 public:
  explicit Definitions(const SourceFiles& files);
  Definitions(const Definitions&) = delete;
  Definitions& operator=(const Definitions&) = delete;

  const std::multimap<std::string, CodeDefinition>& byName() const { return byName_; }
  /// Without its comments.
  const CodeTokens& codeOf(const std::string& file) const { return code_.at(file); }
  /// The file and all that it includes, directly or not.
  std::set<std::string> seenFrom(const std::string& file) const;

 private:
  class Reader;
  void joinDeclarations();

  std::multimap<std::string, CodeDefinition> byName_;
  std::map<std::string, CodeTokens> code_;
  std::multimap<std::string, std::string> includes_;
  std::map<std::pair<std::string, int>, SourceRegion> texts_;  ///< By file and first line.
};

/// Of the embedded source.
const Definitions& engineDefinitions();

/// The names among some tokens, as the plain view has them.
std::set<std::string> namesIn(const CodeTokens& code, int from, int to);

}  // namespace impulse
