#pragma once

// Small pictures that are drawn from the files themselves.

#include <QPixmap>

#include "course/lesson/lesson.h"
#include "formats/scene/scene.h"
#include "ui/export/picture_file.h"

namespace impulse {

/// With no background.
Picture coverOf(const Lesson& lesson);

QPixmap thumbnailOf(const Lesson& lesson);
QPixmap thumbnailOf(const Scene& scene);

}  // namespace impulse
