#pragma once

#include <QFileInfo>

#include <QString>

#include "ui/canvas/canvas.h"
#include "ui/shell/progress_dialog.h"

namespace impulse {

/// Positions on the timeline, both included.
struct FrameRange {
  int first, last;
};

/// As SVG or PNG, by the path's ending. Throws `InputError`.
void exportCanvas(Canvas& canvas, const QString& path);

std::optional<FrameRange> askForFrames(const Workspace& workspace, QWidget* parent);

/// For "a.png", saves "a-00012.png" and so on, one at each turn of the event loop, under a dialog
/// that can cancel. At the end it puts the cursor back and deletes itself.
class FrameExport : public ProgressDialog {
  Q_OBJECT

 public:
  /// Throws `InputError` if one of the files exists.
  FrameExport(const WorkspaceModel& model, Player& player, Canvas& canvas, FrameRange range,
              const QString& path);

 signals:
  void saved(const QString& what);
  void failed(const QString& cause);

 private:
  QString pathOf(int frame) const;
  void next();
  void save();
  void end();

  const WorkspaceModel& model_;
  Player& player_;
  Canvas& canvas_;
  FrameRange range_;
  QFileInfo file_;
  Cursor start_;
  int frame_;
  QString failure_;
};

}  // namespace impulse
