#pragma once

// What a lesson's page shows of the learner's code.

#include "ui/exercise/workshop.h"
#include "ui/lesson/prose_context.h"

namespace impulse {

/// The task, under a heading that says how far the learner has come with it.
QWidget* makeExerciseCard(const Exercise& exercise, const ExerciseModel& model,
                          ProseContext& context);

/// Offers to run their engine, to climb the ladder with it, and to take it away.
QWidget* makeEngineCard(Workshop& workshop);

/// Such as "passed"; empty for an exercise that has been neither passed nor shown.
QString standingOf(const Progress::Work& work);

}  // namespace impulse
