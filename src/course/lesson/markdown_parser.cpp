#include "course/lesson/markdown_parser.h"

#include <md4c-html.h>
#include <md4c.h>

#include <QString>
#include <QUrl>
#include <algorithm>
#include <charconv>
#include <exception>
#include <functional>
#include <utility>

#include "formats/text/limits.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// Calls the listener's `enter`, `leave` and `text`. No exception may pass through C.
template <class Listener>
void runMd4c(const std::string& text, unsigned flags, Listener& listener) {
  struct Run {
    Listener& listener;
    std::exception_ptr error;
  } run{listener, {}};
  static constexpr auto guarded = [](void* data, const auto& call) {
    Run& self = *static_cast<Run*>(data);
    try {
      if (!self.error) call(self.listener);
    } catch (...) {
      self.error = std::current_exception();
    }
    return 0;
  };
  const auto enter = [](auto type, void* detail, void* data) -> int {
    return guarded(data, [&](Listener& each) { each.enter(type, detail); });
  };
  const auto leave = [](auto type, void* detail, void* data) -> int {
    return guarded(data, [&](Listener& each) { each.leave(type, detail); });
  };
  const auto words = [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* data) -> int {
    return guarded(data, [&](Listener& each) { each.text(type, {start, size}); });
  };
  const MD_PARSER parser{0,      flags | MD_FLAG_NOHTML, enter, leave, enter, leave, words, nullptr,
                         nullptr};
  const int failure = md_parse(text.c_str(), static_cast<MD_SIZE>(text.size()), &parser, &run);
  if (run.error) std::rethrow_exception(run.error);
  if (failure != 0) throw std::bad_alloc();
}

// md4c gives no positions, but most of what it reports points into its input.
std::optional<std::size_t> offsetIn(std::string_view whole, std::string_view part) {
  const char* first = whole.data();
  const char* start = part.data();
  if (std::less()(start, first) || !std::less()(start, first + whole.size())) return std::nullopt;
  return start - first;
}

// As in <https://example.org>, whose text is its address.
bool isAutolink(std::string_view whole, std::string_view firstText) {
  const std::optional<std::size_t> at = offsetIn(whole, firstText);
  return at && *at > 0 && whole[*at - 1] == '<';
}

// As in "[name]: address".
bool isInDefinition(std::string_view whole, std::string_view address) {
  const std::string_view before = whole.substr(0, offsetIn(whole, address).value_or(0));
  return before.substr(0, before.find_last_not_of(" \t\n<") + 1).ends_with("]:");
}

class Scanner {
 public:
  explicit Scanner(std::string_view text)
      : whole_(text), scan_{std::vector(text.size(), ByteRole::Markup), {}} {}

  MarkdownScan scan() {
    // Without tables, which would drop the cells that a "|" in a formula seems to add.
    runMd4c(whole_, 0, *this);
    return std::move(scan_);
  }

  void enter(MD_BLOCKTYPE type, const void* detail) {
    ++depth_;
    if (type != MD_BLOCK_CODE) return;
    const auto& code = *static_cast<const MD_BLOCK_CODE_DETAIL*>(detail);
    isIndented_ = code.fence_char == 0;
    inFence_ = depth_ == 2 && !isIndented_;
    known_ = inFence_ && code.info.size > 0 ? offsetIn(whole_, {code.info.text, code.info.size})
                                            : std::nullopt;
    linesBefore_ = lines_ = 0;
  }
  void leave(MD_BLOCKTYPE /*type*/, const void* /*detail*/) {
    --depth_;
    isIndented_ = false;
    if (std::exchange(inFence_, false) && known_)
      scan_.fences.push_back({*known_, linesBefore_, lines_});
  }
  void enter(MD_SPANTYPE type, const void* /*detail*/) { startsLink_ = type == MD_SPAN_A; }
  void leave(MD_SPANTYPE /*type*/, const void* /*detail*/) { startsLink_ = inAutolink_ = false; }

