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

  /// Shows it once no mouse button is down, and until it is hidden asks `share` how far the work
  /// has come.
  void follow(const QString& label, std::function<double()> share);
  void setVisible(bool visible) override;

 protected:
  void timerEvent(QTimerEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void showUnlessDragging();

  QLabel* label_;
  QProgressBar* bar_;
  QBasicTimer timer_;
  std::function<double()> share_;
};

/// Puts one over the window whenever the worker is busy.
void showProgressOf(Worker& worker, QWidget& window);

}  // namespace impulse
