#include "ui/ladder/verify_dialog.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

#include "ui/ladder/rung_view.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

using Status = RungVerdict::Status;

// As `QProcess::splitCommand` reads it.
QString commandWord(QString word) {
  return word.contains(' ') || word.contains('"') ? '"' + word.replace('"', R"(""")") + '"' : word;
}

QString commandFor(const QFileInfo& file) {
  static const QMap<QString, QString> interpreters{
      {"js", "node "}, {"mjs", "node "}, {"cjs", "node "}, {"py", "python3 "}};
  return interpreters.value(file.suffix().toLower()) + commandWord("./" + file.fileName());
}

}  // namespace

VerifyDialog::VerifyDialog(std::span<const Lesson> lessons, QWidget* parent)
    : QDialog(parent),
      command_(new QLineEdit),
      folder_(new QLineEdit(QDir::toNativeSeparators(QDir::currentPath()))),
      seconds_(new QSpinBox),
      run_(new QPushButton("&Run")),
      cancel_(new QPushButton("Cancel")),
      rows_(new QTreeWidget),
      view_(new RungView(lessons)),
      summary_(plainLabel()) {
  setObjectName("verify");
  setWindowTitle("Verify your engine");
  summary_->setObjectName("climbSummary");
  summary_->setWordWrap(true);
  auto* panes = new QHBoxLayout;
  panes->setSpacing(12);
  panes->addWidget(rows_);
  panes->addWidget(view_, 1);
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(10);
  layout->addLayout(makeForm());
  layout->addWidget(summary_);
  layout->addLayout(panes, 1);
  listRungs();

  connect(&climb_, &Climb::changed, this, &VerifyDialog::showClimb);
  connect(&climb_, &Climb::firstFailed, this,
          [this](int rung) { rows_->setCurrentItem(rows_->topLevelItem(rung)); });
  connect(rows_, &QTreeWidget::currentItemChanged, this, &VerifyDialog::showRung);
  connect(view_, &RungView::lessonWanted, this, &VerifyDialog::lessonWanted);
  connect(view_, &RungView::sceneWanted, this, [this] {
    const std::size_t rung = currentRung();
    emit rungWanted(ladder()[rung],
                    rung < climb_.verdicts().size() ? climb_.verdicts()[rung] : RungVerdict{});
  });
  showClimb();
  command_->setFocus();
  resize(QSize(magnified(880), magnified(620)).boundedTo(parent->size()));
}

QLayout* VerifyDialog::makeForm() {
  command_->setObjectName("engineCommand");
  command_->setPlaceholderText("node main.js");
  command_->setToolTip("No shell reads this. Put a word that has blanks in double quotes.");
  folder_->setObjectName("engineFolder");
  seconds_->setObjectName("timeLimit");
  seconds_->setAccessibleName("Time limit for each rung");
  seconds_->setRange(1, longestTimeLimit);
  seconds_->setValue(qRound(EngineCommand{}.seconds));
  seconds_->setSuffix(" s a rung");
  auto* choose = new QPushButton("C&hoose…");
  choose->setObjectName("chooseEngine");
  choose->setAutoDefault(false);
  run_->setObjectName("runLadder");
  run_->setProperty("look", "primary");
  run_->setDefault(true);
  cancel_->setObjectName("cancelLadder");
  cancel_->setAutoDefault(false);
  connect(choose, &QPushButton::clicked, this, &VerifyDialog::chooseProgram);
  connect(run_, &QPushButton::clicked, this, &VerifyDialog::run);
  connect(cancel_, &QPushButton::clicked, &climb_, &Climb::cancel);

  auto* form = form_ = new QGridLayout;
  const auto addRow = [&](int row, const char* text, std::initializer_list<QWidget*> fields) {
    QLabel* label = plainLabel(text);
    label->setBuddy(*fields.begin());
    form->addWidget(label, row, 0);
    for (int column = 1; QWidget* field : fields) form->addWidget(field, row, column++);
  };
  addRow(0, "&Command", {command_, choose, run_});
  addRow(1, "In &folder", {folder_, seconds_, cancel_});
  form->setColumnStretch(1, 1);
  return form;
}

