#pragma once

#include <QAbstractButton>
#include <QTest>

#include "ui/shell/main_window.h"

namespace impulse {

class ChartView;

/// The real window at 1280×720, worked by key and mouse events as a user would.
class Driver {
 public:
  explicit Driver(const WindowSetup& setup = {});

  MainWindow& window() { return window_; }
  const Session& session() { return window_.session(); }
  const Timeline& timeline() { return session().model.scene()->timeline(); }
  double value(const std::string& quantity) { return session().model.activity().value(quantity); }

  /// Gives the window the keys again, as a window manager would after a dialog.
  void activate();
  /// By its path in the source tree.
  void openScene(const QString& path, const Overrides& changes = {});
  /// As its author wrote it, whatever was done to it before. Pages count from 1.
  void openLesson(const std::string& id, int page = 1);
  /// Fills a test's data with the columns `id` and `page`, as `openLesson` takes them.
  void addRowForEveryPage();

  /// The visible widget with that name. Ends the test program if there is none.
  template <class Widget = QWidget>
  Widget& find(const QString& name) {
    for (Widget* widget : window_.findChildren<Widget*>(name)) {
      if (widget->isVisible()) return *widget;
    }
    qFatal("no visible widget is named %s", qPrintable(name));
  }
  bool shows(const QString& name);
  std::vector<ChartView*> charts();
  QString caption();
  /// The text of a label.
  QString text(const QString& name);
  /// The lit lines of the code pane.
  QString litCode();

  /// Fails the test if a formula, the caption or a label on the canvas cannot be read in full.
  void checkLegible();
  /// The same, of the labels alone.
  void checkLabels(const char* stage = "");

  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
  void click(const QString& name);
  /// Replaces the text of a field.
  void type(const QString& name, const QString& text);
  /// Clicks a slider at a share of its length.
  void slide(const QString& name, double share);
  /// Picks from a drop-down list.
  void choose(const QString& name, const QString& entry);

  /// Where the window shows a point of the world.
  QPoint onWindow(Vec2 point);
  /// A drag on the canvas, in world coordinates.
  void grab(Vec2 point, Qt::KeyboardModifiers modifiers = {});
  void dragTo(Vec2 point);
  /// Presses on the middle of a widget, and returns where that is in the window.
  QPoint hold(const QWidget& widget, Qt::KeyboardModifiers modifiers = {});
  /// Moves the pointer, with or without the button.
  void dragBy(QPoint pixels);
  void release();

  /// Types the path into the file dialog that `opener` brings up, and agrees to overwrite.
  void answerFileDialog(const QString& path, const std::function<void()>& opener);
  void answerQuantityDialog(const QString& quantity, const std::function<void()>& opener);
  /// Calls `work` once the dialog or menu that `opener` brings up is open. `work` must close it.
  void inPopup(const std::function<void()>& opener, const std::function<void(QWidget&)>& work);
  /// Picks an entry of the charts' export menu.
  void pickExport(const QString& entry);

 private:
  MainWindow window_;
  QPoint pointer_;
};

void clickEntry(QMenu& menu, const QString& entry);
void retype(QWidget* field, const QString& text);

/// Lets layouts and paints catch up.
void settle();

}  // namespace impulse
