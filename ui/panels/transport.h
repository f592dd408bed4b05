#pragma once

#include <QFrame>

#include "ui/models/player.h"

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace impulse {

/// Play, step, scrub, and where the cursor is.
class Transport : public QFrame {
  Q_OBJECT

 public:
  Transport(const WorkspaceModel& model, Player& player);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void reset();
  void showState();
  void showCursor();

  const WorkspaceModel& model_;
  Player& player_;
  QToolButton* play_;
  QComboBox* stride_;
  QComboBox* speed_;
  QSlider* scrubber_;
  QWidget* breadcrumbRoom_;
  QLabel* breadcrumb_;
};

}  // namespace impulse
