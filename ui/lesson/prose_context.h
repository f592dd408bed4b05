#pragma once

#include "course/lesson/prose.h"
#include "ui/formula/typesetter.h"
#include "ui/models/workspace_model.h"

namespace impulse {

/// What prose needs: a source for its live numbers, a typesetter, and somewhere to send its clicks.
class ProseContext : public QObject {
  Q_OBJECT

 public:
  ProseContext(const WorkspaceModel& numbers, Typesetter& formulas)
      : model(numbers), typesetter(formulas) {}

  const WorkspaceModel& model;
  Typesetter& typesetter;

 signals:
  void linkChosen(const impulse::Link& link);
  void symbolsWanted();
};

}  // namespace impulse
