#pragma once

// Small pictures that are drawn from the files themselves.

#include <QPixmap>

#include "course/lesson/lesson.h"
#include "formats/scene/scene.h"

namespace impulse {

QPixmap thumbnailOf(const Lesson& lesson);
QPixmap thumbnailOf(const Scene& scene);

}  // namespace impulse
