#pragma once

#include <QFontMetricsF>
#include <QHash>
#include <QStaticText>

class QPainter;

namespace impulse {

/// Measures and draws lines of text in one font. Shaping is most of that work, and a chart's labels
/// seldom change, so each is shaped once.
class ShapedText {
 public:
  explicit ShapedText(const QFont& font) : font_(font), metrics_(font) {}

  const QFontMetricsF& metrics() const { return metrics_; }
  double width(const QString& text) const { return entry(text).width; }
  QString elided(const QString& text, double most) const;
  /// With the painter's pen, from the left end of the baseline.
  void draw(QPainter& painter, QPointF at, const QString& text) const;

 private:
  struct Entry {
    double width = 0;
    QStaticText glyphs;
  };

  const Entry& entry(const QString& text) const;

  QFont font_;
  QFontMetricsF metrics_;
  mutable QHash<QString, Entry> entries_;
};

}  // namespace impulse
