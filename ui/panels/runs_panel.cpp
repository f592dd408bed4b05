#include "ui/panels/runs_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "lab/explain/explanation.h"
#include "ui/panels/removable_list.h"
#include "ui/theme/theme.h"

namespace impulse {

RunsPanel::RunsPanel(Editor& editor)
    : editor_(editor), ideas_(new QComboBox), setting_(new QLineEdit), list_(new RemovableList) {
  ideas_->setObjectName("forkIdeas");
  ideas_->setAccessibleName("Fork with");
  ideas_->setPlaceholderText("Fork with…");
  ideas_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setting_->setObjectName("forkSetting");
  setting_->setAccessibleName("Setting to fork with");
  setting_->setPlaceholderText("or any key=value; a,b,c sweeps");
  QPushButton* fork = smallButton("Fork", "fork", {});
  QLabel* hint = plainLabel(
      "A fork runs the scene from frame 0 with one key changed, and repeats what you do. It is a "
      "ghost on the canvas, and another curve on each chart.",
      "muted");
  hint->setWordWrap(true);

  auto* typed = new QHBoxLayout;
  typed->addWidget(setting_);
  typed->addWidget(fork);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(ideas_);
  layout->addLayout(typed);
  layout->addWidget(hint);
  layout->addWidget(list_);
  layout->addStretch();

  connect(ideas_, &QComboBox::textActivated, this, &RunsPanel::add);
  connect(fork, &QPushButton::clicked, this, [this] { add(setting_->text()); });
  connect(setting_, &QLineEdit::returnPressed, fork, &QPushButton::click);
  connect(list_, &RemovableList::removeWanted, this,
          [this](int index) { editor_.removeFork(index); });
}

void RunsPanel::offerIdeas() {
  QStringList ideas;
  const World& world = scene().scene().world;
  const Settings& now = world.settings;
  for (const auto& [key, on] : {std::pair{"warm_starting", now.warmStarting},
                                {"accumulate_impulses", now.accumulateImpulses},
                                {"position_correction", now.positionCorrection}})
    ideas.append(QString(key) + (on ? "=false" : "=true"));
  for (const auto& [name, solver] : solvers) {
    if (solver != now.solver) ideas.append("solver=" + toQt(name));
  }
  ideas.append(now.kind().hasSubsteps ? "substeps=1,2,8" : "iterations=1,3,30");
  const auto rope = std::ranges::find(world.joints, JointType::MaxDistance, &Joint::type);
  for (const auto& [name, method] : ropeMethods) {
    if (rope != world.joints.end() && method != rope->method)
      ideas.append(toQt(rope->id) + ".method=" + toQt(name));
  }
  if (std::exchange(offered_, ideas) == ideas) return;
  ideas_->clear();
  ideas_->addItems(ideas);
}

void RunsPanel::add(const QString& text) {
  ideas_->setCurrentIndex(-1);
  try {
    editor_.addForks(parseScan(text.trimmed().toStdString(), "the fork"), [this](bool done) {
      if (!done) return;
      setting_->clear();
      setting_->clearFocus();
    });
  } catch (const InputError& error) {
    emit problem(error.what());
  }
}

void RunsPanel::refresh() {
  offerIdeas();
  std::vector<RemovableList::Item> items;
  for (const auto& [change, run] : scene().forks()) {
    const History& history = run.timeline().history();
    QString state;
    if (history.instability())
      state = QString(" (unstable by frame %1)").arg(history.instability()->frame);
    if (history.divergence())
      state = QString(" (stopped in frame %1)").arg(history.divergence()->frame);
    items.push_back(
        {toQt(spelled(change)) + state, Theme::current()[groupColor(items.size() + 1)]});
  }
  list_->present(items);
}

}  // namespace impulse
