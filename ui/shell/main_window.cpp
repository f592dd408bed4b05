#include "ui/shell/main_window.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSplitter>
#include <QStackedWidget>

#include "course/lesson/glossary.h"
#include "course/lesson/scene_page.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/charts_panel.h"
#include "ui/exercise/verdict_pane.h"
#include "ui/exercise/writing_pane.h"
#include "ui/home/home_screen.h"
#include "ui/lesson/glossary_dialog.h"
#include "ui/lesson/lesson_pane.h"
#include "ui/panels/caption.h"
#include "ui/panels/code_pane.h"
#include "ui/panels/side_panel.h"
#include "ui/panels/transport.h"
#include "ui/polygon/worked_dialog.h"
#include "ui/sandbox/sandbox_pane.h"
#include "ui/shell/export_actions.h"
#include "ui/shell/focus_rules.h"
#include "ui/shell/instability_notice.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/opening.h"
#include "ui/shell/progress_dialog.h"
#include "ui/shell/reloader.h"
#include "ui/shell/verifying.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

QWidget* stacked(QWidget* top, QWidget* bottom, bool topStretches = true) {
  auto* both = new QWidget;
  auto* layout = new QVBoxLayout(both);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addWidget(top, topStretches ? 1 : 0);
  layout->addWidget(bottom, topStretches ? 0 : 1);
  return both;
}

QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int stretching) {
  auto* splitter = new QSplitter(orientation);
  splitter->setHandleWidth(1);
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(first);
  splitter->addWidget(second);
  splitter->setStretchFactor(stretching, 1);
  return splitter;
}

// Empty for a window that keeps nothing.
QString besideProgress(const WindowSetup& setup, const QString& name) {
  return setup.progressPath.empty() ? "" : QFileInfo(toQt(setup.progressPath)).dir().filePath(name);
}

}  // namespace

MainWindow::MainWindow(const WindowSetup& setup)
    : preferences_(besideProgress(setup, "window.ini")),
      course_(session_, setup.progressPath),
      workshop_(course_, session_, setup.engineFolder),
      appearance_(course_, setup.theme, setup.followsSystem),
      documentFile_(*this, besideProgress(setup, "recovery")),
      exportMenu_(new QMenu("&Export charts", this)),
      overlayMenu_(new QMenu("O&verlays", this)),
      notices_(new NoticeBar),
      lessonPane_(new LessonPane(course_, session_, workshop_, prose_)),
      sandboxPane_(new SandboxPane(session_.model, sandbox_)),
      leftPanes_(new QStackedWidget),
      canvas_(new Canvas(session_.model, session_.player, session_.selection, session_.editor,
                         overlayMenu_)),
      sidePanel_(new SidePanel(session_, typesetter_)),
      writingPane_(new WritingPane(workshop_.exercise, workshop_.files)),
      charts_(new ChartsPanel(session_.model, session_.player, session_.charts, session_.editor,
                              exportMenu_)),
      home_(new HomeScreen(course_, workshop_.files)),
      screens_(new QStackedWidget),
      curtain_(new QFrame(this)) {
  new FocusRules(this, canvas_);
  setWindowIcon(themedIcon("impulselab"));
  layOutPanes();
  addMenus(*this, *exportMenu_, *overlayMenu_);
  resize(1280, 720);
  setAcceptDrops(true);
  canvas_->editWith(sandbox_);
  curtain_->setObjectName("curtain");
  curtain_->hide();
  showPlace();

  connect(sidePanel_, &SidePanel::tableWanted, this, &MainWindow::showWorkedTable);
  connect(sidePanel_, &SidePanel::preferredWidthChanged, this, &MainWindow::sizePanes);
  connect(&session_.model, &WorkspaceModel::opened, this, &MainWindow::sizePanes);
  connect(&course_, &Course::leaving, &gestures_, &Gestures::finish);
  connect(&course_, &Course::moved, this, &MainWindow::showPlace);
  connect(&course_, &Course::lecturingChanged, this, &MainWindow::showLecturing);
  // Queued, since following a link may delete the text that it is in.
  connect(&prose_, &ProseContext::linkChosen, this, &MainWindow::follow, Qt::QueuedConnection);
  connect(&prose_, &ProseContext::symbolsWanted, this, [this] { glossaryDialog().showSymbols(); });
  connect(&appearance_, &Appearance::changed, this, [this] {
    sizePanes();
    home_->refresh();
    canvas_->reframe();
    emit session_.model.changed();
  });
  connectNotices();
  connectHome();
  connectSandbox();
  connectWorkshop();
}

void MainWindow::keepResponsive(int waitMilliseconds) {
  typesetter_.setHurried(true);
  session_.worker.setWait(waitMilliseconds);
}

