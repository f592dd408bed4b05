#pragma once

// What the engine's source and the learner's code share: the size of their type, and line numbers.

#include <string_view>

class QPainter;

namespace impulse {

double gutterWidth(int fontPixels);

/// That fit a widget, beside the gutter and a scroll bar.
int fittingColumns(int width, int fontPixels);
/// The largest type in which a whole line fits a widget, or else the smallest that reads well.
int fittingCodePixels(int width);

/// In the painter's font, and in a color role.
void drawLineNumber(QPainter& painter, double baseline, int line, std::string_view role);

}  // namespace impulse
