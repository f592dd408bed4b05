#pragma once

#include <QWidget>

#include "lab/compare/comparison.h"
#include "ui/models/session.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace impulse {

/// What `impulselab compare` says of the log beside the run, and a way to try its cause.
class LogPanel : public QWidget {
  Q_OBJECT

 public:
  explicit LogPanel(Session& session);

 protected:
  void showEvent(QShowEvent* /*event*/) override { refresh(); }

 private:
  void refresh();
  void goToDeparture();
  void tryCause();

  Session& session_;
  Comparison comparison_;
  QLabel* report_;
  QCheckBox* yDown_;
  QLineEdit* pixels_;
  QLineEdit* tolerance_;
  QPushButton* goTo_;
  QPushButton* tryCause_;
};

}  // namespace impulse
