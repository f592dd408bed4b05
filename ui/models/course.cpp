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
  inputsTimer_.setSingleShot(true);
  inputsTimer_.setInterval(300);
  connect(&inputsTimer_, &QTimer::timeout, this, &Course::saveInputs);
  connect(this, &Course::leaving, this, &Course::saveInputs);
}

Course::~Course() {
  const QSignalBlocker quiet(this);  // Those who listen may have gone.
  saveInputs();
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

PageKey Course::keyOf(Stop stop) const {
  const auto [lesson, page] = stop;
  return {
      lesson, page,
      lecturing_ && lesson != none && lessons_[lesson].pages[page].find<Prediction>() != nullptr};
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
  if (lecturing_ || (!isBuiltIn() && !inCurriculum())) return;
  changeProgress([&](Progress& progress) {
    progress.lastCourse = lesson()->course;
    if (isBuiltIn()) progress.last = pageName();
    for (Progress::KnownCourse& known : progress.courses) {
      if (known.id == lesson()->course) known.last = pageName();
    }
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

void Course::leaveOpenedLessons() {
  if (lesson_ < builtInCount_) return;
  atHome_ = true;
  lesson_ = page_ = 0;
}

void Course::replaceOpened(std::vector<Lesson> lessons) {
  if (wayBack_ && wayBack_->first >= builtInCount_) wayBack_.reset();
  lessons_.resize(builtInCount_);
  std::ranges::move(lessons, std::back_inserter(lessons_));
  forget([this](PageKey key) { return key.lesson >= builtInCount_; });
  for (int lesson = builtInCount_; lesson < std::ssize(lessons_); ++lesson) followRetitles(lesson);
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
      leaveOpenedLessons();
      const bool wasCourse = std::exchange(curriculum_, std::nullopt).has_value();
      replaceOpened({lesson});
      if (wasCourse) emit curriculumChanged();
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
  const auto takePlace = [this, lesson] { replaceOpened({lesson}); };
  const bool here = lesson_ == builtInCount_;
  if (here && !atHome_) return revisit(builtInCount_, lesson, takePlace, then);
  if (here) page_ = pageTitled(lesson, page()->title, page_);
  takePlace();
  then();
}

void Course::revisit(int index, const Lesson& lesson, const Then& takePlace, const Then& then) {
  const Stop stop{index, pageTitled(lesson, page()->title, page_)};
  emit leaving();
  // An author who saves the file stays at the same paragraph.
  const auto keepScroll = [this, stop, takePlace, scrolled = notes().scrolled] {
    leaveOpenedLessons();
    takePlace();
    kept_.notesOf(keyOf(stop)).scrolled = scrolled;
  };
  visit(stop, afresh(lesson.pages[stop.second]), keepScroll, then);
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

// Later, so that the message outlasts the change of page that caused it.
void Course::report(const std::optional<std::string>& trouble) {
  if (trouble)
    QTimer::singleShot(0, this,
                       [this, text = QString::fromStdString(*trouble)] { emit problem(text); });
}

void Course::changeProgress(const std::function<void(Progress&)>& change) {
  report(file_.update([&](Progress& progress) {
    for (auto& [name, inputs] : std::exchange(unsavedInputs_, {}))
      progress.pages[name].inputs = std::move(inputs);
    change(progress);
    tallyCurriculum(progress);
  }));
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
  return stopNamed(progress().last);
}

std::optional<Course::Stop> Course::stopNamed(const std::optional<Progress::PageName>& name) const {
  for (int i = 0; i < std::ssize(lessons_) && name; ++i) {
    if (progressNameOf(lessons_[i]) == name->first)
      return {{i, pageTitled(lessons_[i], name->second, 0)}};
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

// A copy of a built-in lesson has the same id, so a single lesson from disk goes by its path.
Progress::PageName Course::nameOf(int lesson, const Page& page) const {
  if (lesson < builtInCount_ || curriculum_) return {progressNameOf(lessons_[lesson]), page.title};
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
  return saved() != nullptr ? saved()->answerTo(*page()) : std::nullopt;
}

std::string Course::typed() {
  return notes().typed.value_or(saved() != nullptr ? saved()->typed : "");
}

void Course::recordTyped(const std::string& typed) {
  notes().typed = typed;
  record([&](Progress::Record& page) { page.typed = typed; });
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
  const std::string text =
      inCurriculum() ? page()->find<Prediction>()->answers[answer].text.source : "";
  record([&](Progress::Record& page) {
    page.answer = answer;
    page.chosen = text;
  });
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
      notes().inputsRestored = true;
      if (withholdsAnswers(*page())) return;
      record([](Progress::Record& page) {
        page.answer.reset();
        page.chosen.clear();
        page.typed.clear();
      });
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
