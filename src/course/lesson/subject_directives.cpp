// The blocks that say what is on the canvas.

#include <algorithm>

#include "course/lesson/directives.h"
#include "course/lesson/lesson_reader.h"
#include "formats/scene/scene.h"
#include "formats/text/files.h"
#include "formats/text/words.h"
#include "lab/activity/polygon_activity.h"
#include "lab/source/source_index.h"

namespace impulse {
namespace {

constexpr std::string_view viewKeys[] = {"at",   "show", "play", "panels",  "code",
                                         "drag", "view", "snap", "step_by", "speed"};

constexpr Named<Panel> panels[] = {{"inspector", Panel::Inspector},
                                   {"code", Panel::Code},
                                   {"events", Panel::Events},
                                   {"system", Panel::System},
                                   {"log", Panel::Log}};

void readView(const Node& node, std::span<const std::string_view> ownKeys, Page& page) {
  std::vector<std::string_view> keys(ownKeys.begin(), ownKeys.end());
  keys.insert(keys.end(), std::begin(viewKeys), std::end(viewKeys));
  node.allowOnly(keys);

  View& view = page.view;
  page.opening = readCue(node);
  view.overlays = page.opening.overlays;
  for (const auto& [name, handle] : handleNames) view.handles.insert(handle);
  if (const Node* list = node.find("drag")) {
    view.handles.clear();
    for (const Node& n : list->asOneOrMany()) view.handles.insert(n.asChoice(handleNames));
  }
  if (const Node* list = node.find("panels")) {
    for (const Node& n : list->asOneOrMany()) view.panels.push_back(n.asChoice(panels));
  }
  if (const Node* n = node.find("code")) view.code = regionNamed(n->asText(), n->origin).name;
  if (const Node* n = node.find("view")) view.frame = n->asBox();
  if (const Node* n = node.find("snap")) view.snap = n->asNumber(limits::smallest);
  if (const Node* n = node.find("step_by")) view.stride = n->asChoice(strideNames);
  if (const Node* n = node.find("speed")) view.speed = n->asNumber(0.01, 4);
}

Guide readGuide(const Node& node) {
  node.allowOnly({"x", "y", "label"});
  const bool vertical = node.find("x") != nullptr;
  if (vertical == (node.find("y") != nullptr)) node.fail(R"(a guide has either "x" or "y")");
  return {vertical, node.required(vertical ? "x" : "y").asNumber(),
          node.required("label").asText()};
}

void readSceneView(const Node& node, View& view) {
  view.overlays.insert(Overlay::Centers);
  if (const Node* list = node.find("hide")) {
    for (const Node& n : list->asOneOrMany()) view.overlays.erase(n.asChoice(overlayNames));
  }
  if (const Node* list = node.find("guides")) {
    for (const Node& n : list->asOneOrMany()) view.guides.push_back(readGuide(n));
  }
  if (const Node* n = node.find("select")) view.selection = n->asText();
  view.captionsSelection = !view.selection.empty();
  if (const Node* n = node.find("untaught")) view.untaught = readUntaught(*n);
  if (const Node* n = node.find("follow")) view.follow = n->asFlag();
  for (const auto& [key, handle, ids] : {std::tuple{"place", Handle::Place, &view.placed},
                                         {"slide", Handle::Place, &view.slid},
                                         {"turn", Handle::Turn, &view.turned}}) {
    const Node* list = node.find(key);
    if (list == nullptr) continue;
    for (const Node& n : list->asOneOrMany()) ids->insert(n.asText());
    view.handles.insert(handle);
    view.handles.erase(Handle::Bodies);
  }
  view.placed.insert(view.slid.begin(), view.slid.end());
}

std::string pathInFolder(const Node& name, const std::string& folder) {
  return fileInFolder(name.asText(), folder, name.origin);
}

// One file, or several by name.
AttachedLogs readLogs(const Node& node, const std::string& folder, const World& world) {
  std::vector<AttachedLogs::Entry> entries;
  for (const Node& file :
       node.kind == Node::Kind::Map ? std::span(node.items) : std::span(&node, 1)) {
    const std::string path = pathInFolder(file, folder);
    entries.push_back({&file == &node ? file.text : file.key,
                       std::make_shared<Log>(readLog(readTextFile(path), Origin(path), world))});
  }
  return AttachedLogs(std::move(entries));
}

}  // namespace

void readPolygonBlock(const Node& node, Page& page) {
  readView(node, polygonKeys, page);
  page.subject = Setup::Subject::Polygon;
  page.document = node;
  std::erase_if(page.document.items, [](const Node& item) {
    return std::find(std::begin(viewKeys), std::end(viewKeys), item.key) != std::end(viewKeys);
  });
}

void readSceneBlock(const Node& node, const std::string& folder, Page& page) {
  constexpr std::string_view sceneKeys[] = {"log",   "file", "set",    "steps",  "seconds",
                                            "forks", "hide", "guides", "select", "follow",
                                            "place", "turn", "slide",  "engine", "untaught"};
  readView(node, sceneKeys, page);
  page.subject = Setup::Subject::Scene;
  readSceneView(node, page.view);
  page.given = std::exchange(page.opening.set, {});
  page.document = loadSceneDocument(pathInFolder(node.required("file"), folder), page.given);
  if (const Node* n = node.find("log"))
    page.logs = readLogs(*n, folder, readScene(page.document).world);
  constexpr Named<bool> engines[] = {{"ours", false}, {"yours", true}};
  if (const Node* n = node.find("engine")) {
    page.offersYourEngine = n->asChoice(engines);
    if (page.offersYourEngine && !page.logs.empty())
      n->fail(R"(give either "log" or "engine: yours", since each is the ghost)");
  }
  if (const Node* n = node.find("steps")) page.length.steps = n->asInteger(1, limits::lessonSteps);
  if (const Node* n = node.find("seconds")) {
    if (page.length.steps) n->fail(R"(give either "steps" or "seconds")");
    page.length.seconds = n->asPositive();
  }
}

}  // namespace impulse
