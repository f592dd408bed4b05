#pragma once

#include <QDialog>

#include "course/lesson/lesson.h"
#include "ui/ladder/climb.h"

class QGridLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QTreeWidget;

namespace impulse {

class RungView;

/// Runs the user's engine on each rung, beside the window rather than over it.
class VerifyDialog : public QDialog {
  Q_OBJECT

 public:
  VerifyDialog(std::span<const Lesson> lessons, QWidget* parent);

  /// In the place of a command. `engine` is asked at the start of each climb, and `about` says what
  /// it is.
  void useEngine(const QString& about, std::function<RungTrial()> engine);
  void run();
  /// To close it is to cancel.
  void reject() override;

 signals:
  void lessonWanted(const std::string& id);
  void rungWanted(const impulse::Rung& rung, const impulse::RungVerdict& verdict);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  QLayout* makeForm();
  void listRungs();
  void chooseProgram();
  void showClimb();
  void showRung();
  QString summary() const;
  int currentRung() const;

  Climb climb_;
  std::function<RungTrial()> engine_;
  QGridLayout* form_ = nullptr;
  QLineEdit* command_;
  QLineEdit* folder_;
  QSpinBox* seconds_;
  QPushButton* run_;
  QPushButton* cancel_;
  QTreeWidget* rows_;
  RungView* view_;
  QLabel* summary_;
  /// The rung on show, and whether it had a verdict then.
  std::optional<std::pair<int, bool>> shown_;
};

}  // namespace impulse
