#include "ui/lesson/prose_document.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>
#include <map>

#include "formats/text/numbers.h"
#include "lab/explain/explanation.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr int textPixels = 15;
constexpr double linePixels = 22;
constexpr double inlinePixels = 17;
constexpr double displayPixels = 18;
constexpr double paragraphGap = 9;
// In a line of fixed height, Qt puts the baseline this far down.
constexpr double baselineShare = 0.8;
constexpr QChar blank = QChar::Nbsp;

std::vector<QTextCursor> spansWhere(QTextDocument& document,
                                    const std::function<bool(const QTextCharFormat&)>& holds) {
  std::vector<QTextCursor> spans;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
      if (!holds(range.format)) continue;
      QTextCursor& span = spans.emplace_back(&document);
      span.setPosition(block.position() + range.start);
      span.setPosition(span.position() + range.length, QTextCursor::KeepAnchor);
    }
  }
  return spans;
}

double inPixels(double thousandths, double pixelsPerEm) {
  return thousandths * pixelsPerEm / Formula::em;
}

}  // namespace

InputError formulaError(const Insert& insert, const Formula& formula) {
  return {insert.origin, "this formula does not typeset: " + formula.error.toStdString()};
}

ProseDocument::ProseDocument(Prose prose, Typesetter& typesetter, bool onScreen)
    : prose_(std::move(prose)), typesetter_(typesetter), onScreen_(onScreen) {
  document_.setUndoRedoEnabled(false);
  document_.setDocumentMargin(0);
}

bool ProseDocument::update(const Activity& activity) {
  std::vector<std::vector<std::string>> numbers;
  for (const Insert& insert : prose_.inserts) {
    numbers.emplace_back();
    for (const LiveNumber& live : insert.numbers)
      numbers.back().push_back(numberAt(activity, live));
  }
  const auto isReady = [&](std::size_t i) {
    const Insert& insert = prose_.inserts[i];
    return typesetter_
        .typesetIfReady(insert.tex, insert.kind == Insert::Kind::DisplayMath, numbers[i])
        .has_value();
  };
  if (numbers == numbers_ && theme_ == &Theme::current() && scale_ == magnification() &&
      std::ranges::none_of(awaited_, isReady))
    return false;
  theme_ = &Theme::current();
  scale_ = magnification();
  numbers_ = std::move(numbers);
  build(activity);
  return true;
}

void ProseDocument::setMarkdown() {
  document_.setIndentWidth(18 * scale_);
  document_.setDefaultFont(textFont(magnified(textPixels)));
  // A lesson shows no images. Parted while it is parsed, "![" cannot make the document load a file.
  const QString parting = "\u2063";
  const QString markdown =
      withUnitsAttached(toQt(prose_.markdown)).replace("![", "!" + parting + "[");
  // Qt hands these flags to md4c, and has a name for this one only among all of GitHub's.
  constexpr auto tables = QTextDocument::MarkdownFeatures::fromInt(0x100);
  document_.setMarkdown(markdown, tables | QTextDocument::MarkdownNoHTML);
  for (QTextCursor at(&document_); !(at = document_.find(parting, at)).isNull();)
    at.removeSelectedText();
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
    QTextBlockFormat format = block.blockFormat();
    format.setLineHeight(magnified(linePixels), QTextBlockFormat::FixedHeight);
    const bool inCell = QTextCursor(block).currentTable() != nullptr;
    // Each line of an indented listing is a block.
    const bool inListing =
        format.hasProperty(QTextFormat::BlockCodeLanguage) &&
        block.previous().blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    const double gap = inCell || inListing ? 0 : block.textList() != nullptr ? 3 : paragraphGap;
    format.setTopMargin(block == document_.begin() ? 0 : scale_ * gap);
    format.setBottomMargin(0);
    QTextCursor(block).setBlockFormat(format);
  }
  styleTables();
  styleSpans();
}

void ProseDocument::styleTables() {
  for (QTextFrame* frame : document_.rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (table == nullptr) continue;
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush((*theme_)["faint"]);
    format.setCellPadding(5 * scale_);
    format.setTopMargin(paragraphGap * scale_);
    table->setFormat(format);
  }
}

