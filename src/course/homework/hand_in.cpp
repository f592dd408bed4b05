#include "course/homework/hand_in.h"

#include <QString>
#include <span>

#include "course/exercise/interpreter.h"
#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/text/files.h"
#include "formats/text/words.h"
#include "lab/workspace/setup_reader.h"

namespace impulse {
namespace {

HandIn::Work readHandedWork(const Node& node) {
  node.allowOnly({"lesson", "page", "chosen", "typed", "inputs", "code"});
  HandIn::Work work{textOr(node, "chosen"), textOr(node, "typed"), {}, textOr(node, "code")};
  if (const Node* n = node.find("inputs")) work.inputs = overridesOf(*n);
  if (work.code.size() > limits::scriptBytes)
    node.required("code").fail("it is larger than the limit of 1 MiB");
  return work;
}

HandIn readHandIn(std::string_view text, const Origin& origin) {
  const Node file = readJson(text, origin);
  if (file.kind != Node::Kind::Map || file.find("course") == nullptr)
    throw InputError(origin, "this is no hand-in");
  file.required("format");
  file.checkFormat("hand-in", handInFormat);
  file.allowOnly({"format", "course", "name", "saved", "pages"});
  const Node& name = file.required("name");
  HandIn handIn{file.required("course").asText(),
                std::string(trimmed(name.asText())),
                textOr(file, "saved"),
                {}};
  if (handIn.name.empty() || QString::fromStdString(handIn.name).size() > limits::nameLetters)
    name.fail("a name has from 1 to " + std::to_string(limits::nameLetters) + " letters");
  for (const Node& page : file.required("pages").asList()) {
    const Progress::PageName key{page.required("lesson").asText(), page.required("page").asText()};
    if (!handIn.pages.try_emplace(key, readHandedWork(page)).second)
      page.fail("the page " + inQuotes(key.second) + " is here twice");
  }
  return handIn;
}

Node nodeOfWork(const Progress::PageName& name, const HandIn::Work& work) {
  Node page =
      Node::ofMap({{"lesson", Node::ofText(name.first)}, {"page", Node::ofText(name.second)}});
  if (!work.chosen.empty()) page.put("chosen", Node::ofText(work.chosen));
  if (!work.typed.empty()) page.put("typed", Node::ofText(work.typed));
  if (!work.inputs.empty()) page.put("inputs", mapOf(work.inputs));
  if (!work.code.empty()) page.put("code", Node::ofText(work.code));
  return page;
}

}  // namespace

const HandIn::Work& HandIn::workOn(const Lesson& lesson, const Page& page) const {
  static const Work nothing;
  auto found = pages.find({lesson.id, page.title});
  for (const std::string& title : page.formerTitles) {
    if (found == pages.end()) found = pages.find({lesson.id, title});
  }
  return found != pages.end() ? found->second : nothing;
}

HandIn handInOf(const Curriculum& course, const Progress& progress, const CodeOfExercise& codeOf) {
  HandIn handIn;
  handIn.course = course.id;
  for (const Lesson& lesson : course.lessons) {
    if (lesson.isBuiltIn()) continue;
    for (const Page& page : lesson.pages) {
      HandIn::Work work;
      const auto found = progress.pages.find({progressNameOf(lesson), page.title});
      if (found != progress.pages.end()) {
        const Progress::Record& record = found->second;
        if (record.answerTo(page)) work.chosen = record.chosen;
        if (page.find<Question>() != nullptr) work.typed = record.typed;
        if (page.find<Challenge>() != nullptr) work.inputs = record.inputs;
      }
      if (const auto* exercise = page.find<Exercise>()) {
        if (std::string code = codeOf(lesson, *exercise); code != exercise->starter)
          work.code = std::move(code);
      }
      if (work != HandIn::Work{}) handIn.pages[{lesson.id, page.title}] = std::move(work);
    }
  }
  return handIn;
}

LearnerCode codeUpTo(const Task& task, const Curriculum& course, const HandIn& handIn) {
  LearnerCode code;
  for (const Lesson& lesson : std::span(course.lessons.data(), task.lesson + 1)) {
    for (const Page& page : lesson.pages) {
      const auto* exercise = page.find<Exercise>();
      if (exercise == nullptr || lesson.isBuiltIn()) continue;
      const std::string& written = handIn.workOn(lesson, page).code;
      code[exercise->name] = written.empty() ? exercise->starter : written;
    }
  }
  return code;
}

HandIn loadHandIn(const std::string& path) {
  return readHandIn(readTextFile(path, limits::handInBytes), Origin(nameOfFile(path)));
}

void saveHandIn(const HandIn& handIn, const std::string& path) {
  Node pages = Node::ofList({});
  for (const auto& [name, work] : handIn.pages) pages.items.push_back(nodeOfWork(name, work));
  const std::string text = readableJson(Node::ofMap({{"format", Node::of(handInFormat)},
                                                     {"course", Node::ofText(handIn.course)},
                                                     {"name", Node::ofText(handIn.name)},
                                                     {"saved", Node::ofText(handIn.saved)},
                                                     {"pages", pages}}));
  if (text.size() > limits::handInBytes)
    throw InputError(Origin(path), "your work is larger than the limit of 8 MiB for a hand-in");
  readHandIn(text, Origin(path));
  saveFile(path, text);
}

}  // namespace impulse
