#pragma once

#include <QObject>

namespace impulse {

class MainWindow;

/// F1: opens the manual at the section for what is in view. It watches the keys itself, because the
/// window's shortcuts do not reach a dialog.
class ContextHelp : public QObject {
  Q_OBJECT

 public:
  explicit ContextHelp(MainWindow& window);

  /// For the window, or for one of its dialogs.
  void showFor(QWidget& shown);

 protected:
  bool eventFilter(QObject* target, QEvent* event) override;

 private:
  QString linkFor(const QWidget& shown) const;

  MainWindow& window_;
};

}  // namespace impulse
