#include "ui/site/svg_picture.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <cmath>

#include "formats/text/numbers.h"
#include "lab/explain/explanation.h"
#include "ui/export/page_size.h"

namespace impulse {
namespace {

// Whole tenths of a pixel are shorter than decimals.
constexpr double unitsPerPixel = 10;

std::string inUnits(double number) {
  return std::to_string(std::lround(number));
}

// Coarse enough that a fading trail's dots stay the same for some frames.
std::string opacityOf(const std::string& property, double alpha) {
  const double steps = alpha < 0.2 ? 50 : 20;
  return alpha >= 1 ? "" : property + ":" + plainNumber(std::round(alpha * steps) / steps) + ";";
}

class SvgEngine final : public QPaintEngine {
 public:
  SvgEngine(QSizeF size, Artwork& artwork)
      : QPaintEngine(AllFeatures), area_({}, size * unitsPerPixel), artwork_(artwork) {}

  SvgPieces marks;

  Type type() const override { return User; }
  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override {
    endLine();
    return true;
  }

  void updateState(const QPaintEngineState& changed) override {
    if (changed.state().testAnyFlags(DirtyPen | DirtyTransform | DirtyOpacity)) endLine();
    toUnits_ = painter()->combinedTransform() * QTransform::fromScale(unitsPerPixel, unitsPerPixel);
  }

  // The canvas paints pixels only where the painter is one of pixels.
  void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixels*/,
                  const QRectF& /*from*/) override {
    qWarning("a picture of the site cannot hold pixels");
  }

  void drawPath(const QPainterPath& path) override {
    endLine();
    addPath(toUnits_.map(path), fill() + stroke());
  }

  using QPaintEngine::drawPolygon;
  void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
    endLine();
    QPainterPath path;
    path.addPolygon(toUnits_.map(QPolygonF(QList<QPointF>(points, points + count))));
    if (mode != PolylineMode) path.closeSubpath();
    addPath(path, (mode != PolylineMode ? fill() : "") + stroke());
  }

  // A chart's line arrives one segment at a time, and is kept as one path.
  using QPaintEngine::drawLines;
  void drawLines(const QLineF* lines, int count) override {
    for (int i = 0; i < count; ++i) {
      const QLineF line = toUnits_.map(lines[i]);
      if (line_.isEmpty() || line_.currentPosition() != line.p1()) {
        if (i == 0) endLine();
        if (line_.isEmpty()) lineStyle_ = stroke();
        line_.moveTo(line.p1());
      }
      line_.lineTo(line.p2());
    }
  }

  using QPaintEngine::drawEllipse;
  void drawEllipse(const QRectF& box) override {
    const QRectF mapped = toUnits_.mapRect(box);
    if (std::abs(mapped.width() - mapped.height()) > 1) return QPaintEngine::drawEllipse(box);
    endLine();
    if (!isInSight(mapped)) return;
    marks.push_back("<circle class=" + artwork_.classOf(fill() + stroke()) +
                    " cx=" + inUnits(mapped.center().x()) + " cy=" + inUnits(mapped.center().y()) +
                    " r='" + inUnits(mapped.width() / 2) + "'/>");
  }

