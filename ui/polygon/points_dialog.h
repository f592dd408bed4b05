#pragma once

#include <QDialog>

#include "engine/geometry/hull.h"
#include "engine/geometry/outline.h"
#include "formats/text/input_error.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace impulse {

/// Shows how pasted or opened text reads as points, before anything is done with them.
class PointsDialog : public QDialog {
  Q_OBJECT

 public:
  /// `name` is what messages call the text.
  PointsDialog(const QString& text, const QString& name, bool forSandbox, QWidget* parent);

  /// In meters, with y up.
  const std::vector<Vec2>& points() const { return points_; }
  /// Whether they are to be an outline, and not to give way to their hull.
  bool isOutline() const;

 private:
  void layOut();
  void read();
  void drawPreview(const Hull& hull, const Decomposition& outline);

  Origin origin_;
  std::vector<Vec2> points_;
  QPlainTextEdit* text_;
  QCheckBox* asOutline_;
  QCheckBox* yDown_;
  QLineEdit* pixels_;
  QLabel* preview_;
  QLabel* status_;
  QPushButton* use_;
  bool choseAxis_ = false, choseScale_ = false;
};

}  // namespace impulse
