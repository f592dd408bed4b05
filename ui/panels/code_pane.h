#pragma once

#include "ui/models/session.h"
#include "ui/panels/code_browser.h"

namespace impulse {

/// The source of the event under the cursor. An impulse has two: how it is solved, in the kernel,
/// and why, in the joint that built its row. A click in the gutter breaks there.
class CodePane : public CodeBrowser {
  Q_OBJECT

 public:
  explicit CodePane(Session& session);

 private:
  void refresh();
  void markBreakpoints();
  void breakAt(int line);

  Session& session_;
  QToolButton* how_;
  QToolButton* why_;
};

}  // namespace impulse
