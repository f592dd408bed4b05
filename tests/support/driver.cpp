#include "tests/support/driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTextDocumentFragment>
#include <QTimer>

#include "course/lesson/scene_page.h"
#include "lab/explain/explanation.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/chart_view.h"
#include "ui/panels/code_view.h"
#include "ui/theme/theme.h"

namespace impulse {

void settle() {
  for (int round = 0; round < 5; ++round) QApplication::processEvents();
}

void clickEntry(QMenu& menu, const QString& entry) {
  for (QAction* action : menu.actions()) {
    if (action->text().remove('&').contains(entry))
      return QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
  }
  qFatal("the menu has no %s", qPrintable(entry));
}

void retype(QWidget* field, const QString& text) {
  QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
  for (const QChar letter : text) {
    // Qt Test has key codes only for ASCII.
    if (letter.unicode() < 128)
      QTest::keyClick(field, letter.toLatin1());
    else
      QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, QString(letter), {});
  }
}

Driver::Driver(const WindowSetup& setup) : window_(setup) {
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

  window_.show();
  activate();
}

void Driver::activate() {
  window_.activateWindow();
  if (!QTest::qWaitFor([&] { return QApplication::activeWindow() == &window_; }))
    qFatal("the window did not become active");
}

void Driver::openLesson(const std::string& id, int page) {
  window_.course().resetPages();
  window_.course().goTo(window_.course().indexOf(id), page - 1);
  settle();
}

void Driver::addRowForEveryPage() {
  QTest::addColumn<QString>("id");
  QTest::addColumn<int>("page");
  for (const Lesson& lesson : window_.course().lessons()) {
    for (int page = 1; page <= std::ssize(lesson.pages); ++page)
      QTest::addRow("%s/%d", lesson.id.c_str(), page) << QString::fromStdString(lesson.id) << page;
  }
}

void Driver::openScene(const QString& path, const Overrides& changes) {
  window_.course().open(lessonOfScene(sourcePath(path).toStdString(), changes));
  settle();
}

void Driver::type(const QString& name, const QString& text) {
  retype(&find(name), text);
}

void Driver::inPopup(const std::function<void()>& opener,
                     const std::function<void(QWidget&)>& work) {
  QTimer waiter;
  QObject::connect(&waiter, &QTimer::timeout, [&] {
    QWidget* popup = QApplication::activeModalWidget();
    if (popup == nullptr) popup = QApplication::activePopupWidget();
    if (popup == nullptr) return;
    waiter.stop();
    work(*popup);
  });
  waiter.start(0);
  opener();
  activate();
}

bool Driver::shows(const QString& name) {
  const QList<QWidget*> named = window_.findChildren<QWidget*>(name);
  return std::any_of(named.begin(), named.end(), std::mem_fn(&QWidget::isVisible));
}

std::vector<ChartView*> Driver::charts() {
  std::vector<ChartView*> visible;
  for (ChartView* view : window_.findChildren<ChartView*>()) {
    if (view->isVisible()) visible.push_back(view);
  }
  return visible;
}

QString Driver::caption() {
  return QTextDocumentFragment::fromHtml(text("captionText")).toPlainText().remove(QChar(0x2060));
}

QString Driver::text(const QString& name) {
  return find<QLabel>(name).text();
}

QString Driver::litCode() {
  const CodeView& view = find<CodeView>("code");
  const RowSpan lit = view.litRows();
  return view.toPlainText().split('\n').mid(lit.first, lit.count()).join('\n');
}

void Driver::checkLegible() {
  settle();
  const Explanation shown = explain(session().model.workspace());
  const char* stage = shown.title.c_str();
  QVERIFY(!shown.title.empty());
  QVERIFY2(!shown.caption.empty() && shown.caption.find("{}") == std::string::npos, stage);
  const QLabel& caption = find<QLabel>("captionText");
  QVERIFY2(caption.heightForWidth(caption.width()) <= caption.height(), stage);
  for (const MathLine& line : shown.math) {
    const Formula formula = window_.typesetter().typeset(line.tex, true);
    QVERIFY2(formula.error.isEmpty(), line.tex.c_str());
    QVERIFY2(formula.numberSlots.size() == line.numbers.size(), line.tex.c_str());
  }
  checkLabels(stage);
}

