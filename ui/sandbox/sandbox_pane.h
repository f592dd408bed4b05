#pragma once

#include <QWidget>

#include "ui/models/sandbox.h"

class QButtonGroup;
class QLabel;
class QPushButton;
class QScrollArea;

namespace impulse {

struct ToolInfo {
  QString name, hint;
};
/// In the order of `Sandbox::Tool`.
std::span<const ToolInfo> sandboxTools();
/// By the keyboard's top row, as far as it goes.
QString toolShortcut(int tool);

/// Takes the lesson's place beside a sandbox: the tools, and the properties of what is chosen.
class SandboxPane : public QWidget {
  Q_OBJECT

 public:
  SandboxPane(const WorkspaceModel& model, Sandbox& sandbox);

 signals:
  void homeWanted();
  void saveWanted();
  void inspectorWanted();
  void studyWanted(const std::vector<impulse::Vec2>& vertices, double density);
  /// The keys should go back to the canvas.
  void done();

 private:
  QLayout* makeHeader();
  QLayout* makeTools();
  QLayout* makeActions();
  void refresh();
  void showHint();
  /// The first polygon of the one chosen body, or null.
  const Shape* chosenPolygon() const;

  Sandbox& sandbox_;
  QButtonGroup* tools_;
  QLabel* hint_;
  QScrollArea* scroll_;
  QPushButton* duplicate_;
  QPushButton* remove_;
  QPushButton* study_;
  std::optional<std::string> shown_;  ///< The id that the form is for.
};

}  // namespace impulse
