#include "ui/panels/code_browser.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

#include "course/exercise/exercise.h"
#include "lab/source/definitions.h"
#include "ui/panels/code_view.h"
#include "ui/panels/script_editor.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// Where there is no room for a whole path, its end says the most.
class PathLabel final : public QLabel {
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter(this).drawText(rect(), Qt::AlignVCenter,
                            fontMetrics().elidedText(text(), Qt::ElideLeft, width()));
  }
};

}  // namespace

QToolButton* tabButton(const QString& text, const QString& name) {
  auto* button = new QToolButton;
  button->setText(text);
  button->setObjectName(name);
  button->setProperty("look", "tab");
  button->setCheckable(true);
  button->setAutoExclusive(true);
  return button;
}

CodeBrowser::CodeBrowser()
    : view_(new CodeView),
      header_(new QHBoxLayout),
      back_(tabButton("‹ Back", "codeBack")),
      file_(new PathLabel),
      compiled_(tabButton("As compiled", "asCompiled")),
      inScript_(tabButton("JavaScript", "inJavaScript")),
      script_(new ScriptEditor) {
  inScript_->setAutoExclusive(false);
  inScript_->setToolTip("The same in JavaScript: the solution of its exercise");
  script_->setObjectName("script");
  script_->setAccessibleName("The same in JavaScript");
  script_->setReadOnly(true);
  back_->setCheckable(false);
  back_->setShortcut({"Alt+Left"});
  back_->setToolTip("Back to where the name was used (Alt+Left)");
  compiled_->setAutoExclusive(false);
  compiled_->setToolTip("Show the templates and the calls to the tracer too");
  file_->setObjectName("codeFile");
  file_->setTextFormat(Qt::PlainText);
  file_->setProperty("look", "muted");
  file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  header_->setContentsMargins(12, 2, 8, 0);
  header_->setSpacing(1);
  header_->addWidget(back_);
  header_->addWidget(file_, 1);
  header_->addSpacing(4);
  header_->addWidget(compiled_);
  header_->addWidget(inScript_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addLayout(header_);
  layout->addWidget(view_, 1);
  layout->addWidget(script_, 1);
  back_->hide();
  script_->hide();
  inScript_->hide();
  connect(inScript_, &QToolButton::toggled, this, &CodeBrowser::showLast);
  connect(view_, &CodeView::nameClicked, this, &CodeBrowser::offer);
  connect(back_, &QToolButton::clicked, this, &CodeBrowser::goBack);
  connect(compiled_, &QToolButton::toggled, this, &CodeBrowser::showLast);
}

void CodeBrowser::addToHeader(QWidget* widget) {
  header_->insertWidget(header_->count() - 3, widget);
}

void CodeBrowser::offerSolutions(ExercisesFor exercisesFor) {
  exercisesFor_ = std::move(exercisesFor);
}

void CodeBrowser::hideSolution() {
  inScript_->setChecked(false);
}

void CodeBrowser::present(const SourceExcerpt& excerpt) {
  trail_ = {{excerpt}};
  showLast();
}

void CodeBrowser::follow(const SourceExcerpt& excerpt) {
  if (excerpt != trail_.front().excerpt) trail_ = {{excerpt}};
  showLast();
}

void CodeBrowser::offer(const std::vector<const CodeDefinition*>& meanings, QPoint onScreen) {
  if (meanings.size() == 1) return visit(*meanings[0]);
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const CodeDefinition* each : meanings) {
    const Listing rows = listingOf(*each->excerpt.region, CodeStyle::Plain);
    const std::string& line = rows[rowsOf(rows, each->line, each->line).first].text;
    const QString text = toQt(line).section("//", 0, 0).section(" {", 0, 0).trimmed();
    const std::string& where = each->owner.empty() ? each->file() : each->owner;
    menu->addAction(QString(text).replace('&', "&&") + '\t' + toQt(where).section('/', -1), this,
                    [this, each] { visit(*each); });
  }
  menu->popup(onScreen);
}

void CodeBrowser::visit(const CodeDefinition& definition) {
  trail_.back().scroll = view_->verticalScrollBar()->value();
  trail_.push_back({definition.excerpt});
  showLast();
}

void CodeBrowser::goBack() {
  if (trail_.size() < 2) return;
  trail_.pop_back();
  showLast();
  view_->verticalScrollBar()->setValue(trail_.back().scroll);
}

void CodeBrowser::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::BackButton) goBack();
}

void CodeBrowser::showSolutions() {
  std::vector<const Exercise*> exercises;
  if (exercisesFor_ && shown().region != nullptr) exercises = exercisesFor_(shown().region->name);
  inScript_->setVisible(!exercises.empty());
  if (!inScript_->isChecked()) exercises.clear();
  compiled_->setVisible(exercises.empty());
  view_->setVisible(exercises.empty());
  script_->setVisible(!exercises.empty());
  QStringList files;
  std::string solutions;
  for (const Exercise* each : exercises) {
    files << toQt(each->fileName());
    solutions += (solutions.empty() ? "" : "\n") + each->solution;
  }
  if (!files.isEmpty()) file_->setText(files.join(", "));
  if (std::exchange(solutions_, solutions) == solutions) return;
  script_->open(files.join(' ').toStdString(), solutions);
  for (const Exercise* each : exercises) emit solutionShown(each->name);
}

void CodeBrowser::showLast() {
  view_->present(shown(), compiled_->isChecked() ? CodeStyle::AsCompiled : CodeStyle::Plain);
  file_->setText(shown().region != nullptr ? toQt(shown().region->file) : "");
  const bool named = shown().region != nullptr && trail_.size() == 1;
  file_->setToolTip(named ? "A lesson calls this part " + toQt(shown().region->name) : "");
  showSolutions();
  back_->setVisible(trail_.size() > 1);
  emit shownChanged();
}

}  // namespace impulse
