#include "ui/models/player.h"

#include "playback/progress_scope.h"

namespace impulse {

namespace {

constexpr int tickMilliseconds = 16;
// A scene too heavy for real time slows down, and leaves the rest of each tick to input.
constexpr int workMilliseconds = 12;
constexpr double polygonStepsPerSecond = 1.0;

// Going back a frame replays from a keyframe, and a fork may have to.
bool needsReplay(const SceneActivity* scene, int direction) {
  return scene != nullptr &&
         (!scene->forks().empty() || (direction < 0 && !scene->timeline().cursor().insideFrame()));
}

}  // namespace

Player::Player(WorkspaceModel& model) : model_(model) {
  clock_.setTimerType(Qt::PreciseTimer);
  clock_.setInterval(tickMilliseconds);
  connect(&clock_, &QTimer::timeout, this, &Player::tick);
  connect(&model, &WorkspaceModel::closing, &clock_, &QTimer::stop);
}

std::optional<double> Player::slowedTo() const {
  if (!playing() || !pace_.speed) return std::nullopt;
  // A step or two fewer may be no more than where the ticks happened to fall.
  const double allowance = 2 * model_.scene()->scene().world.settings.timeStep();
  return *pace_.speed + allowance < 0.9 * speed() ? pace_.speed : std::nullopt;
}

void Player::setPlaying(bool play) {
  const bool ofScene = model_.scene() != nullptr;
  if (play && !model_.view().locked && (ofScene || model_.activity().lastPosition() > 0)) {
    if (model_.activity().atEnd()) scrubTo(0);
    stepsOwed_ = ofScene ? 0 : 0.7;
    sinceTick_.start();
    pace_ = {};
    clock_.start();
  } else if (playing()) {
    clock_.stop();
    emit model_.changed();  // For the panels that skipped the last frames.
  }
  emit changed();
}

void Player::setSpeed(double speed) {
  model_.adjust([speed](Workspace& workspace) { workspace.view.speed = speed; });
  pace_ = {};
  emit changed();
}

void Player::setStride(Stride stride) {
  model_.adjust([stride](Workspace& workspace) { workspace.view.stride = stride; });
  emit changed();
}

void Player::holdStill() {
  constexpr int framesIn = 45;
  if (playing()) step(Stride::Frame, framesIn);
}

void Player::move(WorkspaceModel::Edit edit, WorkspaceModel::Then then) {
  if (model_.view().locked) return then ? then(false) : void();
  if (playing()) setPlaying(false);
  model_.change("Running the scene…", WorkspaceModel::Change::View, std::move(edit),
                std::move(then));
}

void Player::step(Stride stride, int count) {
  const int direction = count > 0 ? 1 : -1;
  if (stride == Stride::Impulse && !model_.workspace().debugger.followed().empty())
    return move([direction](Workspace& workspace) {
      workspace.debugger.stepFollowed(*workspace.scene(), direction);
    });
  const auto steps = [=](Workspace& workspace) {
    ProgressScope progress(std::abs(count));
    for (int i = 0; i < std::abs(count); ++i) {
      progress.next();
      workspace.activity().step(stride, direction);
    }
  };
  if (std::abs(count) > 1 || needsReplay(model_.scene(), direction) || model_.view().locked)
    return move(steps);
  if (playing()) setPlaying(false);
  model_.adjust(steps);
}

void Player::stepOnce(int direction) {
  step(model_.workspace().debugger.followed().empty() ? stride() : Stride::Impulse, direction);
}

void Player::scrubTo(int position) {
  move([position](Workspace& workspace) { workspace.activity().scrubTo(position); });
}

void Player::seek(Cursor cursor, WorkspaceModel::Then then) {
  move(
      [cursor](Workspace& workspace) {
        if (SceneActivity* scene = workspace.scene()) return scene->seek(cursor);
        workspace.activity().scrubTo(cursor.frame);
      },
      std::move(then));
}

void Player::tick() {
  constexpr double longestTick = 0.1;
  const double seconds = 1e-9 * static_cast<double>(sinceTick_.nsecsElapsed());
  sinceTick_.start();
  if (model_.busy()) return;
  const SceneActivity* scene = model_.scene();
  const double rate =
      scene != nullptr ? scene->scene().world.settings.hertz : polygonStepsPerSecond;
  stepsOwed_ += std::min(seconds, longestTick) * rate * speed();
  pace_.seconds += seconds;
  if (stepsOwed_ < 1) return;
  model_.adjust([&](Workspace& workspace) {
    Activity& activity = workspace.activity();
    bool hit = false;
    while (stepsOwed_ >= 1 && !hit && !activity.atEnd() &&
           sinceTick_.elapsed() < workMilliseconds) {
      if (scene != nullptr) {
        hit = workspace.debugger.playFrame(*workspace.scene());
      } else {
        activity.step(Stride::Event, 1);
      }
      --stepsOwed_;
      pace_.simulated += 1 / rate;
    }
    if (scene != nullptr && pace_.seconds > 0.5) pace_ = {.speed = pace_.simulated / pace_.seconds};
    stepsOwed_ = std::fmod(stepsOwed_, 1);
    if (hit || activity.atEnd()) setPlaying(false);
  });
}

}  // namespace impulse
