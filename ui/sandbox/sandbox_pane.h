#pragma once

#include <QWidget>

#include "ui/models/sandbox.h"

class QLabel;
class QScrollArea;

namespace impulse {

class ObjectList;
class PropertyForm;

/// Takes the lesson's place beside a sandbox: how to use the tool, the list of objects, and the
/// properties of what is chosen.
class SandboxPane : public QWidget {
  Q_OBJECT

 public:
  SandboxPane(const WorkspaceModel& model, Sandbox& sandbox);

  ObjectList& objects() { return *objects_; }
  void focusProperties();

 signals:
  void homeWanted();
  void inspectorWanted();
  /// The keys should go back to the canvas.
  void done();

 private:
  QLayout* makeHeader();
  void refresh();
  void showHint();

  Sandbox& sandbox_;
  QLabel* hint_;
  ObjectList* objects_;
  QScrollArea* scroll_;
  PropertyForm* form_ = nullptr;
};

}  // namespace impulse
