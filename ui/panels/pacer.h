#pragma once

#include <QElapsedTimer>

#include "ui/models/player.h"

namespace impulse {

/// Calls a panel's refresh at each change of the workspace. While it plays, a refresh that is
/// costly skips changes, so as to take at most one part in `parts` of the time.
template <class Panel>
void refreshAtPace(const WorkspaceModel& model, const Player& player, Panel* panel,
                   void (Panel::*refresh)(), int parts = 20) {
  QElapsedTimer clock;
  clock.start();
  QObject::connect(&model, &WorkspaceModel::changed, panel,
                   [&player, panel, refresh, parts, clock, due = qint64{0}]() mutable {
                     const qint64 start = clock.nsecsElapsed();
                     if (player.playing() && start < due) return;
                     (panel->*refresh)();
                     due = start + parts * (clock.nsecsElapsed() - start);
                   });
}

}  // namespace impulse
