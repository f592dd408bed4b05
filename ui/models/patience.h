#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <memory>

#include "formats/text/input_error.h"
#include "playback/labor.h"

class QProgressDialog;

namespace impulse {

/// While one of these lives, a `Labor` that takes long shows its progress in a dialog.
class Patience final : public QObject {
 public:
  /// For work that would leave things half done if it were stopped.
  enum class Stopping { ThrowsCanceled, NotOffered };

  explicit Patience(QString label, Stopping stopping = Stopping::ThrowsCanceled);
  ~Patience() override;

 private:
  void attend(double share);
  bool eventFilter(QObject* receiver, QEvent* event) override;

  QString label_;
  Stopping stopping_;
  Labor::Watcher watcher_;
  const Labor::Watcher* outer_;
  QElapsedTimer clock_;
  qint64 dueAt_;
  std::unique_ptr<QProgressDialog> dialog_;
};

}  // namespace impulse
