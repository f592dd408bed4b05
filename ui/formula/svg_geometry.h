#pragma once

// The geometry in the attributes of MathJax's SVG. Each throws `InputError` at what it cannot read.

#include <QPainterPath>
#include <QTransform>

namespace impulse {

QPainterPath svgPath(QStringView data);
QTransform svgTransform(const QString& text);
QRectF svgViewBox(QStringView text);

}  // namespace impulse
