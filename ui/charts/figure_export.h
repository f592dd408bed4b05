#pragma once

// Figures as files: the charts one above the other, without the cursor.

#include <QImage>
#include <functional>
#include <optional>
#include <string>

#include "lab/activity/figure.h"

namespace impulse {

struct ExportOptions {
  std::string title;
  /// Of the whole figure, at 96 to the inch. By default it follows the count of charts.
  std::optional<QSize> size{};
  /// Of a PNG: by default 96 if the size is given, and otherwise 192.
  std::optional<int> dpi{};
  std::string caption{};  ///< Small print under the charts.
  bool dark = false;
  CsvStyle csvStyle = CsvStyle::Commas;
};

QSize sizeOf(const Figure& figure, const ExportOptions& options);

void paintFigure(QPainter& painter, const Figure& figure, const ExportOptions& options);

/// Throws `InputError` unless the path ends in .svg, .pdf, .png or .csv.
void checkExportPath(const std::string& path);

/// Saves in the format that the path's ending names, whole or not at all. Throws `InputError`.
void exportFigure(const Figure& figure, const std::string& path, const ExportOptions& options);

/// Throws `InputError` if it would be too large.
QImage figureImage(const Figure& figure, const ExportOptions& options);

std::string pngBytes(const QImage& image);
std::string svgBytes(QSize size, const std::function<void(QPainter&)>& paint);

}  // namespace impulse
