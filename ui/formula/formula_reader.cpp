#include "ui/formula/formula_reader.h"

#include <QColor>
#include <QPainterPathStroker>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include "formats/text/input_error.h"
#include "formats/text/words.h"
#include "ui/formula/svg_geometry.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// Shrunk to fit the lesson's pane, anything larger could not be read.
constexpr int mostEms = 100;
constexpr std::size_t mostGlyphs = 5000;

[[noreturn]] void refuseSize() {
  throw InputError("it is over the limit of " + std::to_string(mostEms) + " em a side");
}

void checkSize(const QRectF& box) {
  if (std::max(box.width(), box.height()) > mostEms * Formula::em) refuseSize();
}

QRectF rectOf(const QXmlStreamAttributes& attributes) {
  const auto number = [&](const char* name) { return attributes.value(name).toDouble(); };
  return {number("x"), number("y"), number("width"), number("height")};
}

// What an element inherits from those around it.
struct Context {
  QTransform transform;
  QString role;
  QRectF clip;  // In the formula's coordinates; null for none.
  std::optional<std::size_t> slot;
  bool boxed = false;
  bool padded = false;  // The innermost node is an mpadded, whose background is a \colorbox.
  bool isWash = false;
};

void takeColor(Context& context, const QXmlStreamAttributes& attributes) {
  const QStringView name = attributes.value("fill");
  if (name.isEmpty() || name == u"none" || name == u"currentColor") return;
  const QColor color = QColor::fromString(name.trimmed());
  if (!color.isValid())
    throw InputError("there is no color " + inQuotes(name.toString().toStdString()));
  const bool isBackground = attributes.hasAttribute("data-bgcolor");
  context.isWash = isBackground && context.padded;
  // Black stands for the color of the text. A \rule is a background, black unless told otherwise.
  if (color != Qt::black || context.isWash) {
    context.role = color.name();
  } else if (!isBackground) {
    context.role.clear();
  }
}

void enter(Context& context, const QXmlStreamAttributes& attributes) {
  static const QStringList inLine{"",   "math", "mrow", "TeXAtom", "mstyle", "mn",
                                  "mi", "mo",   "msup", "msub",    "msubsup"};
  static const QStringList roles = Theme::quantityRoles();
  if (attributes.hasAttribute("style")) throw InputError("it has a style that cannot be drawn");
  takeColor(context, attributes);
  context.padded = attributes.value("data-mml-node") == u"mpadded";
  context.transform = svgTransform(attributes.value("transform").toString()) * context.transform;
  context.boxed = context.boxed || !inLine.contains(attributes.value("data-mml-node"));
  for (const QStringView name : attributes.value("class").split(' ')) {
    if (name.startsWith(u"slot")) context.slot = name.mid(4).toUInt();
    if (roles.contains(name)) context.role = name.toString();
  }
}

// A nested <svg> shows a window onto the stretched middle of a tall bracket or a long brace.
void enterViewport(Context& context, const QXmlStreamAttributes& attributes) {
  const QRectF port = rectOf(attributes);
  const QPointF shift = port.topLeft() - svgViewBox(attributes.value("viewBox")).topLeft();
  context.clip = context.transform.mapRect(port);
  checkSize(context.clip);
  context.transform = QTransform::fromTranslate(shift.x(), shift.y()) * context.transform;
}

// The rules of a table have their width and dashes from MathJax's style sheet.
QPainterPath stroked(const QPainterPath& line, const QXmlStreamAttributes& attributes) {
  checkSize(line.boundingRect());
  const QStringView width = attributes.value("stroke-width");
  QPainterPathStroker pen;
  pen.setWidth(width.isEmpty() ? 70 : width.toDouble());
  pen.setCapStyle(Qt::FlatCap);
  pen.setJoinStyle(Qt::MiterJoin);
  if (attributes.value("class") == u"mjx-dashed") pen.setDashPattern(QList<qreal>{2, 2});
  return pen.createStroke(line);
}

