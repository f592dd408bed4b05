#pragma once

#include "ui/export/frame_renderer.h"
#include "ui/export/preview_dialog.h"

namespace impulse {

class ExportMemory;
class SizeChooser;

/// The options of an animation, beside a picture of the moment under the cursor.
class AnimationDialog : public PreviewDialog {
 public:
  /// `inView` is what the window's canvas shows of the world.
  AnimationDialog(Workspace workspace, const Aabb& inView, ExportMemory& memory, QWidget* parent);

  /// A copy, with the view that was chosen.
  Workspace workspace() const;
  /// Both throw `InputError`, unless the dialog was accepted.
  AnimationSpan span() const;
  FrameStyle frameStyle() const;

  void accept() override;

 private:
  void addStrides();
  Stride stride() const;
  void showUsualSpan();
  QString preview() override;

  Workspace workspace_;
  Aabb inView_;
  ExportMemory& memory_;
  QComboBox* by_;
  QLineEdit* first_;
  QLineEdit* last_;
  QLineEdit* speed_;
  SizeChooser* size_;
  QCheckBox* captioned_;
  QCheckBox* charted_;
  QCheckBox* keepsView_;
  QCheckBox* dark_;
};

}  // namespace impulse
