#include "formats/document/json_writer.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr std::size_t lineWidth = 110;

std::string jsonString(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string onOneLine(const Node& node, const std::string& blank) {
  if (node.kind == Node::Kind::Null) return "null";
  if (node.kind == Node::Kind::Flag) return node.number != 0 ? "true" : "false";
  if (node.kind == Node::Kind::Number)
    return node.number == 0 && std::signbit(node.number) ? "-0.0" : exactNumber(node.number);
  if (node.kind == Node::Kind::Text) return jsonString(node.text);
  const bool map = node.kind == Node::Kind::Map;
  std::vector<std::string> items;
  items.reserve(node.items.size());
  for (const Node& item : node.items)
    items.push_back((map ? jsonString(item.key) + ":" + blank : "") + onOneLine(item, blank));
  return (map ? "{" : "[") + joined(items, "," + blank) + (map ? "}" : "]");
}

void write(const Node& node, const std::string& indent, std::string& text) {
  const std::string line = indent.empty() ? "" : onOneLine(node, " ");
  const bool map = node.kind == Node::Kind::Map;
  // A scene's bodies and joints get a line each.
  const bool isRoster =
      !map && !node.items.empty() && node.items[0].kind == Node::Kind::Map && node.key != "shapes";
  if (!indent.empty() &&
      (node.items.empty() || (!isRoster && indent.size() + line.size() <= lineWidth))) {
    text += line;
    return;
  }
  text += map ? "{" : "[";
  for (const Node& item : node.items) {
    text.append(&item == node.items.data() ? "\n" : ",\n")
        .append(indent)
        .append("  ")
        .append(map ? jsonString(item.key) + ": " : "");
    write(item, indent + "  ", text);
  }
  text.append("\n").append(indent).append(map ? "}" : "]");
}

}  // namespace

std::string compactJson(const Node& node) {
  return onOneLine(node, "");
}

std::string readableJson(const Node& node) {
  std::string text;
  write(node, "", text);
  return text + "\n";
}

}  // namespace impulse
