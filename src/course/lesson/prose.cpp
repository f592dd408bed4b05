#include "course/lesson/prose.h"

#include <QRegularExpression>
#include <set>

#include "course/lesson/markdown_parser.h"
#include "course/lesson/sections.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// Those that the text may refer to. They go after it, so that its own come first.
std::string definitionsFor(std::string_view text, const LinkDefinitions& definitions) {
  if (definitions.empty()) return {};
  static const QRegularExpression brackets(R"(\[([^\[\]]+)\])");
  std::set<std::string> names;
  for (auto matches = brackets.globalMatch(QString::fromStdString(std::string(text)));
       matches.hasNext();)
    names.insert(linkName(matches.next().captured(1).toStdString()));
  std::string lines;
  for (const std::string& name : names) {
    if (definitions.contains(name)) lines += "\n\n" + definitions.at(name);
  }
  return lines;
}

void addWords(const std::vector<Markup>& nodes, const Prose& prose, std::string& words) {
  using Kind = Markup::Kind;
  for (const Markup& node : nodes) {
    if (node.kind == Kind::OnPaper) continue;
    if (node.kind == Kind::Text || node.kind == Kind::Code || node.kind == Kind::Listing)
      words += node.text;
    if (node.kind == Kind::Insert) words += "…";
    if (node.kind == Kind::Picture) words += prose.pictures[node.number].description;
    addWords(node.children, prose, words);
    if (node.isBlock() || node.kind == Kind::Break) words += ' ';
  }
}

}  // namespace

std::optional<Link> readLink(std::string_view address, std::string_view label,
                             const Origin& origin) {
  const QString whole = QString::fromStdString(std::string(address));
  for (const char* scheme : {"https://", "http://", "mailto:"}) {
    if (whole.startsWith(scheme, Qt::CaseInsensitive))
      return Link{Link::Kind::Web, std::string(address), origin};
  }
  const std::size_t colon = address.find(':');
  const std::string_view target =
      colon == std::string_view::npos ? label : trimmed(address.substr(colon + 1));
  for (const auto& [name, kind] : {std::pair{"term", Link::Kind::Term},
                                   {"lesson", Link::Kind::Lesson},
                                   {"code", Link::Kind::Code},
                                   {"drag", Link::Kind::Drag}}) {
    if (address.substr(0, colon) == name) return Link{kind, std::string(target), origin};
  }
  return std::nullopt;
}

Prose readProse(std::string_view text, const Origin& origin, const LinkDefinitions& definitions) {
  Prose prose{{}, {}, std::string(text), {}, {}, origin};
  parseMarkdown(liftInserts(prose.source + definitionsFor(text, definitions), origin), prose);
  return prose;
}

Prose plainProse(std::string_view text) {
  Prose prose{{}, {}, std::string(text)};
  for (const QString& paragraph : QString::fromStdString(prose.source).split("\n\n")) {
    if (paragraph.trimmed().isEmpty()) continue;
    prose.blocks.push_back({Markup::Kind::Paragraph});
    prose.blocks.back().children.push_back({Markup::Kind::Text, paragraph.toStdString()});
  }
  return prose;
}

std::string wordsOf(const std::vector<Markup>& nodes, const Prose& prose) {
  std::string words;
  addWords(nodes, prose, words);
  return QString::fromStdString(words).simplified().toStdString();
}

std::string wordsOf(const Prose& prose) {
  return wordsOf(prose.blocks, prose);
}

}  // namespace impulse
