#include "ui/export/canvas_picture.h"

#include "ui/canvas/attempt_picture.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

void paintPart(QPainter& painter, const Canvas& canvas, const Workspace& workspace,
               const QRectF& part, bool withGrid) {
  const QRectF area({}, part.size());
  Camera camera = canvas.camera();
  camera.pan(-part.topLeft());
  Sketch sketch(painter, camera, area);
  if (withGrid) {
    painter.fillRect(area, Theme::current()["paper"]);
    sketch.grid();
  }
  if (!canvas.attemptIsAlone()) drawWorkspace(sketch, workspace);
  if (withGrid) sketch.rulers();
  if (canvas.attempt() != nullptr) drawAttempt(sketch, *canvas.attempt(), canvas.attemptIsAlone());
  sketch.finish();
}

// Arrows, labels and insets reach past the bodies, so only the drawn picture tells.
QRect inkedPart(const Canvas& canvas, const Workspace& workspace) {
  QImage image(canvas.area().size().toSize(), QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  QPainter painter(&image);
  paintPart(painter, canvas, workspace, canvas.area(), false);
  painter.end();
  QRect inked;
  for (int y = 0; y < image.height(); ++y) {
    const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
    int left = 0;
    int right = image.width() - 1;
    while (left <= right && row[left] == 0) ++left;
    while (left < right && row[right] == 0) --right;
    if (left <= right) inked |= QRect(QPoint(left, y), QPoint(right, y));
  }
  return inked.isEmpty() ? image.rect() : inked;
}

}  // namespace

void paintCanvas(QPainter& painter, const Canvas& canvas, const Workspace& workspace, QSizeF size) {
  paintPart(painter, canvas, workspace, {{}, size}, true);
}

Picture croppedPicture(const Canvas& canvas, const Workspace& workspace) {
  // The rulers' numbers need more room than the other sides do.
  constexpr QMargins margins(44, 16, 20, 28);
  const QRectF part = QRectF(inkedPart(canvas, workspace) + margins) & canvas.area();
  return {part.size(), workspace.title, [&canvas, &workspace, part](QPainter& painter) {
            paintPart(painter, canvas, workspace, part, true);
          }};
}

Aabb worldInView(const Canvas& canvas) {
  return canvas.camera().seenIn(canvas.area());
}

}  // namespace impulse
