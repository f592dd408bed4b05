#pragma once

#include <functional>

#include "course/lesson/prose.h"

namespace impulse {

/// A lesson's Markdown, cut at the titles of its pages and at its blocks.
struct SectionedText {
  struct Section {
    enum class Kind { Title, Fenced, Text };

    Kind kind;
    std::string name;  ///< A title as written, or the word after a block's fence.
    std::string body;
    Origin origin;  ///< Its first line.
  };

  std::vector<Section> sections;
  LinkDefinitions definitions;
};

/// `isBlock` tells the name of a block from that of a language. Throws `InputError`.
SectionedText sectionsOf(std::string_view text, const Origin& origin,
                         const std::function<bool(const std::string&, const Origin&)>& isBlock);

/// What stands between a link's brackets, with its case and spacing made plain.
std::string linkName(const std::string& label);

}  // namespace impulse
