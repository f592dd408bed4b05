#include "ui/panels/runs_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "formats/scene/wording.h"
#include "formats/text/numbers.h"
#include "lab/explain/explanation.h"
#include "ui/panels/removable_list.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// Such as "1, 3 and 30 iterations": what the runs' words all end in is said once.
QString ideaInWords(const QString& idea) {
  QStringList runs;
  for (const Override& change : parseScan(idea.toStdString(), "the fork"))
    runs << toQt(inWords(change));
  const QString last = runs.takeLast();
  for (QString& run : runs) run = run.section(' ', 0, 0);
  return runs.isEmpty() ? last : runs.join(", ") + " and " + last;
}

}  // namespace

RunsPanel::RunsPanel(Editor& editor)
    : editor_(editor), ideas_(new QComboBox), setting_(new QLineEdit), list_(new RemovableList) {
  ideas_->setObjectName("forkIdeas");
  ideas_->setAccessibleName("Fork with");
  ideas_->setPlaceholderText("Fork with…");
  ideas_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setting_->setObjectName("forkSetting");
  setting_->setAccessibleName("Setting to fork with");
  setting_->setPlaceholderText("or type any setting");
  setting_->setToolTip(
      "A key and its value, such as rope.frequency=2. hertz=30,120 makes two forks.");
  QPushButton* fork = smallButton("Fork", "fork", {});
  QLabel* hint = plainLabel(
      "A fork runs the scene from frame 0 with one setting changed, and repeats what you do. It is "
      "a ghost on the canvas, and a dashed curve on each chart.",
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

  connect(ideas_, &QComboBox::activated, this, [this](int index) { add(offered_.value(index)); });
  connect(fork, &QPushButton::clicked, this, [this] { add(setting_->text()); });
  connect(setting_, &QLineEdit::returnPressed, fork, &QPushButton::click);
  connect(list_, &RemovableList::removeWanted, this,
          [this](int index) { editor_.removeFork(index); });
}

void RunsPanel::offerIdeas() {
  QStringList ideas;
  const World& world = scene().scene().world;
  const Settings& now = world.settings;
  const auto flip = [&](const QString& key, bool on) {
    ideas.append(key + (on ? "=false" : "=true"));
  };
  if (!now.kind().projects) {
    flip("warm_starting", now.warmStarting);
    flip("accumulate_impulses", now.accumulateImpulses);
  }
  flip("position_correction", now.positionCorrection);
  for (const auto& [name, solver] : solvers) {
    if (solver != now.solver) ideas.append("solver=" + toQt(name));
  }
  ideas.append(now.kind().hasSubsteps ? "substeps=1,2,8" : "iterations=1,3,30");
  for (const double times : {0.5, 4.0})
    ideas.append("hertz=" + toQt(exactNumber(times * now.hertz)));
  const auto rope = std::ranges::find(world.joints, JointType::MaxDistance, &Joint::type);
  for (const auto& [name, method] : ropeMethods) {
    if (rope != world.joints.end() && method != rope->method)
      ideas.append(toQt(rope->id) + ".method=" + toQt(name));
  }
  if (std::exchange(offered_, ideas) == ideas) return;
  ideas_->clear();
  for (const QString& idea : ideas) {
    ideas_->addItem(ideaInWords(idea));
    ideas_->setItemData(ideas_->count() - 1, "<nobr>" + idea.toHtmlEscaped(), Qt::ToolTipRole);
  }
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
    // Frames of another step rate are not those of the timeline.
    const double hertz = history.start().settings.hertz;
    const auto when = [&](int frame) {
      return hertz == scene().scene().world.settings.hertz ? say("frame {}", {frame})
                                                           : say("{} s", {frame / hertz});
    };
    std::string state;
    if (history.instability()) state = " (unstable by " + when(history.instability()->frame) + ")";
    if (history.divergence()) state = " (stopped at " + when(history.divergence()->frame) + ")";
    items.push_back(
        {toQt(inWords(change) + state), Theme::current()[groupColor(items.size() + 1)]});
  }
  list_->present(items);
}

}  // namespace impulse
