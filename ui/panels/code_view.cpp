#include "ui/panels/code_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

#include "lab/source/name_lookup.h"
#include "ui/panels/code_gutter.h"
#include "ui/panels/code_highlighter.h"
#include "ui/theme/theme.h"

namespace impulse {

CodeView::CodeView() {
  setObjectName("code");
  setAccessibleName("Engine source");
  setReadOnly(true);
  setUndoRedoEnabled(false);
  setTextInteractionFlags(Qt::TextSelectableByMouse);
  setFrameShape(NoFrame);
  setLineWrapMode(NoWrap);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  document()->setDocumentMargin(0);
  viewport()->setMouseTracking(true);
  new CodeHighlighter(document(), CodeHighlighter::Language::Cpp);
}

void CodeView::present(const SourceExcerpt& excerpt, CodeStyle style) {
  const bool refill =
      excerpt.region != shown_.region || style != style_ || theme_ != &Theme::current();
  if (excerpt == shown_ && !refill) return;
  shown_ = excerpt;
  style_ = style;
  theme_ = &Theme::current();
  fit(refill);
  scrollToLit();
  viewport()->update();
}

void CodeView::markLines(std::vector<std::pair<int, int>> paragraphs) {
  if (paragraphs == marked_) return;
  marked_ = std::move(paragraphs);
  viewport()->update();
}

int CodeView::rowAt(QPoint point) const {
  const int row = (point.y() + verticalScrollBar()->value()) / lineHeight();
  return viewport()->rect().contains(point) && row < std::ssize(listing_) ? row : -1;
}

int CodeView::gutterLineAt(QPoint point) const {
  const int x = point.x() + horizontalScrollBar()->value();
  const int row = rowAt(point);
  return row >= 0 && x < gutterWidth(fontPixels_) ? listing_[row].firstLine : 0;
}

std::vector<const CodeDefinition*> CodeView::pointAt(QPoint point) {
  std::vector<const CodeDefinition*> meanings;
  QList<ExtraSelection> underlined;
  const int row = rowAt(point);
  for (int i = 0; row >= 0 && i < std::ssize(listing_[row].names); ++i) {
    const ListingRow::Name& name = listing_[row].names[i];
    ExtraSelection link{QTextCursor(document()->findBlockByNumber(row)), {}};
    link.cursor.setPosition(link.cursor.position() + name.column);
    if (point.x() < cursorRect(link.cursor).left()) break;
    link.cursor.setPosition(link.cursor.position() + name.length, QTextCursor::KeepAnchor);
    if (point.x() >= cursorRect(link.cursor).left()) continue;
    meanings = lookUpName(engineDefinitions(), shown_.region->file, name.line, name.byte);
    link.format.setFontUnderline(true);
    if (!meanings.empty()) underlined << link;
  }
  setExtraSelections(underlined);
  const bool clickable = !meanings.empty() || gutterLineAt(point) > 0;
  viewport()->setCursor(clickable ? Qt::PointingHandCursor : Qt::IBeamCursor);
  return meanings;
}

void CodeView::mouseMoveEvent(QMouseEvent* event) {
  QTextEdit::mouseMoveEvent(event);
  if (event->buttons() == Qt::NoButton) pointAt(event->position().toPoint());
}

void CodeView::mouseReleaseEvent(QMouseEvent* event) {
  QTextEdit::mouseReleaseEvent(event);
  if (event->button() != Qt::LeftButton || textCursor().hasSelection()) return;
  const QPoint point = event->position().toPoint();
  if (const int line = gutterLineAt(point); line > 0) {
    emit gutterClicked(line);
  } else if (const std::vector<const CodeDefinition*> meanings = pointAt(point);
             !meanings.empty()) {
    emit nameClicked(meanings, event->globalPosition().toPoint());
  }
}

bool CodeView::viewportEvent(QEvent* event) {
  if (event->type() == QEvent::Leave) setExtraSelections({});
  if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
    QToolTip::showText(help->globalPos(), gutterLineAt(help->pos()) > 0 ? "Click to stop here" : "",
                       this);
    return true;
  }
  // The mouse's Back button is for the browser.
  const auto* mouse = dynamic_cast<QMouseEvent*>(event);
  if (mouse == nullptr || mouse->button() != Qt::BackButton) return QTextEdit::viewportEvent(event);
  event->ignore();
  return false;
}

