#pragma once

// All that is asked of md4c, the CommonMark parser.

#include "course/lesson/markdown_source.h"

namespace impulse {

/// Markup is also what shows nothing, such as an address or a link's definition.
enum class ByteRole : char { Markup, Text, Code, IndentedCode };

/// Where the text and the code of some Markdown are.
struct MarkdownScan {
  /// One that is in no list or quote.
  struct Fence {
    std::size_t known;  ///< An offset in the line that lies `linesBefore` after the opening one.
    int linesBefore;
    int lines;  ///< Of its code.
  };

  std::vector<ByteRole> roles;  ///< Of each byte.
  std::vector<Fence> fences;
};

MarkdownScan scanMarkdown(std::string_view text);

/// Gives `prose` its blocks, inserts, links and pictures. Throws `InputError`.
void parseMarkdown(const LiftedSource& source, Prose& prose);

}  // namespace impulse
