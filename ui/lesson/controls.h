#pragma once

#include "course/lesson/lesson.h"
#include "ui/models/editor.h"

class QWidget;

namespace impulse {

/// Widgets that change one setting of the workspace, and follow it when something else changes it.
QWidget* makeControl(const Slider& slider, const WorkspaceModel& model, Editor& editor);
QWidget* makeControl(const Choice& choice, const WorkspaceModel& model, Editor& editor);

}  // namespace impulse
