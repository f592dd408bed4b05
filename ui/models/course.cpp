#include "ui/models/course.h"

#include "course/lesson/lesson_reader.h"
#include "lab/experiment/experiment.h"
#include "ui/models/session.h"

namespace impulse {

Course::Course(Session& session, const std::string& progressPath) : session_(session) {
  for (const std::string& folder : lessonFolders(std::string(builtInLessons)))
    lessons_.push_back(loadLesson(folder));
  builtInCount_ = static_cast<int>(lessons_.size());
  if (!progressPath.empty()) report(file_.open(progressPath));
  for (int lesson = 0; lesson < builtInCount_; ++lesson) followRetitles(lesson);
  inputsTimer_.setSingleShot(true);
  inputsTimer_.setInterval(300);
  connect(&inputsTimer_, &QTimer::timeout, this, &Course::saveInputs);
  connect(this, &Course::leaving, this, &Course::saveInputs);
}

Course::~Course() {
  const QSignalBlocker quiet(this);  // Those who listen may have gone.
  saveInputs();
}

int Course::indexOf(const std::string& name) const {
  const std::string folder = builtInLesson(name);
  const auto found = std::ranges::find(lessons_, folder.substr(folder.rfind('/') + 1), &Lesson::id);
  return static_cast<int>(found - lessons_.begin());
}

int Course::indexOfFolder(const std::string& folder) const {
  const std::string id = folder.substr(folder.rfind('/') + 1);
  const bool embedded = folder.starts_with(builtInLessons);
  for (int i = builtInCount_; i < std::ssize(lessons_) && inCurriculum(); ++i) {
    if (lessons_[i].id == id && (lessons_[i].isBuiltIn() || !embedded)) return i;
  }
  const auto found = std::ranges::find(builtIn(), id, &Lesson::id);
  return found != builtIn().end() ? static_cast<int>(found - builtIn().begin()) : none;
}

int Course::numberOf(int lesson) const {
  return curriculum_ && lesson >= builtInCount_ ? lesson - builtInCount_ + 1
                                                : lessons_[lesson].number();
}

int Course::pageTitled(const Lesson& lesson, const std::string& title, int otherwise) {
  const int last = static_cast<int>(lesson.pages.size()) - 1;
  if (otherwise <= last && lesson.pages[otherwise].title == title) return otherwise;
  const auto found = std::ranges::find(lesson.pages, title, &Page::title);
  return found != lesson.pages.end() ? static_cast<int>(found - lesson.pages.begin())
                                     : std::min(otherwise, last);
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
  leavePages(false);
}

void Course::goToMap() {
  if (curriculum_) leavePages(true);
}

void Course::leavePages(bool toMap) {
  emit leaving();
  session_.player.setPlaying(false);
  atHome_ = true;
  atMap_ = toMap;
  wayBack_.reset();
  emit moved();
}

void Course::finish() {
  leavePages(inCurriculum());
  if (isBuiltIn()) emit finished();
}

void Course::goTo(int lesson, int page) {
  if (!atHome_ && holdsPage_ && lesson == lesson_ && page == page_) return;
  if (lesson != none) return travel({lesson, page});
  emit leaving();
  if (atDocument()) return arrive({none, 0}, std::nullopt);
  arrive({none, 0}, std::move(document_.value().workspace));
}

void Course::resumeCurriculum() {
  const auto [lesson, page] = lastStopInCurriculum().value_or(Stop{builtInCount_, 0});
  goTo(lesson, page);
}

PageKey Course::keyOf(Stop stop) const {
  const auto [lesson, page] = stop;
  return {
      lesson, page,
      lecturing_ && lesson != none && lessons_[lesson].pages[page].find<Prediction>() != nullptr};
}

std::function<Workspace()> Course::afresh(const Page& page) {
  return [page] { return workspaceOf(page); };
}

void Course::travel(Stop stop, const Then& before) {
  emit leaving();
  session_.worker.whenIdle([this, stop, before] {
    // A reload may have come in between.
    if (stop.first >= std::ssize(lessons_)) return;
    const std::vector<Page>& pages = lessons_[stop.first].pages;
    if (stop.second >= std::ssize(pages)) return;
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
  noteVisit();
}

void Course::forget(const std::function<bool(PageKey)>& unwanted) {
  kept_.forget(unwanted);
  holdsPage_ = holdsPage_ && !unwanted(key_);
}

void Course::resetPages() {
  forget([](PageKey key) { return key.lesson != none; });
}

void Course::lookUp(int lesson) {
  travel({lesson, 0}, [this] {
    if (!atHome_ && !wayBack_) wayBack_ = {lesson_, page_};
  });
}

std::optional<Course::Stop> Course::neighbor(int direction) const {
  if (atDocument()) return std::nullopt;
  if (const int page = page_ + direction; page >= 0 && page < std::ssize(lesson()->pages))
    return {{lesson_, page}};
  const int next = lesson_ + direction;
  if (next < 0 || next >= std::ssize(lessons_) || (next < builtInCount_) != isBuiltIn())
    return std::nullopt;
  return {{next, direction > 0 ? 0 : static_cast<int>(lessons_[next].pages.size()) - 1}};
}

void Course::turn(int direction) {
  if (const auto next = neighbor(direction)) goTo(next->first, next->second);
}

void Course::setLecturing(bool lecturing) {
  if (std::exchange(lecturing_, lecturing) == lecturing) return;
  emit lecturingChanged();
  if (lecturing && !atHome_ && keyOf({lesson_, page_}) != key_) travel({lesson_, page_});
}

void Course::resetPage() {
  emit leaving();
  if (atDocument()) return resetDocument();
  const Stop here{lesson_, page_};
  visit(here, afresh(*page()), [this, here] {
    forget([&](PageKey key) { return key == key_ || key == keyOf(here); });
    notes().inputsRestored = true;
    if (withholdsAnswers(*page())) return;
    record([](Progress::Record& page) {
      page.answer.reset();
      page.chosen.clear();
      page.typed.clear();
    });
  });
}

// It keeps its scene, and loses only its run.
void Course::resetDocument() {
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
