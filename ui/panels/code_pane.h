#pragma once

#include <QWidget>

#include "lab/source/source_index.h"
#include "ui/models/session.h"

class QLabel;
class QToolButton;

namespace impulse {

class CodeView;

/// The source of the event under the cursor. An impulse has two: how it is solved, in the kernel,
/// and why, in the joint that built its row. A click on a line breaks there.
class CodePane : public QWidget {
  Q_OBJECT

 public:
  explicit CodePane(Session& session);

  const SourceExcerpt& shown() const;
  /// Until the session next changes.
  void present(const SourceExcerpt& excerpt);

 private:
  void refresh();

  void breakAt(int line);

  Session& session_;
  CodeView* view_;
  QLabel* file_;
  QToolButton* how_;
  QToolButton* why_;
};

/// A checkable button that is one of a row of tabs.
QToolButton* tabButton(const QString& text, const QString& name);

}  // namespace impulse