  void text(MD_TEXTTYPE type, std::string_view part) {
    if (std::exchange(startsLink_, false)) inAutolink_ = isAutolink(whole_, part);
    const std::optional<std::size_t> at = offsetIn(whole_, part);
    const ByteRole role = isIndented_                           ? ByteRole::IndentedCode
                          : type == MD_TEXT_CODE || inAutolink_ ? ByteRole::Code
                                                                : ByteRole::Text;
    if (at) std::fill_n(scan_.roles.begin() + static_cast<std::ptrdiff_t>(*at), part.size(), role);
    if (!inFence_) return;
    if (!known_ && at) {
      known_ = at;
      linesBefore_ = lines_ + 1;
    }
    lines_ += static_cast<int>(std::ranges::count(part, '\n'));
  }

 private:
  std::string whole_;
  MarkdownScan scan_;
  int depth_ = 0;
  bool inFence_ = false, isIndented_ = false, startsLink_ = false, inAutolink_ = false;
  std::optional<std::size_t> known_;
  int linesBefore_ = 0, lines_ = 0;
};

// Only md4c's HTML writer has the table of entities. It escapes four characters again.
std::string decodedEntity(std::string_view entity) {
  std::string html;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(text, size);
  };
  const std::string text(entity);
  md_html(text.c_str(), static_cast<MD_SIZE>(text.size()), append, &html, 0, 0);
  return QString::fromStdString(html)
      .remove("<p>")
      .remove("</p>\n")
      .replace("&lt;", "<")
      .replace("&gt;", ">")
      .replace("&quot;", "\"")
      .replace("&amp;", "&")
      .remove(QString::fromStdString(std::string(LiftedSource::mark)))
      .toStdString();
}

std::string attributeText(const MD_ATTRIBUTE& attribute) {
  std::string text;
  for (std::size_t i = 0; attribute.size > 0 && attribute.substr_offsets[i] < attribute.size; ++i) {
    const std::string_view part(attribute.text + attribute.substr_offsets[i],
                                attribute.substr_offsets[i + 1] - attribute.substr_offsets[i]);
    text += attribute.substr_types[i] == MD_TEXT_ENTITY ? decodedEntity(part) : std::string(part);
  }
  return text;
}

Markup markupOf(MD_BLOCKTYPE type, const void* detail) {
  using Kind = Markup::Kind;
  constexpr const char* alignments[] = {"", "left", "center", "right"};
  switch (type) {
    case MD_BLOCK_QUOTE: return {Kind::Quote};
    case MD_BLOCK_UL: return {Kind::Bullets};
    case MD_BLOCK_OL:
      return {Kind::Numbers, "",
              static_cast<int>(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start)};
    case MD_BLOCK_LI: return {Kind::Item};
    case MD_BLOCK_HR: return {Kind::Rule};
    case MD_BLOCK_H:
      return {Kind::Heading, "",
              static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level)};
    case MD_BLOCK_CODE: return {Kind::Listing};
    case MD_BLOCK_TABLE: return {Kind::Table};
    case MD_BLOCK_TR: return {Kind::TableRow};
    case MD_BLOCK_TH:
    case MD_BLOCK_TD:
      return {type == MD_BLOCK_TH ? Kind::HeadCell : Kind::Cell,
              alignments[static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align]};
    default: return {Kind::Paragraph};
  }
}

class TreeBuilder {
  using Kind = Markup::Kind;

 public:
  TreeBuilder(const LiftedSource& source, Prose& prose)
      : source_(source), prose_(prose), line_(prose.origin.line) {}

  void enter(MD_BLOCKTYPE type, const void* detail) {
    if (type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY) return;
    if (type == MD_BLOCK_TR) textEnd_ = std::string::npos;
    closeBareParagraph();
    open(markupOf(type, detail));
  }

  void leave(MD_BLOCKTYPE type, const void* /*detail*/) {
    if (type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY) return;
    closeBareParagraph();
    if (type == MD_BLOCK_TR) checkRow();
    if (type == MD_BLOCK_CODE) turnListingWithInsertsIntoText();
    if (type != MD_BLOCK_DOC) return closeBlock();
    prose_.blocks = take().children;
  }

  void enter(MD_SPANTYPE type, const void* /*detail*/) {
    openBareParagraph();
    open({type == MD_SPAN_EM       ? Kind::Emphasis
          : type == MD_SPAN_STRONG ? Kind::Strong
          : type == MD_SPAN_CODE   ? Kind::Code
                                   : Kind::Link});
    startsLink_ = type == MD_SPAN_A;
  }

