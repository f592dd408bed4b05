#pragma once

#include <QMainWindow>

#include "ui/exercise/workshop.h"
#include "ui/lesson/prose_context.h"
#include "ui/models/course.h"
#include "ui/models/sandbox.h"
#include "ui/models/session.h"
#include "ui/panels/pane_choices.h"
#include "ui/shell/appearance.h"
#include "ui/shell/document_file.h"
#include "ui/shell/gestures.h"
#include "ui/shell/preferences.h"

class QStackedWidget;

namespace impulse {

class Canvas;
class ChartsPanel;
class Clicker;
class CourseScreen;
class GlossaryDialog;
class HomeScreen;
class LessonPane;
class NoticeBar;
class PaneLayout;
class SandboxPane;
class SidePanel;
class WorkedDialog;
class WritingPane;

/// By default a window knows nothing of its user or their desktop.
struct WindowSetup {
  std::string progressPath{};
  std::string theme{};
  bool followsSystem = false;
  std::string engineFolder{};  ///< For the learner's code, until they choose one.
};

/// Puts the panes together around one session. It shows the home screen until the course is sent to
/// a page.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(const WindowSetup& setup = {});
  ~MainWindow() override;

  QSettings& preferences() { return preferences_.settings(); }
  Course& course() { return course_; }
  Session& session() { return session_; }
  Workshop& workshop() { return workshop_; }
  Typesetter& typesetter() { return typesetter_; }
  Canvas& canvas() { return *canvas_; }
  ChartsPanel& charts() { return *charts_; }
  LessonPane& lessonPane() { return *lessonPane_; }
  SidePanel& sidePanel() { return *sidePanel_; }
  NoticeBar& notices() { return *notices_; }
  Appearance& appearance() { return appearance_; }
  HomeScreen& home() { return *home_; }
  CourseScreen& courseScreen() { return *courseScreen_; }
  Sandbox& sandbox() { return sandbox_; }
  DocumentFile& documentFile() { return documentFile_; }
  Gestures& gestures() { return gestures_; }
  PaneLayout& panes() { return *panes_; }
  Clicker& clicker() { return *clicker_; }
  /// Unlike `Sandbox::active`, it is false behind the home screen.
  bool showsSandbox() const { return sandbox_.active() && !course_.atHome(); }

  /// Before it is shown: where it was when it was last closed, or else to suit the screen.
  void place();
  /// A live window would rather show a formula late, and long work with its progress, than stall.
  void keepResponsive(int waitMilliseconds = 250);
  GlossaryDialog& glossaryDialog();
  void showWorkedTable();
  /// On a page with an exercise, brings up the editor and gives it the keys.
  void focusCode();

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void connectNotices();
  void connectHome();
  void connectSandbox();
  void connectWorkshop();
  void showPlace();
  void showLecturing();
  void follow(const Link& link);
  void followToLesson(const Link& link);

  Preferences preferences_;
  PaneChoices paneChoices_{preferences_.settings()};
  Typesetter typesetter_;
  Session session_;
  Course course_;
  Workshop workshop_;
  Appearance appearance_;
  ProseContext prose_{session_.model, typesetter_};
  Sandbox sandbox_{session_.model, session_.player, session_.selection, session_.charts,
                   session_.editor};
  Gestures gestures_{*this};
  DocumentFile documentFile_;
  QMenu* exportMenu_;
  QMenu* overlayMenu_;
  NoticeBar* notices_;
  LessonPane* lessonPane_;
  SandboxPane* sandboxPane_;
  QStackedWidget* leftPanes_;
  Canvas* canvas_;
  SidePanel* sidePanel_;
  WritingPane* writingPane_;
  ChartsPanel* charts_;
  HomeScreen* home_;
  CourseScreen* courseScreen_;
  QStackedWidget* screens_;
  PaneLayout* panes_;
  Clicker* clicker_;
  GlossaryDialog* glossary_ = nullptr;
  WorkedDialog* worked_ = nullptr;
  Qt::WindowStates beforeLecture_;
};

}  // namespace impulse
