// How the text of a `ProseDocument` looks, apart from its formulas.

#include <QPainter>
#include <QPainterPath>
#include <QTextBlock>
#include <QTextTable>

#include "course/lesson/markdown_source.h"
#include "course/lesson/prose_html.h"
#include "lab/explain/explanation.h"
#include "ui/lesson/prose_document.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr double paragraphGap = 9;
constexpr double listingPadding = 5;

bool isListing(const QTextBlock& block) {
  return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BackgroundBrush);
}

}  // namespace

std::vector<QTextCursor> ProseDocument::spansWhere(
    const std::function<bool(const QTextCharFormat&)>& holds) const {
  std::vector<QTextCursor> spans;
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
      if (!holds(range.format)) continue;
      QTextCursor& span = spans.emplace_back(&document_);
      span.setPosition(block.position() + range.start);
      span.setPosition(span.position() + range.length, QTextCursor::KeepAnchor);
    }
  }
  return spans;
}

std::vector<std::size_t> ProseDocument::setText() {
  std::vector<std::size_t> order;
  const auto mark = [&](const Insert& insert) {
    order.push_back(&insert - prose_.inserts.data());
    return std::string(LiftedSource::mark);
  };
  const auto link = [&](const Link& each) {
    return onScreen_ ? std::to_string(&each - prose_.links.data()) : "";
  };
  const auto picture = [&](const LessonPicture& each) { return pictures_.addressOf(each); };
  document_.setIndentWidth(18 * scale_);
  document_.setDefaultFont(textFont(magnified(textPixels)));
  // The margin of a listing marks its first line, and its background all of them.
  document_.setDefaultStyleSheet(
      QString("pre {white-space: pre-wrap; margin-top: 1px; background-color: transparent}"
              "blockquote {margin-left: %1px; margin-right: 0; color: %2}"
              "h2, h3, h4, h5, h6, th {font-weight: 600}")
          .arg(magnified(16))
          .arg((*theme_)["muted"].name()));
  document_.setHtml(withUnitsAttached(toQt(htmlOf(prose_, {mark, mark, link, picture}))));
  styleSpans();
  styleBlocks();
  styleTables();
  pictures_.placeIn(document_, scale_);
  return order;
}

void ProseDocument::styleBlocks() {
  const int listingPixels = onScreen_ ? 13 : 12;
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
    QTextBlockFormat format = block.blockFormat();
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    format.setLineHeight(magnified(linePixels), QTextBlockFormat::FixedHeight);
    double gap = cursor.currentTable() != nullptr ? 0
                 : block.textList() != nullptr    ? 3
                                                  : paragraphGap;
    if (isListing(block.previous())) gap = paragraphGap + listingPadding;
    // Each line of a listing is a block.
    if (isListing(block)) {
      gap = format.topMargin() > 0 ? gap + listingPadding : 0;
      format.setLineHeight(magnified(listingPixels + 5), QTextBlockFormat::FixedHeight);
      format.setLeftMargin(format.leftMargin() + 2 * listingPadding * scale_);
      format.setRightMargin(listingPadding * scale_);
      format.setNonBreakableLines(false);
      QTextCharFormat code;
      code.setFont(codeFont(magnified(listingPixels)));
      cursor.mergeCharFormat(code);
    }
    if (const int level = format.headingLevel(); level > 0) {
      gap = 2 * paragraphGap;
      QTextCharFormat heading;
      heading.setProperty(QTextFormat::FontSizeAdjustment, level == 2 ? 1 : 0);
      cursor.mergeCharFormat(heading);
    }
    format.setTopMargin(block == document_.begin() ? 0 : scale_ * gap);
    format.setBottomMargin(0);
    QTextCursor(block).setBlockFormat(format);
  }
  QTextFrameFormat whole = document_.rootFrame()->frameFormat();
  whole.setTopMargin(isListing(document_.begin()) ? listingPadding * scale_ : 0);
  whole.setBottomMargin(isListing(document_.lastBlock()) ? listingPadding * scale_ : 0);
  document_.rootFrame()->setFrameFormat(whole);
}

// Qt's own background would leave stripes between the lines.
void ProseDocument::drawGrounds(QPainter& painter, const QRectF& clip) const {
  const double padding = listingPadding * scale_;
  QPainterPath listings;
  listings.setFillRule(Qt::WindingFill);
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
    if (!isListing(block)) continue;
    const double top = document_.documentLayout()->blockBoundingRect(block).top();
    const double left = block.layout()->lineAt(0).x() - 2 * padding;
    const QRectF box(left, top, document_.textWidth() - left,
                     block.layout()->lineCount() * block.blockFormat().lineHeight());
    if (clip.isNull() || clip.intersects(box))
      listings.addRect(box.adjusted(0, -padding, 0, padding));
  }
  painter.fillPath(listings, withAlpha((*theme_)["faint"], 0.15));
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
  for (QTextCursor& span : spansWhere(isCode)) span.mergeCharFormat(code);
  QTextCharFormat link;
  link.setForeground((*theme_)["accent"]);

  for (QTextCursor& span : spansWhere(&QTextCharFormat::isAnchor)) {
    // A term is explained in place, and a handle is on this page; the others lead away.
    const int index = linkOf(span.charFormat().anchorHref());
    const Link::Kind kind = prose_.links[index].kind;
    link.setUnderlineStyle(kind == Link::Kind::Term   ? QTextCharFormat::DotLine
                           : kind == Link::Kind::Drag ? QTextCharFormat::NoUnderline
                                                      : QTextCharFormat::SingleUnderline);
    span.mergeCharFormat(link);
  }
}

}  // namespace impulse
