#pragma once

#include <QWidget>

#include "lab/activity/scene_activity.h"

namespace impulse {

/// A panel that only a scene has. It is handed the scene at each change, and is hidden without one.
class ScenePanel : public QWidget {
  Q_OBJECT

 public:
  void setScene(const SceneActivity* scene) {
    scene_ = scene;
    if (scene == nullptr || !isVisible()) return forget();
    refresh();
  }

 signals:
  void problem(const QString& message);

 protected:
  const SceneActivity& scene() const { return *scene_; }
  void showEvent(QShowEvent* /*event*/) override { setScene(scene_); }
  void hideEvent(QHideEvent* /*event*/) override { forget(); }

 private:
  virtual void refresh() = 0;
  /// Lets go of all that points into the scene.
  virtual void forget() {}

  const SceneActivity* scene_ = nullptr;
};

}  // namespace impulse
