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

std::function<Workspace()> afresh(const Page& page) {
  return [page] { return workspaceOf(page); };
}

}  // namespace

Course::Course(Session& session, const std::string& progressPath) : session_(session) {
  for (const std::string& folder : lessonFolders(std::string(builtInLessons)))
    lessons_.push_back(loadLesson(folder));
  builtInCount_ = static_cast<int>(lessons_.size());
  if (!progressPath.empty()) report(file_.open(progressPath));
  for (int lesson = 0; lesson < builtInCount_; ++lesson) followRetitles(lesson);
}

// The file is left alone unless it has a former title.
void Course::followRetitles(int lesson) {
  const Lesson& now = lessons_[lesson];
  const auto follow = [&](Progress& each) {
    each.followRetitles(nameOf(lesson, now.pages.front()).first, now);
  };
  Progress followed = progress();
  follow(followed);
  if (followed != progress()) changeProgress(follow);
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
  if (!atHome_ && holdsPage_ && lesson == lesson_ && page == page_) return;
  if (lesson != none) return travel({lesson, page});
  emit leaving();
  if (atDocument()) return arrive({none, 0}, std::nullopt);
  arrive({none, 0}, std::move(document_.value().workspace));
}

PageKey Course::keyOf(Stop stop) const {
  const auto [lesson, page] = stop;
  return {
      lesson, page,
      lecturing_ && lesson != none && lessons_[lesson].pages[page].find<Prediction>() != nullptr};
}

void Course::travel(Stop stop, const Then& before) {
  emit leaving();
  session_.worker.whenIdle([this, stop, before] {
    const std::vector<Page>& pages = lessons_[stop.first].pages;
    if (stop.second >= std::ssize(pages)) return;  // A reload has come in between.
    const PageKey key = keyOf(stop);
    std::optional<Workspace> whole = kept_.take(key);
    if (whole || (holdsPage_ && key == key_)) {
      if (before) before();
      return arrive(stop, std::move(whole));
    }
    const std::function<Workspace()> again = kept_.replayOf(key);
    visit(stop, again ? again : afresh(pages[stop.second]), before);
  });
}

void Course::visit(Stop stop, const std::function<Workspace()>& make, const Then& before,
                   const Then& then) {
  session_.worker.run("Opening…", this, make, [this, stop, before, then](Workspace workspace) {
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
  const PageKey leftKey = std::exchange(key_, keyOf(stop));
  const bool leavesPage = std::exchange(holdsPage_, !atDocument()) && leftKey != key_;
  if (workspace) {
    const bool wasPlaying = session_.player.playing();
    Workspace left = session_.open(*std::move(workspace));
    if (leavesDocument) {
      document_.value().workspace = std::move(left);
    } else if (leavesPage) {
      left.playsAtOnce = wasPlaying;
      kept_.keep(leftKey, std::move(left));
    }
  }
  emit moved();
  if (lecturing_ || !isBuiltIn()) return;
  changeProgress([&](Progress& progress) {
    progress.last = pageName();
    progress.pages.try_emplace(pageName());
  });
}

void Course::forget(const std::function<bool(PageKey)>& unwanted) {
  kept_.forget(unwanted);
  holdsPage_ = holdsPage_ && !unwanted(key_);
}

void Course::forgetLesson(int lesson) {
  forget([lesson](PageKey key) { return key.lesson == lesson; });
}

void Course::resetPages() {
  forget([](PageKey key) { return key.lesson != none; });
}

void Course::lookUp(int lesson) {
  travel({lesson, 0}, [this] {
    if (!atHome_ && !wayBack_) wayBack_ = {lesson_, page_};
  });
}

void Course::open(LessonOrDocument opened, int page, const Then& then) {
  if (const Lesson* lesson = std::get_if<Lesson>(&opened)) {
    const auto takePlace = [this, lesson = *lesson] {
      wayBack_ = atDocument() ? std::optional(Stop{none, 0}) : std::nullopt;
      lessons_.resize(builtInCount_);
      lessons_.push_back(lesson);
      followRetitles(builtInCount_);
      forgetLesson(builtInCount_);
    };
    emit leaving();
    return visit({builtInCount_, page}, afresh(lesson->pages[page]), takePlace, [this, then] {
      emit lessonOpened();
      if (then) then();
    });
  }
  if (document_ && mayReplace_ && !mayReplace_()) return;
  emit leaving();
  wayBack_.reset();
  forgetLesson(none);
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
    followRetitles(builtInCount_);
    page_ = index;
    forgetLesson(builtInCount_);
  };
  if (!here || atHome_) {
    takePlace();
    return then();
  }
  emit leaving();
  // An author who saves the file stays at the same paragraph.
  const auto keepScroll = [this, takePlace, scrolled = notes().scrolled] {
    takePlace();
    kept_.notesOf(keyOf({builtInCount_, page_})).scrolled = scrolled;
  };
  visit({lesson_, index}, afresh(lesson.pages[index]), keepScroll, then);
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
  if (lecturing && !atHome_ && keyOf({lesson_, page_}) != key_) travel({lesson_, page_});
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

std::optional<int> Course::answer() {
  if (notes().answer) return notes().answer;
  const auto* prediction = saved() != nullptr ? page()->find<Prediction>() : nullptr;
  if (prediction == nullptr) return std::nullopt;
  return saved()->answer < std::ssize(prediction->answers) ? saved()->answer : std::nullopt;
}

ChallengeState Course::challengeState() {
  return std::max(notes().challenge,
                  saved() != nullptr ? saved()->challenge : ChallengeState::Open);
}

void Course::record(const std::function<void(Progress::Record&)>& change) {
  if (lecturing_ || !inLesson()) return;
  changeProgress([&](Progress& progress) { change(progress.pages[pageName()]); });
}

void Course::recordAnswer(int answer) {
  notes().answer = answer;
  record([&](Progress::Record& page) { page.answer = answer; });
}

void Course::recordChallenge(ChallengeState state) {
  notes().challenge = std::max(notes().challenge, state);
  record([&](Progress::Record& page) { page.challenge = std::max(page.challenge, state); });
}

void Course::recordWork(const std::function<void(Progress::Work&)>& change) {
  record([&](Progress::Record& page) { change(page.work); });
}

void Course::resetPage() {
  emit leaving();
  if (!atDocument()) {
    const Stop here{lesson_, page_};
    return visit(here, afresh(*page()), [this, here] {
      forget([&](PageKey key) { return key == key_ || key == keyOf(here); });
      record([](Progress::Record& page) { page.answer.reset(); });
    });
  }
  // A document keeps its scene, and loses only its run.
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
