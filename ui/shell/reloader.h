#pragma once

#include <QDateTime>
#include <QMap>
#include <QTimer>

#include "ui/models/course.h"
#include "ui/models/session.h"

namespace impulse {

/// Reads a course, lesson, scene or log that was opened from disk again whenever one of its files
/// is saved. It polls, since a watch ends with its folder, and misses a save from another computer.
class Reloader : public QObject {
  Q_OBJECT

 public:
  Reloader(Course& course, Session& session, QObject* parent);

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
  bool mustWait() const;
  void poll();
  void reload();
  void noteLoaded();
  /// The log on show, if it has a file.
  const AttachedLogs::Entry* logFromFile() const;
  void pollLog();
  void reloadLog(const AttachedLogs::Entry& entry);

  Course& course_;
  Worker& worker_;
  const WorkspaceModel& model_;
  Editor& editor_;
  QTimer timer_, logTimer_;
  Stamps loaded_;   ///< Of the version that is open.
  Stamps seen_;     ///< At the last poll.
  Stamps refused_;  ///< Of the version that failed, with its neighbors.
  bool failing_ = false;
  struct {
    std::weak_ptr<const Log> shown{};
    Stamps read{}, seen{};  // When it was last read, with or without success; at the last poll.
    bool failing = false;
  } log_;
};

}  // namespace impulse
