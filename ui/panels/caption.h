#pragma once

#include <QFrame>

#include "ui/models/player.h"

class QLabel;

namespace impulse {

/// The sentence under the canvas that says what is happening.
class Caption : public QFrame {
  Q_OBJECT

 public:
  Caption(const WorkspaceModel& model, const Player& player);

 private:
  void refresh();

  const WorkspaceModel& model_;
  QLabel* text_;
};

}  // namespace impulse