  void leave(MD_SPANTYPE type, const void* detail) {
    Markup node = take();
    startsLink_ = false;
    if (type == MD_SPAN_A) {
      const auto& link = *static_cast<const MD_SPAN_A_DETAIL*>(detail);
      addLink(std::move(node), attributeText(link.href), attributeText(link.title),
              isInDefinition(source_.text, {link.href.text, link.href.size}));
    } else if (type == MD_SPAN_IMG) {
      const auto& image = *static_cast<const MD_SPAN_IMG_DETAIL*>(detail);
      if (node.children.empty()) notePlace({image.src.text, image.src.size});
      addPicture(std::move(node), attributeText(image.src), attributeText(image.title));
    } else {
      open_.back().children.push_back(std::move(node));
    }
  }

  void text(MD_TEXTTYPE type, std::string_view part) {
    if (std::exchange(startsLink_, false)) inAutolink_ = isAutolink(source_.text, part);
    notePlace(part);
    if (const auto at = offsetIn(source_.text, part)) textEnd_ = *at + part.size();
    if (type == MD_TEXT_CODE) {
      open_.back().text += part;
      return;
    }
    openBareParagraph();
    if (type == MD_TEXT_BR) return open_.back().children.push_back({Kind::Break});
    if (type == MD_TEXT_ENTITY) return addText(decodedEntity(part));
    constexpr std::string_view mark = LiftedSource::mark;
    for (std::size_t at = 0; (at = part.find(mark)) != std::string_view::npos;) {
      addText(part.substr(0, at));
      part.remove_prefix(at + mark.size());
      std::size_t index = 0;
      std::from_chars(part.data(), part.data() + part.size(), index);
      part.remove_prefix(std::min(part.find(mark), part.size()));
      part.remove_prefix(std::min(mark.size(), part.size()));
      addInsert(source_.inserts.at(index));
      notePlace(part);
    }
    addText(part);
  }

 private:
  Origin here() const { return prose_.origin.at(line_); }

  void notePlace(std::string_view text) {
    if (const std::optional<std::size_t> at = offsetIn(source_.text, text))
      line_ = source_.lineAt(*at);
  }

  void open(Markup node) {
    if (open_.size() > limits::nesting)
      throw InputError(here(), "lists, quotes and emphasis nest at most " +
                                   std::to_string(limits::nesting) + " deep");
    open_.push_back(std::move(node));
  }

  Markup take() {
    Markup node = std::move(open_.back());
    open_.pop_back();
    return node;
  }

  // md4c drops the cells that the heading has no column for.
  void checkRow() {
    const std::size_t end = std::exchange(textEnd_, std::string::npos);
    if (end == std::string::npos) return;
    std::string_view rest = std::string_view(source_.text).substr(end);
    rest = rest.substr(0, rest.find('\n'));
    // A picture without a description has no text either.
    if (rest.find_first_not_of("| \t", rest.find('|')) != std::string_view::npos &&
        rest.find("![]") == std::string_view::npos)
      prose_.flaws.push_back(here().say(
          R"(this row has more cells than the table has columns; write \| for a | in a cell)"));
  }

  void turnListingWithInsertsIntoText() {
    if (open_.back().text.find(LiftedSource::mark) == std::string::npos) return;
    const std::string listing = take().text;
    open({Kind::Paragraph});
    for (const std::string_view line : split(trimmed(listing), '\n')) {
      if (!open_.back().children.empty()) text(MD_TEXT_BR, {});
      text(MD_TEXT_NORMAL, line);
    }
  }

  // md4c gives the items of a tight list no paragraphs.
  void openBareParagraph() {
    if (open_.back().kind != Kind::Item) return;
    open({Kind::Paragraph});
    inBareParagraph_ = true;
  }
  void closeBareParagraph() {
    if (std::exchange(inBareParagraph_, false)) closeBlock();
  }

