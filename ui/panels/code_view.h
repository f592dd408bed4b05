#pragma once

#include <QTextEdit>

#include "lab/source/source_index.h"

namespace impulse {

class Theme;

/// A region of the engine's source, with line numbers and some lines lit.
class CodeView : public QTextEdit {
  Q_OBJECT

 public:
  CodeView();

  void present(const SourceExcerpt& excerpt);
  const SourceExcerpt& shown() const { return shown_; }

  /// The first lines of paragraphs that have a breakpoint.
  void markLines(std::vector<int> lines);
  /// The middle of a line, in the viewport.
  QPoint positionOf(int line) const;

 signals:
  void lineClicked(int line);

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  int lineHeight() const { return fontPixels_ + 5; }
  void fill();
  void scrollToLit();

  SourceExcerpt shown_;
  std::vector<int> marked_;
  int fontPixels_ = 10;
  const Theme* theme_ = nullptr;  ///< That the text was colored in.
};

}  // namespace impulse