void VerifyDialog::listRungs() {
  rows_->setObjectName("rungs");
  rows_->setAccessibleName("Rungs");
  rows_->setColumnCount(2);
  rows_->setHeaderHidden(true);
  rows_->setRootIsDecorated(false);
  rows_->setFrameShape(QFrame::NoFrame);
  rows_->setFixedWidth(magnified(190));
  rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  rows_->header()->setDefaultSectionSize(magnified(80));
  rows_->header()->setSectionResizeMode(QHeaderView::Stretch);
  for (const Rung& rung : ladder()) {
    auto* row = new QTreeWidgetItem(rows_, {toQt(rung.name)});
    row->setToolTip(0, toQt(rung.adds));
    row->setSizeHint(0, {0, magnified(22)});
  }
  rows_->setCurrentItem(rows_->topLevelItem(0));
}

void VerifyDialog::chooseProgram() {
  const QString path =
      QFileDialog::getOpenFileName(this, "Your engine's program or script", folder_->text());
  if (path.isEmpty()) return;
  command_->setText(commandFor(QFileInfo(path)));
  folder_->setText(QDir::toNativeSeparators(QFileInfo(path).absolutePath()));
}

void VerifyDialog::useEngine(const QString& about, std::function<RungTrial()> engine) {
  engine_ = std::move(engine);
  for (int i = 0; i < form_->count(); ++i) {
    QWidget* field = form_->itemAt(i)->widget();
    if (field != run_ && field != cancel_) field->hide();
  }
  QLabel* label = plainLabel(about);
  label->setWordWrap(true);
  form_->addWidget(label, 0, 0, 2, 3);
  rows_->setFocus();
}

void VerifyDialog::run() {
  if (engine_) return climb_.start(engine_());
  const EngineCommand command{QProcess::splitCommand(command_->text()), folder_->text(),
                              static_cast<double>(seconds_->value())};
  climb_.start([command](const Rung& rung, std::span<const RungVerdict> below) {
    return tryRung(rung, command, below);
  });
}

void VerifyDialog::reject() {
  climb_.cancel();
  QDialog::reject();
}

void VerifyDialog::changeEvent(QEvent* event) {
  QDialog::changeEvent(event);
  if (event->type() != QEvent::PaletteChange || !shown_) return;
  shown_.reset();
  showClimb();
}

int VerifyDialog::currentRung() const {
  return std::max(0, rows_->currentIndex().row());
}

QString VerifyDialog::summary() const {
  const std::vector<RungVerdict>& verdicts = climb_.verdicts();
  if (!climb_.problem().isEmpty())
    return climb_.problem().left(1).toUpper() + climb_.problem().mid(1);
  if (verdicts.empty() && !climb_.running())
    return "Your command is given a scene file and a count of steps. It prints a log such as "
           "step,box.x,box.y,box.angle, or exits with 3 if it cannot run that scene yet.";
  const auto count = [&](Status status) {
    return std::ranges::count(verdicts, status, &RungVerdict::status);
  };
  return QString("Of %1 rungs: %2 passed, %3 failed, %4 skipped.")
      .arg(ladder().size())
      .arg(count(Status::Pass))
      .arg(count(Status::Fail))
      .arg(count(Status::Skipped));
}

void VerifyDialog::showClimb() {
  const std::vector<RungVerdict>& verdicts = climb_.verdicts();
  const auto tried = static_cast<int>(verdicts.size());
  for (int i = 0; i < rows_->topLevelItemCount(); ++i) {
    const Status status = i < tried ? verdicts[i].status : Status::Skipped;
    QTreeWidgetItem& row = *rows_->topLevelItem(i);
    row.setText(1, i < tried                        ? toQt(nameOf(status))
                   : i == tried && climb_.running() ? "running…"
                                                    : "");
    row.setForeground(1, Theme::current()[status == Status::Pass   ? "good"
                                          : status == Status::Fail ? "bad"
                                                                   : "muted"]);
  }
  summary_->setText(summary());
  cancel_->setEnabled(climb_.running());
  showRung();
}

// Only when it changes, so that later verdicts do not move the text that is being read.
void VerifyDialog::showRung() {
  const int rung = currentRung();
  const bool tried = rung < std::ssize(climb_.verdicts());
  if (std::exchange(shown_, std::pair(rung, tried)) != std::pair(rung, tried))
    view_->display(ladder()[rung], tried ? &climb_.verdicts()[rung] : nullptr);
}

}  // namespace impulse
