#pragma once

#include <QPainterPath>
#include <QString>
#include <QTransform>
#include <map>
#include <vector>

class QPainter;

namespace impulse {

/// Typeset math as outlines, in 1/1000 em, with y down and the baseline at 0.
struct Formula {
  static constexpr double em = 1000;

  struct Glyph {
    QPainterPath outline;
    QTransform transform;
    QString role;  ///< A color role, the author's own "#rrggbb", or empty for the text's color.
    bool isWash = false;  ///< A pale ground behind other glyphs.
  };

  /// A place kept for a live number.
  struct Slot {
    QTransform transform;
    QString role;
    /// Inside a fraction, a root or a table, whose layout depends on the number's width.
    bool boxed = false;
    std::size_t glyphsBefore = 0;
  };

  std::vector<Glyph> glyphs;
  std::map<std::size_t, Slot> numberSlots;  ///< By number. One in a \phantom is missing.
  double width = 0, ascent = 0, depth = 0;
  QString error;  ///< Why the TeX did not typeset.

  static Formula refused(const QString& error);

  void paint(QPainter& painter, QPointF baseline, double pixelsPerEm, const QColor& ink) const;
};

/// The color, darkened or lightened just enough to read on that ground.
QColor legibleOn(const QColor& ground, const QColor& color);

}  // namespace impulse