  // Its length is fixed, so that labels keep clear of each other in the reader's font too.
  void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
    endLine();
    if (item.text().trimmed().isEmpty()) return;
    const QFont font = item.font();
    const QColor ink = painter()->pen().color();
    const std::string style = "fill:" + cssColor(ink) + ";" +
                              opacityOf("fill-opacity", ink.alphaF()) +
                              "font-size:" + inUnits(font.pixelSize() * scale()) +
                              "px;font-weight:" + std::to_string(font.weight());
    const QPointF at = toUnits_.map(baseline);
    marks.push_back("<text class=" + artwork_.classOf(style) + " x=" + inUnits(at.x()) + " y=" +
                    inUnits(at.y()) + " textLength=" + inUnits(item.width() * scale()) + ">");
    marks.push_back(escapedHtml(item.text().toStdString()) + "</text>");
  }

 private:
  double scale() const { return std::sqrt(std::abs(toUnits_.determinant())); }

  bool isInSight(const QRectF& box) const {
    constexpr double widestPen = 10 * unitsPerPixel;
    return box.adjusted(-widestPen, -widestPen, widestPen, widestPen).intersects(area_);
  }

  void addPath(const QPainterPath& path, const std::string& style) {
    if (path.isEmpty() || style.empty() || !isInSight(path.controlPointRect())) return;
    marks.push_back("<path class=" + artwork_.classOf(style) + " d='" + pathData(path) + "'/>");
  }

  void endLine() { addPath(std::exchange(line_, {}), lineStyle_); }

  std::string stroke() const {
    const QPen& pen = painter()->pen();
    if (pen.style() == Qt::NoPen) return {};
    const double width =
        (pen.widthF() > 0 ? pen.widthF() : 1) * (pen.isCosmetic() ? unitsPerPixel : scale());
    std::string style = "stroke:" + cssColor(pen.color()) + ";stroke-width:" + inUnits(width) +
                        ";" + opacityOf("stroke-opacity", pen.color().alphaF());
    if (pen.capStyle() == Qt::FlatCap) style += "stroke-linecap:butt;";
    if (pen.style() == Qt::SolidLine) return style;
    style += "stroke-dasharray:";
    for (const double length : pen.dashPattern()) style += " " + inUnits(length * width);
    return style;
  }

  std::string fill() {
    const QBrush& brush = painter()->brush();
    if (brush.gradient() != nullptr) return "fill:url(#" + idOf(*brush.gradient()) + ");";
    if (brush.style() == Qt::NoBrush || brush.color().alpha() == 0) return {};
    return "fill:" + cssColor(brush.color()) + ";" +
           opacityOf("fill-opacity", brush.color().alphaF());
  }

  std::string idOf(const QGradient& gradient) {
    const auto point = [&](const char* x, const char* y, QPointF at) {
      return say(" {}={} {}={}",
                 {x, inUnits(toUnits_.map(at).x()), y, inUnits(toUnits_.map(at).y())});
    };
    const bool radial = gradient.type() == QGradient::RadialGradient;
    const std::string tag = radial ? "radialGradient" : "linearGradient";
    std::string rest = "gradientUnits=userSpaceOnUse";
    if (radial) {
      const auto& circle = static_cast<const QRadialGradient&>(gradient);
      rest += point("cx", "cy", circle.center()) + " r=" + inUnits(circle.radius() * scale());
    } else {
      const auto& line = static_cast<const QLinearGradient&>(gradient);
      rest += point("x1", "y1", line.start()) + point("x2", "y2", line.finalStop());
    }
    rest += ">";
    for (const auto& [offset, color] : gradient.stops()) {
      rest += say("<stop class={} offset='{}'/>",
                  {artwork_.classOf(opacityOf("stop-opacity", color.alphaF()) +
                                    "stop-color:" + cssColor(color)),
                   plainNumber(offset)});
    }
    return artwork_.idOf(tag, rest + "</" + tag + ">");
  }

  QRectF area_;
  Artwork& artwork_;
  QTransform toUnits_ = QTransform::fromScale(unitsPerPixel, unitsPerPixel);
  QPainterPath line_;  // That the next segment may go on with.
  std::string lineStyle_;
};

class SvgDevice final : public QPaintDevice {
 public:
  SvgDevice(QSize size, SvgEngine& engine) : size_(size), engine_(engine) {}

  QPaintEngine* paintEngine() const override { return &engine_; }

 private:
  int metric(PaintDeviceMetric metric) const override {
    constexpr int depth = 32;
    if (metric == PdmWidth) return size_.width();
    if (metric == PdmHeight) return size_.height();
    if (metric == PdmDepth) return depth;
    if (metric >= PdmDpiX && metric <= PdmPhysicalDpiY) return pixelsPerInch;
    return metric == PdmDevicePixelRatio ? 1 : QPaintDevice::metric(metric);
  }

  QSize size_;
  SvgEngine& engine_;
};

}  // namespace

SvgPieces picturePieces(const Picture& picture, Artwork& artwork) {
  SvgEngine engine(picture.size, artwork);
  const QSizeF box = picture.size * unitsPerPixel;
  engine.marks.push_back(
      say(R"(<svg class=drawing role=img aria-label="{}" viewBox='0 0 {} {}'>)",
          {escapedHtml(picture.title), inUnits(box.width()), inUnits(box.height())}));
  SvgDevice device(picture.size.toSize(), engine);
  QPainter painter(&device);
  picture.paint(painter);
  painter.end();
  engine.marks.emplace_back("</svg>");
  return std::move(engine.marks);
}

}  // namespace impulse
