#include "ui/export/export_memory.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "formats/text/numbers.h"
#include "ui/charts/figure_source.h"

namespace impulse {
namespace {

// A list of records, one for each scene or page, with the latest first.
constexpr auto recordsKey = "export/figures";
constexpr int mostRecords = 50;

QString identityOf(const Workspace& workspace) {
  const QString file = toQt(workspace.sceneFile);
  return (file.isEmpty() ? file : QFileInfo(file).absoluteFilePath()) + "|" + toQt(workspace.title);
}

QString identityOf(const Chart& chart) {
  QStringList names{chart.y.logarithmic ? "log" : "linear"};
  for (const Series& series : chart.series)
    names << toQt(series.keys.back().name) << toQt(series.data.name);
  names.removeDuplicates();
  return names.join('|');
}

// Takes the workspace's record out of the list, or makes one.
QJsonObject takeRecord(QJsonArray& records, const Workspace& workspace) {
  for (qsizetype i = 0; i < records.size(); ++i) {
    if (records.at(i)["of"] == identityOf(workspace)) return records.takeAt(i).toObject();
  }
  return {{"of", identityOf(workspace)}};
}

std::map<std::string, std::string> recalledNames(const QJsonValue& kept,
                                                 const std::vector<LegendName>& shown) {
  std::map<std::string, std::string> names;
  for (const LegendName& each : shown) {
    const QString name = kept[toQt(each.key)].toString();
    if (!name.isEmpty()) names[each.key] = name.toStdString();
  }
  return names;
}

// What is not on show now keeps its name.
QJsonObject withNames(QJsonObject kept, const std::vector<LegendName>& shown,
                      const std::map<std::string, std::string>& names) {
  for (const LegendName& each : shown) kept.remove(toQt(each.key));
  for (const auto& [key, name] : names) kept[toQt(key)] = toQt(name);
  return kept;
}

void recallCharts(ExportOptions& options, const QJsonValue& kept, const Figure& figure) {
  bool ranged = false;
  for (int i = 0; i < std::ssize(figure); ++i) {
    const QJsonValue chart = kept[identityOf(figure[i])];
    if (chart["hidden"].toBool()) continue;
    const Range range{chart["from"].toDouble(-infinity), chart["to"].toDouble(infinity)};
    options.charts.push_back(i);
    options.yRanges.push_back(range.first < range.second ? range : anyValue);
    ranged = ranged || options.yRanges.back() != anyValue;
  }
  if (options.charts.size() == figure.size()) options.charts.clear();
  if (!ranged) options.yRanges.clear();
}

QJsonObject withCharts(QJsonObject kept, const ExportOptions& options, const Figure& figure) {
  std::size_t shown = 0;
  for (int i = 0; i < std::ssize(figure); ++i) {
    QJsonObject chart;
    if (!options.charts.empty() && std::ranges::count(options.charts, i) == 0) {
      chart["hidden"] = true;
    } else if (shown < options.yRanges.size()) {
      const auto [from, to] = options.yRanges[shown++];
      if (std::isfinite(from)) chart["from"] = from;
      if (std::isfinite(to)) chart["to"] = to;
    }
    kept.remove(identityOf(figure[i]));
    if (!chart.isEmpty()) kept[identityOf(figure[i])] = chart;
  }
  return kept;
}

}  // namespace

QString ExportMemory::text(const char* key) const {
  return settings_.value(key).toString();
}

std::optional<PageSize> ExportMemory::size(const char* key, const SizeLimits& allowed) const {
  const std::optional<PageSize> kept = parsePageSize(text(key).toStdString());
  return kept && allowed.allows(*kept) ? kept : std::nullopt;
}

std::optional<double> ExportMemory::number(const char* key, Range allowed) const {
  const std::optional<double> kept = parseNumber(text(key).toStdString());
  return kept && *kept >= allowed.first && *kept <= allowed.second ? kept : std::nullopt;
}

QString ExportMemory::folder() const {
  const QString kept = text("export/folder");
  return QDir::isAbsolutePath(kept) && QFileInfo(kept).isDir() ? kept : QString();
}

void ExportMemory::keepFolderOf(const QString& path) {
  settings_.setValue("export/folder", QFileInfo(path).absolutePath());
}

QString ExportMemory::ending(const QStringList& endings) const {
  const QString kept = settings_.value("export/ending-" + endings.join('-')).toString();
  return endings.contains(kept) ? kept : endings.front();
}

void ExportMemory::keepEnding(const QStringList& endings, const QString& ending) {
  settings_.setValue("export/ending-" + endings.join('-'), ending);
}

ExportOptions ExportMemory::options(const Workspace& workspace, const Figure& figure) const {
  QJsonArray records = QJsonDocument::fromJson(text(recordsKey).toUtf8()).array();
  const QJsonObject record = takeRecord(records, workspace);
  ExportOptions options;
  options.title = record["title"].toString(toQt(workspace.title)).toStdString();
  if (text("export/captioned") != "false")
    options.caption = record["caption"].toString(toQt(settingsCaption(workspace))).toStdString();
  options.size = size("export/size", figureSizes);
  options.fontSize = number("export/fontSize", figureFontSizes);
  if (const std::optional<double> dpi = number("export/dpi", figureDpis))
    options.dpi = qRound(*dpi);
  options.dark = text("export/dark") == "true";
  options.sharedX = text("export/sharedX") != "false";
  if (text("export/semicolons") == "true") options.csvStyle = CsvStyle::SemicolonsAndDecimalCommas;
  recallCharts(options, record["charts"], figure);
  options.names = recalledNames(record["names"], quantitiesIn(figure));
  options.runNames = recalledNames(record["runs"], runsIn(figure));
  return options;
}

void ExportMemory::keep(const ExportOptions& options, const Workspace& workspace,
                        const Figure& figure) {
  const std::string usualCaption = settingsCaption(workspace);
  // A polygon has no caption to switch off.
  if (!options.caption.empty() || !usualCaption.empty())
    settings_.setValue("export/captioned", !options.caption.empty());
  settings_.setValue("export/size", toQt(options.size ? options.size->text() : ""));
  settings_.setValue("export/fontSize",
                     toQt(options.fontSize ? exactNumber(*options.fontSize) : ""));
  settings_.setValue("export/dpi", options.dpi ? QString::number(*options.dpi) : "");
  settings_.setValue("export/dark", options.dark);
  settings_.setValue("export/sharedX", options.sharedX);
  settings_.setValue("export/semicolons", options.csvStyle != CsvStyle::Commas);

  QJsonArray records = QJsonDocument::fromJson(text(recordsKey).toUtf8()).array();
  QJsonObject record = takeRecord(records, workspace);
  record["title"] = toQt(options.title);
  // The usual caption is made anew each time, so that it follows the settings.
  record.remove("caption");
  if (!options.caption.empty() && options.caption != usualCaption)
    record["caption"] = toQt(options.caption);
  record.insert("charts", withCharts(record.value("charts").toObject(), options, figure));
  record.insert("names",
                withNames(record.value("names").toObject(), quantitiesIn(figure), options.names));
  record.insert("runs",
                withNames(record.value("runs").toObject(), runsIn(figure), options.runNames));
  records.prepend(record);
  while (records.size() > mostRecords) records.removeLast();
  settings_.setValue(recordsKey,
                     QString::fromUtf8(QJsonDocument(records).toJson(QJsonDocument::Compact)));
}

FrameStyle ExportMemory::frameStyle() const {
  FrameStyle style;
  style.size = size("export/animationSize", frameSizes).value_or(style.size);
  style.dark = text("export/animationDark") == "true";
  style.captioned = text("export/animationCaptioned") != "false";
  style.charted = text("export/animationCharted") != "false";
  return style;
}

void ExportMemory::keep(const FrameStyle& style) {
  settings_.setValue("export/animationSize", toQt(style.size.text()));
  settings_.setValue("export/animationDark", style.dark);
  settings_.setValue("export/animationCaptioned", style.captioned);
  settings_.setValue("export/animationCharted", style.charted);
}

}  // namespace impulse
