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

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void refresh();
  void fit();

  const WorkspaceModel& model_;
  QLabel* text_;
  qsizetype letters_ = 0;
  int tallest_ = 0;  ///< That a sentence has needed on this page, at this width.
};

}  // namespace impulse
