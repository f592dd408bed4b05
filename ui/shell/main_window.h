#pragma once

#include <QMainWindow>

#include "ui/exercise/workshop.h"
#include "ui/lesson/prose_context.h"
#include "ui/models/course.h"
#include "ui/models/sandbox.h"
#include "ui/models/session.h"
#include "ui/shell/appearance.h"
#include "ui/shell/document_file.h"
#include "ui/shell/gestures.h"
#include "ui/shell/preferences.h"

class QFrame;
class QSplitter;
class QStackedWidget;

namespace impulse {

class Canvas;
class ChartsPanel;
class GlossaryDialog;
class HomeScreen;
class LessonPane;
class NoticeBar;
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

/// Lays out the panes around one session. It shows the home screen until the course is sent to a
/// page.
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
  Sandbox& sandbox() { return sandbox_; }
  DocumentFile& documentFile() { return documentFile_; }
  Gestures& gestures() { return gestures_; }
  /// A live window would rather show a formula late, and long work with its progress, than stall.
  void keepResponsive(int waitMilliseconds = 250);
  GlossaryDialog& glossaryDialog();
  void showWorkedTable();
  /// On a page with an exercise, brings up the editor and gives it the keys.
  void focusCode();

  /// In a lecture, blacks out the screen or brings it back.
  void toggleCurtain();
  bool isBlackedOut() const;

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void layOutPanes();
  void sizePanes();
  void connectNotices();
  void connectHome();
  void connectSandbox();
  void connectWorkshop();
  void showPlace();
  void showLecturing();
  void follow(const Link& link);

  Preferences preferences_;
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
  QStackedWidget* screens_;
  QFrame* curtain_;
  GlossaryDialog* glossary_ = nullptr;
  WorkedDialog* worked_ = nullptr;
  Qt::WindowStates beforeLecture_;
  QSplitter* lessonSplit_ = nullptr;
  QSplitter* chartSplit_ = nullptr;
  QSplitter* sideSplit_ = nullptr;
  QSplitter* verdictSplit_ = nullptr;
};

}  // namespace impulse
