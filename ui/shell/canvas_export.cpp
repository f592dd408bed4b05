#include "ui/shell/canvas_export.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QPainter>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QSpinBox>

#include "formats/text/files.h"
#include "ui/charts/figure_export.h"

namespace impulse {
namespace {

void goTo(Session& session, Cursor cursor) {
  if (session.scene() == nullptr) return session.scrubTo(cursor.frame);
  session.debug([&](SceneActivity& scene, Debugger& /*debugger*/) { scene.seek(cursor); });
}

}  // namespace

void exportCanvas(Canvas& canvas, const QString& path) {
  const QString ending = QFileInfo(path).suffix().toLower();
  if (ending == "svg")
    return saveFile(path.toStdString(),
                    svgBytes(canvas.size(), [&](QPainter& painter) { canvas.paintInto(painter); }));
  if (ending != "png") throw InputError(Origin(path.toStdString()), "end the name in .svg or .png");
  // Twice the size: sharp on a slide, and even on both sides, as video encoders want.
  QImage image(2 * canvas.size(), QImage::Format_RGB32);
  QPainter painter(&image);
  painter.scale(2, 2);
  canvas.paintInto(painter);
  painter.end();
  saveFile(path.toStdString(), pngBytes(image));
}

std::optional<FrameRange> askForFrames(const Session& session, QWidget* parent) {
  QDialog dialog(parent);
  dialog.setWindowTitle("Export frames");
  const int last = session.activity().lastPosition();
  const bool openEnded = session.scene() != nullptr && session.page().length.isOpenEnded();
  auto* form = new QFormLayout(&dialog);
  const auto add = [&](const char* name, const QString& label, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(0, openEnded ? std::max(last, limits::lessonSteps) : last);
    box->setValue(value);
    form->addRow(label, box);
    return box;
  };
  QSpinBox* from = add("firstFrame", "&From step", 0);
  QSpinBox* to = add("lastFrame", "&To step", last);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  form->addRow(buttons);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;
  return FrameRange{std::min(from->value(), to->value()), std::max(from->value(), to->value())};
}

QString exportFrames(Session& session, Canvas& canvas, FrameRange range, const QString& path) {
  const QFileInfo file(path);
  const auto pathOf = [&](int frame) {
    return file.dir().filePath(file.completeBaseName() +
                               QString("-%1.png").arg(frame, 5, 10, QChar('0')));
  };
  // The file dialog asked only about the name without its number.
  for (int frame = range.first; frame <= range.last; ++frame) {
    if (QFileInfo::exists(pathOf(frame)))
      throw InputError(Origin(pathOf(frame).toStdString()),
                       "it exists already; choose another name");
  }
  const Cursor start = session.scene() != nullptr ? session.scene()->timeline().cursor()
                                                  : Cursor{session.activity().position()};
  const auto restore = qScopeGuard([&] { goTo(session, start); });
  const int count = range.last - range.first + 1;
  QProgressDialog progress("Saving frames…", "Cancel", 0, count, canvas.window());
  progress.setWindowModality(Qt::WindowModal);
  progress.setMinimumDuration(200);
  int saved = 0;
  while (saved < count && !progress.wasCanceled()) {
    goTo(session, {range.first + saved});
    if (session.activity().position() != range.first + saved) break;  // The run blew up.
    exportCanvas(canvas, pathOf(range.first + saved));
    progress.setValue(++saved);
  }
  return QString("%1 of %2 frames, from ").arg(saved).arg(count) + pathOf(range.first);
}

}  // namespace impulse
