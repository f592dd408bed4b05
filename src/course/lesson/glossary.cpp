#include "course/lesson/glossary.h"

#include <QString>

#include "course/lesson/lesson_reader.h"
#include "formats/document/yaml_reader.h"
#include "formats/text/files.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

std::vector<Definition> readDefinitions(const Node& map) {
  std::vector<Definition> all;
  for (const Node& entry : map.asMap()) {
    const std::vector<Node>& parts = entry.asList();
    if (parts.size() != 2) entry.fail("an entry is a lesson's number and a meaning");
    all.push_back({readProse(entry.key, entry.origin), readProse(parts[1].asText(), entry.origin),
                   parts[0].asText()});
  }
  return all;
}

}  // namespace

int Glossary::indexOf(const std::string& term, const Origin& origin) const {
  const QString wanted = QString::fromStdString(term).simplified().toLower();
  std::vector<std::string> names;
  for (const Definition& each : terms) {
    const QString name = QString::fromStdString(each.name.source).toLower();
    if (wanted == name || wanted == name + "s") return static_cast<int>(names.size());
    names.push_back(each.name.source);
  }
  throw InputError(origin, unknownName("term", term, names));
}

const Glossary& glossary() {
  static const Glossary loaded = [] {
    const std::string path = std::string(builtInLessons) + "/glossary.yaml";
    const Node all = readYaml(readTextFile(path), Origin(path).at(1), "glossary");
    return Glossary{readDefinitions(all.required("terms")),
                    readDefinitions(all.required("symbols"))};
  }();
  return loaded;
}

}  // namespace impulse
