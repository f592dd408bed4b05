#include "ui/export/preview_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

#include "formats/text/input_error.h"
#include "formats/text/numbers.h"
#include "formats/text/table.h"
#include "formats/text/words.h"
#include "ui/theme/theme.h"

namespace impulse {

PreviewDialog::PreviewDialog(const QString& title,
                             const QList<std::pair<QString, QString>>& formats,
                             const QString& ending, QWidget* parent)
    : QDialog(parent),
      form_(new QFormLayout(new QWidget)),
      buttons_(new QHBoxLayout),
      format_(new QComboBox),
      preview_(plainLabel()),
      status_(plainLabel()),
      save_(new QPushButton("Save…")) {
  setWindowTitle(title);
  for (const auto& [label, each] : formats) format_->addItem(label, each);
  format_->setCurrentIndex(format_->findData(ending));
  format_->setObjectName("format");
  format_->setToolTip("A file name with another ending is saved in that format");
  form_->setContentsMargins(0, 0, 6, 0);
  form_->addRow("&Format", format_);
  auto* options = new QScrollArea;
  options->setWidgetResizable(true);
  options->setWidget(form_->parentWidget());
  options->setFocusPolicy(Qt::NoFocus);

  const QSize room = screen()->availableSize().expandedTo(parent->window()->size());
  options->setMinimumWidth(std::min(magnified(440), room.width() / 2));
  preview_->setObjectName("preview");
  preview_->setFixedSize((QSize(600, 540) * magnification())
                             .boundedTo({room.width() * 9 / 20, room.height() * 3 / 4}));
  status_->setObjectName("status");
  status_->setWordWrap(true);
  status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  status_->setMinimumHeight(2 * fontMetrics().lineSpacing());
  auto* cancel = new QPushButton("Cancel");
  cancel->setObjectName("cancel");
  save_->setObjectName("save");
  save_->setProperty("look", "primary");
  save_->setDefault(true);
  buttons_->addWidget(status_, 1);
  buttons_->addWidget(cancel);
  buttons_->addWidget(save_);

  auto* above = new QHBoxLayout;
  above->setSpacing(16);
  above->addWidget(preview_);
  above->addWidget(options, 1);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(above, 1);
  layout->addLayout(buttons_);
  connect(format_, &QComboBox::currentIndexChanged, this, &PreviewDialog::refresh);
  connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
  connect(save_, &QPushButton::clicked, this, &QDialog::accept);
}

QString PreviewDialog::ending() const {
  return format_->currentData().toString();
}

void PreviewDialog::refresh() {
  try {
    showStatus(preview());
    save_->setEnabled(true);
  } catch (const InputError& error) {
    showStatus(error.what(), true);
    save_->setEnabled(false);
  }
}

// A cause is worded to follow a file's name or a flag, and here it stands alone.
void PreviewDialog::showStatus(const QString& text, bool bad) {
  status_->setText(text.left(1).toUpper() + text.mid(1) + (text.endsWith('.') ? "" : "."));
  setLook(*status_, bad ? "bad" : "muted");
}

QSize PreviewDialog::previewPixels() const {
  return preview_->size() * devicePixelRatioF();
}

void PreviewDialog::showPreview(const QImage& image) {
  QPixmap picture = QPixmap::fromImage(
      image.scaled(previewPixels(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
  QPainter edge(&picture);
  edge.setPen(Theme::current()["faint"]);
  edge.drawRect(picture.rect().adjusted(0, 0, -1, -1));
  edge.end();
  picture.setDevicePixelRatio(devicePixelRatioF());
  preview_->setAlignment(Qt::AlignCenter);
  preview_->setPixmap(picture);
}

void PreviewDialog::showPreview(const QString& text) {
  preview_->setAlignment(Qt::AlignTop);
  preview_->setFont(codeFont(magnified(11)));
  preview_->setText(text);
}

void PreviewDialog::addButton(QPushButton* button) {
  buttons_->insertWidget(1, button);
}

QLineEdit* PreviewDialog::field(const QString& name, const QString& text,
                                const QString& placeholder) {
  auto* edit = new QLineEdit(text);
  edit->setObjectName(name);
  edit->setPlaceholderText(placeholder);
  edit->setCursorPosition(0);
  connect(edit, &QLineEdit::textEdited, this, &PreviewDialog::refresh);
  return edit;
}

QCheckBox* PreviewDialog::checkBox(const QString& name, const QString& label, bool checked) {
  auto* box = new QCheckBox(label);
  box->setObjectName(name);
  box->setChecked(checked);
  connect(box, &QCheckBox::clicked, this, &PreviewDialog::refresh);
  return box;
}

QWidget* PreviewDialog::pairOf(QLineEdit* from, QLineEdit* to, const QString& what) {
  from->setAccessibleName(what + ", from");
  to->setAccessibleName(what + ", to");
  auto* pair = new QWidget;
  auto* row = new QHBoxLayout(pair);
  row->setContentsMargins({});
  row->addWidget(from);
  row->addWidget(plainLabel("to"));
  row->addWidget(to);
  pair->setFocusProxy(from);
  return pair;
}

std::optional<double> numberInField(const QLineEdit& field, const std::string& what,
                                    Range allowed) {
  // The minus of a chart's own labels may be pasted here.
  const std::string text = field.text().trimmed().replace("−", "-").toStdString();
  if (text.empty()) return std::nullopt;
  const std::optional<double> number = numberIn(text);
  if (!number) throw InputError(what + " must be a number, not " + inQuotes(text));
  if (*number < allowed.first || *number > allowed.second)
    throw InputError(what + " must be from " + exactNumber(allowed.first) + " to " +
                     exactNumber(allowed.second));
  return number;
}

}  // namespace impulse
