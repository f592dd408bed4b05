// Works the window at random. MONKEY_ACTIONS and MONKEY_SEED make a longer or another run, and
// MONKEY_LOG=1 prints each action. MONKEY_WAIT is how many milliseconds work may take before its
// progress shows. What plays between two actions depends on the clock.

#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>
#include <QThread>
#include <QWheelEvent>
#include <QWindow>

#include "tests/support/dice.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/chart_view.h"
#include "ui/shell/opening.h"

using namespace impulse;

namespace {

int setting(const char* name, int usual) {
  return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

QStringList warnings;

void noteWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
  // These are about the offscreen platform and a test machine's surroundings.
  if (message.startsWith("This plugin does not support") || message.contains("XDG_RUNTIME_DIR"))
    return;
  if (type != QtInfoMsg) warnings << message;
  if (type != QtInfoMsg || setting("MONKEY_LOG", 0) == 1)
    std::fprintf(stderr, "%s\n", qPrintable(message));
}

// A window can be larger than the screen that it fills.
bool isOn(const QWidget& window, QPoint at) {
  return QRect({}, window.windowHandle()->size()).contains(at);
}

void clickIfOn(const QWidget& window, QPoint at, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {}) {
  if (isOn(window, at)) QTest::mouseClick(window.windowHandle(), button, modifiers, at);
}

class Monkey {
 public:
  Monkey(int seed, const Folder& folder)
      : dice_(seed),
        user_({.progressPath = folder.path("progress.json").toStdString(),
               .engineFolder = folder.path("engine").toStdString()}),
        experiment_(folder.write("copy.ilab",
                                 contentsOf(sourcePath("tests/data/formats/experiment-1.ilab")))) {
    // So short that much of the work ends after the action that asked for it.
    user_.window().keepResponsive(setting("MONKEY_WAIT", 3));
    // Menus and dialogs run event loops of their own, so a timer works them.
    QObject::connect(&popupTimer_, &QTimer::timeout,
                     [this] { QTimer::singleShot(0, &popupTimer_, [this] { workPopup(); }); });
    popupTimer_.start(10);
  }

  const std::map<std::string, int>& done() const { return done_; }

  void act() {
    using Action = void (Monkey::*)();
    static constexpr std::tuple<const char*, int, Action> actions[] = {
        {"step", 19, &Monkey::step},
        {"menu", 3, &Monkey::openContextMenu},
        {"shortcut", 16, &Monkey::pressShortcut},
        {"click", 10, &Monkey::clickAnywhere},
        {"control", 16, &Monkey::workWindowControl},
        {"drag", 14, &Monkey::drag},
        {"seek", 6, &Monkey::seek},
        {"undo", 5, &Monkey::undo},
        {"scroll", 3, &Monkey::scroll},
        {"wait", 3, &Monkey::wait},
        {"switch", 4, &Monkey::goElsewhere},
        {"resize", 1, &Monkey::resize}};
    int share = dice_.below(100);
    for (const auto& [name, weight, action] : actions) {
      share -= weight;
      if (share >= 0) continue;
      ++done_[name];
      qInfo() << name << user_.window().windowTitle() << user_.window().course().pageIndex() + 1;
      (this->*action)();
      break;
    }
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    while (workPopup() || awaitsWork()) QApplication::processEvents();
    user_.activate();
  }

