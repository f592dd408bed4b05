#include "course/exercise/engine_folder.h"

#include <QDir>

#include "course/exercise/syllabus.h"
#include "formats/document/json_writer.h"
#include "formats/scene/scene.h"
#include "formats/text/files.h"
#include "formats/text/words.h"
#include "lab/ladder/ladder.h"

namespace impulse {
namespace {

struct KitFile {
  std::string name, text;
};

// The gallery's scenes that scene.js can load. The page opens on the first.
constexpr const char* galleryForKit[] = {"teeter", "rope",     "pendulum",   "chain",
                                         "bolas",  "net",      "single-box", "friction",
                                         "stack",  "dominoes", "pile",       "pyramid"};

std::string listOfFiles(const Syllabus& syllabus) {
  Node lessons = Node::emptyMap();
  for (const Assignment& each : syllabus)
    lessons.put(each.exercise().fileName(), Node::ofText(each.lessonId));
  return "// Your files in the order in which they are loaded, and the lesson of each.\n"
         "// If you add a file, list it here.\n\n"
         "/** @type {Record<string, string>} */\n"
         "const lessonOfFile = " +
         std::string(trimmed(readableJson(lessons))) + ";\n";
}

// Each scene is a file for main.js, and is also in scenes.js, since a page on disk cannot read
// files.
void addKitScenes(std::vector<KitFile>& files) {
  std::string script =
      "// The scenes that index.html offers. The folder \"scenes\" has them as files.\n\n"
      "const builtInScenes = [\n";
  const auto add = [&](const char* group, const std::string& title, const std::string& about,
                       KitFile file) {
    script += "  " +
              compactJson(Node::ofMap({{"group", Node::ofText(group)},
                                       {"title", Node::ofText(title)},
                                       {"about", Node::ofText(about)},
                                       {"file", Node::ofText(file.name)},
                                       {"text", Node::ofText(file.text)}})) +
              ",\n";
    files.push_back(std::move(file));
  };
  for (const std::string name : galleryForKit) {
    const std::string path = "scenes/" + name + ".json";
    const Scene scene = readScene(loadSceneDocument(":/" + path));
    // Later sentences may speak of the window's keys.
    const std::size_t stop = scene.description.find(". ");
    const std::string about =
        stop == std::string::npos ? scene.description : scene.description.substr(0, stop + 1);
    add("Gallery", scene.name, about, {path, readTextFile(":/" + path)});
  }
  for (const Rung& rung : ladder())
    add("The ladder", rung.name, "This rung adds " + rung.adds + ".",
        {"scenes/ladder/" + rung.name + ".json", rung.sceneText});
  files.push_back({"scenes.js", script + "];\n"});
}

std::vector<KitFile> kitFiles(bool solved) {
  std::vector<KitFile> files;
  for (const Assignment& each : builtInSyllabus()) {
    const Exercise& exercise = each.exercise();
    files.push_back({exercise.fileName(), solved ? exercise.solution : exercise.starter});
  }
  for (const QFileInfo& file : QDir(":/kit").entryInfoList(QDir::Files))
    files.push_back({file.fileName().toStdString(), readTextFile(file.filePath().toStdString())});
  files.push_back({"files.js", listOfFiles(builtInSyllabus())});
  addKitScenes(files);
  return files;
}

}  // namespace

int startEngineFolder(const std::string& folder, bool solved) {
  if (folder.empty()) throw InputError("the folder has no name");
  const QDir target(QString::fromStdString(folder));
  int kept = 0;
  for (const auto& [name, text] : kitFiles(solved)) {
    const QFileInfo file(target.filePath(QString::fromStdString(name)));
    if (file.exists() || file.isSymLink()) {
      ++kept;
      continue;
    }
    makeFolder(file.path());
    saveFile(file.filePath().toStdString(), text);
  }
  return kept;
}

}  // namespace impulse
