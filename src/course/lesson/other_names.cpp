#include "course/lesson/other_names.h"

#include <QRegularExpression>
#include <algorithm>

#include "course/lesson/lesson_reader.h"
#include "course/lesson/search.h"
#include "formats/document/yaml_reader.h"
#include "formats/text/files.h"
#include "formats/text/words.h"
#include "lab/workspace/setup_reader.h"

namespace impulse {
namespace {

Counterpart readCounterpart(const Node& node) {
  node.allowOnly({"names", "term", "here", "code", "lesson", "page", "caveat"});
  Counterpart counterpart{.names = {},
                          .term = node.required("term").asText(),
                          .here = node.required("here").asText(),
                          .region = node.required("code").asText(),
                          .lesson = node.required("lesson").asText(),
                          .page = node.required("page").asText(),
                          .caveat = textOr(node, "caveat")};
  for (const Node& name : node.required("names").asMap())
    counterpart.names.push_back({name.key, name.asText()});
  return counterpart;
}

// So that "inv_mass" and "invMass()" are one name, as are "Gauss-Seidel" and "Gauss–Seidel".
QString lettersOf(const std::string& name) {
  static const QRegularExpression others("[^a-z0-9]");
  return QString::fromStdString(name).toLower().remove(others);
}

}  // namespace

const std::vector<Counterpart>& counterparts() {
  static const std::vector<Counterpart> loaded = [] {
    const std::string path = std::string(builtInLessons) + "/other_names.yaml";
    const Node list = readYaml(readTextFile(path), Origin(path).at(1), "other names");
    std::vector<Counterpart> all;
    for (const Node& each : list.asList()) all.push_back(readCounterpart(each));
    return all;
  }();
  return loaded;
}

Prose withOtherNames(const std::string& term, const Prose& meaning) {
  std::string text = meaning.source;
  for (const Counterpart& each : counterparts()) {
    if (each.term != term) continue;
    std::vector<std::string> names;
    names.reserve(each.names.size());
    for (const auto& [name, engines] : each.names)
      names.push_back(std::string("`").append(name).append("` (").append(engines).append(")"));
    text += "\n\n*Elsewhere:* " + joined(names, ", ") + ". *Here:* [" + each.here +
            "](code:" + each.region + "). " + each.caveat;
  }
  return readProse(text, meaning.origin);
}

std::vector<NameFound> searchOtherNames(const std::string& query) {
  std::vector<NameFound> found;
  const QString wanted = lettersOf(query);
  if (wanted.isEmpty()) return found;
  for (const Counterpart& each : counterparts()) {
    const auto exact = std::ranges::find_if(
        each.names, [&](const Counterpart::Name& one) { return lettersOf(one.name) == wanted; });
    const auto partial = std::ranges::find_if(each.names, [&](const Counterpart::Name& one) {
      return hasAllWords(one.name + " " + one.engines, query);
    });
    if (exact != each.names.end()) {
      found.push_back({&each, &*exact, true});
    } else if (partial != each.names.end()) {
      found.push_back({&each, &*partial, false});
    }
  }
  return found;
}

}  // namespace impulse
