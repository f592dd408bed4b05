#include "course/lesson/lesson_reader.h"

#include <QDir>
#include <QFileInfo>

#include "course/exercise/exercise_reader.h"
#include "course/lesson/directives.h"
#include "formats/document/yaml_reader.h"
#include "formats/text/files.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr auto lessonFile = "lesson.md";
constexpr std::string_view fence = "```";

class LessonReader {
 public:
  explicit LessonReader(const QFileInfo& file)
      : folder_(file.path().toStdString()),
        origin_(file.filePath().toStdString()),
        text_(readTextFile(*origin_.source, limits::lessonBytes)),
        lines_(split(text_, '\n')) {
    lesson_.id = QDir(file.absolutePath()).dirName().toStdString();
    lesson_.path = *origin_.source;
    lesson_.files = {lesson_.path};
  }

  Lesson read() {
    readFrontMatter();
    while (next_ < lines_.size()) {
      const std::string_view line = lines_[next_++];
      if (line.starts_with("# ") || line.starts_with("#\u00a0")) {
        startPage(line.substr(line[1] == ' ' ? 2 : 3));
      } else if (line.starts_with(fence)) {
        readFenced(std::string(trimmed(line.substr(fence.size()))));
      } else if (!prose_.empty() || !trimmed(line).empty()) {
        page();
        if (prose_.empty()) proseOrigin_ = here();
        prose_.append(line).append("\n");
      }
    }
    if (lesson_.pages.empty())
      throw InputError(origin_, R"(there are no pages; each starts with a line such as "# Title")");
    finishPage();
    if (cover_) lesson_.cover = cover_->asInteger(1, static_cast<int>(lesson_.pages.size())) - 1;
    for (const Node& change : retitled_) noteFormerTitle(change);
    return std::move(lesson_);
  }

 private:
  // The line that was read last.
  Origin here() const { return origin_.at(static_cast<int>(next_)); }

  Page& page() {
    if (lesson_.pages.empty())
      throw InputError(here(), R"(this is before the first page, which starts with "# Title")");
    return lesson_.pages.back();
  }

  std::string takeUntil(std::string_view closing) {
    const Origin opened = here();
    std::string text;
    for (; next_ < lines_.size(); ++next_) {
      if (trimmed(lines_[next_]) == closing) {
        ++next_;
        return text;
      }
      if (lines_[next_].starts_with(fence)) break;
      text.append(lines_[next_]).append("\n");
    }
    throw InputError(opened, "this block has no closing " + std::string(closing));
  }

  void readFrontMatter() {
    while (next_ + 1 < lines_.size() && trimmed(lines_[next_]).empty()) ++next_;
    if (trimmed(lines_[next_++]) != "---")
      throw InputError(here(), R"(a lesson starts with "---" and its front matter)");
    const Origin first = here().at(here().line + 1);
    const Node front = readYaml(takeUntil("---"), first, "front matter");
    front.checkFormat("lesson", lessonFormat);
    front.allowOnly({"format", "title", "summary", "part", "cover", "untaught", "retitled"});
    lesson_.title = front.required("title").asText();
    if (const Node* n = front.find("summary")) lesson_.summary = n->asText();
    if (const Node* n = front.find("part")) lesson_.part = n->asText();
    if (const Node* n = front.find("cover")) cover_ = *n;
    if (const Node* n = front.find("untaught")) untaught_ = readUntaught(*n);
    if (const Node* n = front.find("retitled")) retitled_ = n->asMap();
  }

  void noteFormerTitle(const Node& change) {
    const auto titled = [&](const std::string& title) {
      return std::ranges::find(lesson_.pages, title, &Page::title);
    };
    if (titled(change.key) != lesson_.pages.end())
      change.fail("a page is still titled " + inQuotes(change.key));
    const auto now = titled(change.asText());
    if (now == lesson_.pages.end()) change.fail("no page is titled " + inQuotes(change.text));
    now->formerTitles.push_back(change.key);
  }

  void flushProse() {
    if (!prose_.empty()) page().blocks.emplace_back(readProse(trimmed(prose_), proseOrigin_));
    prose_.clear();
  }

  void finishPage() {
    flushProse();
    if (page().document.kind == Node::Kind::Null) {
      throw InputError(page().origin,
                       "this page has no polygon or scene block to put on the canvas");
    }
    settleCharts(page());
    if (page().subject != Setup::Subject::Scene) return;
    lesson_.files.push_back(*page().document.origin.source);
    for (const AttachedLogs::Entry& entry : page().logs.entries())
      lesson_.files.push_back(*entry.log->origin.source);
    // A challenge is measured on a fresh run, so a hand in this one would only mislead.
    if (page().find<Challenge>() != nullptr) {
      for (const Handle handle : {Handle::Bodies, Handle::Anchors})
        page().view.handles.erase(handle);
    }
  }

  void startPage(std::string_view title) {
    if (!lesson_.pages.empty()) finishPage();
    lesson_.pages.emplace_back();
    page().title = trimmed(title);
    page().origin = here();
    page().view.untaught = untaught_;
  }

  void readFenced(const std::string& name) {
    const std::vector<std::string> known{"polygon", "scene",    "slider",    "choice",
                                         "chart",   "predict",  "challenge", "facts",
                                         "recap",   "exercise", "caption"};
    const Origin opened = here();
    if (std::find(known.begin(), known.end(), name) == known.end())
      throw InputError(opened, unknownName("block", name, known));
    Page& target = page();
    const Origin first = opened.at(opened.line + 1);
    const std::string body = takeUntil(fence);
    if (name == "recap") return add(Recap{readProse(trimmed(body), first)});
    if (name == "caption" && target.captionText) throw InputError(opened, "a page has one caption");
    if (name == "caption") return readCaption(trimmed(body), first, target);

    const Node node = readYaml(body, first, name);
    const bool repeated =
        ((name == "polygon" || name == "scene") && target.document.kind != Node::Kind::Null) ||
        (name == "predict" && target.find<Prediction>() != nullptr) ||
        (name == "challenge" && target.find<Challenge>() != nullptr) ||
        (name == "exercise" && target.find<Exercise>() != nullptr);
    if (repeated)
      throw InputError(opened,
                       "a page has one polygon or scene, and at most one prediction, one "
                       "challenge and one exercise; \"# Title\" starts a new page");
    if (name == "polygon") readPolygonBlock(node, target);
    if (name == "scene") readSceneBlock(node, folder_, target);
    if (name == "slider") add(readSlider(node));
    if (name == "choice") add(readChoice(node));
    if (name == "predict") add(readPrediction(node));
    if (name == "challenge") add(readChallenge(node));
    if (name == "chart") target.charts.emplace_back(readChart(node)).inWords = true;
    if (name == "facts") readFacts(node, target);
    if (name == "exercise") addExercise(readExercise(node, folder_));
  }

  void addExercise(Exercise exercise) {
    if (std::ranges::count(lesson_.files, exercise.solutionPath) > 0)
      throw InputError(exercise.origin, "two exercises are named " + inQuotes(exercise.name));
    lesson_.files.push_back(exercise.solutionPath);
    add(std::move(exercise));
  }

  void add(Block block) {
    flushProse();
    page().blocks.push_back(std::move(block));
  }

  std::string folder_;
  Origin origin_;
  std::string text_;
  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
  std::string prose_;
  Origin proseOrigin_;
  std::optional<Node> cover_;
  RowSymbols untaught_;
  std::vector<Node> retitled_;
  Lesson lesson_;
};

}  // namespace

bool liesInFolder(const std::string& file, const std::string& folder) {
  const QString base = QDir(QString::fromStdString(folder)).canonicalPath();
  return QFileInfo(QString::fromStdString(file))
      .canonicalFilePath()
      .startsWith(base.endsWith('/') ? base : base + '/');
}

Lesson loadLesson(const std::string& path) {
  const QString name = QString::fromStdString(path);
  const QFileInfo file(QFileInfo(name).isDir() ? QDir(name).filePath(lessonFile) : name);
  if (file.exists() && !liesInFolder(file.filePath().toStdString(), file.path().toStdString()))
    throw InputError(Origin(file.filePath().toStdString()),
                     "this is a link to a file outside the lesson's folder");
  return LessonReader(file).read();
}

std::vector<std::string> lessonFolders(const std::string& folder) {
  const QString name = QString::fromStdString(folder);
  const QDir dir(name);
  if (QFileInfo(name).isFile() || dir.exists(lessonFile)) return {folder};
  std::vector<std::string> folders;
  for (const QFileInfo& entry : dir.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
    if (QDir(entry.filePath()).exists(lessonFile))
      folders.push_back(entry.filePath().toStdString());
  }
  if (folders.empty()) {
    throw InputError(Origin(folder), dir.exists() ? "no lesson.md here or one folder down"
                                                  : "there is no such folder");
  }
  return folders;
}

std::string builtInLesson(const std::string& id, const Origin& origin) {
  std::vector<std::string> ids;
  for (const std::string& folder : lessonFolders(std::string(builtInLessons))) {
    ids.push_back(folder.substr(folder.rfind('/') + 1));
    const std::string& name = ids.back();
    if (name == id || name.starts_with(id + "-") || name.starts_with("0" + id + "-")) return folder;
  }
  throw InputError(origin, unknownName("lesson", id, ids));
}

void copyLesson(const Lesson& lesson, const std::string& folder) {
  const QDir target(QString::fromStdString(folder));
  if (target.exists() && !target.isEmpty())
    throw InputError(Origin(folder), "this folder is not empty");
  const QDir source = QFileInfo(QString::fromStdString(lesson.path)).dir();
  const auto nameOf = [&](const std::string& file) {
    return source.relativeFilePath(QFileInfo(QString::fromStdString(file)).absoluteFilePath());
  };
  // A name may leave the folder and come back by a link. Its copy would land outside the new one.
  for (const std::string& file : lesson.files) {
    if (nameOf(file).startsWith("../"))
      throw InputError(Origin(file), "name this file by its path inside the lesson's folder");
  }
  for (const std::string& file : lesson.files) {
    const QFileInfo copy(target.filePath(nameOf(file)));
    QDir().mkpath(copy.path());
    saveFile(copy.filePath().toStdString(), readTextFile(file));
  }
}

}  // namespace impulse
