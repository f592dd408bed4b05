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
#include <QStackedWidget>

#include "course/lesson/glossary.h"
#include "course/lesson/lesson_reader.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/charts_panel.h"
#include "ui/exercise/verdict_pane.h"
#include "ui/exercise/writing_pane.h"
#include "ui/home/course_screen.h"
#include "ui/home/home_screen.h"
#include "ui/lesson/glossary_dialog.h"
#include "ui/lesson/lesson_pane.h"
#include "ui/panels/caption.h"
#include "ui/panels/code_pane.h"
#include "ui/panels/side_panel.h"
#include "ui/panels/transport.h"
#include "ui/polygon/worked_dialog.h"
#include "ui/sandbox/sandbox_pane.h"
#include "ui/shell/clicker.h"
#include "ui/shell/course_actions.h"
#include "ui/shell/export_actions.h"
#include "ui/shell/focus_rules.h"
#include "ui/shell/instability_notice.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/opening.h"
#include "ui/shell/pane_layout.h"
#include "ui/shell/placement.h"
#include "ui/shell/progress_dialog.h"
#include "ui/shell/reloader.h"
#include "ui/shell/verifying.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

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
      sidePanel_(new SidePanel(session_, typesetter_, paneChoices_)),
      writingPane_(new WritingPane(workshop_.exercise, workshop_.files)),
      charts_(new ChartsPanel(session_.model, session_.player, session_.charts, session_.editor,
                              exportMenu_)),
      home_(new HomeScreen(course_, workshop_.files)),
      courseScreen_(new CourseScreen(course_, workshop_.files, session_.worker)),
      screens_(new QStackedWidget),
      panes_(
          new PaneLayout({.text = leftPanes_,
                          .canvas = canvas_,
                          .caption = new Caption(session_.model, session_.player),
                          .verdict = new VerdictPane(workshop_.exercise, workshop_.files, prose_),
                          .panels = sidePanel_,
                          .timeline = new Transport(session_.model, session_.player),
                          .charts = charts_},
                         course_, session_.model, paneChoices_)),
      clicker_(new Clicker(*this, course_, session_.model, session_.player, *lessonPane_)) {
  new FocusRules(this, canvas_);
  setWindowIcon(themedIcon("impulselab"));
  leftPanes_->addWidget(lessonPane_);
  leftPanes_->addWidget(sandboxPane_);
  screens_->addWidget(home_);
  screens_->addWidget(courseScreen_);
  screens_->addWidget(panes_);
  screens_->setBackgroundRole(QPalette::Base);
  screens_->setAutoFillBackground(true);
  // A stack would raise each screen over a notice that was its own child.
  setCentralWidget(new QWidget);
  auto* layout = new QVBoxLayout(centralWidget());
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(screens_);
  notices_->setParent(centralWidget());
  notices_->floatOver(*canvas_);
  addMenus(*this, *exportMenu_, *overlayMenu_);
  resize(1280, 720);
  setAcceptDrops(true);
  canvas_->editWith(sandbox_);
  showPlace();

  connect(sidePanel_, &SidePanel::tableWanted, this, &MainWindow::showWorkedTable);
  connect(panes_, &PaneLayout::textSized, lessonPane_, &LessonPane::setUsualWidth);
  connect(&course_, &Course::leaving, &gestures_, &Gestures::finish);
  connect(&course_, &Course::moved, this, &MainWindow::showPlace);
  connect(&course_, &Course::lecturingChanged, this, &MainWindow::showLecturing);
  // Queued, since following a link may delete the text that it is in.
  connect(&prose_, &ProseContext::linkChosen, this, &MainWindow::follow, Qt::QueuedConnection);
  connect(&prose_, &ProseContext::symbolsWanted, this, [this] { glossaryDialog().showSymbols(); });
  connect(&appearance_, &Appearance::changed, this, [this] {
    panes_->arrange();
    sidePanel_->arrange();
    home_->refresh();
    courseScreen_->refresh();
    canvas_->reframe();
    emit session_.model.changed();
  });
  connectNotices();
  connectHome();
  connectSandbox();
  connectWorkshop();
}

