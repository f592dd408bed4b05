#include "ui/formula/formula.h"

#include <QPainter>

#include "ui/theme/theme.h"

namespace impulse {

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
    const QColor color = glyph.role.isEmpty() ? ink : theme[glyph.role.toStdString()];
    painter.setTransform(glyph.transform * base);
    // TeX's hairlines fade at screen sizes without a thin stroke.
    painter.setPen(QPen(color, 9));
    painter.setBrush(color);
    painter.drawPath(glyph.outline);
  }
  painter.restore();
}

}  // namespace impulse
