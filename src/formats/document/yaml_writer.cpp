#include "formats/document/yaml_writer.h"

#include <QRegularExpression>

#include "formats/document/json_writer.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// JSON's strings are YAML's too. Its short escapes are spelled out, since before a letter the
// reader would take them for TeX.
std::string yamlString(const std::string& text) {
  const std::string json = compactJson(Node::ofText(text));
  constexpr std::string_view letters = "btnfr", codes = "89acd";
  std::string quoted;
  for (std::size_t at = 0; at < json.size(); ++at) {
    quoted += json[at];
    if (json[at] != '\\') continue;
    const std::size_t found = letters.find(json[++at]);
    quoted += found == std::string_view::npos ? std::string{json[at]}
                                              : std::string{'x', '0', codes[found]};
  }
  return quoted;
}

std::string yamlKey(const std::string& key) {
  static const QRegularExpression word(R"(\A(?!null\z)[a-z_.]+\z)");
  return (QString::fromStdString(key).contains(word) ? key : yamlString(key)) + ": ";
}

std::string yamlLine(const Node& node) {
  if (node.kind == Node::Kind::Text) return yamlString(node.text);
  const bool map = node.kind == Node::Kind::Map;
  if (!map && node.kind != Node::Kind::List)
    return node.text.empty() ? compactJson(node) : node.text;
  std::vector<std::string> items;
  items.reserve(node.items.size());
  for (const Node& item : node.items)
    items.push_back((map ? yamlKey(item.key) : "") + yamlLine(item));
  return (map ? "{" : "[") + joined(items, ", ") + (map ? "}" : "]");
}

}  // namespace

std::string yamlOf(const Node& node) {
  if (node.kind != Node::Kind::Map) return yamlLine(node) + '\n';
  std::string text;
  for (const Node& item : node.items) text += yamlKey(item.key) + yamlLine(item) + '\n';
  return text;
}

}  // namespace impulse
