#include "ui/formula/letters.h"

#include <QFontMetricsF>

#include "formats/text/input_error.h"
#include "ui/formula/formula.h"

namespace impulse {
namespace {

// Makes small letters about as tall as TeX's.
constexpr int letterSize = 884;

}  // namespace

QFont Letters::fontFor(const QString& variant) const {
  QFont font(families_);
  font.setPixelSize(letterSize);
  font.setBold(variant.contains("bold"));
  font.setItalic(variant.contains("italic") || variant.contains("mathit"));
  return font;
}

double Letters::widthOf(const QString& text, const QString& variant) const {
  return QFontMetricsF(fontFor(variant)).horizontalAdvance(text) / Formula::em;
}

QPainterPath Letters::outlineOf(const QString& text, const QString& variant) const {
  const QFont font = fontFor(variant);
  const auto outline = [&](const QString& letters) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addText(0, 0, font, letters);
    return path;
  };
  for (const char32_t letter : text.toUcs4()) {
    if (QChar::isSpace(letter) || QChar::category(letter) == QChar::Other_Format) continue;
    // An emoji may be in a font as a picture, with no outline.
    if (QFontMetricsF(font).inFontUcs4(letter) && !outline(QString::fromUcs4(&letter, 1)).isEmpty())
      continue;
    throw InputError("no font here can draw the character U+" +
                     QString::number(letter, 16).toUpper().rightJustified(4, '0').toStdString());
  }
  return outline(text);
}

}  // namespace impulse
