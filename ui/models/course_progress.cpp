// The members of `Course` that read and record the learner's progress.

#include <QFileInfo>

#include "course/lesson/page_inputs.h"
#include "ui/models/course.h"

namespace impulse {

void Course::noteVisit() {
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

void Course::tallyCurriculum(Progress& progress) const {
  for (Progress::KnownCourse& known : progress.courses) {
    if (!curriculum_ || known.id != curriculum_->id) continue;
    known.pages = known.pagesDone = 0;
    for (const Lesson& lesson : curriculum_->lessons) {
      known.pages += static_cast<int>(lesson.pages.size());
      known.pagesDone += progress.pagesDone(lesson);
    }
  }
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

void Course::noteRecent(const std::string& path) {
  constexpr std::size_t most = 10;
  changeProgress([&](Progress& progress) {
    std::erase(progress.recent, path);
    progress.recent.insert(progress.recent.begin(), path);
    progress.recent.resize(std::min(progress.recent.size(), most));
  });
}

// A copy of a built-in lesson has the same id, so a single lesson from disk goes by its path.
Progress::PageName Course::nameOf(int lesson, const Page& page) const {
  if (lesson < builtInCount_ || curriculum_) return {progressNameOf(lessons_[lesson]), page.title};
  return {QFileInfo(QString::fromStdString(lessons_[lesson].path)).absoluteFilePath().toStdString(),
          page.title};
}

std::optional<Course::Stop> Course::stopNamed(const std::optional<Progress::PageName>& name) const {
  for (int i = 0; i < std::ssize(lessons_) && name; ++i) {
    if (progressNameOf(lessons_[i]) == name->first)
      return {{i, pageTitled(lessons_[i], name->second, 0)}};
  }
  return std::nullopt;
}

std::optional<Course::Stop> Course::lastStop() const {
  return stopNamed(progress().last);
}

std::optional<Course::Stop> Course::lastStopInCurriculum() const {
  const Progress::KnownCourse* known =
      curriculum_ ? progress().courseWith(curriculum_->id) : nullptr;
  return known != nullptr ? stopNamed(known->last) : std::nullopt;
}

int Course::firstOpenPage(int lesson) const {
  const std::vector<Page>& pages = lessons_[lesson].pages;
  for (int i = 0; i < std::ssize(pages); ++i) {
    if (!progress().isDone(lessons_[lesson], pages[i])) return i;
  }
  return 0;
}

const Progress::Record* Course::saved() const {
  if (lecturing_ || !inLesson()) return nullptr;
  const auto found = progress().pages.find(pageName());
  return found != progress().pages.end() ? &found->second : nullptr;
}

void Course::record(const std::function<void(Progress::Record&)>& change) {
  if (lecturing_ || !inLesson()) return;
  changeProgress([&](Progress& progress) { change(progress.pages[pageName()]); });
}

std::optional<int> Course::answer() {
  if (notes().answer) return notes().answer;
  return saved() != nullptr ? saved()->answerTo(*page()) : std::nullopt;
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

void Course::recordChallenge(ChallengeState state) {
  notes().challenge = std::max(notes().challenge, state);
  record([&](Progress::Record& page) { page.challenge = std::max(page.challenge, state); });
}

Overrides Course::inputsToRestore() {
  if (!inCurriculum() || saved() == nullptr || std::exchange(notes().inputsRestored, true))
    return {};
  try {
    checkWithinReach(*page(), saved()->inputs);
    return saved()->inputs;
  } catch (const InputError&) {
    return {};  // The page has been changed since. The course's map says so.
  }
}

void Course::recordInputs(const Overrides& inputs, bool met) {
  const ChallengeState state = challengeState();
  if (lecturing_ || !inCurriculum() || state == ChallengeState::Shown ||
      (state == ChallengeState::Solved && !met))
    return;
  unsavedInputs_[pageName()] = inputs;
  inputsTimer_.start();
}

void Course::saveInputs() {
  if (!unsavedInputs_.empty()) changeProgress([](Progress& /*progress*/) {});
}

void Course::recordWork(const std::function<void(Progress::Work&)>& change) {
  record([&](Progress::Record& page) { change(page.work); });
}

}  // namespace impulse
