#include "formats/log/object_rows.h"

#include <QRegularExpression>
#include <algorithm>
#include <map>

#include "formats/document/json_reader.h"
#include "formats/document/yaml_reader.h"
#include "formats/log/headings.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr std::string_view betweenObjects = " \t[],";

// Where the brace is, if the line starts with an object. Its class, or a list, may come before.
std::optional<std::size_t> objectAtStart(std::string_view text) {
  constexpr std::size_t longestOpening = 250;
  static const QRegularExpression opening(
      R"(^[ \t\[,]*(?:[A-Z]\w* )?\{\s*(?:"[^"\n]*"|'[^'\n]*'|[\p{L}\w$]+)\s*:)");
  const std::string_view start = text.substr(0, longestOpening);
  const std::size_t brace = start.find_first_of("{\n");
  if (brace == std::string_view::npos || start[brace] != '{') return std::nullopt;
  return QString::fromUtf8(start).contains(opening) ? std::optional(brace) : std::nullopt;
}

// From a brace to the one that closes it, or to the end of the text.
std::string_view bracedAtStart(std::string_view text) {
  int depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (quote != 0) {
      at += c == '\\' ? 1 : 0;
      if (c == quote || c == '\n') quote = 0;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == '{' || c == '}') {
      depth += c == '{' ? 1 : -1;
      if (depth == 0) return text.substr(0, at + 1);
    }
  }
  return text;
}

// Without the names of classes, what a console prints is one of YAML's flow mappings.
Node readObject(std::string_view text, const Origin& origin) {
  static const QRegularExpression className(R"(\b[A-Z]\w{0,50}(?:\(\d+\))? (?=[{\[]))");
  static const QRegularExpression elided(R"(…|\[Object\]|\[Array\]|: Array\(\d+\)[,}])");
  const bool json = isJson(text);
  QString printed = json ? QString() : QString::fromUtf8(text);
  if (printed.contains(elided))
    throw InputError(origin,
                     "the console has cut this object short; print JSON.stringify(row) instead");
  try {
    return json ? readJson(text, origin)
                : readYaml(printed.remove(className).toStdString(), origin, "");
  } catch (const InputError&) {
    throw InputError(origin,
                     "the object that starts here is cut short, is not valid JSON, repeats a key, "
                     "or has more than " +
                         std::to_string(limits::keys) + " of them");
  }
}

std::string cellOf(const Node& value) {
  // JSON.stringify writes null for NaN and for the infinities, and so for a run that has blown up.
  if (value.kind == Node::Kind::Null) return "nan";
  if (value.kind == Node::Kind::Flag) return exactNumber(value.number);
  return value.kind == Node::Kind::Number && value.text.empty() ? exactNumber(value.number)
                                                                : value.text;
}

class ObjectReader {
 public:
  explicit ObjectReader(Origin origin) : origin_(std::move(origin)) { table_.ofObjects = true; }

  LogTable read(std::string_view text, std::size_t mostRows) {
    for (int line = 1; !text.empty() && table_.rows.size() < mostRows;) {
      std::string_view taken;
      if (const std::optional<std::size_t> brace = objectAtStart(text)) {
        text.remove_prefix(*brace);
        taken = bracedAtStart(text);
        addRow(taken, line);
      } else {
        taken = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        if (trimmed(taken).find_first_not_of(betweenObjects) != std::string_view::npos &&
            taken != "\n")
          ++table_.otherLines;
      }
      line += static_cast<int>(std::ranges::count(taken, '\n'));
      text.remove_prefix(taken.size());
    }
    if (table_.rows.empty())
      throw InputError(origin_,
                       "each object of a log needs a key \"step\" or \"time\", as in "
                       "{\"step\": 1, \"ball.x\": 0.5}");
    return std::move(table_);
  }

 private:
  void addRow(std::string_view text, int line) {
    static const QRegularExpression momentKey(R"([{,]\s*["']?(?:step|frame|time|t)\b[^:,]{0,12}:)",
                                              QRegularExpression::CaseInsensitiveOption);
    const Origin here = origin_.at(line);
    const Node object =
        QString::fromUtf8(text).contains(momentKey) ? readObject(text, here) : Node::emptyMap();
    if (std::ranges::none_of(object.items, namesMoments, &Node::key)) {
      ++table_.otherLines;
      return;
    }
    if (table_.rows.size() >= limits::chartSteps)
      throw InputError(here, moreThanLimit(limits::chartSteps, "rows"));
    if (table_.rows.empty()) table_.headerLine = line;
    cells_.clear();
    addCells(object, "", here);
    checkSamples(table_.rows.size(), table_.headings.size(), origin_);
    table_.rows.push_back({rowText(cells_), line});
  }

  // Lists and maps such as "bodies" only gather things that have names of their own.
  void addCells(const Node& node, const std::string& path, const Origin& here) {
    if (node.kind != Node::Kind::Map && node.kind != Node::Kind::List)
      return addCell(path, cellOf(node), here);
    const bool gathers = path.empty() || isAnyOf(path, "bodies|joints|objects|entities");
    const std::string start = gathers ? "" : path + ".";
    for (std::size_t i = 0; i < node.items.size(); ++i) {
      const Node& item = node.items[i];
      if (node.kind == Node::Kind::Map) {
        if (path.empty() || !namesBodies(item.key)) addCells(item, start + item.key, here);
      } else if (const auto id = std::ranges::find_if(item.items, namesBodies, &Node::key);
                 item.kind == Node::Kind::Map && id != item.items.end()) {
        addCells(item, cellOf(*id), here);
      } else if (node.items.size() == 2 && !gathers) {
        addCells(item, start + (i == 0 ? "x" : "y"), here);
      } else {
        addCells(item, path + "." + std::to_string(i), here);
      }
    }
  }

  void addCell(const std::string& heading, std::string cell, const Origin& here) {
    constexpr std::size_t mostHeadings = 100'000;
    const auto [entry, isNew] = columns_.try_emplace(heading, table_.headings.size());
    if (isNew) table_.headings.push_back(heading);
    if (table_.headings.size() >= mostHeadings)
      throw InputError(here, moreThanLimit(mostHeadings, "columns"));
    cells_.resize(std::max(cells_.size(), entry->second + 1));
    if (!cells_[entry->second].empty())
      throw InputError(here, "this object gives " + inQuotes(heading) + " twice");
    cells_[entry->second] = std::move(cell);
  }

  Origin origin_;
  LogTable table_;
  std::map<std::string, std::size_t> columns_;
  Cells cells_;  // Of the row that is being read.
};

}  // namespace

bool holdsObjects(std::string_view text) {
  for (; !objectAtStart(text); text.remove_prefix(text.find('\n') + 1)) {
    if (text.find('\n') == std::string_view::npos) return false;
  }
  return true;
}

LogTable tableOfObjects(std::string_view text, const Origin& origin, std::size_t mostRows) {
  return ObjectReader(origin).read(text, mostRows);
}

}  // namespace impulse
