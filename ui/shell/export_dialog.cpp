#include "ui/shell/export_dialog.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "formats/text/numbers.h"
#include "formats/text/table.h"
#include "ui/charts/charts_panel.h"
#include "ui/charts/figure_source.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr QSize previewSize{620, 480};

template <class Widget>
Widget* called(const char* name, Widget* widget) {
  widget->setObjectName(name);
  return widget;
}

QSpinBox* spinBox(const char* name, int least, int most) {
  auto* box = called(name, new QSpinBox);
  box->setRange(least, most);
  box->setKeyboardTracking(false);
  return box;
}

}  // namespace

ExportDialog::ExportDialog(const Workspace& workspace, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      format_(called("format", new QComboBox)),
      title_(called("title", new QLineEdit(toQt(workspace.title)))),
      width_(spinBox("width", 320, limits::imageSide)),
      height_(spinBox("height", 200, limits::imageSide)),
      dpi_(spinBox("dpi", 48, 1200)),
      from_(called("from", new QLineEdit)),
      to_(called("to", new QLineEdit)),
      dark_(called("dark", new QCheckBox("Dark"))),
      semicolons_(called("semicolons", new QCheckBox("Semicolons and decimal commas"))),
      preview_(called("preview", plainLabel())),
      status_(called("status", plainLabel({}, "muted"))),
      save_(called("save", new QPushButton("Save…"))) {
  setWindowTitle("Export charts");
  format_->addItems({"SVG", "PDF", "PNG", "CSV"});
  const QSize size = sizeOf(figureOf(workspace, workspace.charts), {});
  width_->setValue(size.width());
  height_->setValue(size.height());
  dpi_->setValue(192);
  from_->setPlaceholderText("the start");
  to_->setPlaceholderText("the end");
  if (const std::optional<Range>& range = workspace.charts.front().range) {
    from_->setText(toQt(roundedNumber(range->first, 4)));
    to_->setText(toQt(roundedNumber(range->second, 4)));
  }
  layOut();
  connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
  for (QLineEdit* field : {title_, from_, to_})
    connect(field, &QLineEdit::textChanged, this, &ExportDialog::refresh);
  for (QSpinBox* box : {width_, height_, dpi_})
    connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
  for (QCheckBox* box : {dark_, semicolons_})
    connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
  refresh();
}

void ExportDialog::layOut() {
  preview_->setFixedSize(previewSize);
  status_->setWordWrap(true);
  auto* copy = called("copyCommand", new QPushButton("Copy as command"));
  auto* cancel = new QPushButton("Cancel");
  save_->setProperty("look", "primary");
  save_->setDefault(true);
  auto* form = new QFormLayout;
  form->addRow("&Format", format_);
  form->addRow("&Title", title_);
  form->addRow("&Width (1/96 in)", width_);
  form->addRow("&Height (1/96 in)", height_);
  form->addRow("D&PI", dpi_);
  form->addRow("F&rom x", from_);
  form->addRow("T&o x", to_);
  for (QWidget* widget : std::initializer_list<QWidget*>{dark_, semicolons_, status_})
    form->addRow(widget);
  auto* buttons = new QHBoxLayout;
  for (QPushButton* button : {copy, cancel, save_}) buttons->addWidget(button);
  auto* side = new QVBoxLayout;
  side->addLayout(form, 1);
  side->addLayout(buttons);
  auto* layout = new QHBoxLayout(this);
  layout->setSpacing(12);
  layout->addWidget(preview_);
  layout->addLayout(side);
  connect(copy, &QPushButton::clicked, this, &ExportDialog::copyCommand);
  connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
  connect(save_, &QPushButton::clicked, this, &QDialog::accept);
}

QString ExportDialog::ending() const {
  return format_->currentText().toLower();
}

ExportOptions ExportDialog::options() const {
  return {title_->text().toStdString(),
          QSize(width_->value(), height_->value()),
          dpi_->isEnabled() ? std::optional(dpi_->value()) : std::nullopt,
          settingsCaption(workspace_),
          dark_->isChecked(),
          semicolons_->isChecked() ? CsvStyle::SemicolonsAndDecimalCommas : CsvStyle::Commas};
}

std::vector<ChartSpec> ExportDialog::specs() const {
  std::vector<ChartSpec> all = workspace_.charts;
  for (ChartSpec& spec : all) spec.range.reset();
  if (from_->text().trimmed().isEmpty() && to_->text().trimmed().isEmpty()) return all;
  const std::vector<double> x = figureOf(workspace_, all).front().series.front().x();
  const auto read = [&](const QLineEdit& field, double otherwise) {
    const QString text = field.text().trimmed();
    return text.isEmpty() ? otherwise : numberIn(text.toStdString()).value_or(qQNaN());
  };
  const Range range{read(*from_, x.empty() ? 0 : x.front()), read(*to_, x.empty() ? 1 : x.back())};
  if (!std::isless(range.first, range.second))
    throw InputError("The range needs two numbers, the lower first.");
  for (ChartSpec& spec : all) {
    if (spec.sharesXWith(all.front())) spec.range = range;
  }
  return all;
}

void ExportDialog::refresh() {
  const bool table = ending() == "csv";
  for (QWidget* widget : std::initializer_list<QWidget*>{title_, width_, height_, dark_})
    widget->setEnabled(!table);
  dpi_->setEnabled(ending() == "png");
  semicolons_->setEnabled(table);
  preview_->setAlignment(table ? Qt::AlignTop : Qt::AlignCenter);
  try {
    const Figure figure = figureOf(workspace_, specs());
    ExportOptions shown = options();
    const QSize pixels = *shown.size * (shown.dpi.value_or(96) / 96.0);
    if (table) {
      const QStringList lines = toQt(figureCsv(figure, shown.csvStyle)).split('\n');
      preview_->setFont(codeFont(11));
      preview_->setText(lines.mid(0, 32).join('\n'));
      status_->setText(QString("%1 rows, at full precision.").arg(lines.size() - 2));
    } else {
      const QSize room = previewSize * devicePixelRatioF();
      shown.dpi = std::max(
          96 * shown.size->scaled(room, Qt::KeepAspectRatio).width() / shown.size->width(), 1);
      QPixmap picture = QPixmap::fromImage(figureImage(figure, shown));
      picture.setDevicePixelRatio(devicePixelRatioF());
      preview_->setPixmap(picture);
      status_->setText(dpi_->isEnabled()
                           ? QString("%1 × %2 pixels.").arg(pixels.width()).arg(pixels.height())
                           : "Vectors, with real text.");
    }
    save_->setEnabled(true);
  } catch (const InputError& error) {
    status_->setText(error.what());
    save_->setEnabled(false);
  }
}

void ExportDialog::copyCommand() {
  // A click on a button need not take the focus, which is when a spin box reads what was typed.
  for (QSpinBox* box : {width_, height_, dpi_}) box->interpretText();
  try {
    QGuiApplication::clipboard()->setText(
        toQt(chartCommandLine(workspace_, specs(), options(), "chart." + ending().toStdString())));
    status_->setText("Copied the command.");
  } catch (const InputError& error) {
    status_->setText(error.what());
  }
}

}  // namespace impulse
