#pragma once

// Anything that can be painted, as SVG, PDF or PNG.

#include <QImage>
#include <functional>
#include <string>

namespace impulse {

struct Picture {
  QSizeF size;  ///< In pixels, at `pixelsPerInch`.
  std::string title;
  std::function<void(QPainter&)> paint;
};

/// In lower case, without the dot.
QString endingOf(const std::string& path);
/// Throws `InputError` unless the path has one of the endings, and its folder exists. So long work
/// is not begun for nothing.
void checkOutputPath(const std::string& path, const QStringList& endings);

/// One line, with no control characters.
QString printable(const std::string& text);

std::string svgBytes(const Picture& picture);
std::string pngBytes(const QImage& image);
/// Both throw `InputError` if the image would be too large.
QSize pixelsOf(const Picture& picture, double dpi);
QImage imageOf(const Picture& picture, double dpi);

/// In the format that the path's ending names, whole or not at all. Throws `InputError`.
void savePicture(const Picture& picture, const std::string& path, int pngDpi);

}  // namespace impulse
