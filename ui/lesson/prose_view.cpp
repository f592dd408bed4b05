#include "ui/lesson/prose_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "course/lesson/glossary.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

std::string tipFor(const Link& link) {
  if (!link.title.empty() && link.kind != Link::Kind::Web) return link.title;
  switch (link.kind) {
    case Link::Kind::Term:
      return wordsOf(glossary().terms[glossary().indexOf(link.target, link.origin)].meaning);
    case Link::Kind::Lesson: return "Go to lesson " + link.target;
    case Link::Kind::Code: return "Show the engine's code";
    case Link::Kind::Drag:
      return "Click to ring it in the picture. Shift with an arrow key then moves it too.";
    case Link::Kind::Web: break;
  }
  return link.title.empty() ? link.target : link.title + " (" + link.target + ")";
}

}  // namespace

ProseView::ProseView(Prose prose, ProseContext& context)
    : context_(context), document_(std::move(prose), context.typesetter) {
  QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
  setMouseTracking(true);
  setFocusPolicy(links().empty() ? Qt::NoFocus : Qt::TabFocus);
  refresh();
  connect(&retry_, &QTimer::timeout, this, &ProseView::refresh);
  connect(&context.model, &WorkspaceModel::changed, this, &ProseView::refresh);
}

void ProseView::refresh() {
  if (!document_.update(context_.model.activity())) return;
  document_.isComplete() ? retry_.stop() : retry_.start(25);
  setAccessibleName(document_.spokenText());
  if (heightForWidth(width()) != height()) updateGeometry();
  update();
}

void ProseView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  document_.heightFor(width());
  document_.paint(painter, hasFocus() ? focusedLink_ : none);
}

void ProseView::mouseMoveEvent(QMouseEvent* event) {
  const int link = document_.linkAt(event->position());
  const std::string tip = link != none ? tipFor(links()[link])
                          : document_.hasFormulaAt(event->position())
                              ? "Click for the table of symbols"
                              : "";
  setCursor(tip.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
  const QString shown = tip.empty() ? document_.problemAt(event->position()) : toQt(tip);
  setToolTip(shown.isEmpty() ? "" : "<p>" + shown.toHtmlEscaped());
}

void ProseView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  if (const int link = document_.linkAt(event->position()); link != none) {
    emit context_.linkChosen(links()[link]);
  } else if (document_.hasFormulaAt(event->position())) {
    emit context_.symbolsWanted();
  }
}

void ProseView::keyPressEvent(QKeyEvent* event) {
  if (links().empty() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
    return event->ignore();
  emit context_.linkChosen(links()[focusedLink_]);
}

void ProseView::focusInEvent(QFocusEvent* event) {
  if (event->reason() == Qt::TabFocusReason) focusedLink_ = 0;
  if (event->reason() == Qt::BacktabFocusReason)
    focusedLink_ = static_cast<int>(links().size()) - 1;
  update();
}

bool ProseView::focusNextPrevChild(bool next) {
  const int link = focusedLink_ + (next ? 1 : -1);
  if (link < 0 || link >= std::ssize(links())) return QWidget::focusNextPrevChild(next);
  focusedLink_ = link;
  update();
  return true;
}

}  // namespace impulse