void Driver::checkLabels(const char* stage) {
  Canvas& canvas = window_.canvas();
  canvas.repaint();
  const std::vector<QRectF>& boxes = canvas.labelBoxes();
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    QVERIFY2(QRectF(canvas.rect()).contains(boxes[i]), stage);
    for (std::size_t j = 0; j < i; ++j) QVERIFY2(!boxes[i].intersects(boxes[j]), stage);
  }
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
  for (int i = 0; i < times; ++i) {
    // On a slow machine a progress dialog may just have closed, and the focus be on its way back.
    if (QApplication::activeWindow() == nullptr) settle();
    QTest::keyClick(window_.windowHandle(), key, modifiers);
  }
  settle();
}

void Driver::click(const QString& name) {
  // Near the left, since a checkbox is wider than its label.
  QWidget& widget = find(name);
  QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, {},
                    widget.mapTo(&window_, QPoint(8, widget.height() / 2)));
  settle();
}

void Driver::slide(const QString& name, double share) {
  QWidget& slider = find(name);
  QTest::mouseClick(&slider, Qt::LeftButton, {},
                    {1 + static_cast<int>(share * (slider.width() - 3)), slider.height() / 2});
  settle();
}

void Driver::choose(const QString& name, const QString& entry) {
  auto& list = find<QComboBox>(name);
  const int index = list.findText(entry, Qt::MatchContains);
  if (index < 0) qFatal("%s does not offer %s", qPrintable(name), qPrintable(entry));
  QTest::mouseClick(&list, Qt::LeftButton);
  QTest::keyClick(list.view(), Qt::Key_Home);
  for (int i = 0; i < index; ++i) QTest::keyClick(list.view(), Qt::Key_Down);
  QTest::keyClick(list.view(), Qt::Key_Return);

  settle();
  activate();
}

QPoint Driver::onWindow(Vec2 point) {
  const Canvas& canvas = window_.canvas();
  return canvas.mapTo(&window_, (magnification() * canvas.camera().toScreen(point)).toPoint());
}

void Driver::grab(Vec2 point, Qt::KeyboardModifiers modifiers) {
  pointer_ = onWindow(point);
  QTest::mousePress(window_.windowHandle(), Qt::LeftButton, modifiers, pointer_);
}

void Driver::dragTo(Vec2 point) {
  pointer_ = onWindow(point);
  QTest::mouseMove(window_.windowHandle(), pointer_);
  settle();
}

QPoint Driver::hold(const QWidget& widget, Qt::KeyboardModifiers modifiers) {
  pointer_ = widget.mapTo(&window_, widget.rect().center());
  QTest::mousePress(window_.windowHandle(), Qt::LeftButton, modifiers, pointer_);
  return pointer_;
}

void Driver::dragBy(QPoint pixels) {
  QTest::mouseMove(window_.windowHandle(), pointer_ += pixels);
  settle();
}

void Driver::release() {
  QTest::mouseRelease(window_.windowHandle(), Qt::LeftButton, {}, pointer_);
  settle();
}

void Driver::answerFileDialog(const QString& path, const std::function<void()>& opener) {
  // A dialog runs an event loop of its own, so the answers come from timers.
  QTimer typist;
  QTimer confirmer;
  QObject::connect(&typist, &QTimer::timeout, [&] {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) return;
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setCompleter(nullptr);  // Its popup would take the Return.
    retype(name, path);
    QTest::keyClick(name, Qt::Key_Return);
  });
  QObject::connect(&confirmer, &QTimer::timeout, [] {
    if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
      QTest::mouseClick(question->button(QMessageBox::Yes), Qt::LeftButton);
  });
  typist.start(20);
  confirmer.start(20);
  opener();
  activate();
}

void Driver::answerQuantityDialog(const QString& quantity, const std::function<void()>& opener) {
  QTimer typist;
  QObject::connect(&typist, &QTimer::timeout, [&] {
    auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) return;
    typist.stop();
    auto* name = dialog->findChild<QLineEdit*>();
    retype(name, quantity);
    // While the list of names is open, the keys go to it. One Enter has to be enough.
    QWidget* list = QApplication::activePopupWidget();
    QTest::keyClick(list != nullptr ? list : name, Qt::Key_Return);
    if (dialog->isVisible()) dialog->reject();
  });
  typist.start(20);
  opener();
  activate();
}

void Driver::pickExport(const QString& entry) {
  auto& button = find<QPushButton>("exportButton");
  QMenu& menu = *button.menu();
  QTimer::singleShot(0, &menu, [&] { clickEntry(menu, entry); });
  QTest::mouseClick(&button, Qt::LeftButton);
  settle();
  activate();
}

}  // namespace impulse
