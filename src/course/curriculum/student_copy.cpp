#include "course/curriculum/student_copy.h"

#include <QRegularExpression>
#include <algorithm>

#include "course/lesson/lesson_reader.h"
#include "formats/document/json_writer.h"
#include "formats/document/yaml_reader.h"
#include "formats/document/yaml_writer.h"
#include "formats/scene/scene.h"
#include "formats/text/files.h"

namespace impulse {
namespace {

using Section = SectionedText::Section;

bool isGraded(const Block& block) {
  const Grading* grading = gradingOf(block);
  return grading != nullptr && grading->points > 0;
}

template <class Kind>
bool hasGraded(const Page& page) {
  return page.find<Kind>() != nullptr && page.find<Kind>()->grading.points > 0;
}

// A list of what stays, so that a key that is added one day does not leak.
void keepOnly(Node& map, std::initializer_list<std::string_view> keys) {
  std::erase_if(map.items,
                [&](const Node& item) { return std::ranges::count(keys, item.key) == 0; });
}

void withholdAnswer(const std::string& name, const Page& page, Node& block) {
  if (name == "predict" && hasGraded<Prediction>(page)) {
    keepOnly(block, {"question", "answers", "reveal", "points"});
    for (Node& answer : block.find("answers")->items) keepOnly(answer, {"text"});
    // A challenge starts from what the reveal sets.
    if (Node* reveal = block.find("reveal")) keepOnly(*reveal, {"set"});
    if (page.find<Challenge>() == nullptr) block.remove("reveal");
  } else if (name == "question" && hasGraded<Question>(page)) {
    keepOnly(block, {"question", "unit", "points"});
  } else if (name == "challenge" && hasGraded<Challenge>(page)) {
    keepOnly(block, {"task", "goals", "hints", "show", "points"});
  } else if (name == "exercise" && hasGraded<Exercise>(page)) {
    keepOnly(block, {"name", "task", "cases", "call", "expect", "points"});
  } else {
    return;
  }
  block.put("withheld", Node::ofFlag(true));
}

// Outside code: HTML's comments, and the definitions of links, which also serve as comments.
std::string withoutAsides(const std::string& text, const LinkDefinitions& definitions) {
  static const QRegularExpression pattern(
      R"((`+|~~~+)[\s\S]*?\1|(<!--[\s\S]*?-->)|^ {0,3}\[([^\[\]]+)\]:.*\n?)",
      QRegularExpression::MultilineOption);
  QString whole = QString::fromStdString(text + '\n');
  for (const auto& [name, lines] : definitions) whole.remove(QString::fromStdString(lines));
  QString kept;
  qsizetype from = 0;
  for (const QRegularExpressionMatch& match : pattern.globalMatch(whole)) {
    if (match.captured(2).isEmpty() &&
        !definitions.contains(linkName(match.captured(3).toStdString())))
      continue;
    kept += whole.mid(from, match.capturedStart() - from);
    from = match.capturedEnd();
  }
  return (kept + whole.mid(from)).toStdString();
}

std::string textForStudents(const Lesson& lesson) {
  const auto [front, source] = readLessonSource(lesson);
  std::string text = "---\n" + yamlOf(front) + "---\n";
  auto nextPage = lesson.pages.begin();
  const Page* page = nullptr;
  bool explains = false;  // What follows a prediction tells its answer.
  for (const Section& section : source.sections) {
    if (section.kind == Section::Kind::Title) {
      page = &*nextPage++;
      explains = false;
      text += "\n# " + section.name + "\n";
    } else if (section.kind == Section::Kind::Text || section.name == "recap" ||
               section.name == "caption") {
      if (explains || (section.name == "caption" && hasGraded<Prediction>(*page))) continue;
      const std::string body = withoutAsides(section.body, source.definitions);
      text += section.name.empty() ? "\n" + body : "\n````" + section.name + "\n" + body + "````\n";
    } else if (section.name != "facts" || std::ranges::none_of(page->blocks, isGraded)) {
      Node block = readYaml(section.body, section.origin, section.name);
      withholdAnswer(section.name, *page, block);
      text += "\n```" + section.name + "\n" + yamlOf(block) + "```\n";
      explains = explains || (section.name == "predict" && hasGraded<Prediction>(*page));
    }
  }
  const std::string folded = linkName(text);
  for (const auto& [name, lines] : source.definitions) {
    if (folded.find('[' + name + ']') != std::string::npos) text += '\n' + lines;
  }
  return text;
}

}  // namespace

Lesson copyForStudents(const Lesson& lesson, const std::string& folder) {
  copyLesson(lesson, folder);
  const auto replace = [&](const std::string& file, const std::string& text) {
    saveFile(folder + '/' + nameInLesson(lesson, file), text);
  };
  replace(lesson.path, textForStudents(lesson));
  for (const Page& page : lesson.pages) {
    if (hasGraded<Exercise>(page))
      replace(page.find<Exercise>()->solutionPath, page.find<Exercise>()->starter);
    if (page.subject != Setup::Subject::Scene) continue;
    const std::string& scene = *page.document.origin.source;
    replace(scene, readableJson(loadSceneDocument(scene)));
  }
  return loadLesson(folder + '/' + nameInLesson(lesson, lesson.path));
}

}  // namespace impulse
