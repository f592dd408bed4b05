#include "ui/exercise/writing_pane.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>

#include "formats/text/files.h"
#include "ui/exercise/folder_menu.h"
#include "ui/panels/script_editor.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr int mostPrintoutRows = 7;

// A hidden frame, with the content under a heading.
QWidget* underHeading(QLabel* heading, QWidget* content) {
  auto* part = new QFrame;
  part->setObjectName("editorPart");
  auto* layout = new QVBoxLayout(part);
  layout->setContentsMargins(0, 6, 0, 0);
  layout->setSpacing(0);
  heading->setIndent(10);
  layout->addWidget(heading);
  layout->addWidget(content, 1);
  part->hide();
  return part;
}

QPlainTextEdit* makePrintout(const char* name, const char* accessibleName) {
  auto* printout = new QPlainTextEdit;
  printout->setObjectName(name);
  printout->setAccessibleName(accessibleName);
  printout->setReadOnly(true);
  printout->setFrameShape(QFrame::NoFrame);
  printout->document()->setDocumentMargin(8);
  return printout;
}

// It takes the room that its lines need, up to a few rows, and none if there are no lines.
void fillPrintout(QPlainTextEdit& printout, const std::vector<std::string>& lines, int width) {
  const QFont font = codeFont(magnified(12));
  const QFontMetrics metrics(font);
  QStringList all;
  for (const std::string& line : lines) all << toQt(line);
  printout.document()->setDefaultFont(font);
  printout.setPlainText(all.join('\n'));
  const int needed =
      metrics.boundingRect(0, 0, width - 30, 0, Qt::TextWordWrap, printout.toPlainText().left(2000))
          .height();
  printout.setFixedHeight(std::min(needed, mostPrintoutRows * metrics.lineSpacing()) + 22);
  printout.parentWidget()->setVisible(!lines.empty());
}

}  // namespace