 private:
  template <class Items>
  auto anyOf(const Items& items) {
    return *std::next(std::begin(items), dice_.below(static_cast<int>(std::size(items))));
  }
  Qt::KeyboardModifiers anyModifier() {
    return anyOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                            Qt::ControlModifier});
  }
  QPoint anywhereIn(const QWidget& widget) {
    return widget.mapTo(widget.window(), QPoint(dice_.below(std::max(1, widget.width())),
                                                dice_.below(std::max(1, widget.height()))));
  }
  QWindow* handle() { return user_.window().windowHandle(); }

  void step() {
    QTest::keyClick(handle(),
                    anyOf(std::array{Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_F,
                                     Qt::Key_P, Qt::Key_I, Qt::Key_J, Qt::Key_S, Qt::Key_Space}),
                    dice_.below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
  }

  void pressShortcut() {
    QList<QKeySequence> keys{{"Esc"}, {"Tab"}, {"Return"}, {"Up"}, {"Down"}};
    for (const QAction* action : user_.window().findChildren<QAction*>())
      keys << action->shortcuts();
    keys.removeAll(QKeySequence("Ctrl+Q"));
    const QKeySequence key = anyOf(keys);
    qInfo() << key;
    QTest::keySequence(handle(), key);
  }

  void clickAnywhere() {
    const QPoint at = anywhereIn(user_.window());
    const Qt::MouseButton button = dice_.below(6) == 0 ? Qt::RightButton : Qt::LeftButton;
    clickIfOn(user_.window(), at, button, anyModifier());
  }

  void workWindowControl() {
    user_.shows("yourCode") && dice_.below(3) == 0 ? writeCode() : workControl(user_.window());
  }

  void workControl(QWidget& window) {
    std::vector<QWidget*> controls;
    for (QWidget* each : window.findChildren<QWidget*>()) {
      if (each->window() == &window && each->isEnabled() && !each->visibleRegion().isEmpty() &&
          (each->focusPolicy() != Qt::NoFocus || qobject_cast<QAbstractButton*>(each) != nullptr))
        controls.push_back(each);
    }
    if (controls.empty()) return;
    const QPointer<QWidget> control = anyOf(controls);
    qInfo() << control;
    clickIfOn(window, anywhereIn(*control));
    if (control == nullptr) return;
    const QPointer<QLineEdit> field = qobject_cast<QLineEdit*>(control->window()->focusWidget());
    if (field == nullptr) return;
    const char* text = anyOf(std::array{
        "0", "1", "-1", "2.5", "0,5", "40", "1e9", "1e-9", "nan", "", "rope", "1, 2", "<b>&",
        "world.energy", "solver=soft_step", "hertz=5,240", "world.energy*2", "(1/", "85 mm"});
    qInfo() << text;
    retype(field, text);
    if (field != nullptr) QTest::keyClick(field, Qt::Key_Return);
  }

  // Now the solution, so that there is a ghost to follow, and now what cannot work.
  void writeCode() {
    const Exercise* exercise = user_.window().course().exercise();
    qInfo() << "writes" << exercise->name.c_str();
    auto& editor = user_.find<QPlainTextEdit>("yourCode");
    editor.selectAll();
    editor.insertPlainText(QString::fromStdString(anyOf(std::array<std::string, 5>{
        exercise->solution, exercise->solution,
        exercise->mistakes.empty() ? exercise->starter : exercise->mistakes[0].code, "for (;;) {}",
        "console.log('<b>&'); }{"})));
    QTest::keyClick(handle(), Qt::Key_Return, Qt::ControlModifier);
  }

  // A handle, or anywhere on the canvas, a chart, a slider or the window.
  QPoint anyPlaceToHold() {
    const std::vector<Grip> grips =
        Dragger(user_.window().session().model, user_.window().session().player,
                user_.window().session().editor)
            .grips();
    if (!grips.empty() && dice_.below(3) == 0) return user_.onWindow(anyOf(grips).position);
    QList<QSlider*> sliders = user_.window().findChildren<QSlider*>();
    sliders.removeIf([](const QSlider* each) { return each->visibleRegion().isEmpty(); });
    const int kind = dice_.below(6);
    if (kind < 2 && !user_.charts().empty()) return anywhereIn(*anyOf(user_.charts()));
    if (kind == 2 && !sliders.empty()) return anywhereIn(*anyOf(sliders));
    return kind == 3 ? anywhereIn(user_.window()) : anywhereIn(user_.window().canvas());
  }

  // Most of all with what takes away the thing that is held.
  void interrupt() {
    ++done_["interrupt"];
    const int kind = dice_.below(8);
    if (kind < 2) return step();
    if (kind < 4) return pressShortcut();
    if (kind == 4) return dice_.flip() ? goElsewhere() : clickWithAnotherButton();
    const QKeySequence key(anyOf(std::array{"PgDown", "PgDown", "PgUp", "Ctrl+R", "Ctrl+Z", "Del",
                                            "T", "Ctrl+B", "Ctrl+H"}));
    qInfo() << key;
    QTest::keySequence(handle(), key);
  }

  void clickWithAnotherButton() {
    clickIfOn(user_.window(), anywhereIn(user_.window()), Qt::RightButton);
  }

  void openContextMenu() {
    const QPoint at = anyPlaceToHold();
    clickIfOn(user_.window(), at, Qt::RightButton);
  }

  void drag() {
    QPoint at = anyPlaceToHold();
    if (!isOn(user_.window(), at)) return;
    const Qt::KeyboardModifiers modifier = anyModifier();
    const Qt::MouseButton button = dice_.below(8) == 0 ? Qt::MiddleButton : Qt::LeftButton;
    QTest::mousePress(handle(), button, modifier, at);
    for (int moves = dice_.below(5); moves > 0; --moves) {
      if (dice_.below(4) == 0) interrupt();
      const QPoint next = at + QPoint(dice_.below(161) - 80, dice_.below(161) - 80);
      if (isOn(user_.window(), next)) QTest::mouseMove(handle(), at = next);
    }
    QTest::mouseRelease(handle(), button, modifier, isOn(user_.window(), at) ? at : QPoint(1, 1));
  }

  void seek() {
    if (user_.shows("scrubber")) user_.slide("scrubber", dice_.real(0, 1));
  }

  void undo() {
    QTest::keyClick(handle(), dice_.below(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
  }

  void scroll() {
    const QPoint at = anywhereIn(user_.window());
    QWheelEvent event(at, handle()->mapToGlobal(at), {}, {0, 120 * (dice_.below(21) - 10)},
                      Qt::NoButton, anyModifier(), Qt::NoScrollPhase, false);
    QApplication::sendEvent(handle(), &event);
  }

  void wait() { QTest::qWait(40); }

  void resize() {
    if (!user_.window().isFullScreen())
      user_.window().resize(800 + dice_.below(800), 560 + dice_.below(400));
  }

  void goElsewhere() {
    MainWindow& window = user_.window();
    const int kind = dice_.below(8);
    if (kind < 5) {
      const int lesson = dice_.below(static_cast<int>(window.course().builtIn().size()));
      const int pages = static_cast<int>(window.course().lessons()[lesson].pages.size());
      // A last page is most often an exercise.
      window.course().goTo(lesson, kind == 0 ? pages - 1 : dice_.below(pages));
    } else if (kind == 5) {
      openFile(window, experiment_);
    } else {
      openFile(window, anyOf(QDir(":/scenes").entryInfoList()).filePath());
    }
    if (kind == 4 || kind == 7) user_.press(Qt::Key_B, Qt::ControlModifier);
  }

  // Now and then it does not wait, but cancels.
  bool awaitsWork() {
    if (!user_.window().session().worker.busy() && !user_.shows("progress")) return false;
    QThread::msleep(1);
    if (user_.shows("progress") && dice_.below(100) == 0) {
      ++done_["cancel"];
      QTest::keyClick(&user_.find("progress"), Qt::Key_Escape);
    }
    return true;
  }

  // Does one thing to the menu or dialog in front; false if there is none.
  bool workPopup() {
    QWidget* popup = QApplication::activePopupWidget();
    if (popup == nullptr) popup = QApplication::activeModalWidget();
    for (QDialog* dialog : user_.window().findChildren<QDialog*>(Qt::FindDirectChildrenOnly)) {
      if (popup == nullptr && dialog->isVisible()) popup = dialog;
    }
    if (popup == nullptr || popup->objectName() == "progress") return false;
    qInfo() << popup;
    auto* menu = qobject_cast<QMenu*>(popup);
    // It names no file, since it could not be trusted where.
    if (dice_.below(4) == 0 || qobject_cast<QFileDialog*>(popup) != nullptr) {
      popup->close();
    } else if (menu != nullptr && !menu->actions().empty()) {
      QAction* entry = anyOf(menu->actions());
      qInfo() << entry->text();
      if (entry->text() != "&Quit")
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
    } else if (qobject_cast<QDialog*>(popup) != nullptr) {
      workControl(*popup);
    } else {
      QTest::keyClick(popup, anyOf(std::array{Qt::Key_Down, Qt::Key_Up, Qt::Key_Return}));
    }
    return true;
  }

  Dice dice_;
  Driver user_;
  QString experiment_;  ///< A copy, since Ctrl+S writes to it.
  QTimer popupTimer_;
  std::map<std::string, int> done_;
};

}  // namespace

class MonkeyTest : public QObject {
  Q_OBJECT

 public slots:
  void ignoreLink(const QUrl& /*url*/) {}

 private slots:
  void nothingCrashesHangsOrWarns() {
    for (const char* scheme : {"http", "https", "file"})
      QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
    QGuiApplication::clipboard()->setText("0,0\n2,0\n2,1\n0,3\n");
    const QtMessageHandler usual = qInstallMessageHandler(noteWarning);
    const Folder folder;
    Monkey monkey(setting("MONKEY_SEED", 1), folder);
    for (int i = 0; i < setting("MONKEY_ACTIONS", 1500) && warnings.empty(); ++i) monkey.act();
    qInstallMessageHandler(usual);
    for (const char* scheme : {"http", "https", "file"}) QDesktopServices::unsetUrlHandler(scheme);
    QCOMPARE(warnings.join('\n'), "");
    QCOMPARE(monkey.done().size() - monkey.done().count("cancel"), 13U);
  }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