void MainWindow::connectNotices() {
  showProgressOf(session_.worker, *this);
  connect(&session_.model, &WorkspaceModel::problem, notices_, &NoticeBar::warn);
  connect(&session_.model, &WorkspaceModel::problemSolved, notices_, &QWidget::hide);
  connect(&course_, &Course::problem, notices_, &NoticeBar::warn);
  connect(&course_, &Course::finished, this, [this] {
    notices_->warn(
        "That was the last lesson. Now try it on your own engine: draw a scene in the sandbox, log "
        "your run of it, and compare the two.");
  });
  new InstabilityNotice(session_.model, session_.player, session_.editor, course_, *notices_, this);
  const auto* reloader = new Reloader(course_, session_, this);
  connect(reloader, &Reloader::failed, notices_, &NoticeBar::warn);
  connect(reloader, &Reloader::reloaded, notices_, &QWidget::hide);
}

void MainWindow::connectSandbox() {
  connect(sandboxPane_, &SandboxPane::homeWanted, &course_, &Course::goHome);
  connect(sandboxPane_, &SandboxPane::saveWanted, &documentFile_, &DocumentFile::save);
  connect(sandboxPane_, &SandboxPane::done, canvas_, qOverload<>(&QWidget::setFocus));
  connect(sandboxPane_, &SandboxPane::inspectorWanted, this, [this] {
    sidePanel_->isVisible() ? sidePanel_->hide() : sidePanel_->bringUp(Panel::Inspector);
  });
  connect(sandboxPane_, &SandboxPane::studyWanted, this,
          [this](const std::vector<Vec2>& vertices, double density) {
            course_.open(lessonOfPoints(vertices, density, *sandbox_.chosen().begin()));
          });
}

void MainWindow::connectWorkshop() {
  ExerciseModel& exercise = workshop_.exercise;
  sidePanel_->setEditor(writingPane_);
  connect(&workshop_.files, &LearnerFiles::problem, notices_, &NoticeBar::warn);
  connect(&exercise, &ExerciseModel::opened, this, [this] {
    if (course_.exercise() != nullptr)
      sidePanel_->offerEditor(toQt(course_.exercise()->fileName()));
  });
  connect(&exercise, &ExerciseModel::pictureChanged, this, [this, &exercise] {
    const bool alone = exercise.shownCase() != nullptr;
    canvas_->showAttempt(alone ? exercise.shownCase() : exercise.ghost(), alone);
  });
  connect(&workshop_.engine, &LearnerEngine::ladderWanted, this,
          [this] { climbWithLearnersEngine(*this); });
  CodePane& code = sidePanel_->codePane();
  code.offerSolutions([this](const std::string& region) { return course_.exercisesFor(region); });
  connect(&code, &CodePane::solutionShown, this, [this, &exercise](const std::string& name) {
    if (course_.exercise() != nullptr && course_.exercise()->name == name)
      exercise.noteSolutionShown();
  });
  // A page that offers their engine has a card to say this.
  connect(&workshop_.engine, &LearnerEngine::changed, this, [this] {
    const LearnerEngine& engine = workshop_.engine;
    if (engine.status().isEmpty() ||
        (course_.page() != nullptr && course_.page()->offersYourEngine))
      return;
    engine.failed() || engine.running() ? notices_->warn(engine.status())
                                        : notices_->inform(engine.status());
  });
}

void MainWindow::focusCode() {
  sidePanel_->bringUpEditor();
  if (writingPane_->isVisible()) writingPane_->setFocus();
}

void MainWindow::connectHome() {
  makeRecentMenu(*this, home_->recentMenu());
  connect(home_, &HomeScreen::sandboxWanted, this, [this] { openEmptySandbox(*this); });
  connect(home_, &HomeScreen::openWanted, this, [this] { chooseAndOpenFile(*this); });
  connect(home_, &HomeScreen::pasteWanted, this,
          [this] { openData(*this, QGuiApplication::clipboard()->mimeData()); });
  connect(home_, &HomeScreen::sceneChosen, this, [this](const QString& path) {
    openFile(*this, path, [this] { session_.player.setPlaying(true); });
  });
  connect(home_, &HomeScreen::termChosen, this,
          [this](int index) { glossaryDialog().showTerm(index); });
  connect(home_, &HomeScreen::resetWanted, this, [this] {
    if (QMessageBox::question(this, "Reset progress",
                              "Forget every page seen, answer given, challenge solved and exercise "
                              "passed? Your code stays in its folder.") != QMessageBox::Yes)
      return;
    course_.changeProgress([](Progress& progress) {
      progress.pages.clear();
      progress.last.reset();
    });
  });
}

void MainWindow::showPlace() {
  notices_->hide();
  curtain_->hide();
  setWindowTitle(course_.atHome()
                     ? "Impulse Lab[*]"
                     : toQt(course_.titleOf(course_.lessonIndex())).replace("[*]", "[*][*]") +
                           "[*] — Impulse Lab");
  setWindowModified(false);
  // A control that goes away hands the focus, and with it Space, to whichever comes next.
  const bool keepsFocus = lessonPane_->isAncestorOf(focusWidget()) && !sandbox_.active();
  leftPanes_->setCurrentWidget(sandbox_.active() ? static_cast<QWidget*>(sandboxPane_)
                                                 : lessonPane_);
  screens_->setCurrentWidget(course_.atHome() ? static_cast<QWidget*>(home_) : lessonSplit_);
  if (course_.atHome()) return home_->focusStart();
  sizePanes();
  if (!keepsFocus) canvas_->setFocus();
}

