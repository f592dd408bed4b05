#pragma once

#include "ui/formula/formula.h"
#include "ui/formula/letters.h"

namespace impulse {

/// Reads MathJax's SVG. An element with the class "slotN" becomes slot N and is not drawn. If any
/// part cannot be drawn as it is meant, the formula is empty and has an error.
Formula formulaFromSvg(const QString& svg, const Letters& letters);

}  // namespace impulse