// Of the element just started. For <text>, this consumes the end tag.
QPainterPath readOutline(QXmlStreamReader& xml, const Letters& letters) {
  const QXmlStreamAttributes attributes = xml.attributes();
  const auto number = [&](const char* name) { return attributes.value(name).toDouble(); };
  if (xml.name() == u"path") return svgPath(attributes.value("d"));
  if (xml.name() == u"text")
    return letters.outlineOf(xml.readElementText(), attributes.value("data-variant").toString());
  QPainterPath shape;
  if (xml.name() == u"line") {
    shape.moveTo(number("x1"), number("y1"));
    shape.lineTo(number("x2"), number("y2"));
    return stroked(shape, attributes);
  }
  if (xml.name() != u"rect")
    throw InputError("it needs an SVG " + xml.name().toString().toStdString() +
                     ", which cannot be drawn");
  shape.addRect(rectOf(attributes));
  const bool isFrame = attributes.value("fill") == u"none" || attributes.hasAttribute("data-frame");
  return isFrame ? stroked(shape, attributes) : shape;
}

void addOutline(Formula& formula, const Context& context, QPainterPath outline) {
  if (context.slot) {
    const bool scaled = std::abs(context.transform.m11()) != 1;
    formula.numberSlots[*context.slot] = {context.transform, context.role, context.boxed || scaled,
                                          formula.glyphs.size()};
    return;
  }
  if (!context.clip.isNull()) {
    QPainterPath window;
    window.addRect(context.transform.inverted().mapRect(context.clip));
    outline = outline.intersected(window);
  }
  if (formula.glyphs.size() == mostGlyphs)
    throw InputError("it is over the limit of " + std::to_string(mostGlyphs) + " symbols");
  formula.glyphs.push_back({outline, context.transform, context.role, context.isWash});
}

// Ink may leave TeX's box, as an italic does. The box grows where it leaves by more, as with \llap,
// so that a formula never prints over its neighbors.
void fitBox(Formula& formula, QRectF box) {
  constexpr double overhang = 250;
  for (const Formula::Glyph& glyph : formula.glyphs) {
    if (glyph.outline.isEmpty()) continue;
    const QRectF ink = glyph.transform.mapRect(glyph.outline.boundingRect());
    if (ink.left() < box.left() - overhang) box.setLeft(ink.left());
    if (ink.right() > box.right() + overhang) box.setRight(ink.right());
    if (ink.top() < box.top() - overhang) box.setTop(ink.top());
    if (ink.bottom() > box.bottom() + overhang) box.setBottom(ink.bottom());
  }
  checkSize(box);
  const QTransform shift = QTransform::fromTranslate(-box.left(), 0);
  for (Formula::Glyph& glyph : formula.glyphs) glyph.transform *= shift;
  for (auto& [number, slot] : formula.numberSlots) slot.transform *= shift;
  formula.width = box.width();
  formula.ascent = -box.top();
  formula.depth = box.bottom();
}

Formula readFormula(const QString& svg, const Letters& letters) {
  static const QRegularExpression overflow(R"(="[^"]*(NaN|Infinity|\de\+))");
  if (svg.contains(overflow)) refuseSize();
  QXmlStreamReader xml(svg);
  if (!xml.readNextStartElement() || !xml.attributes().hasAttribute("viewBox"))
    throw InputError("it has no fixed width");
  const QRectF box = svgViewBox(xml.attributes().value("viewBox"));
  checkSize(box);
  Formula formula;
  std::vector<Context> open(1);
  while (!xml.atEnd()) {
    xml.readNext();
    if (xml.isStartElement()) {
      open.push_back(open.back());
      enter(open.back(), xml.attributes());
      if (xml.name() == u"svg") {
        enterViewport(open.back(), xml.attributes());
      } else if (xml.name() != u"g") {
        addOutline(formula, open.back(), readOutline(xml, letters));
      }
    }
    if (xml.isEndElement()) open.pop_back();
  }
  if (xml.hasError()) throw InputError("it has a character that cannot be drawn");
  fitBox(formula, box);
  return formula;
}

}  // namespace

Formula formulaFromSvg(const QString& svg, const Letters& letters) {
  try {
    return readFormula(svg, letters);
  } catch (const InputError& error) {
    return Formula::refused(error.what());
  }
}

}  // namespace impulse
