#pragma once

class QMenu;
class QWidget;

namespace impulse {

class LearnerFiles;

/// Offers to open the learner's folder, and to choose another.
QMenu* makeFolderMenu(LearnerFiles& files, QWidget* parent);

}  // namespace impulse
