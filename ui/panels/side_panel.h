#pragma once

#include <QWidget>
#include <map>

#include "ui/formula/typesetter.h"
#include "ui/models/session.h"

class QPushButton;
class QToolButton;

namespace impulse {

class CodePane;

/// The panels beside the canvas, as tabs. Where there is room, the inspector stands above the code.
class SidePanel : public QWidget {
  Q_OBJECT

 public:
  SidePanel(Session& session, Typesetter& typesetter);

  /// Brings a panel to the front, even on a page that did not ask for it.
  void bringUp(Panel panel);
  /// Pauses, and shows a region of the engine by its name.
  void showCode(const std::string& region);
  int preferredWidth() const;
  CodePane& codePane() const;

  /// The learner's code, which has a tab only while it is on offer.
  void setEditor(QWidget* editor);
  /// Until the workspace is closed.
  void offerEditor(const QString& fileName);
  void bringUpEditor();

 signals:
  void preferredWidthChanged();
  void tableWanted();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void followWorkspace();
  bool stacks() const;
  void arrange();

  const WorkspaceModel& model_;
  Player& player_;
  QWidget* tabs_;
  QToolButton* editorTab_;
  QWidget* editor_ = nullptr;
  std::map<Panel, std::pair<QToolButton*, QWidget*>> panels_;
  Panel front_ = Panel::Inspector;
  QPushButton* table_ = nullptr;
  bool stackable_ = false;
  bool offersEditor_ = false;
  bool editing_ = false;  ///< Whether the editor is in front of `front_`.
};

}  // namespace impulse
