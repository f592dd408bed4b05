#pragma once

#include "course/lesson/prose.h"

namespace impulse {

/// A term or a symbol, and the built-in lesson that introduces it.
struct Definition {
  Prose name;
  Prose meaning;
  std::string lesson;
};

struct Glossary {
  std::vector<Definition> terms;    ///< In alphabetical order.
  std::vector<Definition> symbols;  ///< In the order that the lessons meet them.

  /// The index of a term, in any case and also in the plural. Throws `InputError`.
  int indexOf(const std::string& term, const Origin& origin) const;
};

/// From lessons/glossary.yaml.
const Glossary& glossary();

}  // namespace impulse
