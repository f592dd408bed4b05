#include "ui/formula/svg_geometry.h"

#include <QRegularExpression>

#include "formats/text/input_error.h"

namespace impulse {
namespace {

// Splits SVG's run-together letters and numbers, as in "M10 -5Q3.5 2".
class Scanner {
 public:
  explicit Scanner(QStringView text) : text_(text) {}

  bool atEnd() {
    while (!text_.isEmpty() && !text_[0].isLetter() && !inNumber(text_[0]) && text_[0] != '-')
      text_ = text_.mid(1);
    return text_.isEmpty();
  }
  bool atNumber() { return !atEnd() && !text_[0].isLetter(); }
  QChar letter() { return take(1)[0]; }
  double number() {
    if (!atNumber()) return 0;
    qsizetype end = 1;
    while (end < text_.size() && inNumber(text_[end])) ++end;
    return take(end).toDouble();
  }
  QPointF point() {
    const double x = number();
    return {x, number()};
  }

 private:
  static bool inNumber(QChar c) { return c.isDigit() || c == '.'; }
  QStringView take(qsizetype count) {
    const QStringView front = text_.first(count);
    text_ = text_.mid(count);
    return front;
  }

  QStringView text_;
};

}  // namespace

QPainterPath svgPath(QStringView data) {
  QPainterPath path;
  path.setFillRule(Qt::WindingFill);
  Scanner in(data);
  QChar command;
  QPointF control;
  while (!in.atEnd()) {
    if (!in.atNumber()) command = in.letter();
    const QPointF from = path.currentPosition();
    const QPointF mirrored = 2 * from - control;
    switch (command.toLatin1()) {
      case 'M':
        path.moveTo(in.point());
        command = 'L';
        break;
      case 'L': path.lineTo(in.point()); break;
      case 'H': path.lineTo(in.number(), from.y()); break;
      case 'V': path.lineTo(from.x(), in.number()); break;
      case 'l': path.lineTo(from + in.point()); break;
      case 'h': path.lineTo(from.x() + in.number(), from.y()); break;
      case 'v': path.lineTo(from.x(), from.y() + in.number()); break;
      case 'Q':
      case 'T':
        control = command == 'Q' ? in.point() : mirrored;
        path.quadTo(control, in.point());
        continue;
      case 'C':
      case 'S': {
        const QPointF first = command == 'C' ? in.point() : mirrored;
        control = in.point();
        path.cubicTo(first, control, in.point());
        continue;
      }
      case 'Z':
      case 'z':
        path.closeSubpath();
        command = {};
        break;
      default: throw InputError("it has a curve that cannot be drawn");
    }
    control = path.currentPosition();
  }
  return path;
}

QTransform svgTransform(const QString& text) {
  static const QRegularExpression call(R"((\w+)\(([^)]*)\))");
  QTransform transform;
  for (auto calls = call.globalMatch(text); calls.hasNext();) {
    const QRegularExpressionMatch match = calls.next();
    Scanner in(match.capturedView(2));
    const double x = in.number();
    if (match.captured(1) == "translate") {
      transform.translate(x, in.number());
    } else if (match.captured(1) == "scale") {
      transform.scale(x, in.atNumber() ? in.number() : x);
    } else if (match.captured(1) == "rotate") {
      const QPointF pivot = in.point();
      transform.translate(pivot.x(), pivot.y()).rotate(x).translate(-pivot.x(), -pivot.y());
    } else {
      throw InputError("it has a transform that cannot be drawn");
    }
  }
  return transform;
}

QRectF svgViewBox(QStringView text) {
  Scanner in(text);
  const QPointF corner = in.point();
  const QPointF size = in.point();
  return {corner, corner + size};
}

}  // namespace impulse
