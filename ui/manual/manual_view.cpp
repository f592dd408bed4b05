#include "ui/manual/manual_view.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "ui/manual/manual.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

using Run = std::pair<QTextCursor, QTextCharFormat>;

// The stretches of a block that each have one format, selected.
std::vector<Run> runsOf(const QTextBlock& block) {
  std::vector<Run> runs;
  for (auto each = block.begin(); !each.atEnd(); ++each) {
    QTextCursor cursor(block);
    cursor.setPosition(each.fragment().position());
    cursor.setPosition(cursor.position() + each.fragment().length(), QTextCursor::KeepAnchor);
    runs.emplace_back(cursor, each.fragment().charFormat());
  }
  return runs;
}

void typesetBlock(const QTextBlock& block) {
  QTextBlockFormat paragraph = block.blockFormat();
  const int level = paragraph.headingLevel();
  const bool isListing = paragraph.hasProperty(QTextFormat::BlockCodeLanguage);
  const bool inTable = QTextCursor(block).currentTable() != nullptr;
  if (isListing) {
    paragraph.setBackground(Theme::current()["card"]);
    paragraph.setNonBreakableLines(false);
  }
  paragraph.setTopMargin(level > 1 ? 22 : 0);
  paragraph.setBottomMargin(isListing || inTable ? 0 : 8);
  if (!isListing && block.previous().blockFormat().hasProperty(QTextFormat::BlockCodeLanguage))
    paragraph.setTopMargin(std::max(paragraph.topMargin(), 10.0));
  if (!isListing) paragraph.setLineHeight(4, QTextBlockFormat::LineDistanceHeight);
  QTextCursor(block).setBlockFormat(paragraph);
  for (auto& [cursor, format] : runsOf(block)) {
    if (format.isAnchor()) format.setForeground(Theme::current()["accent"]);
    // Markdown gives code, and only code, a family of its own.
    if (isListing || format.hasProperty(QTextFormat::FontFamilies)) {
      format.clearProperty(QTextFormat::FontPointSize);
      format.setFont(codeFont(magnified(13)));
    }
    if (level > 0) {
      format.clearProperty(QTextFormat::FontSizeAdjustment);
      format.setFont(textFont(magnified(level == 1 ? 26 : level == 2 ? 19 : 15), QFont::DemiBold));
      format.setAnchor(true);
      format.setAnchorNames({anchorOf(block.text())});
    }
    cursor.setCharFormat(format);
  }
}

void typesetTable(QTextTable& table) {
  QTextTableFormat format = table.format();
  format.setBorder(1);
  format.setBorderBrush(Theme::current()["line"]);
  format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
  format.setBorderCollapse(true);
  format.setCellSpacing(0);
  format.setCellPadding(5);
  format.setBottomMargin(12);
  table.setFormat(format);
}

}  // namespace

ManualView::ManualView() {
  setObjectName("manualPage");
  setAccessibleName("Page of the manual");
  setOpenExternalLinks(true);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& address) {
    address_ = address;
    setExtraSelections({});
    typeset();
    if (address.hasFragment()) scrollToAnchor(address.fragment());
  });
}

// A link to a file of code shows it as a listing.
QVariant ManualView::loadResource(int type, const QUrl& name) {
  if (type != QTextDocument::HtmlResource) return QTextBrowser::loadResource(type, name);
  const QUrl file = address_.resolved(name);
  return "<h1>" + file.fileName().toHtmlEscaped() + "</h1><pre>" +
         manualFile(file).toHtmlEscaped() + "</pre>";
}

void ManualView::typeset() {
  QTextCursor edit(document());
  edit.beginEditBlock();
  document()->setDefaultFont(textFont(magnified(14)));
  document()->setDocumentMargin(24);
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
    typesetBlock(block);
  for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
    if (auto* table = qobject_cast<QTextTable*>(frame)) typesetTable(*table);
  }
  edit.endEditBlock();
  fitPictures();
}

void ManualView::fitPictures() {
  const int room = viewport()->width() - 2 * qRound(document()->documentMargin()) - 2;
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
    for (auto& [cursor, format] : runsOf(block)) {
      if (!format.isImageFormat()) continue;
      QTextImageFormat picture = format.toImageFormat();
      const QUrl file = address_.resolved(QUrl(picture.name()));
      const QImage whole(':' + file.path());
      // A new page can resize the view before its address is known. It is fitted again after.
      if (whole.isNull()) continue;
      // The document itself would scale it without smoothing.
      const QImage fitted = whole.scaledToWidth(
          qRound(std::min(whole.width(), room) * devicePixelRatio()), Qt::SmoothTransformation);
      document()->addResource(QTextDocument::ImageResource, file, fitted);
      picture.setName(file.toString());
      picture.setWidth(fitted.width() / devicePixelRatio());
      picture.setHeight(fitted.height() / devicePixelRatio());
      cursor.setCharFormat(picture);
    }
  }
}

void ManualView::resizeEvent(QResizeEvent* event) {
  QTextBrowser::resizeEvent(event);
  fitPictures();
}

void ManualView::mark(const QStringList& words) {
  QTextCharFormat lit;
  lit.setBackground(Theme::current()["lit"]);
  QList<ExtraSelection> marks;
  std::optional<int> nearest;  // How far below the top of the view.
  for (const QString& word : words) {
    for (QTextCursor at = document()->find(word); !at.isNull(); at = document()->find(word, at)) {
      marks.append({at, lit});
      if (const int down = cursorRect(at).bottom(); down > 0)
        nearest = std::min(down, nearest.value_or(down));
    }
  }
  setExtraSelections(marks);
  if (nearest && *nearest > viewport()->height())
    verticalScrollBar()->setValue(verticalScrollBar()->value() + *nearest - height() / 3);
}

}  // namespace impulse
