#pragma once

#include <QWidget>

#include "ui/lesson/prose_context.h"
#include "ui/lesson/prose_document.h"

namespace impulse {

/// Prose that follows the workspace. A click on a link, or Tab and Return, opens it; a click on a
/// formula asks for the table of symbols.
class ProseView : public QWidget {
  Q_OBJECT

 public:
  ProseView(Prose prose, ProseContext& context);

  const ProseDocument& document() const { return document_; }
  QString plainText() const { return document_.plainText(); }

  bool hasHeightForWidth() const override { return true; }
  int heightForWidth(int width) const override { return qRound(document_.heightFor(width)); }
  QSize sizeHint() const override { return {280, heightForWidth(280)}; }
  QSize minimumSizeHint() const override { return {}; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* /*event*/) override {}
  void keyPressEvent(QKeyEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  bool focusNextPrevChild(bool next) override;

 private:
  void refresh();
  const std::vector<Link>& links() const { return document_.prose().links; }

  ProseContext& context_;
  ProseDocument document_;
  int focusedLink_ = 0;
  QTimer retry_;
};

}  // namespace impulse
