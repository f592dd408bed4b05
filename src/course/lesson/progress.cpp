#include "course/lesson/progress.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>

#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/report/json_text.h"
#include "formats/text/files.h"

namespace impulse {
namespace {

constexpr auto coursePrefix = "course:";

Progress::PageName readName(const Node& node) {
  return {node.required("lesson").asText(), node.required("page").asText()};
}

Progress::Work readWork(const Node& node) {
  Progress::Work work;
  if (const Node* n = node.find("passed")) work.passed = n->asText();
  if (const Node* n = node.find("changed")) work.changed = n->asFlag();
  if (const Node* n = node.find("shown")) work.shown = n->asFlag();
  return work;
}

Progress::KnownCourse readKnownCourse(const Node& node) {
  Progress::KnownCourse course{node.required("id").asText(), node.required("title").asText(),
                               node.required("path").asText(),
                               node.required("pages").asInteger(0, 1'000'000'000),
                               node.required("done").asInteger(0, 1'000'000'000)};
  if (const Node* n = node.find("last")) course.last = readName(*n);
  return course;
}

Progress readProgress(const Node& node) {
  node.allowOnly({"format", "theme", "text_scale", "last", "recent", "engine_folder", "pages",
                  "courses", "last_course", "student"});
  Progress progress;
  if (const Node* n = node.find("courses")) {
    for (const Node& course : n->asList()) progress.courses.push_back(readKnownCourse(course));
  }
  if (const Node* n = node.find("last_course")) progress.lastCourse = n->asText();
  if (const Node* n = node.find("student")) progress.student = n->asText();
  if (const Node* n = node.find("theme")) progress.theme = n->asText();
  if (const Node* n = node.find("text_scale")) progress.textScale = n->asNumber(0.5, 3);
  if (const Node* n = node.find("last")) progress.last = readName(*n);
  if (const Node* n = node.find("recent")) {
    for (const Node& path : n->asList()) progress.recent.push_back(path.asText());
  }
  if (const Node* n = node.find("engine_folder")) progress.engineFolder = n->asText();
  for (const Node& page : node.required("pages").asList()) {
    Progress::Record& record = progress.pages[readName(page)];
    if (const Node* n = page.find("answer")) record.answer = n->asInteger(1, 1000) - 1;
    if (const Node* n = page.find("shown"); n != nullptr && n->asFlag())
      record.challenge = ChallengeState::Shown;
    if (const Node* n = page.find("solved"); n != nullptr && n->asFlag())
      record.challenge = ChallengeState::Solved;
    if (const Node* n = page.find("exercise")) record.work = readWork(*n);
    if (const Node* n = page.find("typed")) record.typed = n->asText();
    if (const Node* n = page.find("chosen")) record.chosen = n->asText();
    if (const Node* n = page.find("inputs")) record.inputs = overridesOf(*n);
  }
  return progress;
}

std::string textOf(const Progress& progress) {
  const auto named = [](const Progress::PageName& name) {
    return Json{{"lesson", name.first}, {"page", name.second}};
  };
  Json all{
      {"format", progressFormat}, {"theme", progress.theme}, {"text_scale", progress.textScale}};
  if (progress.last) all["last"] = named(*progress.last);
  all["recent"] = progress.recent;
  if (!progress.engineFolder.empty()) all["engine_folder"] = progress.engineFolder;
  for (const Progress::KnownCourse& course : progress.courses) {
    Json entry{{"id", course.id},
               {"title", course.title},
               {"path", course.path},
               {"pages", course.pages},
               {"done", course.pagesDone}};
    if (course.last) entry["last"] = named(*course.last);
    all["courses"].push_back(entry);
  }
  if (!progress.lastCourse.empty()) all["last_course"] = progress.lastCourse;
  if (!progress.student.empty()) all["student"] = progress.student;
  all["pages"] = Json::array();
  for (const auto& [name, record] : progress.pages) {
    Json page = named(name);
    if (record.answer) page["answer"] = *record.answer + 1;
    if (record.challenge == ChallengeState::Shown) page["shown"] = true;
    if (record.challenge == ChallengeState::Solved) page["solved"] = true;
    if (!record.work.passed.empty()) page["exercise"]["passed"] = record.work.passed;
    if (record.work.changed) page["exercise"]["changed"] = true;
    if (record.work.shown) page["exercise"]["shown"] = true;
    if (!record.typed.empty()) page["typed"] = record.typed;
    if (!record.chosen.empty()) page["chosen"] = record.chosen;
    if (!record.inputs.empty()) page["inputs"] = Json::parse(compactJson(mapOf(record.inputs)));
    all["pages"].push_back(page);
  }
  return all.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string digestOf(const std::string& code) {
  return QCryptographicHash::hash(QByteArray::fromStdString(code), QCryptographicHash::Sha256)
      .left(8)
      .toHex()
      .toStdString();
}

void Progress::followRetitles(const std::string& name, const Lesson& lesson) {
  for (const Page& page : lesson.pages) {
    for (const std::string& title : page.formerTitles) {
      const PageName former{name, title};
      if (last == former) last = {name, page.title};
      for (KnownCourse& course : courses) {
        if (course.last == former) course.last = {name, page.title};
      }
      if (const auto old = pages.extract(former))
        pages.try_emplace({name, page.title}, old.mapped());
    }
  }
}

Progress::Work Progress::workOn(const PageName& page) const {
  const auto found = pages.find(page);
  return found != pages.end() ? found->second.work : Work{};
}

std::string progressNameOf(const Lesson& lesson) {
  return lesson.course.empty() ? lesson.id : coursePrefix + lesson.course + '/' + lesson.id;
}

std::optional<int> Progress::Record::answerTo(const Page& page) const {
  const auto* prediction = page.find<Prediction>();
  if (prediction == nullptr) return std::nullopt;
  if (!chosen.empty()) return prediction->indexOf(chosen);
  return answer < std::ssize(prediction->answers) ? answer : std::nullopt;
}

const Progress::KnownCourse* Progress::courseWith(const std::string& id) const {
  const auto found = std::ranges::find(courses, id, &KnownCourse::id);
  return found != courses.end() ? &*found : nullptr;
}

void Progress::forgetPages(const std::string& course) {
  std::erase_if(pages, [&](const auto& page) {
    const std::string& lesson = page.first.first;
    return course.empty() ? !lesson.starts_with(coursePrefix)
                          : lesson.starts_with(coursePrefix + course + '/');
  });
  if (course.empty()) last.reset();
  for (KnownCourse& each : courses) {
    if (each.id == course) each.last.reset();
  }
}

bool Progress::isDone(const Lesson& lesson, const Page& page) const {
  const auto found = pages.find({progressNameOf(lesson), page.title});
  return found != pages.end() &&
         (found->second.answerTo(page) || page.find<Prediction>() == nullptr) &&
         (!found->second.typed.empty() || page.find<Question>() == nullptr) &&
         (found->second.challenge == ChallengeState::Solved || page.find<Challenge>() == nullptr) &&
         (found->second.work.passes() || page.find<Exercise>() == nullptr);
}

int Progress::pagesDone(const Lesson& lesson) const {
  return static_cast<int>(
      std::ranges::count_if(lesson.pages, [&](const Page& page) { return isDone(lesson, page); }));
}

int Progress::solutionsShown(const Lesson& lesson) const {
  return static_cast<int>(std::ranges::count_if(lesson.pages, [&](const Page& page) {
    const auto found = pages.find({progressNameOf(lesson), page.title});
    if (found == pages.end()) return false;
    const Record& record = found->second;
    return (record.challenge == ChallengeState::Shown && page.find<Challenge>() != nullptr) ||
           (record.work.shown && !record.work.passes() && page.find<Exercise>() != nullptr);
  }));
}

std::optional<std::string> ProgressFile::open(const std::string& path) {
  path_ = path;
  return read();
}

std::optional<std::string> ProgressFile::read() {
  const QString path = QString::fromStdString(path_);
  if (!QFileInfo::exists(path)) return std::nullopt;
  try {
    const Node document = readJson(readTextFile(path_), Origin(path_));
    if (document.required("format").asInteger(1, 1'000'000) > progressFormat)
      return std::exchange(path_, {}) +
             " is from a newer Impulse Lab, so this one leaves it alone and saves no progress.";
    progress_ = readProgress(document);
    return std::nullopt;
  } catch (const InputError& error) {
    QString aside = path + ".damaged";
    for (int i = 2; QFileInfo::exists(aside); ++i) aside = path + ".damaged" + QString::number(i);
    const std::string cause =
        std::string("Your progress could not be read (") + error.what() + "). ";
    if (QFile::rename(path, aside)) return cause + "It is kept as " + aside.toStdString() + ".";
    path_.clear();
    return cause + "It is left alone, and no progress is saved.";
  }
}

std::optional<std::string> ProgressFile::update(const std::function<void(Progress&)>& change) {
  if (path_.empty()) {
    change(progress_);
    return std::nullopt;
  }
  const QString path = QString::fromStdString(path_);
  QDir().mkpath(QFileInfo(path).path());
  QLockFile lock(path + ".lock");
  lock.tryLock(200);  // Without it, the worst is to lose the other program's last change.
  std::optional<std::string> trouble = read();
  const Progress before = progress_;
  change(progress_);
  try {
    if (!path_.empty() && progress_ != before) saveFile(path_, textOf(progress_));
  } catch (const InputError& error) {
    path_.clear();
    trouble = std::string("Your progress will not be kept after you quit. ") + error.what();
  }
  return trouble;
}

}  // namespace impulse
