#pragma once

#include "ui/exercise/exercise_model.h"
#include "ui/exercise/learner_engine.h"
#include "ui/models/session.h"

namespace impulse {

/// The learner's code and the two ways to run it, as a `Session` is the workspace and its parts.
struct Workshop {
  Workshop(Course& course, Session& session, const std::string& usualFolder)
      : files(course, usualFolder),
        exercise(course, session.model, session.player, files, marker),
        engine(course, session.model, session.player, session.editor, files, marker) {}

  /// Of the built-in exercises.
  std::shared_ptr<LazyMarker> marker = std::make_shared<LazyMarker>();
  LearnerFiles files;
  ExerciseModel exercise;
  LearnerEngine engine;
};

}  // namespace impulse
