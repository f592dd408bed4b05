#include "ui/panels/script_editor.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

#include "ui/panels/code_gutter.h"
#include "ui/panels/code_highlighter.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr int indentColumns = 2;

QString indentOf(const QString& line) {
  return line.left(std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); }) -
                   line.begin());
}

// Indents the rest of a line that is wrapped, as far as it has room.
class HangingLayout final : public QPlainTextDocumentLayout {
 public:
  using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

  QRectF blockBoundingRect(const QTextBlock& block) const override {
    const QRectF box = QPlainTextDocumentLayout::blockBoundingRect(block);
    if (!block.isValid() || block.layout()->lineCount() < 2) return box;
    const QTextLayout& layout = *block.layout();
    const double hang = static_cast<double>(indentOf(block.text()).size() + 3) *
                        QFontMetricsF(document()->defaultFont()).horizontalAdvance(' ');
    for (int i = 1; i < layout.lineCount(); ++i) {
      QTextLine line = layout.lineAt(i);
      const double room = std::max(line.width() - line.naturalTextWidth(), 0.0);
      line.setPosition({layout.lineAt(0).x() + std::min(hang, room), line.y()});
    }
    return box;
  }
};

}  // namespace

ScriptEditor::ScriptEditor() : gutter_(new QWidget(this)) {
  setFrameShape(NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  gutter_->installEventFilter(this);
  connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
  connect(this, &QPlainTextEdit::textChanged, this, [this] {
    if (std::exchange(known_, code()) == code()) return;
    markError(0);
    emit edited();
  });
}

// The plain text would have ordinary spaces for no-break ones.
std::string ScriptEditor::code() const {
  return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').toStdString();
}

void ScriptEditor::open(const std::string& key, const std::string& code) {
  const QSignalBlocker quiet(this);
  markError(0);
  QTextDocument*& document = documents_[key];
  if (document == nullptr) {
    document = new QTextDocument(this);
    document->setDocumentLayout(new HangingLayout(document));
    document->setDocumentMargin(2);
    document->setPlainText(toQt(code));
    new CodeHighlighter(document, CodeHighlighter::Language::JavaScript);
  }
  setDocument(document);
  replace(code);
  known_ = this->code();
  theme_ = nullptr;
  fit();
}

void ScriptEditor::replace(const std::string& code) {
  if (code == this->code()) return;
  const int position = textCursor().position();
  const int scrolled = verticalScrollBar()->value();
  QTextCursor all(document());
  all.beginEditBlock();
  all.select(QTextCursor::Document);
  all.insertText(toQt(code));
  all.endEditBlock();
  all.setPosition(std::min(position, all.position()));
  setTextCursor(all);
  verticalScrollBar()->setValue(scrolled);
}

void ScriptEditor::markError(int line) {
  errorLine_ = std::min(line, blockCount());
  QList<QTextEdit::ExtraSelection> marks;
  if (errorLine_ > 0) {
    QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(errorLine_ - 1)), {}};
    mark.format.setBackground(withAlpha(Theme::current()["bad"], 0.16));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    marks << mark;
    if (textCursor().block() != mark.cursor.block()) setTextCursor(mark.cursor);
    ensureCursorVisible();
  }
  setExtraSelections(marks);
  gutter_->update();
}

// Small type is no use to write in, so a narrow editor wraps its lines instead.
void ScriptEditor::fit() {
  const int pixels = std::max(fittingCodePixels(width() - 4), magnified(12));
  const QFont type = codeFont(pixels);
  if (document()->defaultFont() != type) {
    document()->setDefaultFont(type);
    setTabStopDistance(QFontMetricsF(type).horizontalAdvance(QString(indentColumns, ' ')));
  }
  const int gutter = qRound(gutterWidth(pixels));
  if (viewportMargins().left() != gutter) setViewportMargins(gutter, 4, 0, 0);
  gutter_->setGeometry(0, 4, gutter, height() - 4);
  if (std::exchange(theme_, &Theme::current()) == &Theme::current()) return;
  if (auto* highlighter = document()->findChild<QSyntaxHighlighter*>()) highlighter->rehighlight();
}

void ScriptEditor::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  fit();
}

