#pragma once

#include <string>
#include <vector>

#include "course/lesson/prose.h"

namespace impulse {

/// Something in this engine, with the names that readers may know it by from others.
struct Counterpart {
  struct Name {
    std::string name;
    std::string engines;  ///< That call it so.
  };

  std::vector<Name> names;
  std::string term;          ///< Of the glossary.
  std::string here;          ///< Its name in this engine's code.
  std::string region;        ///< Of the code, where that name can be seen.
  std::string lesson, page;  ///< The number and the title of what teaches it.
  std::string caveat;        ///< How the two differ, if they do.
};

/// From lessons/other_names.yaml.
const std::vector<Counterpart>& counterparts();

/// A term's meaning, followed by its names here and in other engines.
Prose withOtherNames(const std::string& term, const Prose& meaning);

struct NameFound {
  const Counterpart* counterpart = nullptr;
  const Counterpart::Name* name = nullptr;
  bool exact = false;  ///< Whether the query is the whole name, but for case and punctuation.
};

/// For each counterpart, the name that fits the query best, if its name and engines have every
/// word.
std::vector<NameFound> searchOtherNames(const std::string& query);

}  // namespace impulse
