#pragma once

#include <QBasicTimer>
#include <QDialog>
#include <QProgressBar>

#include "ui/models/worker.h"

class QLabel;

namespace impulse {

/// A label, a bar and Cancel, which rejects it. `QProgressDialog` would run the event loop from
/// inside `setValue`.
class ProgressDialog : public QDialog {
 public:
  explicit ProgressDialog(QWidget* parent);

  /// Shows it, and from then on asks `share` how far the work has come.
  void follow(const QString& label, std::function<double()> share);

 protected:
  void timerEvent(QTimerEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  QLabel* label_;
  QProgressBar* bar_;
  QBasicTimer timer_;
  std::function<double()> share_;
};

/// Puts one over the window whenever the worker is busy.
void showProgressOf(Worker& worker, QWidget& window);

}  // namespace impulse
