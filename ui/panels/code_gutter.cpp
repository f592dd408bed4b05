#include "ui/panels/code_gutter.h"

#include <QPainter>

#include "lab/source/listing.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr double gutterColumns = 4.5;

double columnWidth(int fontPixels) {
  return QFontMetricsF(codeFont(fontPixels)).horizontalAdvance('0');
}

}  // namespace

double gutterWidth(int fontPixels) {
  return gutterColumns * columnWidth(fontPixels);
}

int fittingColumns(int width, int fontPixels) {
  constexpr int scrollBar = 10;
  return static_cast<int>((width - scrollBar) / columnWidth(fontPixels) - gutterColumns);
}

int fittingCodePixels(int width) {
  int pixels = magnified(15);
  while (pixels > magnified(11) && fittingColumns(width, pixels) < listingColumns) --pixels;
  return pixels;
}

void drawLineNumber(QPainter& painter, double baseline, int line, std::string_view role) {
  painter.setPen(Theme::current()[role]);
  painter.drawText(QPointF(4, baseline), QString::number(line).rightJustified(3));
}

}  // namespace impulse
