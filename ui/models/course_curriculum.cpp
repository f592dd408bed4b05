// The members of `Course` that serve a course from disk.

#include <QFileInfo>

#include "course/lesson/page_inputs.h"
#include "ui/models/course.h"
#include "ui/models/session.h"

namespace impulse {

void Course::goToMap() {
  if (curriculum_) leavePages(true);
}

void Course::open(Curriculum curriculum) {
  emit leaving();
  session_.player.setPlaying(false);
  leaveOpenedLessons();
  atHome_ = atMap_ = true;
  wayBack_.reset();
  install(std::move(curriculum));
  emit moved();
  emit lessonOpened();
}

void Course::reload(const Curriculum& curriculum, const Then& then) {
  const auto same = inCurriculum() && !atHome_
                        ? std::ranges::find(curriculum.lessons, lesson()->id, &Lesson::id)
                        : curriculum.lessons.end();
  if (same != curriculum.lessons.end()) {
    const int index = builtInCount_ + static_cast<int>(same - curriculum.lessons.begin());
    return revisit(index, *same, [this, curriculum] { install(curriculum); }, then);
  }
  // Its page has gone, or none of its pages is on show.
  if (inCurriculum() && !atHome_) goToMap();
  if (inCurriculum()) leaveOpenedLessons();
  install(curriculum);
  then();
}

void Course::install(Curriculum curriculum) {
  curriculum_ = std::move(curriculum);
  replaceOpened(curriculum_->lessons);
  // A built-in lesson joins the part of the one before it.
  for (int i = builtInCount_; i < std::ssize(lessons_); ++i) {
    if (lessons_[i].isBuiltIn()) lessons_[i].part = i > builtInCount_ ? lessons_[i - 1].part : "";
  }
  emit curriculumChanged();
  const Curriculum& now = *curriculum_;
  changeProgress([&](Progress& progress) {
    auto known = std::ranges::find(progress.courses, now.id, &Progress::KnownCourse::id);
    if (known == progress.courses.end()) known = progress.courses.emplace(known);
    known->id = now.id;
    known->title = now.title;
    known->path = QFileInfo(QString::fromStdString(now.path)).absoluteFilePath().toStdString();
    progress.lastCourse = now.id;
  });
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

std::optional<Course::Stop> Course::lastStopInCurriculum() const {
  const Progress::KnownCourse* known =
      curriculum_ ? progress().courseWith(curriculum_->id) : nullptr;
  return known != nullptr ? stopNamed(known->last) : std::nullopt;
}

void Course::resumeCurriculum() {
  const auto [lesson, page] = lastStopInCurriculum().value_or(Stop{builtInCount_, 0});
  goTo(lesson, page);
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

}  // namespace impulse
