#include "ui/exercise/verdict_pane.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

#include "ui/lesson/card.h"
#include "ui/lesson/prose_view.h"

namespace impulse {
namespace {

// The learner's own text can be in it, at any length and with no spaces.
constexpr int mostVerdictLetters = 1500;

QString headlineOf(const Marking& marking) {
  switch (marking.verdict) {
    case Marking::Verdict::Passed: return "✓ It passes";
    case Marking::Verdict::NotWritten: return "Not written yet";
    case Marking::Verdict::Differs: return "✗ It differs from the engine";
    case Marking::Verdict::Stopped: break;
  }
  return "✗ It stopped";
}

void tell(QLabel& label, const QString& text) {
  label.setText(text.size() > mostVerdictLetters ? text.left(mostVerdictLetters) + "…" : text);
  label.setVisible(!text.isEmpty());
}

}  // namespace

VerdictPane::VerdictPane(ExerciseModel& model, const LearnerFiles& files, ProseContext& context)
    : model_(model), context_(context), toggle_(new QPushButton) {
  setObjectName("verdictPane");
  setAccessibleName("Verdict");
  setWidgetResizable(true);
  setBackgroundRole(QPalette::Base);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  auto* content = new QWidget;
  content->setObjectName("verdictText");
  column_ = new QVBoxLayout(content);
  column_->setContentsMargins(14, 10, 12, 10);
  column_->setSpacing(8);
  const auto add = [this](const char* name, const char* look) {
    QLabel* label = plainLabel({}, look);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column_->addWidget(label);
    return label;
  };
  toggle_->setObjectName("toggleCase");
  toggle_->setProperty("look", "link");
  verdict_ = add("verdict", "value");
  stale_ = add("staleVerdict", "muted");
  why_ = add("verdictWhy", "");
  column_->addWidget(toggle_, 0, Qt::AlignLeft);
  ghost_ = add("ghostVerdict", "");
  column_->addStretch();
  setWidget(content);
  connect(toggle_, &QPushButton::clicked, this,
          [this] { model_.showCase(model_.shownCase() == nullptr); });
  connect(&model, &ExerciseModel::markingChanged, this, &VerdictPane::showMarking);
  connect(&model, &ExerciseModel::pictureChanged, this, &VerdictPane::showPicture);
  connect(&files, &LearnerFiles::stateChanged, this, &VerdictPane::showStaleness);
  connect(&model, &ExerciseModel::opened, this, [this] { tallest_ = 0; });
}

int VerdictPane::neededHeight(int width) {
  // With room for the line that says how the code does on the page's picture.
  tallest_ =
      std::max(tallest_, widget()->heightForWidth(width) + (model_.marking() ? magnified(44) : 4));
  return std::max(tallest_, magnified(150));
}

void VerdictPane::showMarking() {
  const std::optional<Marking>& marking = model_.marking();
  delete std::exchange(reply_, nullptr);
  verdict_->setText(marking ? headlineOf(*marking) : model_.running() ? "Running…" : "Not run yet");
  const bool judged = marking && marking->verdict != Marking::Verdict::NotWritten;
  setLook(*verdict_, !judged ? "value" : marking->passed() ? "good" : "bad");
  if (marking) {
    tell(*why_, toQt(marking->why));
  } else {
    tell(*why_, model_.running()
                    ? ""
                    : "Run (Ctrl+Enter) holds your code against the engine, on this page's picture "
                      "and on awkward cases. Then your result follows as you drag.\n\n"
                      "console.log prints under your code. Escape leaves the editor.");
  }
  if (marking && marking->reply) {
    auto* card = new Card("A common mistake");
    auto* words = new ProseView(*marking->reply, context_);
    words->setObjectName("mistakeReply");
    card->column().addWidget(words);
    column_->insertWidget(column_->indexOf(toggle_), reply_ = card);
    card->show();  // At once, so that it is measured.
  }
  verticalScrollBar()->setValue(0);
  showStaleness();
  showPicture();
  if (marking) emit grew();
}

void VerdictPane::showStaleness() {
  tell(*stale_, model_.isStale() ? "That was before your last change. Run it again." : "");
}

void VerdictPane::showPicture() {
  const Attempt* shown = model_.shownCase();
  const Attempt* ghost = model_.ghost();
  toggle_->setVisible(model_.marking() && model_.marking()->attempt);
  toggle_->setText(shown != nullptr ? "‹ Back to the page's picture"
                                    : "Show the case that fails ›");
  tell(*ghost_, ghost == nullptr            ? ""
                : ghost->difference.empty() ? "In this picture, yours agrees with ours."
                                            : "In this picture: " + toQt(ghost->difference));
}

}  // namespace impulse
