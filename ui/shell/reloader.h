#pragma once

#include <QDateTime>
#include <QMap>
#include <QTimer>

#include "ui/models/course.h"
#include "ui/models/worker.h"

namespace impulse {

/// Reads the lesson or scene that was opened from disk again whenever one of its files is saved. It
/// polls, since a watch ends with its folder, and misses a save from another computer.
class Reloader : public QObject {
  Q_OBJECT

 public:
  Reloader(Course& course, Worker& worker, QObject* parent);

 signals:
  /// The last good version stays open.
  void failed(const QString& message);
  /// What is open is what the files hold.
  void reloaded();

 private:
  /// The size of each file, and when it last changed.
  using Stamps = QMap<QString, std::pair<qint64, QDateTime>>;

  Stamps stamps(bool withNeighbors = false) const;
  void follow();
  void poll();
  void reload();
  void noteLoaded();

  Course& course_;
  Worker& worker_;
  QTimer timer_;
  Stamps loaded_;   ///< Of the version that is open.
  Stamps seen_;     ///< At the last poll.
  Stamps refused_;  ///< Of the version that failed, with its neighbors.
  bool failing_ = false;
};

}  // namespace impulse
