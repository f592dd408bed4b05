#pragma once

#include <QWidget>
#include <map>

#include "ui/formula/typesetter.h"
#include "ui/models/session.h"
#include "ui/panels/pane_choices.h"

class QSplitter;
class QToolButton;

namespace impulse {

class CodePane;
class TabStrip;

inline bool isForScenes(Panel panel) {
  return panel != Panel::Inspector && panel != Panel::Code;
}

/// The panels beside the canvas, as tabs. Split, it has the code under any one of the others.
class SidePanel : public QWidget {
  Q_OBJECT

 public:
  SidePanel(Session& session, Typesetter& typesetter, PaneChoices& choices);

  /// Brings a panel to the front for the user, even on a page that did not ask for it.
  void bringUp(Panel panel);
  /// The same, but it stays out of sight if the user has hidden the panels.
  void putInFront(Panel panel);
  /// None while it is closed, or shows the learner's code.
  std::optional<Panel> front() const;
  /// Pauses, and shows a region of the engine by its name.
  void showCode(const std::string& region);
  CodePane& codePane() const;
  bool isSplit() const;
  void toggleSplit();
  /// Shows and sizes the panels as the page and the user's choices say.
  void arrange();

  /// The learner's code, which has a tab only while it is on offer.
  void setEditor(QWidget* editor);
  /// Until the workspace is closed.
  void offerEditor(const QString& fileName);
  void bringUpEditor();

 signals:
  /// The user wants to see it.
  void broughtUp();
  void tableWanted();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void addPanels(Session& session, Typesetter& typesetter);
  void followWorkspace();
  void putEditorInFront();
  int usualUpperHeight() const;
  void sizeSplit();

  const WorkspaceModel& model_;
  Player& player_;
  PaneChoices& choices_;
  TabStrip* tabs_;
  QSplitter* stack_;
  QToolButton* editorTab_;
  QToolButton* table_;
  QToolButton* split_;
  QWidget* editor_ = nullptr;
  std::map<Panel, std::pair<QToolButton*, QWidget*>> panels_;
  Panel front_ = Panel::Inspector;
  Panel upper_ = Panel::Inspector;  ///< What stands over the code while it is split.
  bool offersEditor_ = false;
  bool editing_ = false;  ///< Whether the editor is in front of `front_`.
};

}  // namespace impulse
