#include "ui/shell/canvas_export.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QPainter>
#include <QSpinBox>
#include <QTimer>

#include "formats/text/files.h"
#include "ui/charts/figure_export.h"

namespace impulse {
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

std::optional<FrameRange> askForFrames(const Workspace& workspace, QWidget* parent) {
  QDialog dialog(parent);
  dialog.setWindowTitle("Export frames");
  const int last = workspace.activity().lastPosition();
  const bool openEnded = workspace.scene() != nullptr && workspace.scene()->length().isOpenEnded();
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

FrameExport::FrameExport(const WorkspaceModel& model, Player& player, Canvas& canvas,
                         FrameRange range, const QString& path)
    : ProgressDialog(canvas.window()),
      model_(model),
      player_(player),
      canvas_(canvas),
      range_(range),
      file_(path),
      start_(model.scene() != nullptr ? model.scene()->timeline().cursor()
                                      : Cursor{model.activity().position()}),
      frame_(range.first) {
  // The file dialog asked only about the name without its number.
  for (int frame = range.first; frame <= range.last; ++frame) {
    if (QFileInfo::exists(pathOf(frame)))
      throw InputError(Origin(pathOf(frame).toStdString()),
                       "it exists already; choose another name");
  }
  follow("Saving frames…",
         [this] { return (frame_ - range_.first) / (range_.last - range_.first + 1.0); });
  QTimer::singleShot(0, this, &FrameExport::next);
}

QString FrameExport::pathOf(int frame) const {
  return file_.dir().filePath(file_.completeBaseName() +
                              QString("-%1.png").arg(frame, 5, 10, QChar('0')));
}

void FrameExport::next() {
  if (frame_ > range_.last || isHidden()) return end();
  player_.seek({frame_}, [this](bool done) {
    // It stops short if the run has blown up.
    done&& model_.activity().position() == frame_ ? save() : end();
  });
}

void FrameExport::save() {
  try {
    exportCanvas(canvas_, pathOf(frame_));
    ++frame_;
  } catch (const InputError& error) {
    failure_ = error.what();
    hide();
  }
  QTimer::singleShot(0, this, &FrameExport::next);
}

void FrameExport::end() {
  hide();
  deleteLater();
  player_.seek(start_);
  if (!failure_.isEmpty()) return emit failed(failure_);
  emit saved(QString("%1 of %2 frames, from ")
                 .arg(frame_ - range_.first)
                 .arg(range_.last - range_.first + 1) +
             pathOf(range_.first));
}

}  // namespace impulse
