#include "ui/lesson/challenge_card.h"

#include <QPushButton>

#include "course/lesson/page_inputs.h"
#include "lab/explain/explanation.h"
#include "ui/lesson/prose_view.h"

namespace impulse {
namespace {

// A target that is narrower than this is one number.
constexpr double exactly = 1e-8;

// What follows a number.
std::string unitOf(const Challenge::Goal& goal) {
  return goal.unit.empty() || goal.unit == "°" || goal.unit == "%" ? goal.unit
                                                                   : "\u00a0" + goal.unit;
}

// Only a goal with one bound has a limit to be over, or a mark to fall short of.
const char* sideOf(const Challenge::Goal& goal, bool high) {
  const auto [lower, upper] = goal.target;
  if (lower == -infinity) return "over the limit";
  if (upper == infinity) return "short";
  if (goal.unit.empty() && upper - lower < exactly) return high ? "too many" : "too few";
  // Around zero, the sign is only a direction.
  if (lower == -upper) return "too much";
  // Not "too high", which a sag is when the body hangs too low.
  return high ? "over" : "under";
}

QString howFarOff(const Challenge::Goal& goal, double value) {
  if (std::isnan(value)) return "nothing to measure yet";
  const bool high = value > goal.target.upper;
  const double miss = high ? value - goal.target.upper : goal.target.lower - value;
  return toQt(say("{}{} {}", {miss, unitOf(goal), sideOf(goal, high)})).simplified();
}

}  // namespace

std::string describe(const Challenge::Goal& goal) {
  const Target& target = goal.target;
  const std::string unit = unitOf(goal);
  if (target.lower == -infinity)
    return say("{} (goal: at most {}{})", {goal.label, target.upper, unit});
  if (target.upper == infinity)
    return say("{} (goal: at least {}{})", {goal.label, target.lower, unit});
  const double margin = (target.upper - target.lower) / 2;
  const std::string within = margin < exactly ? "" : say(" ± {}", {margin});
  return say("{} (goal: {}{}{})", {goal.label, target.lower + margin, within, unit});
}

ChallengeCard::ChallengeCard(const Page& page, Editor& editor, Worker& worker,
                             ProseContext& context)
    : Card("Challenge"),
      challenge_(*page.find<Challenge>()),
      inputKeys_(inputKeysOf(page)),
      model_(context.model),
      editor_(editor),
      worker_(worker),
      help_(new QWidget),
      hint_(new QPushButton("Hint")),
      success_(new ProseView(challenge_.grading.withheld
                                 ? plainProse("These settings are kept for your hand-in.")
                                 : challenge_.success,
                             context)) {
  column().addWidget(new ProseView(challenge_.task, context));
  for (const Challenge::Goal& goal : challenge_.goals) {
    auto* row = new QGridLayout;
    row->setVerticalSpacing(0);
    row->setColumnStretch(0, 1);
    QLabel* label = plainLabel(toQt(describe(goal)), "muted");
    label->setWordWrap(true);
    readings_.push_back(plainLabel());
    misses_.push_back(plainLabel({}, "muted"));
    misses_.back()->setObjectName("miss");
    row->addWidget(label, 0, 0, 2, 1);
    row->addWidget(readings_.back(), 0, 1, Qt::AlignRight);
    row->addWidget(misses_.back(), 1, 1, Qt::AlignRight);
    column().addLayout(row);
  }
  addHelp(context);
  success_->setObjectName("success");
  column().addWidget(help_);
  column().addWidget(success_);
  success_->hide();
  connect(&model_, &WorkspaceModel::edited, this, [this] { checkAfter(true); });
}

void ChallengeCard::addHelp(ProseContext& context) {
  auto* layout = new QVBoxLayout(help_);
  layout->setContentsMargins(0, 2, 0, 0);
  for (const Prose& hint : challenge_.hints) {
    hints_.push_back(new ProseView(hint, context));
    layout->addWidget(hints_.back());
    hints_.back()->hide();
  }
  auto* solution = new QPushButton("Show a solution");
  hint_->setObjectName("hint");
  solution->setObjectName("solution");
  hint_->setEnabled(!hints_.empty());
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(hint_);
  buttons->addWidget(solution);
  buttons->addStretch();
  if (challenge_.grading.withheld) {
    solution->hide();
    if (hints_.empty()) hint_->hide();
  }
  layout->addLayout(buttons);
  connect(hint_, &QPushButton::clicked, this, [this] {
    showHints(hintsShown_ + 1);
    emit hinted(hintsShown_);
    emit grew(hint_);
  });
  connect(solution, &QPushButton::clicked, this, &ChallengeCard::showSolution);
}

void ChallengeCard::showHints(std::size_t count) {
  while (hintsShown_ < std::min(count, hints_.size())) hints_[hintsShown_++]->show();
  hint_->setEnabled(hintsShown_ < hints_.size());
}

void ChallengeCard::showSolution() {
  showing_ = true;
  editor_.set(challenge_.solution, [this](bool done) {
    showing_ = false;
    if (!done) return;
    mark(ChallengeState::Shown);
    emit reached(ChallengeState::Shown);
  });
}

void ChallengeCard::mark(ChallengeState state) {
  state_ = std::max(state_, state);
  if (state_ == ChallengeState::Shown) setHeading("Challenge · solution shown");
  if (state_ == ChallengeState::Solved) setHeading("Challenge · solved ✓");
}

void ChallengeCard::checkAfter(bool edit) {
  worker_.run(
      "Checking the challenge…", this,
      [goals = challenge_.goals, workspace = model_.workspace()] {
        std::vector<double> values;
        values.reserve(goals.size());
        for (const Challenge::Goal& goal : goals)
          values.push_back(progressOf(goal, workspace.activity()));
        return values;
      },
      [this, edit, ofSolution = showing_,
       inputs = inputsIn(model_.activity(), inputKeys_)](const std::vector<double>& values) {
        present(values, ofSolution);
        if (edit && !ofSolution) emit tried(inputs, met_);
      },
      [this](const InputError& error) {
        worker_.report(error);
        present(std::vector(readings_.size(), noValue), false);
      });
}

void ChallengeCard::present(const std::vector<double>& values, bool ofSolution) {
  bool all = true;
  for (std::size_t i = 0; i < readings_.size(); ++i) {
    const Challenge::Goal& goal = challenge_.goals[i];
    const double value = values[i];
    const bool holds = goal.target.holds(value);
    all = all && holds;
    readings_[i]->setText(toQt(Word(value).text + unitOf(goal)) + (holds ? "  ✓" : "  ✗"));
    misses_[i]->setText(holds ? "met" : howFarOff(goal, value));
    setLook(*readings_[i], holds ? "good" : "bad");
  }
  help_->setVisible(!all);
  success_->setVisible(all);
  emit rewardsChanged(all ? challenge_.reveal.overlays : std::set<Overlay>{});
  // A page that is met as it opens was left so, perhaps by the solution.
  if (std::exchange(met_, all) || !all) return;
  emit grew(success_);
  if (ofSolution) return;
  mark(ChallengeState::Solved);
  emit reached(ChallengeState::Solved);
}

}  // namespace impulse
