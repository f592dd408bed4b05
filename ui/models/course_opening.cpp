// The members of `Course` that take in a lesson, a course or a document, or a new version of one.

#include <QFileInfo>

#include "ui/models/course.h"
#include "ui/models/session.h"

namespace impulse {

void Course::open(LessonOrDocument opened, int page, const Then& then) {
  if (const Lesson* lesson = std::get_if<Lesson>(&opened)) return openLesson(*lesson, page, then);
  openDocument(std::get<Document>(std::move(opened)), then);
}

void Course::openLesson(const Lesson& lesson, int page, const Then& then) {
  const auto takePlace = [this, lesson] {
    wayBack_ = atDocument() ? std::optional(Stop{none, 0}) : std::nullopt;
    leaveOpenedLessons();
    const bool wasCourse = std::exchange(curriculum_, std::nullopt).has_value();
    replaceOpened({lesson});
    if (wasCourse) emit curriculumChanged();
  };
  emit leaving();
  visit({builtInCount_, page}, afresh(lesson.pages[page]), takePlace, [this, then] {
    emit lessonOpened();
    if (then) then();
  });
}

void Course::openDocument(Document opened, const Then& then) {
  if (document_ && mayReplace_ && !mayReplace_()) return;
  emit leaving();
  wayBack_.reset();
  forget([](PageKey key) { return key.lesson == none; });
  Document& document = document_.emplace(std::move(opened));
  arrive({none, 0}, std::move(document.workspace));
  emit documentOpened();
  if (then) then();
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

void Course::reload(const Lesson& lesson, const Then& then) {
  const auto takePlace = [this, lesson] { replaceOpened({lesson}); };
  const bool here = lesson_ == builtInCount_;
  if (here && !atHome_) return revisit(builtInCount_, lesson, takePlace, then);
  if (here) page_ = pageTitled(lesson, page()->title, page_);
  takePlace();
  then();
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

}  // namespace impulse