void ScriptEditor::paintGutter() {
  QPainter painter(gutter_);
  painter.fillRect(gutter_->rect(), Theme::current()["paper"]);
  painter.setFont(document()->defaultFont());
  const double ascent = QFontMetricsF(painter.font()).ascent();
  for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
    const QRectF row = blockBoundingGeometry(block).translated(contentOffset());
    if (row.top() > height()) break;
    const int line = block.blockNumber() + 1;
    if (line == errorLine_)
      painter.fillRect(QRectF(0, row.top(), 3, row.height()), Theme::current()["bad"]);
    const bool here = hasFocus() && block == textCursor().block();
    drawLineNumber(painter, row.top() + ascent, line,
                   line == errorLine_ ? "bad"
                   : here             ? "ink"
                                      : "faint");
  }
}

bool ScriptEditor::eventFilter(QObject* target, QEvent* event) {
  if (target != gutter_ || event->type() != QEvent::Paint)
    return QPlainTextEdit::eventFilter(target, event);
  paintGutter();
  return true;
}

bool ScriptEditor::event(QEvent* event) {
  // A change of theme or of the text's size; later, when the rest of it has been made.
  if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange ||
      event->type() == QEvent::FontChange)
    QMetaObject::invokeMethod(this, &ScriptEditor::fit, Qt::QueuedConnection);
  if (event->type() != QEvent::ShortcutOverride || isReadOnly())
    return QPlainTextEdit::event(event);
  // A text edit claims letters and arrows by itself, but would let these turn the page.
  const int key = dynamic_cast<QKeyEvent*>(event)->key();
  if (key != Qt::Key_PageUp && key != Qt::Key_PageDown && key != Qt::Key_Escape)
    return QPlainTextEdit::event(event);
  event->accept();
  return true;
}

void ScriptEditor::keyPressEvent(QKeyEvent* event) {
  if (isReadOnly()) return QPlainTextEdit::keyPressEvent(event);
  const int key = event->key();
  if (key == Qt::Key_Escape) {
    emit escaped();
  } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    breakLine();
  } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
    shiftLines(key == Qt::Key_Tab && !event->modifiers().testFlag(Qt::ShiftModifier));
  } else if (event->text() == "}") {
    closeBrace();
  } else if (key == Qt::Key_Y && event->modifiers() == Qt::ControlModifier) {
    redo();
  } else {
    return QPlainTextEdit::keyPressEvent(event);
  }
  ensureCursorVisible();
}

void ScriptEditor::breakLine() {
  QTextCursor cursor = textCursor();
  cursor.beginEditBlock();
  cursor.removeSelectedText();
  const QString before = cursor.block().text().left(cursor.positionInBlock());
  const QString after = cursor.block().text().mid(cursor.positionInBlock());
  const QString indent = indentOf(before);
  const qsizetype bracket =
      before.trimmed().isEmpty() ? -1 : QString("{[(").indexOf(before.trimmed().back());
  cursor.insertText('\n' + indent + QString(bracket >= 0 ? indentColumns : 0, ' '));
  const int position = cursor.position();
  if (bracket >= 0 && after.startsWith(QString("}])")[bracket])) cursor.insertText('\n' + indent);
  cursor.endEditBlock();
  cursor.setPosition(position);
  setTextCursor(cursor);
}

// At the start of a line, it goes under the line that has its partner.
void ScriptEditor::closeBrace() {
  QTextCursor cursor = textCursor();
  const QString before = cursor.block().text().left(cursor.positionInBlock());
  QString indent;
  int depth = 1;
  for (int at = cursor.position() - 1;
       at >= 0 && depth > 0 && !cursor.hasSelection() && before.trimmed().isEmpty(); --at) {
    const QChar each = document()->characterAt(at);
    depth += each == '}' ? 1 : each == '{' ? -1 : 0;
    if (depth > 0) continue;
    indent = indentOf(document()->findBlock(at).text());
    cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
  }
  cursor.insertText(indent + '}');
  setTextCursor(cursor);
}

void ScriptEditor::shiftLines(bool inward) {
  QTextCursor cursor = textCursor();
  if (inward && !cursor.hasSelection())
    return cursor.insertText(
        QString(indentColumns - cursor.positionInBlock() % indentColumns, ' '));
  const int last =
      document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0)).blockNumber();
  cursor.beginEditBlock();
  for (QTextBlock block = document()->findBlock(cursor.selectionStart());
       block.isValid() && block.blockNumber() <= last; block = block.next()) {
    QTextCursor start(block);
    if (inward && !block.text().isEmpty()) start.insertText(QString(indentColumns, ' '));
    const qsizetype room = block.text().startsWith('\t') ? 1 : indentOf(block.text()).size();
    for (int i = 0; !inward && i < std::min<qsizetype>(room, indentColumns); ++i)
      start.deleteChar();
  }
  cursor.endEditBlock();
}

}  // namespace impulse
