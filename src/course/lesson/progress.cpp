#include "course/lesson/progress.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

#include "formats/document/json_reader.h"
#include "formats/report/json_text.h"
#include "formats/text/files.h"

namespace impulse {
namespace {

Progress::PageName readName(const Node& node) {
  return {node.required("lesson").asText(), node.required("page").asText()};
}

Progress readProgress(const Node& node) {
  node.allowOnly({"format", "theme", "text_scale", "last", "recent", "pages"});
  Progress progress;
  if (const Node* n = node.find("theme")) progress.theme = n->asText();
  if (const Node* n = node.find("text_scale")) progress.textScale = n->asNumber(0.5, 3);
  if (const Node* n = node.find("last")) progress.last = readName(*n);
  if (const Node* n = node.find("recent")) {
    for (const Node& path : n->asList()) progress.recent.push_back(path.asText());
  }
  for (const Node& page : node.required("pages").asList()) {
    Progress::Record& record = progress.pages[readName(page)];
    if (const Node* n = page.find("answer")) record.answer = n->asInteger(1, 1000) - 1;
    if (const Node* n = page.find("shown"); n != nullptr && n->asFlag())
      record.challenge = ChallengeState::Shown;
    if (const Node* n = page.find("solved"); n != nullptr && n->asFlag())
      record.challenge = ChallengeState::Solved;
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
  all["pages"] = Json::array();
  for (const auto& [name, record] : progress.pages) {
    Json page = named(name);
    if (record.answer) page["answer"] = *record.answer + 1;
    if (record.challenge == ChallengeState::Shown) page["shown"] = true;
    if (record.challenge == ChallengeState::Solved) page["solved"] = true;
    all["pages"].push_back(page);
  }
  return all.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace

bool Progress::isDone(const Lesson& lesson, const Page& page) const {
  const auto found = pages.find({lesson.id, page.title});
  return found != pages.end() && (found->second.answer || page.find<Prediction>() == nullptr) &&
         (found->second.challenge == ChallengeState::Solved || page.find<Challenge>() == nullptr);
}

int Progress::pagesDone(const Lesson& lesson) const {
  return static_cast<int>(
      std::ranges::count_if(lesson.pages, [&](const Page& page) { return isDone(lesson, page); }));
}

int Progress::solutionsShown(const Lesson& lesson) const {
  return static_cast<int>(std::ranges::count_if(lesson.pages, [&](const Page& page) {
    const auto found = pages.find({lesson.id, page.title});
    return found != pages.end() && found->second.challenge == ChallengeState::Shown &&
           page.find<Challenge>() != nullptr;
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
