#include "ui/charts/figure_export.h"

#include <QBuffer>
#include <QFileInfo>
#include <QGraphicsScene>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "formats/text/files.h"
#include "formats/text/input_error.h"
#include "ui/charts/plot.h"

namespace impulse {
namespace {

constexpr int dotsPerInch = 96;
constexpr int titleHeight = 34;
constexpr int captionHeight = 20;

QString endingOf(const std::string& path) {
  return QFileInfo(toQt(path)).suffix().toLower();
}

// A label is one line, with no control characters.
QString printable(const std::string& text) {
  QString clean = toQt(text);
  for (QChar& c : clean) {
    if (c < ' ') c = ' ';
  }
  return clean;
}

std::string pdfBytes(const Figure& figure, const ExportOptions& options) {
  const CopyableText copyable;
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setResolution(dotsPerInch);
  pdf.setPageSize(QPageSize(QSizeF(sizeOf(figure, options)) / dotsPerInch, QPageSize::Inch, {},
                            QPageSize::ExactMatch));
  pdf.setPageMargins({});
  pdf.setTitle(printable(options.title));
  pdf.setCreator("Impulse Lab");
  QPainter painter(&pdf);
  paintFigure(painter, figure, options);
  painter.end();
  return buffer.data().toStdString();
}

}  // namespace

void paintFigure(QPainter& painter, const Figure& figure, const ExportOptions& options) {
  const Theme& theme = options.dark ? Theme::dark() : Theme::light();
  const QRectF page({0, 0}, sizeOf(figure, options));
  const double top = options.title.empty() ? 0 : titleHeight;
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(page, theme["paper"]);
  painter.setFont(textFont(17, QFont::DemiBold));
  painter.setPen(theme["ink"]);
  painter.drawText(QPointF(10, 25),
                   painter.fontMetrics().elidedText(printable(options.title), Qt::ElideRight,
                                                    static_cast<int>(page.width()) - 20));

  painter.setFont(textFont(11));
  painter.setPen(theme["muted"]);
  painter.drawText(QPointF(10, page.height() - 8),
                   painter.fontMetrics().elidedText(printable(options.caption), Qt::ElideRight,
                                                    static_cast<int>(page.width()) - 20));

  QGraphicsScene scene;
  const QSizeF each(page.width(),
                    (page.height() - top - 4 - (options.caption.empty() ? 0 : captionHeight)) /
                        static_cast<double>(figure.size()));
  double y = top;
  for (Chart chart : figure) {
    chart.cursor.reset();
    chart.x.label = printable(chart.x.label).toStdString();
    for (Series& series : chart.series) {
      for (std::string* text : {&series.label, &series.run}) *text = printable(*text).toStdString();
    }
    auto* plot = new Plot(13);
    scene.addItem(plot);
    plot->present(std::move(chart), theme, each);
    plot->setPos(0, y);
    y += each.height();
  }
  scene.render(&painter, page, page);
}

QSize sizeOf(const Figure& figure, const ExportOptions& options) {
  const int charts = static_cast<int>(figure.size());
  return options.size.value_or(
      QSize(880, titleHeight + captionHeight + (charts == 1 ? 420 : 290 * charts)));
}

std::string svgBytes(QSize size, const std::function<void(QPainter&)>& paint) {
  QBuffer buffer;
  QSvgGenerator svg;
  svg.setOutputDevice(&buffer);
  svg.setResolution(dotsPerInch);
  svg.setSize(size);
  svg.setViewBox(QRect({0, 0}, svg.size()));
  // The title is drawn, but kept out of the metadata, which some Qt versions do not escape.
  svg.setTitle("Figure");
  svg.setDescription("Made with Impulse Lab");
  QPainter painter(&svg);
  paint(painter);
  painter.end();
  // XML cannot hold these, even escaped, and Qt writes them as they come.
  static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
  return QString::fromUtf8(buffer.data())
      .replace(forbidden, QChar(QChar::ReplacementCharacter))
      .replace("font-family=\"Inter\"", "font-family=\"Inter, sans-serif\"")
      .toStdString();
}

QImage figureImage(const Figure& figure, const ExportOptions& options) {
  const int dpi = options.dpi.value_or(options.size ? dotsPerInch : 2 * dotsPerInch);
  const double scale = 1.0 * dpi / dotsPerInch;
  const QSize pixels = sizeOf(figure, options) * scale;
  if (std::max(pixels.width(), pixels.height()) > limits::imageSide)
    throw InputError("at this size and DPI the image is over the limit of " +
                     std::to_string(limits::imageSide) + " pixels a side");
  QImage image(pixels, QImage::Format_RGB32);
  QPainter painter(&image);
  painter.scale(scale, scale);
  paintFigure(painter, figure, options);
  painter.end();
  image.setDotsPerMeterX(qRound(dpi / 0.0254));
  image.setDotsPerMeterY(image.dotsPerMeterX());
  return image;
}

std::string pngBytes(const QImage& image) {
  QBuffer buffer;
  image.save(&buffer, "png");
  return buffer.data().toStdString();
}

void checkExportPath(const std::string& path) {
  if (!QStringList{"svg", "pdf", "png", "csv"}.contains(endingOf(path))) {
    throw InputError(Origin(path),
                     "cannot tell the format; end the name in .svg, .pdf, .png or .csv");
  }
}

void exportFigure(const Figure& figure, const std::string& path, const ExportOptions& options) {
  checkExportPath(path);
  const QString ending = endingOf(path);
  if (ending == "csv") saveCsv(path, figureCsv(figure, options.csvStyle));
  if (ending == "svg")
    saveFile(path, svgBytes(sizeOf(figure, options),
                            [&](QPainter& painter) { paintFigure(painter, figure, options); }));
  if (ending == "pdf") saveFile(path, pdfBytes(figure, options));
  if (ending == "png") saveFile(path, pngBytes(figureImage(figure, options)));
}

}  // namespace impulse
