#pragma once

#include <QObject>

#include "ui/models/editor.h"

namespace impulse {

class Course;
class NoticeBar;

/// Pauses a run once when the cursor reaches its instability, and offers the cures as forks. A
/// lesson's page is left alone: if it blows up, that is what it has to show.
class InstabilityNotice : public QObject {
  Q_OBJECT

 public:
  InstabilityNotice(const WorkspaceModel& model, Player& player, Editor& editor,
                    const Course& course, NoticeBar& bar, QObject* parent);

 private:
  void check();
  void present();
  void fork(const std::string& setting);

  const WorkspaceModel& model_;
  Player& player_;
  Editor& editor_;
  const Course& course_;
  NoticeBar& bar_;
  std::optional<Instability> announced_;
};

}  // namespace impulse
