#pragma once

#include <QColor>
#include <map>

#include "ui/formula/formula.h"
#include "ui/panels/code_highlighter.h"
#include "ui/site/pieces.h"

class QPainterPath;

namespace impulse {

/// The styles and shapes that one web page's pictures, formulas and listings share.
class Artwork {
 public:
  /// The name of a class that has these CSS declarations.
  std::string classOf(const std::string& declarations);
  /// The id of an SVG element. `rest` is all that follows its name and id.
  std::string idOf(const std::string& tag, const std::string& rest);

  std::string styleSheet() const;
  /// An SVG of no size that holds those elements.
  std::string definitions() const;

 private:
  std::map<std::string, std::string> classes_;
  std::map<std::pair<std::string, std::string>, std::string> ids_;
};

/// Each color role as a CSS variable, light or dark as the reader's system is.
std::string themeStyleSheet();
/// Without its opacity. A color of the light theme becomes its role's variable.
std::string cssColor(const QColor& color);

/// SVG's path data, with the coordinates rounded to whole numbers.
std::string pathData(const QPainterPath& path);

/// A formula as inline SVG. A screen reader gets `spoken` instead.
SvgPieces formulaPieces(const Formula& formula, const std::string& spoken, Artwork& artwork);

/// A piece for each line, colored as in the code pane.
SvgPieces coloredLines(const std::string& code, CodeHighlighter::Language language,
                       Artwork& artwork);

}  // namespace impulse
