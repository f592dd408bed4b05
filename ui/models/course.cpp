#include "ui/models/course.h"

#include <QFileInfo>
#include <QTimer>

#include "course/lesson/lesson_reader.h"

namespace impulse {
namespace {

int pageTitled(const Lesson& lesson, const std::string& title, int otherwise) {
  const int last = static_cast<int>(lesson.pages.size()) - 1;
  if (otherwise <= last && lesson.pages[otherwise].title == title) return otherwise;
  const auto found = std::ranges::find(lesson.pages, title, &Page::title);
  return found != lesson.pages.end() ? static_cast<int>(found - lesson.pages.begin())
                                     : std::min(otherwise, last);
}

}  // namespace

Course::Course(const std::string& progressPath) {
  for (const std::string& folder : lessonFolders(std::string(builtInLessons)))
    lessons_.push_back(loadLesson(folder));
  builtInCount_ = static_cast<int>(lessons_.size());
  if (!progressPath.empty()) report(file_.open(progressPath));
}

int Course::indexOf(const std::string& name) const {
  const std::string folder = builtInLesson(name);
  const auto found = std::ranges::find(lessons_, folder.substr(folder.rfind('/') + 1), &Lesson::id);
  return static_cast<int>(found - lessons_.begin());
}

void Course::goHome() {
  emit leaving();
  atHome_ = true;
  wayBack_.reset();
  emit moved();
}

void Course::finish() {
  goHome();
  if (lesson_ < builtInCount_) emit finished();
}

void Course::guardWork(std::function<Page()> record, std::function<bool()> mayReplace) {
  recordWork_ = std::move(record);
  mayReplaceWork_ = std::move(mayReplace);
}

void Course::leave() {
  emit leaving();
  if (atWork() && recordWork_) lessons_[work_].pages[0] = recordWork_();
}

void Course::goTo(int lesson, int page) {
  leave();
  arrive(lesson, page);
}

void Course::arrive(int lesson, int page) {
  if (wayBack_ && wayBack_->first == lesson) wayBack_.reset();
  atHome_ = false;
  lesson_ = lesson;
  page_ = page;
  emit moved();
  if (lecturing_ || lesson_ >= builtInCount_) return;
  changeProgress([&](Progress& progress) {
    progress.last = pageName();
    progress.pages.try_emplace(pageName());
  });
}

void Course::lookUp(int lesson) {
  if (!atHome_ && !wayBack_) wayBack_ = {lesson_, page_};
  goTo(lesson, 0);
}

bool Course::open(Lesson lesson, int page) {
  const bool isWork = lesson.isWork;
  if (isWork && work_ != none && mayReplaceWork_ && !mayReplaceWork_()) return false;
  leave();
  wayBack_ = atWork() && !isWork ? std::optional(Stop{work_, 0}) : std::nullopt;
  int& slot = isWork ? work_ : other_;
  if (slot == none) slot = static_cast<int>(lessons_.size());
  lessons_.resize(std::max<std::size_t>(lessons_.size(), slot + 1));
  lessons_[slot] = std::move(lesson);
  arrive(slot, page);
  isWork ? emit workOpened() : emit otherOpened();
  return true;
}

void Course::reload(Lesson lesson) {
  if (lesson_ == other_ && !atHome_) emit leaving();
  if (wayBack_ && wayBack_->first == other_) wayBack_.reset();
  if (lesson_ == other_) page_ = pageTitled(lesson, page().title, page_);
  lessons_[other_] = std::move(lesson);
  if (lesson_ == other_ && !atHome_) emit moved();
}

std::optional<Course::Stop> Course::neighbor(int direction) const {
  if (const int page = page_ + direction; page >= 0 && page < std::ssize(lesson().pages))
    return {{lesson_, page}};
  const int next = lesson_ + direction;
  if (lesson_ >= builtInCount_ || next < 0 || next >= builtInCount_) return std::nullopt;
  return {{next, direction > 0 ? 0 : static_cast<int>(lessons_[next].pages.size()) - 1}};
}

void Course::turn(int direction) {
  if (const auto next = neighbor(direction)) goTo(next->first, next->second);
}

// Later, so that the message outlasts the change of page that caused it.
void Course::report(const std::optional<std::string>& trouble) {
  if (trouble)
    QTimer::singleShot(0, this,
                       [this, text = QString::fromStdString(*trouble)] { emit problem(text); });
}

void Course::changeProgress(const std::function<void(Progress&)>& change) {
  report(file_.update(change));
  emit progressChanged();
}

void Course::noteRecent(const std::string& path) {
  constexpr std::size_t most = 10;
  changeProgress([&](Progress& progress) {
    std::erase(progress.recent, path);
    progress.recent.insert(progress.recent.begin(), path);
    progress.recent.resize(std::min(progress.recent.size(), most));
  });
}

std::optional<Course::Stop> Course::lastStop() const {
  const std::optional<Progress::PageName>& last = progress().last;
  for (int i = 0; i < builtInCount_ && last; ++i) {
    if (lessons_[i].id == last->first) return {{i, pageTitled(lessons_[i], last->second, 0)}};
  }
  return std::nullopt;
}

int Course::firstOpenPage(int lesson) const {
  const std::vector<Page>& pages = lessons_[lesson].pages;
  for (int i = 0; i < std::ssize(pages); ++i) {
    if (!progress().isDone(lessons_[lesson], pages[i])) return i;
  }
  return 0;
}

void Course::setLecturing(bool lecturing) {
  if (std::exchange(lecturing_, lecturing) == lecturing) return;
  emit lecturingChanged();
  if (!lecturing || atHome_ || page().find<Prediction>() == nullptr) return;
  emit leaving();
  emit moved();
}

// A copy of a built-in lesson has the same id, so a lesson from disk goes by its path.
Progress::PageName Course::pageName() const {
  if (lesson_ < builtInCount_) return {lesson().id, page().title};
  return {QFileInfo(QString::fromStdString(lesson().path)).absoluteFilePath().toStdString(),
          page().title};
}

std::optional<int> Course::answer() const {
  const auto found = progress().pages.find(pageName());
  const auto* prediction = page().find<Prediction>();
  if (lecturing_ || found == progress().pages.end() || prediction == nullptr) return std::nullopt;
  const std::optional<int> given = found->second.answer;
  return given < std::ssize(prediction->answers) ? given : std::nullopt;
}

ChallengeState Course::challengeState() const {
  const auto found = progress().pages.find(pageName());
  return lecturing_ || found == progress().pages.end() ? ChallengeState::Open
                                                       : found->second.challenge;
}

void Course::record(const std::function<void(Progress::Record&)>& change) {
  if (lecturing_ || lesson().id.empty()) return;
  changeProgress([&](Progress& progress) { change(progress.pages[pageName()]); });
}

void Course::recordAnswer(int answer) {
  record([&](Progress::Record& page) { page.answer = answer; });
}

void Course::recordChallenge(ChallengeState state) {
  record([&](Progress::Record& page) { page.challenge = std::max(page.challenge, state); });
}

void Course::resetPage() {
  record([](Progress::Record& page) { page.answer.reset(); });
  // Work keeps its scene, and loses only its run.
  leave();
  if (atWork()) lessons_[work_].pages[0].recording.reset();
  emit moved();
}

}  // namespace impulse
