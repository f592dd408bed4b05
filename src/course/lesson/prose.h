#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "course/lesson/picture.h"
#include "lab/workspace/page_words.h"

namespace impulse {

/// What Markdown cannot carry: a formula or a live number.
struct Insert {
  enum class Kind { Number, InlineMath, DisplayMath };

  Kind kind = Kind::Number;
  std::string tex;  ///< With "#" where each of `numbers` goes.
  std::vector<LiveNumber> numbers;
  Origin origin;
};

/// "[kicks](term:impulse)". Without a target, the text is the target.
struct Link {
  enum class Kind { Term, Lesson, Code, Web, Drag };

  Kind kind = Kind::Term;
  std::string target;
  Origin origin;
  std::string title{};
};

/// A node of parsed Markdown.
struct Markup {
  enum class Kind {
    // Blocks.
    Paragraph,
    Heading,  ///< `number` is its level.
    Listing,  ///< `text` is the code.
    Rule,
    Quote,
    Bullets,
    Numbers,  ///< `number` is the first.
    Item,
    Table,
    TableRow,
    HeadCell,  ///< Of both kinds of cell, `text` is "left", "center", "right" or empty.
    Cell,
    // Within a line.
    Text,
    Code,
    Break,
    Emphasis,
    Strong,
    Insert,  ///< Of these three, `number` is an index of the prose's list of them.
    Link,
    Picture,
    InWindow,  ///< "[text](show:window)"
    OnPaper,   ///< "[text](show:paper)"
    Always,    ///< "[text](show:always)"
  };

  Kind kind = Kind::Text;
  std::string text{};
  int number = 0;
  int line = 0;  ///< Where a text starts in its file.
  std::vector<Markup> children{};

  bool isBlock() const { return kind < Kind::Text; }
  bool operator==(const Markup&) const = default;
};

/// Parsed Markdown. A displayed formula is alone in its paragraph, and an item holds only blocks.
struct Prose {
  std::vector<Markup> blocks;
  std::vector<Insert> inserts;
  std::string source;  ///< As written.
  std::vector<Link> links{};
  std::vector<LessonPicture> pictures{};
  Origin origin{};
  std::vector<std::string> flaws{};  ///< Messages for the check, of what does not show as written.
};

/// Lines such as "[name]: address" from elsewhere in a file, by `linkName`.
using LinkDefinitions = std::map<std::string, std::string>;

/// CommonMark with tables, formulas and live numbers; HTML is text. Its pictures are only named,
/// until a `PictureLoader` reads them. Throws `InputError`.
Prose readProse(std::string_view text, const Origin& origin,
                const LinkDefinitions& definitions = {});

/// Users' text, with no Markdown or TeX read into it.
Prose plainProse(std::string_view text);

/// Nothing if the address is of no kind that a lesson can link to.
std::optional<Link> readLink(std::string_view address, std::string_view label,
                             const Origin& origin);

/// Its words in the window without markup, and with "…" for each formula or live number.
std::string wordsOf(const Prose& prose);
std::string wordsOf(const std::vector<Markup>& nodes, const Prose& prose);

}  // namespace impulse
