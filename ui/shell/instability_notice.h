#pragma once

#include <QObject>

#include "playback/instability.h"

namespace impulse {

class Course;
class NoticeBar;
class Session;

/// Pauses a run once when the cursor reaches its instability, and offers the cures as forks. A
/// lesson's page is left alone: if it blows up, that is what it has to show.
class InstabilityNotice : public QObject {
  Q_OBJECT

 public:
  InstabilityNotice(Session& session, const Course& course, NoticeBar& bar, QObject* parent);

 private:
  void check();
  void present();
  void fork(const std::string& setting);

  Session& session_;
  const Course& course_;
  NoticeBar& bar_;
  std::optional<Instability> announced_;
};

}  // namespace impulse
