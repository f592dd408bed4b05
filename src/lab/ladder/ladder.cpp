#include "lab/ladder/ladder.h"

#include <QDir>

#include "formats/document/json_reader.h"
#include "formats/document/yaml_reader.h"
#include "formats/text/files.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

std::vector<std::string> textsOf(const Node& list) {
  std::vector<std::string> texts;
  for (const Node& item : list.asList()) texts.push_back(item.asText());
  return texts;
}

Rung readRung(const Node& row) {
  row.allowOnly({"name", "adds", "check", "lessons", "logs", "working", "steps"});
  Rung rung;
  rung.name = row.required("name").asText();
  rung.adds = row.required("adds").asText();
  rung.check = row.required("check").asText();
  rung.lessons = textsOf(row.required("lessons"));
  rung.logs = {"x", "y", "angle"};
  if (const Node* logs = row.find("logs")) rung.logs = textsOf(*logs);
  if (const Node* working = row.find("working")) rung.working = textsOf(*working);
  rung.steps = row.required("steps").asInteger(1, limits::chartSteps);
  rung.sceneText = readTextFile(":/ladder/" + rung.name + ".json");
  rung.scene = readJson(rung.sceneText, Origin(rung.name + ".json"));
  return rung;
}

}  // namespace

const std::vector<Rung>& ladder() {
  static const std::vector<Rung> rungs = [] {
    const Node table =
        readYaml(readTextFile(":/ladder/ladder.yaml"), Origin("ladder.yaml"), "ladder");
    std::vector<Rung> all;
    for (const Node& row : table.required("rungs").asList()) all.push_back(readRung(row));
    return all;
  }();
  return rungs;
}

const Rung& rungNamed(const std::string& name, const Origin& origin) {
  std::vector<std::string> names;
  for (const Rung& rung : ladder()) {
    if (rung.name == name) return rung;
    names.push_back(rung.name);
  }
  throw InputError(origin, unknownName("rung", name, names));
}

std::string saveScene(const Rung& rung, const std::string& folder) {
  makeFolder(QString::fromStdString(folder));
  const QDir place(QString::fromStdString(folder));
  const QString name = QString::fromStdString(rung.name + ".json");
  std::string path = place.filePath(name).toStdString();
  if (place.exists(name) && readTextFile(path) != rung.sceneText)
    throw InputError(Origin(path), "this file is not the rung's scene, and is left as it is");
  saveFile(path, rung.sceneText);
  return path;
}

}  // namespace impulse
