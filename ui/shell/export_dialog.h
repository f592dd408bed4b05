#pragma once

#include <QDialog>

#include "lab/workspace/workspace.h"
#include "ui/charts/figure_export.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace impulse {

/// The options of an export of the charts, beside a preview.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  ExportDialog(const Workspace& workspace, QWidget* parent);

  QString ending() const;
  ExportOptions options() const;
  /// Throws `InputError` for a range that is none.
  std::vector<ChartSpec> specs() const;

 private:
  void layOut();
  void refresh();
  void copyCommand();

  const Workspace& workspace_;
  QComboBox* format_;
  QLineEdit* title_;
  QSpinBox* width_;
  QSpinBox* height_;
  QSpinBox* dpi_;
  QLineEdit* from_;
  QLineEdit* to_;
  QCheckBox* dark_;
  QCheckBox* semicolons_;
  QLabel* preview_;
  QLabel* status_;
  QPushButton* save_;
};

}  // namespace impulse
