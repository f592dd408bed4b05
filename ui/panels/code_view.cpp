#include "ui/panels/code_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

#include "formats/text/words.h"
#include "ui/panels/cpp_highlighter.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr int columns = 76;  // The engine's line limit.
constexpr double gutterColumns = 4.5;

double columnWidth(int fontPixels) {
  return QFontMetricsF(codeFont(fontPixels)).horizontalAdvance('0');
}

}  // namespace

CodeView::CodeView() {
  setObjectName("code");
  setAccessibleName("Engine source");
  setReadOnly(true);
  setTextInteractionFlags(Qt::TextSelectableByMouse);
  setFrameShape(NoFrame);
  setLineWrapMode(NoWrap);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  document()->setDocumentMargin(0);
  new CppHighlighter(document());
}

void CodeView::present(const SourceExcerpt& excerpt) {
  const bool restyled = std::exchange(theme_, &Theme::current()) != &Theme::current();
  const SourceExcerpt before = std::exchange(shown_, excerpt);
  if (excerpt == before && !restyled) return;
  if (excerpt.region != before.region || restyled) fill();
  scrollToLit();
  viewport()->update();
}

void CodeView::markLines(std::vector<int> lines) {
  if (lines == marked_) return;
  marked_ = std::move(lines);
  viewport()->update();
}

QPoint CodeView::positionOf(int line) const {
  return {width() / 2, (line - shown_.region->firstLine) * lineHeight() + lineHeight() / 2 -
                           verticalScrollBar()->value()};
}

void CodeView::mouseReleaseEvent(QMouseEvent* event) {
  QTextEdit::mouseReleaseEvent(event);
  if (shown_.region == nullptr || event->button() != Qt::LeftButton || textCursor().hasSelection())
    return;
  const int row = (event->position().toPoint().y() + verticalScrollBar()->value()) / lineHeight();
  if (row < std::ssize(shown_.region->lines)) emit lineClicked(shown_.region->firstLine + row);
}

void CodeView::fill() {
  document()->setDefaultFont(codeFont(fontPixels_));
  setPlainText(shown_.region != nullptr ? toQt(joined(shown_.region->lines, "\n")) : "");
  QTextBlockFormat format;
  format.setLeftMargin(gutterColumns * columnWidth(fontPixels_));
  format.setLineHeight(lineHeight(), QTextBlockFormat::FixedHeight);
  QTextCursor all(document());
  all.select(QTextCursor::Document);
  all.mergeBlockFormat(format);
}

void CodeView::scrollToLit() {
  if (shown_.region == nullptr || shown_.lastLit < shown_.firstLit) return;
  const int top = (shown_.firstLit - shown_.region->firstLine) * lineHeight();
  const int bottom = (shown_.lastLit - shown_.region->firstLine + 1) * lineHeight();
  const int room = viewport()->height();
  QScrollBar& bar = *verticalScrollBar();
  bar.setMaximum(std::max(static_cast<int>(document()->size().height()) - room, 0));
  if (top >= bar.value() && bottom <= bar.value() + room) return;
  bar.setValue(std::min(top, (top + bottom - room) / 2 / lineHeight() * lineHeight()));
}

void CodeView::resizeEvent(QResizeEvent* event) {
  int pixels = magnified(15);
  while (pixels > 10 && columnWidth(pixels) * (columns + gutterColumns) > width() - 10) --pixels;
  if (std::exchange(fontPixels_, pixels) != pixels) fill();
  QTextEdit::resizeEvent(event);
  scrollToLit();
}

// The lit rows and the line numbers go under the text.
void CodeView::paintEvent(QPaintEvent* event) {
  if (shown_.region != nullptr) {
    const Theme& theme = Theme::current();
    QPainter painter(viewport());
    painter.setFont(codeFont(fontPixels_));
    painter.translate(-horizontalScrollBar()->value(), -verticalScrollBar()->value());
    for (int row = 0; row < std::ssize(shown_.region->lines); ++row) {
      const int line = shown_.region->firstLine + row;
      const bool lit = line >= shown_.firstLit && line <= shown_.lastLit;
      const int top = row * lineHeight();
      if (lit)
        painter.fillRect(horizontalScrollBar()->value(), top + 1, width(), lineHeight(),
                         theme["lit"]);
      const bool marked = std::find(marked_.begin(), marked_.end(), line) != marked_.end();
      if (marked)
        painter.fillRect(
            QRectF(0, top + 1, (gutterColumns - 0.6) * columnWidth(fontPixels_), lineHeight()),
            theme["bad"]);
      painter.setPen(theme[marked ? "paper" : lit ? "ink" : "faint"]);
      painter.drawText(QPointF(3, top + 0.8 * lineHeight()),
                       QString::number(line).rightJustified(3));
    }
  }
  QTextEdit::paintEvent(event);
}

}  // namespace impulse