void ProseDocument::styleSpans() {
  QTextCharFormat code;
  code.setFont(codeFont(magnified(textPixels - 1)));
  const auto isCode = [](const QTextCharFormat& format) {
    return format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies);
  };
  for (QTextCursor& span : spansWhere(document_, isCode)) span.mergeCharFormat(code);
  QTextCharFormat link;
  link.setForeground((*theme_)["accent"]);

  for (QTextCursor& span : spansWhere(document_, &QTextCharFormat::isAnchor)) {
    // A term is explained in place, and a handle is on this page; the others lead away.
    const int index = linkOf(span.charFormat().anchorHref());
    const bool isTerm = index != none && prose_.links[index].kind == Link::Kind::Term;
    link.setUnderlineStyle(isTerm ? QTextCharFormat::DotLine : QTextCharFormat::SingleUnderline);
    const bool isHandle = index != none && prose_.links[index].kind == Link::Kind::Drag;
    if (isHandle) link.setUnderlineStyle(QTextCharFormat::NoUnderline);
    if (onScreen_ && index != none) {
      span.mergeCharFormat(link);
    } else {
      QTextCharFormat plain;
      plain.setFontWeight(span.charFormat().fontWeight());
      span.setCharFormat(isHandle ? plain : QTextCharFormat());
    }
  }
}

void ProseDocument::writeSource(QTextCursor& cursor, const QString& source,
                                const InputError& problem) const {
  QTextCharFormat format = cursor.charFormat();
  format.setFont(codeFont(magnified(textPixels - 1)));
  format.setForeground((*theme_)["bad"]);
  format.setBackground(withAlpha((*theme_)["bad"], 0.12));
  format.setToolTip(problem.what());
  cursor.insertText(source, format);
}

// A formula's place is kept by one no-break space, spaced out to the formula's width.
void ProseDocument::build(const Activity& activity) {
  static const QRegularExpression slot(R"((?<!\\)#)");
  // Or each of the edits below would shape its paragraph again.
  document_.setLayoutEnabled(false);
  const auto layOut = qScopeGuard([this] { document_.setLayoutEnabled(true); });
  setMarkdown();
  formulas_.clear();
  latest_.resize(prose_.inserts.size());
  awaited_.clear();
  QTextCursor cursor(&document_);
  for (std::size_t i = 0; i < prose_.inserts.size(); ++i) {
    const Insert& insert = prose_.inserts[i];
    cursor = document_.find(toQt(Prose::mark), cursor);
    if (cursor.isNull()) break;
    QTextCharFormat format = cursor.charFormat();
    if (insert.kind == Insert::Kind::Number) {
      format.setFontWeight(QFont::DemiBold);
      format.setForeground(
          Theme::current()[activity.describe(insert.numbers[0].quantity, {}).color]);
      cursor.insertText(toQt(prettified(numbers_[i][0])), format);
      continue;
    }
    const bool display = insert.kind == Insert::Kind::DisplayMath;
    const std::optional<Formula> ready =
        onScreen_ ? typesetter_.typesetIfReady(insert.tex, display, numbers_[i])
                  : typesetter_.typeset(insert.tex, display, numbers_[i]);
    if (!ready) awaited_.push_back(i);
    if (ready) latest_[i] = *ready;
    const Formula& formula = latest_[i];
    QString tex = toQt(insert.tex);
    for (const std::string& number : numbers_[i]) tex.replace(tex.indexOf(slot), 1, toQt(number));
    if (!formula.error.isEmpty()) {
      if (!onScreen_) throw formulaError(insert, formula);
      writeSource(cursor, tex.simplified(), formulaError(insert, formula));
      continue;
    }
    if (display) {
      QTextBlockFormat block = cursor.blockFormat();
      block.setLineHeight(
          std::max(inPixels(formula.ascent + formula.depth, displayPixels) + 4, linePixels) *
              scale_,
          QTextBlockFormat::FixedHeight);
      cursor.setBlockFormat(block);
    } else {
      format.setFontLetterSpacingType(QFont::AbsoluteSpacing);
      format.setFontLetterSpacing(inPixels(formula.width, inlinePixels * scale_) + 1 -
                                  QFontMetricsF(document_.defaultFont()).horizontalAdvance(blank));
    }
    formulas_.push_back({formula, tex, cursor.selectionStart(), display});
    cursor.insertText(blank, format);
  }
  spaceLines();
}

