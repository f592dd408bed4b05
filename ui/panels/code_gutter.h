#pragma once

// What the engine's source and the learner's code share: the size of their type, and line numbers.

#include <functional>
#include <string_view>

class QPainter;

namespace impulse {

double gutterWidth(int fontPixels);

/// The largest type in which the gutter and a whole line fit a widget, and that `tooTall` allows.
int fittingCodePixels(int width, const std::function<bool(int fontPixels)>& tooTall = {});

/// In the painter's font, and in a color role.
void drawLineNumber(QPainter& painter, double baseline, int line, std::string_view role);

}  // namespace impulse