void MainWindow::place() {
  if (!restorePlacement(*this, preferences())) panes_->reset();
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
  connect(panes_, &PaneLayout::told, notices_, &NoticeBar::inform);
  connect(&course_, &Course::finished, this, [this] {
    notices_->announce(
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
  connect(sandboxPane_, &SandboxPane::done, canvas_, qOverload<>(&QWidget::setFocus));
  connect(sandboxPane_, &SandboxPane::inspectorWanted, this, [this] {
    sidePanel_->isVisible() ? sidePanel_->hide() : sidePanel_->bringUp(Panel::Inspector);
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
  connect(home_, &HomeScreen::courseChosen, this,
          [this](const std::string& id, bool resumes) { openKnownCourse(*this, id, resumes); });
  connect(home_, &HomeScreen::resetWanted, this, [this] { askAndResetProgress(*this); });
  connect(courseScreen_, &CourseScreen::resetWanted, this, [this] { askAndResetProgress(*this); });
  connect(courseScreen_, &CourseScreen::handInWanted, this, [this] { chooseAndHandIn(*this); });
}

void MainWindow::showPlace() {
  notices_->hide();
  // A control that goes away hands the focus, and with it Space, to whichever comes next.
  const bool keepsFocus = lessonPane_->isAncestorOf(focusWidget()) && !sandbox_.active();
  leftPanes_->setCurrentWidget(sandbox_.active() ? static_cast<QWidget*>(sandboxPane_)
                                                 : lessonPane_);
  if (course_.atMap()) {
    screens_->setCurrentWidget(courseScreen_);
    return courseScreen_->focusStart();
  }
  screens_->setCurrentWidget(course_.atHome() ? static_cast<QWidget*>(home_) : panes_);
  if (course_.atHome()) return home_->focusStart();
  if (keepsFocus) return;
  session_.model.workspace().hasSubject ? canvas_->setFocus() : lessonPane_->focusText();
}

void MainWindow::showLecturing() {
  const bool lecturing = course_.lecturing();
  // A hidden menu bar would take its keys with it.
  menuBar()->setMaximumHeight(lecturing ? 0 : QWIDGETSIZE_MAX);
  if (lecturing) beforeLecture_ = windowState();
  setWindowState(lecturing ? Qt::WindowFullScreen : beforeLecture_);
}

// Not a shortcut, so that Escape first dismisses a notice.
void MainWindow::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape) return QMainWindow::keyPressEvent(event);
  panes_->maximized() ? panes_->maximize(std::nullopt) : course_.setLecturing(false);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  gestures_.finish();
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
  const Qt::WindowStates state = course_.lecturing() ? beforeLecture_ : windowState();
  savePlacement(*this, state.testFlag(Qt::WindowMaximized), preferences());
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
    case Link::Kind::Lesson: return followToLesson(link);
    case Link::Kind::Web: QDesktopServices::openUrl(QUrl(toQt(link.target))); return;
    case Link::Kind::Drag: return canvas_->chooseGrip(link.target);
    case Link::Kind::Code: break;
  }
  if (session_.model.view().locked)
    notices_->inform("The code would give the answer away. Make your prediction first.");
  sidePanel_->showCode(link.target);
}

void MainWindow::followToLesson(const Link& link) {
  try {
    const std::string folder = linkedLesson(link);
    const int index = course_.indexOfFolder(folder);
    index != none ? course_.lookUp(index) : openFile(*this, toQt(folder));
  } catch (const InputError& error) {
    notices_->warn(error.what());  // It has been moved since.
  }
}

// The panes refer to the session, so they go before it does.
MainWindow::~MainWindow() {
  delete clicker_;
  delete glossary_;
  delete worked_;
  sandbox_.history().disconnect();
  delete takeCentralWidget();
}

}  // namespace impulse
