#pragma once

#include "ui/canvas/canvas.h"
#include "ui/charts/chart_stack.h"
#include "ui/export/page_size.h"
#include "ui/export/storyboard.h"
#include "ui/models/session.h"

namespace impulse {

inline constexpr SizeLimits frameSizes{{160, 120}, 4096};

struct FrameStyle {
  PageSize size{800, 450};
  bool dark = false;
  bool captioned = true;
  bool charted = true;
};

/// Draws a storyboard's shots: the canvas, the workspace's charts and the caption. It has a session
/// of its own, and knows nothing of the window or of files. Members throw `InputError`.
class FrameRenderer {
 public:
  FrameRenderer(Storyboard storyboard, const FrameStyle& style);

  const std::vector<Shot>& shots() const { return shots_; }
  /// It is quickest in order.
  QImage render(std::size_t index);
  /// The same with any painter, such as one that writes vectors.
  void render(std::size_t index, QPainter& painter);
  /// Its cursor is on the shot that was rendered last.
  Session& session() { return session_; }

 private:
  void layOut(bool hasCharts);
  void paint(QPainter& painter, const Shot& shot);

  std::vector<Shot> shots_;
  FrameStyle style_;
  const Theme& theme_;
  Session session_;
  Canvas canvas_;  ///< Never shown. It frames the subject, and follows events.
  std::optional<ChartStack> charts_;
  double scale_ = 1;
  QRectF canvasArea_, chartArea_, captionArea_;  ///< Before that scale.
};

}  // namespace impulse