  // A paragraph is parted at each displayed formula and each picture.
  void closeBlock() {
    Markup block = take();
    std::vector<Markup>& siblings = open_.back().children;
    if (block.kind != Kind::Paragraph) return siblings.push_back(std::move(block));
    bool startsAnew = true;
    for (Markup& child : block.children) {
      const bool display = child.kind == Kind::Picture ||
                           (child.kind == Kind::Insert &&
                            prose_.inserts[child.number].kind == Insert::Kind::DisplayMath);
      const bool blank =
          child.kind == Kind::Break || (child.kind == Kind::Text && trimmed(child.text).empty());
      if (startsAnew && blank) continue;
      if (std::exchange(startsAnew, display) || display) siblings.push_back({Kind::Paragraph});
      siblings.back().children.push_back(std::move(child));
    }
  }

  void addText(std::string_view text) {
    std::vector<Markup>& siblings = open_.back().children;
    if (text.empty()) return;
    if (siblings.empty() || siblings.back().kind != Kind::Text)
      siblings.push_back({Kind::Text, "", 0, line_});
    siblings.back().text += text;
  }

  void addInsert(Insert insert) {
    // In a cell, a heading or emphasis it cannot have a paragraph of its own.
    if (insert.kind == Insert::Kind::DisplayMath && open_.back().kind != Kind::Paragraph)
      insert.kind = Insert::Kind::InlineMath;
    open_.back().children.push_back({Kind::Insert, "", static_cast<int>(prose_.inserts.size())});
    prose_.inserts.push_back(std::move(insert));
  }

  void addLink(Markup node, const std::string& address, const std::string& title,
               bool isDefined = false) {
    const bool automatic = std::exchange(inAutolink_, false);
    for (const auto& [name, kind] : {std::pair{"show:window", Kind::InWindow},
                                     {"show:paper", Kind::OnPaper},
                                     {"show:always", Kind::Always}}) {
      if (address != name) continue;
      node.kind = kind;
      return open_.back().children.push_back(std::move(node));
    }
    std::optional<Link> link = readLink(address, wordsOf(node.children, prose_), here());
    // Such as <std::string>.
    if (!link && automatic) return addText("<" + address + ">");
    if (!link && address.starts_with("show:"))
      throw InputError(here(), unknownName("place", address.substr(address.find(':') + 1),
                                           {"window", "paper", "always"}));
    if (!link) {
      const std::string flaw =
          "a link goes to term:, lesson:, code:, drag: or https://, not to " + inQuotes(address);
      if (!isDefined) throw InputError(here(), flaw);
      // A lesson of format 1 may have such a definition, and has to open.
      prose_.flaws.push_back(here().say(flaw));
      node.kind = Kind::Always;
      return open_.back().children.push_back(std::move(node));
    }
    link->title = title;
    node.number = static_cast<int>(prose_.links.size());
    prose_.links.push_back(*std::move(link));
    open_.back().children.push_back(std::move(node));
  }

  void addPicture(Markup node, const std::string& address, const std::string& title) {
    const std::string description = wordsOf(node.children, prose_);
    if (const std::optional<Link> link = readLink(address, description, here())) {
      // As in "Look![a term](term)".
      if (link->kind != Link::Kind::Web) addText("!");
      if (node.children.empty()) node.children.push_back({Kind::Text, address, 0, line_});
      addLink(std::move(node), address, title);
      if (link->kind == Link::Kind::Web)
        prose_.flaws.push_back(
            here().say("a lesson fetches nothing, so this picture shows as a link; save it in the "
                       "lesson's folder"));
      return;
    }
    open_.back().children.push_back({Kind::Picture, "", static_cast<int>(prose_.pictures.size())});
    const QString name = QUrl::fromPercentEncoding(QByteArray::fromStdString(address));
    prose_.pictures.push_back({name.toStdString(), description, title, here()});
  }

  const LiftedSource& source_;
  Prose& prose_;
  int line_;
  std::size_t textEnd_ = std::string::npos;  ///< Of the last text in this row of a table.
  std::vector<Markup> open_{Markup{}};
  bool inBareParagraph_ = false, startsLink_ = false, inAutolink_ = false;
};

}  // namespace

MarkdownScan scanMarkdown(std::string_view text) {
  return Scanner(text).scan();
}

void parseMarkdown(const LiftedSource& source, Prose& prose) {
  TreeBuilder builder(source, prose);
  runMd4c(source.text, MD_FLAG_TABLES, builder);
}

}  // namespace impulse
