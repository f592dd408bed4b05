#include "ui/models/course.h"

#include <QFileInfo>
#include <QTimer>

#include "course/lesson/lesson_reader.h"
#include "lab/experiment/experiment.h"
#include "ui/models/session.h"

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

Course::Course(Session& session, const std::string& progressPath) : session_(session) {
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

const Page* Course::page() const {
  if (!atDocument()) return &lesson()->pages[page_];
  return document()->page ? &*document()->page : nullptr;
}

const Exercise* Course::exercise() const {
  return atHome_ || !inLesson() ? nullptr : page()->find<Exercise>();
}

std::vector<const Exercise*> Course::exercisesFor(const std::string& region) const {
  std::vector<const Exercise*> found;
  const auto addFrom = [&](const Lesson& lesson) {
    for (const Page& page : lesson.pages) {
      const auto* each = page.find<Exercise>();
      if (each != nullptr && std::ranges::count(each->regions, region) > 0) found.push_back(each);
    }
  };
  if (inLesson()) addFrom(*lesson());
  if (found.empty()) std::ranges::for_each(builtIn(), addFrom);
  return found;
}

const std::string& Course::titleOf(int lesson) const {
  return lesson == none ? document()->name : lessons_[lesson].title;
}

const Workspace& Course::documentWorkspace() const {
  return atDocument() ? session_.model.workspace() : document()->workspace;
}

void Course::goHome() {
  emit leaving();
  session_.player.setPlaying(false);
  atHome_ = true;
  wayBack_.reset();
  emit moved();
}

void Course::finish() {
  goHome();
  if (isBuiltIn()) emit finished();
}

void Course::goTo(int lesson, int page) {
  if (lesson != none) return visit({lesson, page}, lessons_[lesson].pages[page]);
  emit leaving();
  if (atDocument()) return arrive({none, 0}, std::nullopt);
  arrive({none, 0}, std::move(document_.value().workspace));
}

void Course::visit(Stop stop, const Page& page, const Then& before, const Then& then) {
  emit leaving();
  session_.worker.run(
      "Opening…", this, [page] { return workspaceOf(page); },
      [this, stop, before, then](Workspace workspace) {
        if (before) before();
        arrive(stop, std::move(workspace));
        if (then) then();
      });
}

void Course::arrive(Stop stop, std::optional<Workspace> workspace) {
  const bool leavesDocument = atDocument() && stop.first != none;
  if (wayBack_ && wayBack_->first == stop.first) wayBack_.reset();
  atHome_ = false;
  std::tie(lesson_, page_) = stop;
  if (workspace) workspace = session_.open(*std::move(workspace));
  if (workspace && leavesDocument) document_.value().workspace = *std::move(workspace);
  emit moved();
  if (lecturing_ || !isBuiltIn()) return;
  changeProgress([&](Progress& progress) {
    progress.last = pageName();
    progress.pages.try_emplace(pageName());
  });
}

void Course::lookUp(int lesson) {
  visit({lesson, 0}, lessons_[lesson].pages[0], [this] {
    if (!atHome_ && !wayBack_) wayBack_ = {lesson_, page_};
  });
}

void Course::open(LessonOrDocument opened, int page, const Then& then) {
  if (const Lesson* lesson = std::get_if<Lesson>(&opened)) {
    const auto takePlace = [this, lesson = *lesson] {
      wayBack_ = atDocument() ? std::optional(Stop{none, 0}) : std::nullopt;
      lessons_.resize(builtInCount_);
      lessons_.push_back(lesson);
    };
    return visit({builtInCount_, page}, lesson->pages[page], takePlace, [this, then] {
      emit lessonOpened();
      if (then) then();
    });
  }
  if (document_ && mayReplace_ && !mayReplace_()) return;
  emit leaving();
  wayBack_.reset();
  Document& document = document_.emplace(std::get<Document>(std::move(opened)));
  arrive({none, 0}, std::move(document.workspace));
  emit documentOpened();
  if (then) then();
}

void Course::reload(const Lesson& lesson, const Then& then) {
  const bool here = lesson_ == builtInCount_;
  const int index = here ? pageTitled(lesson, page()->title, page_) : page_;
  const auto takePlace = [this, lesson, index] {
    if (wayBack_ && wayBack_->first == builtInCount_) wayBack_.reset();
    lessons_.back() = lesson;
    page_ = index;
  };
  if (here && !atHome_) return visit({lesson_, index}, lesson.pages[index], takePlace, then);
  takePlace();
  then();
}

std::optional<Course::Stop> Course::neighbor(int direction) const {
  if (atDocument()) return std::nullopt;
  if (const int page = page_ + direction; page >= 0 && page < std::ssize(lesson()->pages))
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
  if (lecturing && !atHome_ && inLesson() && page()->find<Prediction>() != nullptr)
    goTo(lesson_, page_);
}

// A copy of a built-in lesson has the same id, so a lesson from disk goes by its path.
Progress::PageName Course::nameOf(int lesson, const Page& page) const {
  if (lesson < builtInCount_) return {lessons_[lesson].id, page.title};
  return {QFileInfo(QString::fromStdString(lessons_[lesson].path)).absoluteFilePath().toStdString(),
          page.title};
}

const Progress::Record* Course::saved() const {
  if (lecturing_ || !inLesson()) return nullptr;
  const auto found = progress().pages.find(pageName());
  return found != progress().pages.end() ? &found->second : nullptr;
}

std::optional<int> Course::answer() const {
  const auto* prediction = saved() != nullptr ? page()->find<Prediction>() : nullptr;
  if (prediction == nullptr) return std::nullopt;
  return saved()->answer < std::ssize(prediction->answers) ? saved()->answer : std::nullopt;
}

ChallengeState Course::challengeState() const {
  return saved() != nullptr ? saved()->challenge : ChallengeState::Open;
}

void Course::record(const std::function<void(Progress::Record&)>& change) {
  if (lecturing_ || !inLesson()) return;
  changeProgress([&](Progress& progress) { change(progress.pages[pageName()]); });
}

void Course::recordAnswer(int answer) {
  record([&](Progress::Record& page) { page.answer = answer; });
}

void Course::recordChallenge(ChallengeState state) {
  record([&](Progress::Record& page) { page.challenge = std::max(page.challenge, state); });
}

void Course::recordWork(const std::function<void(Progress::Work&)>& change) {
  record([&](Progress::Record& page) { change(page.work); });
}

void Course::resetPage() {
  if (!atDocument())
    return visit({lesson_, page_}, *page(),
                 [this] { record([](Progress::Record& page) { page.answer.reset(); }); });
  // A document keeps its scene, and loses only its run.
  emit leaving();
  const Experiment now = experimentOf(documentWorkspace());
  session_.worker.run(
      "Opening…", this,
      [now] {
        Workspace fresh(now);
        fresh.sandbox = now.sandbox;
        fresh.sceneFile.clear();
        fresh.prepare();
        return fresh;
      },
      [this](Workspace workspace) { arrive({none, 0}, std::move(workspace)); });
}

}  // namespace impulse