// The lines of a paragraph move apart until its tallest formula clears its deepest.
void ProseDocument::spaceLines() {
  std::map<int, std::pair<double, double>> reach;  // Above and below the baseline, by paragraph.
  for (const Placed& placed : formulas_) {
    if (placed.display) continue;
    auto& [above, below] = reach[document_.findBlock(placed.position).blockNumber()];
    above = std::max(above, inPixels(placed.formula.ascent, inlinePixels * scale_));
    below = std::max(below, inPixels(placed.formula.depth, inlinePixels * scale_));
  }
  overhang_ = 0;
  for (const auto& [number, extent] : reach) {
    const auto [above, below] = extent;
    QTextCursor cursor(document_.findBlockByNumber(number));
    QTextBlockFormat format = cursor.blockFormat();
    const double height = std::max({format.lineHeight(), above + below, above / baselineShare});
    const double overhang = std::max(below - (1 - baselineShare) * height, 0.0);
    format.setLineHeight(height, QTextBlockFormat::FixedHeight);
    format.setBottomMargin(overhang > 3 * scale_ ? overhang + 3 * scale_ : 0);
    cursor.setBlockFormat(format);
    // Qt drops the margin at the end of a cell, and at the end of the text.
    if (const QTextTable* table = cursor.currentTable()) {
      QTextTableCell cell = table->cellAt(cursor);
      QTextTableCellFormat padded = cell.format().toTableCellFormat();
      padded.setBottomPadding(table->format().cellPadding() + overhang);
      cell.setFormat(padded);
    }
    if (number == document_.blockCount() - 1) overhang_ = format.bottomMargin();
  }
}

QString ProseDocument::spokenText() const {
  static const QRegularExpression markup(R"(\\(?:)" + Theme::quantityRoles().join('|') +
                                         R"(|text)\b|\\[,; ]|[\\{}])");
  QString text = plainText();
  // From the end, so that the positions before stay right.
  for (qsizetype i = std::ssize(formulas_) - 1; i >= 0; --i) {
    const auto& each = formulas_[i];
    text.replace(each.position, 1, QString(each.tex).replace(markup, " ").simplified());
  }
  return text;
}

double ProseDocument::heightFor(double width) const {
  if (document_.textWidth() != width) document_.setTextWidth(width);
  return std::ceil(document_.size().height() + overhang_) + 2;
}

std::pair<QPointF, double> ProseDocument::placeOf(const Placed& placed) const {
  const auto& [formula, tex, position, display] = placed;
  const QTextBlock block = document_.findBlock(position);
  const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
  if (!line.isValid()) return {};
  const QPointF baseline =
      document_.documentLayout()->blockBoundingRect(block).topLeft() +
      QPointF(line.cursorToX(position - block.position()), line.y() + line.ascent());
  const double width = document_.textWidth();
  // A formula is never broken, so one that is too wide shrinks.
  const double room = std::max(width - (display ? 2 : baseline.x()), 1.0);
  const double size = std::min((display ? displayPixels : inlinePixels) * scale_,
                               room * Formula::em / std::max(formula.width, 1.0));
  if (!display) return {baseline + QPointF(0.5, 0), size};
  const double middle = baseline.y() - (baselineShare - 0.5) * block.blockFormat().lineHeight();
  return {{(width - inPixels(formula.width, size)) / 2,
           middle + inPixels(formula.ascent - formula.depth, size) / 2},
          size};
}

void ProseDocument::paint(QPainter& painter, int litLink) const {
  const QColor ink = (*theme_)["ink"];
  QAbstractTextDocumentLayout::PaintContext context;
  context.palette.setColor(QPalette::Text, ink);
  if (litLink != none) {
    QTextCharFormat lit;
    lit.setBackground((*theme_)["lit"]);
    const auto isLit = [&](const QTextCharFormat& format) {
      return format.anchorHref() == QString::number(litLink);
    };
    for (const QTextCursor& span : spansWhere(document_, isLit))
      context.selections.append({span, lit});
  }
  document_.documentLayout()->draw(&painter, context);
  for (const Placed& placed : formulas_) {
    const auto [baseline, size] = placeOf(placed);
    placed.formula.paint(painter, baseline, size, ink);
  }
}

int ProseDocument::linkAt(QPointF point) const {
  return linkOf(document_.documentLayout()->anchorAt(point));
}

QString ProseDocument::problemAt(QPointF point) const {
  return document_.documentLayout()->formatAt(point).toCharFormat().toolTip();
}

int ProseDocument::linkOf(const QString& address) const {
  bool isIndex = false;
  const int index = address.toInt(&isIndex);
  return isIndex && index >= 0 && index < std::ssize(prose_.links) ? index : none;
}

bool ProseDocument::hasFormulaAt(QPointF point) const {
  return std::ranges::any_of(formulas_, [&](const Placed& placed) {
    const auto [baseline, size] = placeOf(placed);
    const Formula& formula = placed.formula;
    return QRectF(0, -formula.ascent, formula.width, formula.ascent + formula.depth)
        .adjusted(-100, -200, 100, 200)
        .contains((point - baseline) * Formula::em / std::max(size, 1.0));
  });
}

}  // namespace impulse