WritingPane::WritingPane(ExerciseModel& model, LearnerFiles& files)
    : model_(model),
      files_(files),
      editor_(new ScriptEditor),
      reference_(new ScriptEditor),
      referenceHeading_(plainLabel({}, "kicker")),
      given_(makePrintout("givenValues", "What the failing case gave your code")),
      console_(makePrintout("console", "What your code printed")),
      helpers_(smallButton(
          "vectors.js", "showHelpers",
          "The functions and types that you can use, besides those of earlier exercises")),
      run_(new QPushButton("Run")),
      reveal_(smallButton("Show the solution", "showSolution",
                          "Under your code, which stays as it is")),
      fileState_(plainLabel({}, "muted")) {
  editor_->setObjectName("yourCode");
  editor_->setAccessibleName("Your code");
  editor_->setAccessibleDescription("Tab indents. Escape leaves the editor. Ctrl+Enter runs.");
  reference_->setObjectName("ourCode");
  reference_->setAccessibleName("Our code");
  reference_->setReadOnly(true);
  setFocusProxy(editor_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addWidget(editor_, 1);
  layout->addWidget(underHeading(referenceHeading_, reference_), 1);
  layout->addWidget(underHeading(plainLabel("THE CASE THAT FAILS", "kicker"), given_));
  layout->addWidget(underHeading(plainLabel("CONSOLE", "kicker"), console_));
  layout->addWidget(makeButtons());

  connect(editor_, &ScriptEditor::edited, this, [this] { files_.edit(editor_->code()); });
  connect(editor_, &ScriptEditor::escaped, run_, qOverload<>(&QWidget::setFocus));
  connect(&files, &LearnerFiles::reloaded, this,
          [this] { editor_->replace(files_.open()->text()); });
  connect(&files, &LearnerFiles::stateChanged, this, &WritingPane::showFileState);
  connect(&model, &ExerciseModel::opened, this, &WritingPane::openExercise);
  connect(&model, &ExerciseModel::markingChanged, this, &WritingPane::showMarking);
}

QWidget* WritingPane::makeButtons() {
  run_->setObjectName("runCode");
  run_->setProperty("look", "primary");
  run_->setToolTip("Hold your code against the engine (Ctrl+Enter)");
  run_->setMinimumWidth(64);
  QPushButton* startOver =
      smallButton("Start over", "startOver", "Back to the starter. Ctrl+Z undoes it.");
  QPushButton* folder = smallButton("Folder ▾", "codeFolder", "Where your code is kept");
  folder->setMenu(makeFolderMenu(files_, this));
  fileState_->setObjectName("fileState");
  folder->setProperty("look", "link");
  fileState_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* bar = new QFrame;
  bar->setObjectName("editorPart");
  auto* row = new QHBoxLayout;
  for (QPushButton* button : {run_, startOver, helpers_, reveal_}) row->addWidget(button);
  row->addStretch();
  auto* place = new QHBoxLayout;
  place->addWidget(fileState_, 1);
  place->addWidget(folder);
  auto* rows = new QVBoxLayout(bar);
  rows->setContentsMargins(10, 8, 10, 2);
  rows->setSpacing(2);
  row->setSpacing(5);
  rows->addLayout(row);
  rows->addLayout(place);
  connect(run_, &QPushButton::clicked, this,
          [this] { model_.running() ? model_.stop() : model_.run(); });
  connect(startOver, &QPushButton::clicked, this, [this] {
    editor_->replace(model_.exercise()->starter);
    editor_->setFocus();
  });
  for (QPushButton* button : {helpers_, reveal_}) {
    button->setCheckable(true);
    connect(button, &QPushButton::clicked, this,
            [this, button](bool on) { showReference(on ? button : nullptr); });
  }
  return bar;
}

void WritingPane::openExercise() {
  showReference(nullptr);
  if (files_.open() == nullptr) return;
  reveal_->setVisible(!model_.exercise()->grading.withheld);
  const WorkFile& file = *files_.open();
  editor_->open(file.path().empty() ? model_.exercise()->solutionPath : file.path(), file.text());
  showFileState();
}

void WritingPane::showReference(const QPushButton* chosen) {
  for (QPushButton* button : {helpers_, reveal_}) button->setChecked(button == chosen);
  reference_->parentWidget()->setVisible(chosen != nullptr);
  if (chosen == helpers_) {
    referenceHeading_->setText("WHAT YOU CAN CALL");
    reference_->open("vectors.js", readTextFile(":/kit/vectors.js"));
  } else if (chosen == reveal_) {
    referenceHeading_->setText("OUR SOLUTION");
    reference_->open(model_.exercise()->name, model_.exercise()->solution);
    model_.noteSolutionShown();
  }
}

void WritingPane::showMarking() {
  const std::optional<Marking>& marking = model_.marking();
  run_->setText(model_.running() ? "Stop" : "Run");
  editor_->markError(marking && !model_.isStale() ? marking->line : 0);
  // Emptied but left in place meanwhile, so that the code does not jump at each run.
  if (model_.running()) {
    given_->clear();
    return console_->clear();
  }
  const std::vector<std::string> nothing;
  fillPrintout(*given_, marking && marking->attempt ? marking->attempt->given : nothing, width());
  fillPrintout(*console_, marking ? marking->printed : nothing, width());
}

void WritingPane::showFileState() {
  if (files_.open() == nullptr) return;
  const WorkFile& file = *files_.open();
  const bool fine = file.trouble().empty();
  const QString folder = QFileInfo(toQt(file.path())).path();
  const QString text = !fine                 ? (file.isUnsaved() ? "Not saved" : "Cannot be read")
                       : file.path().empty() ? "Kept only until you quit"
                       : folder.startsWith(QDir::homePath() + '/')
                           ? '~' + folder.mid(QDir::homePath().size())
                           : folder;
  fileState_->setText(
      fileState_->fontMetrics().elidedText(text, Qt::ElideLeft, std::max(fileState_->width(), 80)));
  fileState_->setToolTip("<p>" + toQt(fine ? file.path() : file.trouble()).toHtmlEscaped());
  setLook(*fileState_, fine ? "muted" : "bad");
}

void WritingPane::resizeEvent(QResizeEvent* /*event*/) {
  QTimer::singleShot(0, this, &WritingPane::showFileState);  // Once the label has its width.
}

}  // namespace impulse
