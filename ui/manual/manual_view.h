#pragma once

#include <QTextBrowser>

namespace impulse {

/// One page of the manual, set in the theme's type and colors. It follows links and keeps a
/// history.
class ManualView : public QTextBrowser {
  Q_OBJECT

 public:
  ManualView();

  /// Unlike `source`, it is already the new one when `sourceChanged` is emitted.
  const QUrl& address() const { return address_; }
  /// Marks the words on the page, and scrolls on to the first of them if it is out of sight.
  void mark(const QStringList& words);
  QVariant loadResource(int type, const QUrl& name) override;

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void typeset();
  void fitPictures();

  QUrl address_;
};

}  // namespace impulse
