#include "ui/shell/context_help.h"

#include <QApplication>
#include <QKeyEvent>

#include "ui/charts/charts_panel.h"
#include "ui/export/animation_dialog.h"
#include "ui/export/figure_dialog.h"
#include "ui/ladder/verify_dialog.h"
#include "ui/manual/manual_dialog.h"
#include "ui/panels/breaks_panel.h"
#include "ui/panels/code_pane.h"
#include "ui/panels/events_panel.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/runs_panel.h"
#include "ui/panels/system_panel.h"
#include "ui/panels/transport.h"
#include "ui/polygon/points_dialog.h"
#include "ui/polygon/worked_dialog.h"
#include "ui/shell/main_window.h"

namespace impulse {
namespace {

template <class Kind>
bool isA(const QWidget* widget) {
  return dynamic_cast<const Kind*>(widget) != nullptr;
}

struct HelpTopic {
  bool (*isAbout)(const QWidget*);
  const char* link;
  /// Whether the user had to ask for that pane, so that it counts even without the keys.
  bool whenVisible = false;
};

constexpr HelpTopic helpTopics[] = {
    {isA<EventsPanel>, "debugger.md#events", true},
    {isA<BreaksPanel>, "debugger.md#breaks", true},
    {isA<SystemPanel>, "debugger.md#system", true},
    {isA<RunsPanel>, "debugger.md#runs", true},
    {isA<LogPanel>, "compare.md#in-the-window", true},
    {isA<CodePane>, "debugger.md#inspector-and-code"},
    {isA<ChartsPanel>, "charts.md"},
    {isA<Transport>, "window.md#stepping"},
    {isA<FigureDialog>, "export.md#charts"},
    {isA<AnimationDialog>, "export.md#animations"},
    {isA<VerifyDialog>, "verify.md#in-the-window"},
    {isA<PointsDialog>, "formats.md#point-lists"},
    {isA<WorkedDialog>, "sandbox.md#polygons"},
};

}  // namespace

ContextHelp::ContextHelp(MainWindow& window) : QObject(&window), window_(window) {
  qApp->installEventFilter(this);
}

void ContextHelp::showFor(QWidget& shown) {
  // A modal dialog blocks every window but its own children.
  ManualDialog::of(shown.isModal() ? shown : window_).showLink(linkFor(shown));
}

bool ContextHelp::eventFilter(QObject* target, QEvent* event) {
  if (event->type() != QEvent::KeyPress || !target->isWidgetType() ||
      dynamic_cast<QKeyEvent*>(event)->key() != Qt::Key_F1)
    return false;
  auto* dialog = qobject_cast<QDialog*>(qobject_cast<QWidget*>(target)->window());
  if (dialog == nullptr || isA<ManualDialog>(dialog) ||
      !window_.findChildren<QDialog*>().contains(dialog))
    return false;
  showFor(*dialog);
  return true;
}

QString ContextHelp::linkFor(const QWidget& shown) const {
  const Course& course = window_.course();
  const QWidget* focus = shown.focusWidget() != nullptr ? shown.focusWidget() : &shown;
  for (const QWidget* widget = focus; widget != nullptr; widget = widget->parentWidget()) {
    for (const HelpTopic& topic : helpTopics) {
      if (topic.isAbout(widget)) return topic.link;
    }
  }
  for (const QWidget* widget : window_.findChildren<QWidget*>()) {
    for (const HelpTopic& topic : helpTopics) {
      if (topic.whenVisible && widget->isVisible() && topic.isAbout(widget)) return topic.link;
    }
  }
  if (course.atMap()) return "window.md#courses-and-homework";
  if (course.atHome()) return "window.md";
  if (course.lecturing()) return "window.md#lectures";
  if (window_.sandbox().active()) return "sandbox.md";
  if (course.exercise() != nullptr) return "window.md#writing-code";
  if (course.inLesson()) return "window.md#lessons";
  return window_.session().model.scene() != nullptr ? "window.md#scenes" : "sandbox.md#polygons";
}

}  // namespace impulse
