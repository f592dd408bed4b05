#pragma once

#include <QDialog>
#include <functional>
#include <optional>

#include "lab/activity/figure.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace impulse {

/// A form of options beside a preview that follows them. While they make no sense, it says why in
/// place of saving.
class PreviewDialog : public QDialog {
 public:
  /// The ending that the file dialog should offer.
  QString ending() const;

 protected:
  /// A format has a label, and an ending.
  PreviewDialog(const QString& title, const QList<std::pair<QString, QString>>& formats,
                const QString& ending, QWidget* parent);

  /// Shows the preview, and returns a line about it. Throws `InputError`.
  virtual QString preview() = 0;
  void refresh();
  void showStatus(const QString& text, bool bad = false);
  QSize previewPixels() const;
  void showPreview(const QImage& image);
  void showPreview(const QString& text);

  QFormLayout& form() { return *form_; }
  void addButton(QPushButton* button);
  /// Each of these refreshes the dialog when it changes. `name` is its object name.
  QLineEdit* field(const QString& name, const QString& text, const QString& placeholder = {});
  QCheckBox* checkBox(const QString& name, const QString& label, bool checked);
  /// Two fields, as in "0 to 10".
  static QWidget* pairOf(QLineEdit* from, QLineEdit* to, const QString& what);

 private:
  QFormLayout* form_;
  QBoxLayout* buttons_;
  QComboBox* format_;
  QLabel* preview_;
  QLabel* status_;
  QPushButton* save_;
};

/// Nothing if the field is empty. Throws `InputError`, naming `what`, for anything but a number in
/// the range.
std::optional<double> numberInField(const QLineEdit& field, const std::string& what, Range allowed);

}  // namespace impulse
