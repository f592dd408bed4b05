#include "ui/exercise/cards.h"

#include <QPushButton>

#include "ui/lesson/card.h"
#include "ui/lesson/prose_view.h"

namespace impulse {

QString standingOf(const Progress::Work& work) {
  if (work.passes()) return work.shown ? "passed, with the solution ✓" : "passed ✓";
  if (!work.passed.empty()) return "changed since it passed";
  return work.shown ? "solution shown" : "";
}

QWidget* makeExerciseCard(const Exercise& exercise, const ExerciseModel& model,
                          ProseContext& context) {
  auto* card = new Card("Exercise");
  card->column().addWidget(new ProseView(exercise.task, context));
  const auto follow = [card, &model] {
    const QString standing = standingOf(model.work());
    card->setHeading("Exercise" + (standing.isEmpty() ? "" : " · " + standing));
  };
  QObject::connect(&model, &ExerciseModel::progressChanged, card, follow);
  follow();
  return card;
}

QWidget* makeEngineCard(Workshop& workshop) {
  auto* card = new Card("Your engine");
  LearnerEngine& engine = workshop.engine;
  auto* buttons = new QGridLayout;
  const auto add = [&](const char* text, const char* name, const char* tip, int row, int column) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    buttons->addWidget(button, row, column, 1, row == 0 ? 2 : 1);
    return button;
  };
  QPushButton* run =
      add("Run my engine", "runEngine", "As a ghost beside ours, and on the same charts", 0, 0);
  QPushButton* climb = add("Climb the ladder", "climbLadder",
                           "Tiny scenes, each with one feature more than the last", 1, 0);
  QPushButton* take = add("Take it away", "takeEngine",
                          "Open its folder. There, index.html plays it in a browser.", 1, 1);
  run->setProperty("look", "primary");
  QLabel* status = plainLabel();
  status->setObjectName("engineStatus");
  status->setWordWrap(true);
  status->setMinimumWidth(1);
  status->hide();
  card->column().addLayout(buttons);
  card->column().addWidget(status);
  QObject::connect(run, &QPushButton::clicked, &engine, &LearnerEngine::run);
  QObject::connect(climb, &QPushButton::clicked, &engine, &LearnerEngine::ladderWanted);
  QObject::connect(take, &QPushButton::clicked, &workshop.files, &LearnerFiles::showFolder);
  QObject::connect(&engine, &LearnerEngine::changed, status, [status, &engine] {
    status->setText(engine.status());
    status->setVisible(!engine.status().isEmpty());
    setLook(*status, engine.failed() ? "bad" : "muted");
  });
  return card;
}

}  // namespace impulse
