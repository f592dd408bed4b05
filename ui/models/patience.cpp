#include "ui/models/patience.h"

#include <QApplication>
#include <QProgressDialog>
#include <QResizeEvent>
#include <QTimer>

namespace impulse {
namespace {

constexpr int quietMilliseconds = 400;
constexpr int betweenUpdates = 30;
constexpr int barSteps = 1000;

}  // namespace

Patience::Patience(QString label, Stopping stopping)
    : label_(std::move(label)),
      stopping_(stopping),
      watcher_([this](double share) { attend(share); }),
      outer_(std::exchange(Labor::watcher, &watcher_)),
      dueAt_(quietMilliseconds) {
  clock_.start();
}

Patience::~Patience() {
  Labor::watcher = outer_;
  if (dialog_ == nullptr) return;
  QWidget* window = dialog_->parentWidget();
  dialog_.reset();
  if (window == nullptr) return;
  // It catches up on what was held back.
  QApplication::postEvent(window,
                          std::make_unique<QResizeEvent>(window->size(), window->size()).release());
  QApplication::postEvent(window, std::make_unique<QEvent>(QEvent::UpdateRequest).release());
  window->update();
  window->activateWindow();
}

void Patience::attend(double share) {
  if (clock_.elapsed() < dueAt_) return;
  dueAt_ = clock_.elapsed() + betweenUpdates;
  qApp->installEventFilter(this);
  if (dialog_ == nullptr) {
    if (QApplication::activeWindow() == nullptr) return qApp->removeEventFilter(this);
    dialog_ = std::make_unique<QProgressDialog>(
        label_, stopping_ == Stopping::ThrowsCanceled ? "Cancel" : QString(), 0, barSteps,
        QApplication::activeWindow());
    dialog_->setObjectName("patience");
    dialog_->setWindowTitle("Impulse Lab");
    dialog_->setAutoReset(false);
    dialog_->setModal(true);
    dialog_->show();
  }
  dialog_->setValue(std::clamp(static_cast<int>(share * barSteps), 0, barSteps));
  QApplication::processEvents();
  qApp->removeEventFilter(this);
  if (stopping_ == Stopping::ThrowsCanceled && dialog_->wasCanceled()) throw Canceled();
}

// The work is in the middle of a change, so nothing that reads the session may run.
bool Patience::eventFilter(QObject* receiver, QEvent* event) {
  const QObject* owner = receiver;
  while (owner != nullptr && owner != dialog_.get()) owner = owner->parent();
  if (dialog_ == nullptr) return false;
  const QEvent::Type type = event->type();
  if (owner != nullptr) {
    if (stopping_ == Stopping::ThrowsCanceled ||
        (type != QEvent::Close && type != QEvent::KeyPress))
      return false;
    event->ignore();
    return true;
  }
  switch (type) {
    case QEvent::Shortcut: return true;
    case QEvent::Timer:
      return receiver->isWidgetType() || qobject_cast<QTimer*>(receiver) != nullptr;
    case QEvent::Paint:
    case QEvent::UpdateRequest:
    case QEvent::Resize:
    // Input gets past the dialog once that has been dismissed.
    case QEvent::KeyPress:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::Wheel: return receiver->isWidgetType();
    default: return false;
  }
}

}  // namespace impulse
