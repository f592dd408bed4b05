#include "ui/shell/progress_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QTimer>

#include "ui/theme/theme.h"

namespace impulse {

ProgressDialog::ProgressDialog(QWidget* parent)
    : QDialog(parent), label_(plainLabel()), bar_(new QProgressBar) {
  setObjectName("progress");
  setWindowTitle("Impulse Lab");
  setWindowModality(Qt::WindowModal);
  setMinimumWidth(magnified(340));
  bar_->setRange(0, 1000);
  bar_->setTextVisible(false);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  auto* layout = new QVBoxLayout(this);
  for (QWidget* widget : std::initializer_list<QWidget*>{label_, bar_, buttons})
    layout->addWidget(widget);
}

void ProgressDialog::follow(const QString& label, std::function<double()> share) {
  label_->setText(label);
  bar_->setValue(0);
  share_ = std::move(share);
  timer_.start(50, this);
  showUnlessDragging();
}

// Being modal, it would take the pointer out of the middle of a drag.
void ProgressDialog::showUnlessDragging() {
  if (QGuiApplication::mouseButtons() == Qt::NoButton) show();
}

void ProgressDialog::setVisible(bool visible) {
  if (!visible) timer_.stop();
  QDialog::setVisible(visible);
}

void ProgressDialog::timerEvent(QTimerEvent* /*event*/) {
  if (!isVisible()) showUnlessDragging();
  bar_->setValue(qRound(share_() * bar_->maximum()));
}

// Without a window manager, nothing else would give the keys back.
void ProgressDialog::hideEvent(QHideEvent* /*event*/) {
  if (QGuiApplication::applicationState() == Qt::ApplicationActive)
    QTimer::singleShot(0, parentWidget(), &QWidget::activateWindow);
}

void showProgressOf(Worker& worker, QWidget& window) {
  auto* dialog = new ProgressDialog(&window);
  QObject::connect(dialog, &QDialog::rejected, &worker, &Worker::cancel);
  // Queued, so that it stays up from one job to the next, and comes after its window.
  QObject::connect(
      &worker, &Worker::busyChanged, dialog,
      [dialog, &worker] {
        if (!worker.busy()) return dialog->hide();
        dialog->follow(worker.label(), [&worker] { return worker.busy() ? worker.progress() : 1; });
      },
      Qt::QueuedConnection);
}

}  // namespace impulse
