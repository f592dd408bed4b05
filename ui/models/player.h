#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <array>

#include "ui/models/workspace_model.h"

namespace impulse {

/// Moves the cursor: by the clock, by steps, or to a place. A move by hand pauses.
class Player : public QObject {
  Q_OBJECT

 public:
  /// The playing speeds on offer.
  static constexpr std::array speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0};

  explicit Player(WorkspaceModel& model);

  bool playing() const { return clock_.isActive(); }
  double speed() const { return model_.view().speed; }
  /// The speed that it reaches, if the scene is too heavy for the one that was asked for.
  std::optional<double> slowedTo() const;
  Stride stride() const { return model_.view().stride.value_or(Stride::Event); }

  void setPlaying(bool play);
  void setSpeed(double speed);
  void setStride(Stride stride);
  /// Pauses, for a picture. A page that plays by itself is caught in motion.
  void holdStill();

  /// Backward for a negative count.
  void step(Stride stride, int count);
  /// By the chosen stride, or to the next impulse of the constraint that is followed.
  void stepOnce(int direction);
  void scrubTo(int position);
  /// In a scene, it may lie past what has been simulated.
  void seek(Cursor cursor, WorkspaceModel::Then then = {});

 signals:
  /// Playing, speed or stride.
  void changed();

 private:
  void move(WorkspaceModel::Edit edit, WorkspaceModel::Then then = {});
  void tick();

  WorkspaceModel& model_;
  QTimer clock_;
  QElapsedTimer sinceTick_;
  double stepsOwed_ = 0;
  struct {
    double seconds = 0, simulated = 0;
    std::optional<double> speed{};  // Over the stretch before.
  } pace_;
};

}  // namespace impulse
