#pragma once

#include <QDialog>
#include <array>

#include "ui/models/workspace_model.h"

class QLabel;
class QLineEdit;
class QTableWidget;

namespace impulse {

/// The worked table of the open polygon, and a check of the user's own results. It follows drags.
class WorkedDialog : public QDialog {
  Q_OBJECT

 public:
  WorkedDialog(const WorkspaceModel& model, QWidget* parent);

 signals:
  void exportWanted();

 protected:
  void showEvent(QShowEvent* /*event*/) override { refresh(); }

 private:
  void refresh();
  void check();
  /// Null unless a valid polygon is open.
  const PolygonStudy* study() const;

  const WorkspaceModel& model_;
  QTableWidget* table_;
  QLabel* results_;
  std::array<std::pair<QLineEdit*, QLabel*>, 3> claims_{};
};

}  // namespace impulse