void MainWindow::showLecturing() {
  const bool lecturing = course_.lecturing();
  curtain_->hide();
  // A hidden menu bar would take its keys with it.
  menuBar()->setMaximumHeight(lecturing ? 0 : QWIDGETSIZE_MAX);
  if (lecturing) beforeLecture_ = windowState();
  setWindowState(lecturing ? Qt::WindowFullScreen : beforeLecture_);
}

void MainWindow::toggleCurtain() {
  curtain_->setGeometry(rect());
  curtain_->raise();
  curtain_->setVisible(course_.lecturing() && curtain_->isHidden());
}

bool MainWindow::isBlackedOut() const {
  return !curtain_->isHidden();
}

// Not a shortcut, so that Escape first dismisses a notice.
void MainWindow::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape) return QMainWindow::keyPressEvent(event);
  course_.setLecturing(false);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  const QString trouble = workshop_.files.save();
  if (!trouble.isEmpty()) {
    QMessageBox question(QMessageBox::Warning, "Unsaved code",
                         "Your code could not be saved, and will be lost if you quit. " + trouble,
                         QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() != QMessageBox::Discard) return event->ignore();
  }
  event->setAccepted(documentFile_.mayDrop());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  // Later, so that a dialog does not hold up the program that the drag came from.
  auto dropped = std::make_shared<QMimeData>();
  dropped->setText(event->mimeData()->text());
  if (event->mimeData()->hasUrls()) dropped->setUrls(event->mimeData()->urls());
  QTimer::singleShot(0, this, [this, dropped] { openData(*this, dropped.get()); });
}

void MainWindow::showWorkedTable() {
  if (session_.model.polygon() == nullptr || session_.model.view().locked)
    return notices_->inform(
        "The worked table is of a polygon. Paste points, or choose a body in the sandbox and step "
        "through it.");
  if (worked_ == nullptr) {
    worked_ = new WorkedDialog(session_.model, this);
    connect(worked_, &WorkedDialog::exportWanted, this, [this] { chooseAndExportTable(*this); });
  }
  worked_->show();
  worked_->activateWindow();
}

GlossaryDialog& MainWindow::glossaryDialog() {
  if (glossary_ == nullptr) glossary_ = new GlossaryDialog(prose_, this);
  return *glossary_;
}

void MainWindow::follow(const Link& link) {
  switch (link.kind) {
    case Link::Kind::Term:
      return glossaryDialog().showTerm(glossary().indexOf(link.target, link.origin));
    case Link::Kind::Lesson: return course_.lookUp(course_.indexOf(link.target));
    case Link::Kind::Web: QDesktopServices::openUrl(QUrl(toQt(link.target))); return;
    case Link::Kind::Code: break;
  }
  if (session_.model.view().locked)
    notices_->inform("The code would give the answer away. Make your prediction first.");
  sidePanel_->showCode(link.target);
}

// The panes refer to the session, so they go before it does.
MainWindow::~MainWindow() {
  delete glossary_;
  delete worked_;
  sandbox_.history().disconnect();
  delete takeCentralWidget();
}

void MainWindow::layOutPanes() {
  // On a page with an exercise, the verdict takes the caption's place.
  auto* caption = new Caption(session_.model, session_.player);
  auto* verdict = new VerdictPane(workshop_.exercise, workshop_.files, prose_);
  verdict->hide();
  connect(&workshop_.exercise, &ExerciseModel::opened, this, [this, caption, verdict] {
    verdict->setVisible(course_.exercise() != nullptr);
    caption->setVisible(course_.exercise() == nullptr);
  });
  verdictSplit_ = split(Qt::Vertical, stacked(canvas_, caption), verdict, 0);
  sideSplit_ = split(Qt::Horizontal, verdictSplit_, sidePanel_, 0);
  chartSplit_ =
      split(Qt::Vertical, stacked(sideSplit_, new Transport(session_.model, session_.player)),
            charts_, 0);
  leftPanes_->addWidget(lessonPane_);
  leftPanes_->addWidget(sandboxPane_);
  lessonSplit_ = split(Qt::Horizontal, leftPanes_, chartSplit_, 1);
  screens_->addWidget(home_);
  screens_->addWidget(lessonSplit_);
  setCentralWidget(stacked(notices_, screens_, false));
  centralWidget()->setBackgroundRole(QPalette::Base);
  centralWidget()->setAutoFillBackground(true);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
  sizePanes();
}

void MainWindow::sizePanes() {
  const int lesson =
      std::min(std::clamp(width() * 28 / 100, magnified(350), magnified(480)), width() * 2 / 5);
  const int charts = height() * 28 / 100;
  lessonSplit_->setSizes({lesson, width() - lesson});
  chartSplit_->setSizes({centralWidget()->height() - charts, charts});
  verdictSplit_->setSizes({height() * 3 / 5, height() * 2 / 5});
  sideSplit_->setSizes(
      {width() - lesson - sidePanel_->preferredWidth(), sidePanel_->preferredWidth()});
}

}  // namespace impulse
