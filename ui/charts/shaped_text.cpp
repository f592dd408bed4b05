#include "ui/charts/shaped_text.h"

#include <QPaintEngine>
#include <QPainter>

namespace impulse {

const ShapedText::Entry& ShapedText::entry(const QString& text) const {
  constexpr int mostEntries = 500;
  if (const auto found = entries_.constFind(text); found != entries_.cend()) return *found;
  if (entries_.size() >= mostEntries) entries_.clear();
  QStaticText glyphs(text);
  glyphs.setTextFormat(Qt::PlainText);
  return *entries_.insert(text, {metrics_.horizontalAdvance(text), glyphs});
}

QString ShapedText::elided(const QString& text, double most) const {
  return width(text) <= most ? text : metrics_.elidedText(text, Qt::ElideMiddle, most);
}

void ShapedText::draw(QPainter& painter, QPointF at, const QString& text) const {
  painter.setFont(font_);
  // SVG and PDF are given the characters, and not glyphs.
  if (painter.paintEngine()->type() != QPaintEngine::Raster) return painter.drawText(at, text);
  painter.drawStaticText(at - QPointF(0, metrics_.ascent()), entry(text).glyphs);
}

}  // namespace impulse
