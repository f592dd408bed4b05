#include "ui/export/picture_file.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "formats/text/files.h"
#include "formats/text/input_error.h"
#include "ui/export/page_size.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

std::string pdfBytes(const Picture& picture) {
  constexpr double pointsPerPixel = 72.0 / pixelsPerInch;
  const CopyableText copyable;
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setResolution(pixelsPerInch);
  // Qt's pages are whole points, so the picture is stretched by up to half of one.
  const QSize points = (picture.size * pointsPerPixel).toSize();
  pdf.setPageSize(QPageSize(points, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  pdf.setTitle(printable(picture.title));
  pdf.setCreator("Impulse Lab");
  QPainter painter(&pdf);
  painter.scale(points.width() / pointsPerPixel / picture.size.width(),
                points.height() / pointsPerPixel / picture.size.height());
  picture.paint(painter);
  painter.end();
  return buffer.data().toStdString();
}

void replaceFirst(QString& text, const QString& pattern, const QString& replacement) {
  const QRegularExpressionMatch match = QRegularExpression(pattern).match(text);
  if (match.hasMatch()) text.replace(match.capturedStart(), match.capturedLength(), replacement);
}

}  // namespace

QString endingOf(const std::string& path) {
  return QFileInfo(toQt(path)).suffix().toLower();
}

void checkOutputPath(const std::string& path, const QStringList& endings) {
  if (!endings.contains(endingOf(path))) {
    const QString choices =
        endings.first(endings.size() - 1).join(", .") + " or ." + endings.back();
    throw InputError(Origin(path),
                     "cannot tell the format; end the name in ." + choices.toStdString());
  }
  if (!QFileInfo(toQt(path)).dir().exists())
    throw InputError(Origin(path), "cannot write it: its folder does not exist");
}

QString printable(const std::string& text) {
  QString clean = toQt(text);
  for (QChar& c : clean) {
    if (c < ' ') c = ' ';
  }
  return clean;
}

std::string svgBytes(const Picture& picture) {
  QBuffer buffer;
  QSvgGenerator svg;
  svg.setOutputDevice(&buffer);
  svg.setResolution(pixelsPerInch);
  svg.setSize(picture.size.toSize());
  svg.setViewBox(QRectF({0, 0}, picture.size));
  svg.setTitle("Figure");
  svg.setDescription("Made with Impulse Lab");
  QPainter painter(&svg);
  picture.paint(painter);
  painter.end();

  QString text = QString::fromUtf8(buffer.data());
  text.replace("font-family=\"Inter\"", "font-family=\"Inter, sans-serif\"");
  // Qt takes the size only in whole pixels, and only some of its versions escape a title.
  const QSizeF millimeters = picture.size * 25.4 / pixelsPerInch;
  replaceFirst(text, R"(<svg width="[^"]*" height="[^"]*")",
               QString(R"(<svg width="%1mm" height="%2mm")")
                   .arg(millimeters.width())
                   .arg(millimeters.height()));
  if (!picture.title.empty())
    replaceFirst(text, "<title>Figure<",
                 "<title>" + printable(picture.title).toHtmlEscaped() + "<");
  // XML cannot hold these, even escaped, and Qt writes them as they come.
  static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
  return text.replace(forbidden, QChar(QChar::ReplacementCharacter)).toStdString();
}

std::string pngBytes(const QImage& image) {
  QBuffer buffer;
  image.save(&buffer, "png");
  return buffer.data().toStdString();
}

QSize pixelsOf(const Picture& picture, double dpi) {
  const QSize pixels = (picture.size * dpi / pixelsPerInch).toSize().expandedTo({1, 1});
  if (std::max(pixels.width(), pixels.height()) > limits::imageSide)
    throw InputError("at this size and DPI the image is over the limit of " +
                     std::to_string(limits::imageSide) + " pixels a side");
  return pixels;
}

QImage imageOf(const Picture& picture, double dpi) {
  const QSize pixels = pixelsOf(picture, dpi);
  QImage image(pixels, QImage::Format_RGB32);
  QPainter painter(&image);
  painter.scale(pixels.width() / picture.size.width(), pixels.height() / picture.size.height());
  picture.paint(painter);
  painter.end();
  image.setDotsPerMeterX(qRound(dpi / 0.0254));
  image.setDotsPerMeterY(image.dotsPerMeterX());
  return image;
}

void savePicture(const Picture& picture, const std::string& path, int pngDpi) {
  checkOutputPath(path, {"svg", "pdf", "png"});
  const QString ending = endingOf(path);
  saveFile(path, ending == "svg"   ? svgBytes(picture)
                 : ending == "pdf" ? pdfBytes(picture)
                                   : pngBytes(imageOf(picture, pngDpi)));
}

}  // namespace impulse
