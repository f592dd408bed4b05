#include "ui/exercise/exercise_model.h"

namespace impulse {

ExerciseModel::ExerciseModel(Course& course, const WorkspaceModel& model, Player& player,
                             LearnerFiles& files, std::shared_ptr<LazyMarker> builtIn)
    : course_(course), model_(model), player_(player), files_(files), builtIn_(std::move(builtIn)) {
  runner_.setWait(0);
  follower_.setWait(0);
  connect(&model, &WorkspaceModel::closing, this, &ExerciseModel::stop);
  connect(&course, &Course::moved, this, &ExerciseModel::openPage);
  connect(&course, &Course::progressChanged, this, &ExerciseModel::progressChanged);
  connect(&course, &Course::lecturingChanged, this, &ExerciseModel::progressChanged);
  // Whoever works the page's controls wants to see the page.
  connect(&model, &WorkspaceModel::edited, this, [this] { showCase(false); });
  connect(&model, &WorkspaceModel::changed, this, [this] {
    if (model_.activity().position() != position_) showCase(false);
    follow();
  });
}

void ExerciseModel::forget(bool forAnotherRun) {
  marking_.reset();
  ghost_.reset();
  running_ = showsCase_ = behind_ = false;
  runner_.cancel();  // Its failure comes at once, and is no verdict while `running_` is off.
  follower_.cancel();
  running_ = forAnotherRun;
  emit markingChanged();
  emit pictureChanged();
}

void ExerciseModel::openPage() {
  stop();
  if (exercise() != nullptr) {
    name_ = exercise()->name;
    const Lesson* lesson = course_.lesson();
    const Lesson* firstOwn = course_.lessons().data() + course_.builtIn().size();
    marker_ = lesson->isBuiltIn() ? builtIn_
                                  : std::make_shared<LazyMarker>(std::span(firstOwn, lesson + 1));
  }
  emit opened();
  if (exercise() == nullptr || !course_.notes().marking) return;
  marking_ = course_.notes().marking;
  ran_ = course_.notes().marked;
  emit markingChanged();
  follow();
}

bool ExerciseModel::isStale() const {
  const auto ran = ran_.find(name_);
  return marking_ && ran != ran_.end() && files_.open() != nullptr &&
         files_.open()->text() != ran->second;
}

void ExerciseModel::run() {
  if (exercise() == nullptr || model_.view().locked) return;
  forget(true);
  course_.notes().marking.reset();
  try {
    ran_ = files_.codeForPage();
  } catch (const InputError& error) {
    ran_.clear();
    return take({.why = error.what()});
  }
  runner_.run(
      {}, this,
      [marker = marker_, name = name_, code = ran_, page = model_.workspace()] {
        return marker->get().mark(name, code, &page);
      },
      [this](Marking marking) { take(std::move(marking)); },
      [this](const InputError& error) {
        if (running_) take({.why = error.what()});
      });
}

void ExerciseModel::stop() {
  forget(false);
}

void ExerciseModel::take(Marking marking) {
  running_ = false;
  marking_ = std::move(marking);
  course_.notes().marking = marking_;
  course_.notes().marked = ran_;
  if (marking_->verdict != Marking::Verdict::Stopped) {
    course_.recordWork([&](Progress::Work& work) {
      const std::string digest = digestOf(ran_[name_]);
      // Code that passed may yet fail on a shape that was dragged since.
      if (marking_->passed() || work.passed == digest)
        work.passed = marking_->passed() ? digest : "";
      if (marking_->passed()) work.changed = isStale();
    });
  }
  emit markingChanged();
  showCase(true);
  follow();
}

void ExerciseModel::showCase(bool show) {
  show = show && marking_ && marking_->attempt;
  if (show == showsCase_) return;
  if (show) player_.setPlaying(false);
  position_ = model_.activity().position();
  showsCase_ = show;
  emit pictureChanged();
}

// One job at a time; all the changes that come meanwhile make one more. Code that was stopped is
// left alone, since a loop would use up its time again at each move.
void ExerciseModel::follow() {
  if (!marking_ || (!marking_->passed() && marking_->verdict != Marking::Verdict::Differs)) return;
  behind_ = follower_.busy();
  if (behind_) return;
  const auto show = [this](std::optional<Attempt> attempt) {
    if (!marking_) return;
    ghost_ = std::move(attempt);
    emit pictureChanged();
    if (behind_) follow();
  };
  follower_.run(
      {}, this,
      [marker = marker_, name = name_, code = ran_, page = model_.workspace()] {
        return marker->get().follow(name, code, page);
      },
      show, [show](const InputError& /*error*/) { show(std::nullopt); });
}

void ExerciseModel::noteSolutionShown() {
  course_.recordWork([](Progress::Work& work) { work.shown = work.shown || !work.passes(); });
}

}  // namespace impulse
