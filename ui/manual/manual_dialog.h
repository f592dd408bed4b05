#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace impulse {

class ManualView;

/// The manual, with its contents or the results of a search beside the page.
class ManualDialog : public QDialog {
  Q_OBJECT

 public:
  /// The one that a window has, which is made when it is first wanted.
  static ManualDialog& of(QWidget& window);

  /// Such as "window.md#lectures".
  void showLink(const QString& link);

 private:
  explicit ManualDialog(QWidget* parent);

  QStringList words() const;
  void fillList();
  void choose(const QTreeWidgetItem* item);
  void followPage();

  QLineEdit* search_;
  QTreeWidget* list_;
  ManualView* view_;
};

}  // namespace impulse
