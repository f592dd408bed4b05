#include "course/lesson/lesson_reader.h"

#include <QDir>
#include <QFileInfo>

#include "course/exercise/exercise_reader.h"
#include "course/lesson/directives.h"
#include "course/lesson/sections.h"
#include "formats/document/yaml_reader.h"
#include "formats/text/files.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr auto lessonFile = "lesson.md";

// A fence in any other language is code to show, unless its name is one slip from a block's.
bool namesBlock(const std::string& name, const Origin& origin) {
  const std::vector<std::string> known{"polygon", "scene",    "slider",    "choice",
                                       "chart",   "predict",  "challenge", "facts",
                                       "recap",   "exercise", "question",  "caption"};
  if (std::find(known.begin(), known.end(), name) != known.end()) return true;
  const std::string lower = QString::fromStdString(name).toLower().toStdString();
  if (std::ranges::any_of(known, [&](const std::string& each) {
        return lower.starts_with(each) || editDistance(lower, each) <= 1 ||
               (lower.size() == each.size() && std::ranges::is_permutation(lower, each));
      }))
    throw InputError(origin, unknownName("block", name, known));
  return false;
}

// What on the page needs a canvas, or null.
const char* needOfSubject(const Page& page) {
  if (!page.charts.empty()) return "chart";
  if (!page.facts.empty()) return "facts";
  if (page.find<Slider>() != nullptr) return "slider";
  if (page.find<Choice>() != nullptr) return "choice";
  if (const auto* each = page.find<Prediction>(); each != nullptr && each->measure)
    return "measure";
  if (const auto* each = page.find<Question>(); each != nullptr && each->measure) return "measure";
  if (page.find<Challenge>() != nullptr) return "challenge";
  if (page.find<Exercise>() != nullptr) return "exercise";
  for (const Prose* prose : proseOf(page)) {
    if (std::ranges::any_of(prose->inserts,
                            [](const Insert& each) { return !each.numbers.empty(); }))
      return "live numbers";
  }
  return nullptr;
}

