#include "ui/export/figure_dialog.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "formats/text/numbers.h"
#include "ui/charts/figure_source.h"
#include "ui/export/chart_command_line.h"
#include "ui/export/export_memory.h"
#include "ui/export/size_chooser.h"

namespace impulse {
namespace {

std::vector<SizePreset> figurePresets() {
  return {{"Automatic", std::nullopt},
          {"Paper column", PageSize{85, 70, LengthUnit::Millimeters}, 7},
          {"Paper, full width", PageSize{175, 100, LengthUnit::Millimeters}, 8},
          {"Slide", PageSize{1920, 1080}, 24},
          {"Web page", PageSize{800, 560}, 10}};
}

QString fieldText(std::optional<double> number) {
  return toQt(number && std::isfinite(*number) ? exactNumber(*number) : "");
}

// An empty end is the one of `otherwise`.
Range rangeInFields(const QLineEdit& from, const QLineEdit& to, const std::string& what,
                    Range otherwise) {
  const Range range{numberInField(from, "each end of " + what, anyValue).value_or(otherwise.first),
                    numberInField(to, "each end of " + what, anyValue).value_or(otherwise.second)};
  if (range.first >= range.second) throw InputError(what + " needs the lower number first");
  return range;
}

std::map<std::string, std::string> namesIn(const std::map<std::string, QLineEdit*>& fields) {
  std::map<std::string, std::string> names;
  for (const auto& [key, field] : fields) {
    if (!field->text().trimmed().isEmpty()) names[key] = field->text().trimmed().toStdString();
  }
  return names;
}

QString shortened(const QWidget& widget, const std::string& text) {
  return widget.fontMetrics().elidedText(printable(text), Qt::ElideMiddle, magnified(180));
}

}  // namespace

FigureDialog::FigureDialog(Workspace workspace, ExportMemory& memory, QWidget* parent)
    : PreviewDialog("Export the charts",
                    {{"SVG", "svg"}, {"PDF", "pdf"}, {"PNG", "png"}, {"CSV", "csv"}},
                    memory.ending(figureEndings()), parent),
      workspace_(std::move(workspace)),
      shown_(figureOf(workspace_, workspace_.charts)),
      memory_(memory) {
  const ExportOptions kept = memory.options(workspace_, shown_);
  addPage(kept);
  addCharts(kept);
  form().addRow(plainLabel("Names in the legend", "kicker"));
  names_ = addNames(quantitiesIn(shown_), kept.names, "name");
  runNames_ = addNames(runsIn(shown_), kept.runNames, "runName");
  auto* copy = new QPushButton("Copy as command");
  copy->setObjectName("copyCommand");
  connect(copy, &QPushButton::clicked, this, &FigureDialog::copyCommand);
  addButton(copy);
  refresh();
}

void FigureDialog::addPage(const ExportOptions& options) {
  size_ = new SizeChooser(figurePresets(), figureSizes, options.size);
  connect(size_, &SizeChooser::presetChosen, this,
          [this](const SizePreset& preset) { fontSize_->setText(fieldText(preset.fontSize)); });
  connect(size_, &SizeChooser::changed, this, &FigureDialog::refresh);
  form().addRow("&Size", size_);
  form().addRow("Font si&ze (points)",
                fontSize_ = field("fontSize", fieldText(options.fontSize), "to suit the size"));
  form().addRow("&Dots per inch", dpi_ = field("dpi", fieldText(options.dpi)));
  form().addRow("&Title", title_ = field("title", toQt(options.title), "none"));
  captioned_ = checkBox("captioned", "&Caption", !options.caption.empty());
  caption_ = field("caption",
                   toQt(options.caption.empty() ? settingsCaption(workspace_) : options.caption));
  caption_->setAccessibleName("Caption");
  caption_->setToolTip("Leave it empty for the solver's settings");
  caption_->setPlaceholderText(toQt(settingsCaption(workspace_)));
  form().addRow(captioned_, caption_);
  form().addRow(dark_ = checkBox("dark", "Dar&k", options.dark));
  form().addRow(semicolons_ = checkBox("semicolons", "Se&micolons and decimal commas",
                                       options.csvStyle != CsvStyle::Commas));
}

void FigureDialog::addCharts(const ExportOptions& options) {
  form().addRow(plainLabel("Charts and their y ranges", "kicker"));
  std::size_t shown = 0;
  for (int i = 0; i < std::ssize(shown_); ++i) {
    const bool on = options.charts.empty() || std::ranges::count(options.charts, i) > 0;
    const Range range = on && !options.yRanges.empty() ? options.yRanges[shown++] : anyValue;
    const QString number = QString::number(i + 1);
    const std::string title = shown_[i].y.title();
    const ChartRow row{checkBox("chart" + number, shortened(*this, title).replace("&", "&&"), on),
                       field("yFrom" + number, fieldText(range.first), "lowest"),
                       field("yTo" + number, fieldText(range.second), "highest")};
    form().addRow(row.shown, pairOf(row.from, row.to, toQt(title)));
    rows_.push_back(row);
  }
  const std::optional<Range>& zoom = workspace_.charts.front().range;
  from_ = field("from", toQt(zoom ? roundedNumber(zoom->first, 4) : ""), "the start");
  to_ = field("to", toQt(zoom ? roundedNumber(zoom->second, 4) : ""), "the end");
  form().addRow("&Range of x", pairOf(from_, to_, "Range of x"));
  form().addRow(sharedX_ = checkBox("sharedX", "Share the &x axis", options.sharedX));
}

FigureDialog::NameFields FigureDialog::addNames(const std::vector<LegendName>& shown,
                                                const std::map<std::string, std::string>& names,
                                                const QString& kind) {
  NameFields fields;
  for (const LegendName& each : shown) {
    const auto name = names.find(each.key);
    QLineEdit* edit = field(kind + QString::number(fields.size() + 1),
                            toQt(name != names.end() ? name->second : ""), printable(each.label));
    // A lesson may use one name on several charts.
    const bool repeats = std::ranges::count(shown, each.label, &LegendName::label) > 1;
    const std::string& label = repeats ? each.key : each.label;
    edit->setAccessibleName("Name for " + toQt(label));
    form().addRow(plainLabel(shortened(*this, label)), edit);
    fields[each.key] = edit;
  }
  return fields;
}

ExportOptions FigureDialog::options() const {
  ExportOptions options;
  options.title = title_->text().toStdString();
  if (captioned_->isChecked())
    options.caption =
        caption_->text().isEmpty() ? settingsCaption(workspace_) : caption_->text().toStdString();
  options.size = size_->chosen();
  options.fontSize = numberInField(*fontSize_, "the font size", figureFontSizes);
  if (const std::optional<double> dpi = numberInField(*dpi_, "the dots per inch", figureDpis))
    options.dpi = qRound(*dpi);
  options.dark = dark_->isChecked();
  options.sharedX = sharedX_->isChecked();
  if (semicolons_->isChecked()) options.csvStyle = CsvStyle::SemicolonsAndDecimalCommas;
  for (int i = 0; i < std::ssize(rows_); ++i) {
    if (!rows_[i].shown->isChecked()) continue;
    options.charts.push_back(i);
    options.yRanges.push_back(rangeInFields(*rows_[i].from, *rows_[i].to, "a y range", anyValue));
  }
  if (options.charts.empty()) throw InputError("choose at least one chart");
  if (std::ranges::count(options.yRanges, anyValue) == std::ssize(options.yRanges))
    options.yRanges.clear();
  if (options.charts.size() == rows_.size()) options.charts.clear();
  options.names = namesIn(names_);
  options.runNames = namesIn(runNames_);
  return options;
}

std::vector<ChartSpec> FigureDialog::specs() const {
  std::vector<ChartSpec> all = workspace_.charts;
  for (ChartSpec& spec : all) spec.range.reset();
  if (from_->text().trimmed().isEmpty() && to_->text().trimmed().isEmpty()) return all;
  if (!all.front().against.empty())
    throw InputError("a chart of one quantity against another has no range of x");
  const std::vector<double>& x = shown_.front().series.front().x();
  const Range range = rangeInFields(*from_, *to_, "the range of x",
                                    x.empty() ? Range{0, 1} : Range{x.front(), x.back()});
  for (ChartSpec& spec : all) {
    if (spec.sharesXWith(all.front())) spec.range = range;
  }
  return all;
}

Figure FigureDialog::figure() const {
  return figureOf(workspace_, specs());
}

QString FigureDialog::preview() {
  const bool table = ending() == "csv";
  form().setRowVisible(dpi_, ending() == "png" || !dpi_->text().isEmpty());
  form().setRowVisible(semicolons_, table);
  caption_->setEnabled(captioned_->isChecked());
  sharedX_->setEnabled(rows_.size() > 1);
  const ExportOptions chosen = options();
  dpi_->setPlaceholderText(QString::number(dpiOf({.size = chosen.size})));
  if (table) {
    const QString csv = toQt(figureCsv(chosenCharts(figure(), chosen), chosen.csvStyle));
    showPreview(csv.section('\n', 0, 40));
    return QString("%1 rows, at full precision").arg(csv.count('\n') - 1);
  }
  std::string advice;
  const Picture picture = figurePicture(figure(), chosen, &advice);
  const double fitting = picture.size.scaled(previewPixels(), Qt::KeepAspectRatio).width();
  showPreview(imageOf(picture, pixelsPerInch * fitting / picture.size.width()));
  const QSize pixels = ending() == "png" ? pixelsOf(picture, dpiOf(chosen)) : QSize();
  if (!advice.empty()) return toQt(advice);
  if (ending() != "png") return "Vectors, with real text";
  return QString("%1 × %2 pixels").arg(pixels.width()).arg(pixels.height());
}

void FigureDialog::accept() {
  memory_.keep(options(), workspace_, shown_);
  QDialog::accept();
}

void FigureDialog::copyCommand() {
  try {
    QGuiApplication::clipboard()->setText(
        toQt(chartCommandLine(workspace_, specs(), options(), "chart." + ending().toStdString())));
    memory_.keep(options(), workspace_, shown_);
    showStatus("Copied the command");
  } catch (const InputError& error) {
    showStatus(error.what(), true);
  }
}

}  // namespace impulse
