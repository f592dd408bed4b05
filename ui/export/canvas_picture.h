#pragma once

// The canvas away from the screen: without its buttons, handles and highlights.

#include "ui/canvas/canvas.h"
#include "ui/export/picture_file.h"

namespace impulse {

/// Fills the size, before magnification, through the canvas's camera.
void paintCanvas(QPainter& painter, const Canvas& canvas, const Workspace& workspace, QSizeF size);

/// What is in view, less the empty grid around it. It refers to both arguments.
Picture croppedPicture(const Canvas& canvas, const Workspace& workspace);

/// The part of the world that is in view.
Aabb worldInView(const Canvas& canvas);

}  // namespace impulse