// A handle goes no farther than the slider that shows the same number.
void limitSlides(Page& page) {
  for (const Block& block : page.blocks) {
    const auto* slider = std::get_if<Slider>(&block);
    if (slider == nullptr) continue;
    const double from = slider->from / slider->binding.scale;
    const double to = slider->to / slider->binding.scale;
    for (const std::string& id : page.view.slid) {
      if (std::ranges::count(slider->binding.keys, id + ".position.x") > 0)
        page.view.slideEnds[id] = std::minmax(from, to);
    }
  }
}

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

  LessonSource readSource() {
    Node front = readFrontMatter();
    const std::size_t start =
        next_ < lines_.size() ? lines_[next_].data() - text_.data() : text_.size();
    return {std::move(front), sectionsOf(std::string_view(text_).substr(start),
                                         here().at(here().line + 1), namesBlock)};
  }

  Lesson read() {
    SectionedText sectioned = readSource().text;
    definitions_ = std::move(sectioned.definitions);
    for (const SectionedText::Section& section : sectioned.sections) {
      next_ = section.origin.line;
      switch (section.kind) {
        case SectionedText::Section::Kind::Title: startPage(section.name); break;
        case SectionedText::Section::Kind::Fenced: readFenced(section.name, section.body); break;
        case SectionedText::Section::Kind::Text: addText(section.body); break;
      }
    }
    if (lesson_.pages.empty())
      throw InputError(origin_, R"(there are no pages; each starts with a line such as "# Title")");
    finishPage();
    const auto drawn = std::ranges::find_if(lesson_.pages, &Page::hasSubject);
    if (drawn != lesson_.pages.end())
      lesson_.cover = static_cast<int>(drawn - lesson_.pages.begin());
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
      if (lines_[next_].starts_with("```")) break;
      text.append(lines_[next_]).append("\n");
    }
    throw InputError(opened, "this block has no closing " + std::string(closing));
  }

  Node readFrontMatter() {
    while (next_ + 1 < lines_.size() && trimmed(lines_[next_]).empty()) ++next_;
    if (trimmed(lines_[next_++]) != "---")
      throw InputError(here(), R"(a lesson starts with "---" and its front matter)");
    const Origin first = here().at(here().line + 1);
    Node front = readYaml(takeUntil("---"), first, "front matter");
    front.checkFormat("lesson", lessonFormat);
    front.allowOnly({"format", "title", "summary", "part", "cover", "untaught", "retitled"});
    lesson_.title = front.required("title").asText();
    if (const Node* n = front.find("summary")) lesson_.summary = n->asText();
    if (const Node* n = front.find("part")) lesson_.part = n->asText();
    if (const Node* n = front.find("cover")) cover_ = *n;
    if (const Node* n = front.find("untaught")) untaught_ = readUntaught(*n);
    if (const Node* n = front.find("retitled")) retitled_ = n->asMap();
    return front;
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

  void addText(const std::string& text) {
    Prose prose = readProse(text, here(), definitions_);
    if (!prose.blocks.empty()) add(std::move(prose));
  }

  // The readers of blocks know neither the file's link definitions nor its folder.
  void completeProse(Prose& prose) {
    if (!definitions_.empty()) prose = readProse(prose.source, prose.origin, definitions_);
    for (LessonPicture& picture : prose.pictures) pictures_.load(picture, lesson_.files);
  }

  void finishPage() {
    // The page is this reader's own, so what `proseOf` points to is not constant.
    for (const Prose* prose : proseOf(page())) completeProse(const_cast<Prose&>(*prose));
    if (page().document.kind == Node::Kind::Null) {
      if (const char* need = needOfSubject(page()))
        throw InputError(page().origin,
                         std::string("this page has no polygon or scene block for its ") + need);
      page().subject = Setup::Subject::None;
      page().document = Node::emptyMap();
    }
    settleCharts(page());
    if (page().subject != Setup::Subject::Scene) return;
    limitSlides(page());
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

  void readFenced(const std::string& name, const std::string& body) {
    const Origin opened = here();
    Page& target = page();
    const Origin first = opened.at(opened.line + 1);
    if (name == "recap") return add(Recap{readProse(trimmed(body), first)});
    if (name == "caption" && target.captionText) throw InputError(opened, "a page has one caption");
    if (name == "caption") return readCaption(trimmed(body), first, target);

    const Node node = readYaml(body, first, name);
    const bool repeated =
        ((name == "polygon" || name == "scene") && target.document.kind != Node::Kind::Null) ||
        (name == "predict" && target.find<Prediction>() != nullptr) ||
        (name == "question" && target.find<Question>() != nullptr) ||
        (name == "challenge" && target.find<Challenge>() != nullptr) ||
        (name == "exercise" && target.find<Exercise>() != nullptr);
    if (repeated)
      throw InputError(opened,
                       "a page has one polygon or scene, and at most one prediction, one "
                       "question, one challenge and one exercise; \"# Title\" starts a new page");
    if (name == "polygon") readPolygonBlock(node, target);
    if (name == "scene") readSceneBlock(node, folder_, target);
    if (name == "slider") add(readSlider(node));
    if (name == "choice") add(readChoice(node));
    if (name == "predict") add(readPrediction(node));
    if (name == "question") add(readQuestion(node));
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

  void add(Block block) { page().blocks.push_back(std::move(block)); }

  std::string folder_;
  Origin origin_;
  std::string text_;
  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
  LinkDefinitions definitions_;
  PictureLoader pictures_{folder_};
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

std::string fileInFolder(const std::string& name, const std::string& folder, const Origin& origin) {
  const QFileInfo file(QDir(QString::fromStdString(folder)).filePath(QString::fromStdString(name)));
  if (!file.isFile())
    throw InputError(origin, "there is no file " + inQuotes(name) + " in the lesson's folder");
  if (!liesInFolder(file.filePath().toStdString(), folder))
    throw InputError(origin, inQuotes(name) + " is outside the lesson's folder");
  return file.filePath().toStdString();
}

Lesson loadLesson(const std::string& path) {
  const QString name = QString::fromStdString(path);
  const QFileInfo file(QFileInfo(name).isDir() ? QDir(name).filePath(lessonFile) : name);
  if (file.exists() && !liesInFolder(file.filePath().toStdString(), file.path().toStdString()))
    throw InputError(Origin(file.filePath().toStdString()),
                     "this is a link to a file outside the lesson's folder");
  return LessonReader(file).read();
}

LessonSource readLessonSource(const Lesson& lesson) {
  return LessonReader(QFileInfo(QString::fromStdString(lesson.path))).readSource();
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

std::string linkedLesson(const Link& link) {
  if (link.origin.source) {
    const QDir beside(QFileInfo(QString::fromStdString(*link.origin.source)).absolutePath() +
                      "/..");
    const QString name = QString::fromStdString(link.target);
    if (beside.entryList(QDir::Dirs | QDir::NoDotAndDotDot).contains(name) &&
        beside.exists(name + '/' + lessonFile))
      return QDir::cleanPath(beside.filePath(name)).toStdString();
  }
  return builtInLesson(link.target, link.origin);
}

std::string nameInLesson(const Lesson& lesson, const std::string& file) {
  const QDir folder = QFileInfo(QString::fromStdString(lesson.path)).dir();
  const QString name =
      folder.relativeFilePath(QFileInfo(QString::fromStdString(file)).absoluteFilePath());
  // A name may leave the folder and come back by a link. Its copy would land outside the new one.
  if (name.startsWith("../"))
    throw InputError(Origin(file), "name this file by its path inside the lesson's folder");
  return name.toStdString();
}

void copyLesson(const Lesson& lesson, const std::string& folder) {
  const QDir target(QString::fromStdString(folder));
  if (target.exists() && !target.isEmpty())
    throw InputError(Origin(folder), "this folder is not empty");
  for (const std::string& file : lesson.files) nameInLesson(lesson, file);
  for (const std::string& file : lesson.files) {
    const QFileInfo copy(target.filePath(QString::fromStdString(nameInLesson(lesson, file))));
    makeFolder(copy.path());
    saveFile(copy.filePath().toStdString(), readFile(file).toStdString());
  }
}

}  // namespace impulse