const Listing& CodeView::listingFor(int columns) {
  constexpr std::size_t mostListings = 100;
  if (listings_.size() > mostListings) listings_.clear();
  const auto [found, isNew] = listings_.try_emplace({shown_.region, style_, columns});
  if (isNew && shown_.region != nullptr) found->second = listingOf(*shown_.region, style_, columns);
  return found->second;
}

// The type is as large as lets a whole line be seen, but is always legible: then lines are broken
// to fit. It shrinks further only to keep all the lit lines in view.
void CodeView::fit(bool refill) {
  static constexpr int leastColumns = 40;
  const auto columnsAt = [this](int pixels) {
    return std::clamp(fittingColumns(width(), pixels) / 2 * 2, leastColumns, listingColumns);
  };
  const auto tooTall = [&](int pixels) {
    const int lit = rowsOf(listingFor(columnsAt(pixels)), shown_.firstLit, shown_.lastLit).count();
    return lit * (pixels + leading) >= viewport()->height();
  };
  int pixels = fittingCodePixels(width());
  while (pixels > 10 && tooTall(pixels)) --pixels;
  const int columns = columnsAt(pixels);
  if (!refill && pixels == fontPixels_ && columns == columns_) return;
  fontPixels_ = pixels;
  columns_ = columns;
  listing_ = listingFor(columns);
  setExtraSelections({});
  document()->setDefaultFont(codeFont(fontPixels_));
  setPlainText(toQt(textOf(listing_)));
  QTextBlockFormat format;
  format.setLeftMargin(gutterWidth(fontPixels_));
  format.setLineHeight(lineHeight(), QTextBlockFormat::FixedHeight);
  QTextCursor all(document());
  all.select(QTextCursor::Document);
  all.mergeBlockFormat(format);
}

void CodeView::scrollToLit() {
  const RowSpan lit = litRows();
  if (lit.count() == 0) return;
  const int top = lit.first * lineHeight();
  const int bottom = (lit.last + 1) * lineHeight();
  const int room = viewport()->height();
  QScrollBar& bar = *verticalScrollBar();
  bar.setMaximum(std::max(static_cast<int>(document()->size().height()) - room, 0));
  if (top >= bar.value() && bottom <= bar.value() + room) return;
  // Centered, with whole rows above.
  bar.setValue(top - std::max(room - (bottom - top), 0) / 2 / lineHeight() * lineHeight());
}

// When it is first shown, a text edit scrolls to its cursor.
void CodeView::showEvent(QShowEvent* event) {
  QTextEdit::showEvent(event);
  scrollToLit();
}

// A text edit takes on the application's new font, which also says that the text's size changed.
void CodeView::changeEvent(QEvent* event) {
  QTextEdit::changeEvent(event);
  if (event->type() != QEvent::FontChange && event->type() != QEvent::ApplicationFontChange) return;
  fit(true);
  scrollToLit();
}

void CodeView::resizeEvent(QResizeEvent* event) {
  fit(false);
  QTextEdit::resizeEvent(event);
  scrollToLit();
}

// The lit rows and the gutter go under the text.
void CodeView::paintEvent(QPaintEvent* event) {
  const Theme& theme = Theme::current();
  QPainter painter(viewport());
  painter.setFont(codeFont(fontPixels_));
  painter.translate(-horizontalScrollBar()->value(), -verticalScrollBar()->value());
  const auto band = [&](RowSpan rows, double width) {
    return QRectF(0, rows.first * lineHeight(), width, rows.count() * lineHeight());
  };
  const RowSpan lit = litRows();
  painter.fillRect(band(lit, width() + horizontalScrollBar()->value()), theme["lit"]);
  std::vector<RowSpan> marks;
  for (const auto& [first, last] : marked_) {
    marks.push_back(rowsOf(listing_, first, last));
    painter.fillRect(band(marks.back(), 3), theme["bad"]);
  }
  for (int row = 0; row < std::ssize(listing_); ++row) {
    const int line = listing_[row].firstLine;
    if (line == 0 || (row > 0 && line == listing_[row - 1].firstLine)) continue;
    const bool marked = std::ranges::any_of(marks, [&](RowSpan rows) { return rows.holds(row); });
    drawLineNumber(painter, (row + 0.8) * lineHeight(), line,
                   marked           ? "bad"
                   : lit.holds(row) ? "ink"
                                    : "faint");
  }
  painter.end();
  QTextEdit::paintEvent(event);
}

}  // namespace impulse
