#include "formats/document/yaml_reader.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>

#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr auto useSingleQuotes = "put the text in single quotes";

// From the quote at the start of the source to the one that closes it. yaml-cpp takes the end of
// the input for a closing quote.
std::string_view quotedSource(std::string_view source, const Origin& origin) {
  for (std::size_t at = 1; at < source.size(); ++at) {
    if (source[0] == '"' ? source[at] == '\\' : source.substr(at).starts_with("''")) {
      ++at;
    } else if (source[at] == source[0]) {
      return source.substr(0, at + 1);
    }
  }
  throw InputError(origin, "the quote that opens here is never closed");
}

// Between double quotes, \theta is a tab and "heta". Outside a formula, \n is a line break.
void checkEscapes(std::string_view quoted, const Origin& origin) {
  static const QRegularExpression inProse(R"(^\\(?:[abefrtvLP][A-Za-z]+|n(?:u|abla|eq?)\b))");
  static const QRegularExpression inMath(R"(^\\(?:[abefnrtvLNP][A-Za-z]+|[_ ]))");
  bool math = false;
  for (std::size_t at = 1; at < quoted.size(); ++at) {
    if (quoted[at] == '$' && quoted[at - 1] != '$') math = !math;
    if (quoted[at] != '\\') continue;
    const QString command =
        (math ? inMath : inProse).match(QString::fromUtf8(quoted.substr(at, 20))).captured();
    if (!command.isEmpty())
      throw InputError(
          origin.at(origin.line + static_cast<int>(std::ranges::count(quoted.substr(0, at), '\n'))),
          "between double quotes, YAML takes the backslash of " + command.toStdString() +
              " for an escape; " + useSingleQuotes);
    ++at;
  }
}

// `source` starts where the text does, and `tag` is "?" for plain text and "!" for other text.
void checkTextIsWhole(std::string_view source, const std::string& tag, const Node& node) {
  if (tag == "!") {
    source.remove_prefix(std::min(source.find_first_of("\"'|>"), source.size()));
    if (source.starts_with('\'')) quotedSource(source, node.origin);
    if (source.starts_with('"')) checkEscapes(quotedSource(source, node.origin), node.origin);
  } else if (tag.starts_with('!')) {
    node.fail("YAML drops " + inQuotes(tag) + " as a tag; " + useSingleQuotes);
  } else if (node.kind == Node::Kind::Text && source.starts_with(node.text + " #") &&
             source.substr(node.text.size() + 2, 1).find_first_of("0123456789") == 0) {
    node.fail(std::string("YAML drops all from \"#\" on as a comment; ") + useSingleQuotes);
  }
}

class YamlBuilder final : public YAML::EventHandler {
 public:
  YamlBuilder(const std::string& text, Origin origin, std::string key, int mostValues)
      : text_(text), origin_(std::move(origin)), budget_(mostValues) {
    open_.push_back({Node::ofList({})});
    open_.back().node.key = std::move(key);
  }

  std::vector<Node> read() {
    std::istringstream stream(text_);
    try {
      for (YAML::Parser parser(stream); parser.HandleNextDocument(*this);) {
      }
    } catch (const YAML::Exception& error) {
      throw InputError(at(error.mark),
                       "not valid YAML: " + error.msg +
                           " (put text with commas, colons, brackets or TeX in single quotes)");
    }
    std::vector<Node> documents = std::move(open_.front().node.items);
    std::erase_if(documents, [](const Node& node) { return node.kind == Node::Kind::Null; });
    return documents;
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // At a stray comma, the parser would report empty documents without end.
    if (std::exchange(documentStart_, mark.pos) == mark.pos)
      throw InputError(at(mark), "not valid YAML: there is more after the end of the list or keys");
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(placed({}, mark), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (!anchored_.contains(anchor)) throw InputError(at(mark), "too large: it contains itself");
    add(placed(anchored_.at(anchor), mark), YAML::NullAnchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    Node node = Node::ofText(text);
    if (const std::optional<double> number = parseNumber(text); tag == "?" && number)
      node = Node::of(*number);
    if (tag == "?" && (text == "true" || text == "false")) node = Node::ofFlag(text == "true");
    node.text = text;
    node = placed(std::move(node), mark);
    checkTextIsWhole(std::string_view(text_).substr(std::min<std::size_t>(mark.pos, text_.size())),
                     tag, node);
    add(std::move(node), anchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({placed(Node::ofList({}), mark), anchor});
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({placed(Node::emptyMap(), mark), anchor});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  // A list or map that is being filled.
  struct Open {
    Node node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::optional<Node> key{};  // That waits for its value.
    std::set<std::string> keys{};
  };

  Origin at(const YAML::Mark& mark) const {
    return origin_.at(origin_.line + std::max(mark.line, 0));
  }

  // Aliases can make a short text stand for a vast tree, so the nodes are counted, and a long
  // text counts as several.
  void charge(Node& node, const std::string& key, std::size_t depth, const Origin& origin) {
    node.key = key;
    budget_ -= 1 + static_cast<int>((key.size() + node.text.size()) / 1000);
    if (depth > limits::nesting + 1 || budget_ < 0)
      throw InputError(origin, "too large or too deeply nested");
    for (Node& item : node.items)
      charge(item, node.kind == Node::Kind::Map ? item.key : key, depth + 1, origin);
  }

  Node placed(Node node, const YAML::Mark& mark) {
    const Open& parent = open_.back();
    const bool isKey = parent.node.kind == Node::Kind::Map && !parent.key;
    node.origin = at(mark);
    if (!isKey || node.text.empty())
      charge(node, parent.key ? parent.key->text : parent.node.key, open_.size(), node.origin);
    return node;
  }

  void add(Node node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchored_[anchor] = node;
    Open& parent = open_.back();
    if (parent.node.kind == Node::Kind::Map && !parent.key) {
      if (!parent.keys.insert(node.text).second)
        node.fail("the key " + inQuotes(node.text) + " appears twice");
      parent.key = std::move(node);
      return;
    }
    if (parent.key) node.origin = std::exchange(parent.key, std::nullopt)->origin;
    parent.node.items.push_back(std::move(node));
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    add(std::move(done.node), done.anchor);
  }

  const std::string& text_;
  Origin origin_;
  int budget_;
  int documentStart_ = -1;
  std::vector<Open> open_;  // The first is the list of documents.
  std::map<YAML::anchor_t, Node> anchored_;
};

}  // namespace

Node readYaml(const std::string& text, const Origin& origin, const std::string& key) {
  std::vector<Node> documents = YamlBuilder(text, origin, key, limits::yamlValues).read();
  if (documents.size() > 1)
    documents[1].fail("the YAML above has ended, so this would be left out; make it all one " +
                      std::string(documents[0].kind == Node::Kind::List ? "list" : "set of keys") +
                      ", with the same indentation");
  Node node = documents.empty() ? Node::emptyMap() : std::move(documents[0]);
  node.key = key;
  node.origin = origin;
  return node;
}

std::vector<Node> readYamlDocuments(const std::string& text, const Origin& origin, int mostValues) {
  return YamlBuilder(text, origin, "", mostValues).read();
}

}  // namespace impulse
