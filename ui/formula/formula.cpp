#include "ui/formula/formula.h"

#include <QPainter>
#include <cmath>

#include "ui/theme/theme.h"

namespace impulse {
namespace {

// As WCAG 2 defines it, with the 0.05 that its contrast ratio adds.
double luminanceOf(const QColor& color) {
  const auto linear = [](double part) {
    return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
  };
  return 0.05 + 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
         0.0722 * linear(color.blueF());
}

}  // namespace

QColor legibleOn(const QColor& ground, const QColor& color) {
  constexpr double leastContrast = 4.5;
  const double behind = luminanceOf(ground);
  const bool darkens = ground.lightness() > 127;
  QColor shade = color;
  for (int lightness = color.lightness(); lightness >= 0 && lightness <= 255;
       lightness += darkens ? -1 : 1) {
    const double ratio = luminanceOf(shade) / behind;
    if ((darkens ? 1 / ratio : ratio) >= leastContrast) break;
    shade = QColor::fromHsl(color.hslHue(), color.hslSaturation(), lightness);
  }
  return shade;
}

Formula Formula::refused(const QString& error) {
  Formula formula;
  formula.error = error;
  return formula;
}

void Formula::paint(QPainter& painter, QPointF baseline, double pixelsPerEm,
                    const QColor& ink) const {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(baseline);
  painter.scale(pixelsPerEm / em, pixelsPerEm / em);
  const QTransform base = painter.transform();
  const Theme& theme = Theme::current();
  for (const Glyph& glyph : glyphs) {
    painter.setTransform(glyph.transform * base);
    if (glyph.isWash) {
      painter.fillPath(glyph.outline, withAlpha(QColor(glyph.role), 0.25));
      continue;
    }
    const QColor color = glyph.role.isEmpty()         ? ink
                         : glyph.role.startsWith('#') ? legibleOn(theme["card"], QColor(glyph.role))
                                                      : theme[glyph.role.toStdString()];
    // TeX's hairlines fade at screen sizes without a thin stroke.
    painter.setPen(QPen(color, 9));
    painter.setBrush(color);
    painter.drawPath(glyph.outline);
  }
  painter.restore();
}

}  // namespace impulse
