#include "ui/export/animation_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include "lab/explain/explanation.h"
#include "ui/export/animation_file.h"
#include "ui/export/export_memory.h"
#include "ui/export/size_chooser.h"

namespace impulse {

AnimationDialog::AnimationDialog(Workspace workspace, const Aabb& inView, ExportMemory& memory,
                                 QWidget* parent)
    : PreviewDialog("Export an animation",
                    {{"GIF, looping", "gif"}, {"PNG frames, numbered", "png"}},
                    memory.ending(animationEndings()), parent),
      workspace_(std::move(workspace)),
      inView_(inView),
      memory_(memory),
      by_(new QComboBox),
      first_(field("firstFrame", {})),
      last_(field("lastFrame", {})),
      speed_(field("speed", {}, "1")),
      size_(new SizeChooser({{"Web page", PageSize{800, 450}},
                             {"Slide", PageSize{1280, 720}},
                             {"Slide, full HD", PageSize{1920, 1080}},
                             {"Square", PageSize{600, 600}}},
                            frameSizes, memory.frameStyle().size)),
      captioned_(checkBox("captioned", "With the &caption", memory.frameStyle().captioned)),
      charted_(checkBox("charted", "With the c&harts", memory.frameStyle().charted)),
      keepsView_(checkBox("keepsView", "Keep the canvas's &view", false)),
      dark_(checkBox("dark", "Dar&k", memory.frameStyle().dark)) {
  addStrides();
  const QString counted = workspace_.scene() != nullptr ? "Steps" : "Stages";
  speed_->setToolTip("At 1, frames pass in real time, and any other picture is shown for a second");
  keepsView_->setToolTip("Otherwise the view is fitted to all that happens");
  charted_->setEnabled(!workspace_.charts.empty());
  form().addRow("One &picture for each", by_);
  form().addRow("&" + counted, pairOf(first_, last_, counted));
  form().addRow("Sp&eed", speed_);
  form().addRow("Si&ze", size_);
  for (QCheckBox* box : {captioned_, charted_, keepsView_, dark_}) form().addRow(box);
  connect(size_, &SizeChooser::changed, this, &AnimationDialog::refresh);
  connect(by_, &QComboBox::activated, this, &AnimationDialog::showUsualSpan);
  showUsualSpan();
}

void AnimationDialog::addStrides() {
  const SceneActivity* scene = workspace_.scene();
  by_->setObjectName("by");
  for (const auto& [name, each] : strideNames) {
    const bool ofPolygons = each == Stride::Iteration || each == Stride::Event;
    if (scene == nullptr
            ? !ofPolygons
            : each == Stride::Substep && scene->scene().world.settings.kind().pass() != name)
      continue;
    by_->addItem(toQt(name), static_cast<int>(each));
  }
  const int usual = by_->findData(static_cast<int>(workspace_.view.stride.value_or(Stride::Event)));
  by_->setCurrentIndex(usual >= 0 ? usual : by_->count() - 1);
}

Stride AnimationDialog::stride() const {
  return static_cast<Stride>(by_->currentData().toInt());
}

void AnimationDialog::showUsualSpan() {
  const AnimationSpan usual = usualSpan(workspace_, stride());
  first_->setText(QString::number(usual.first));
  last_->setText(QString::number(usual.last));
  refresh();
}

Workspace AnimationDialog::workspace() const {
  Workspace copy = workspace_;
  copy.view.camera = keepsView_->isChecked() ? std::optional(inView_) : std::nullopt;
  copy.view.follow = copy.view.follow && !keepsView_->isChecked();
  return copy;
}

AnimationSpan AnimationDialog::span() const {
  const auto end = [](const QLineEdit& field) {
    const std::string what = "each end of the range";
    const std::optional<double> number = numberInField(field, what, {0, limits::steps});
    if (!number || *number != std::floor(*number))
      throw InputError(what + " must be a whole number");
    return static_cast<int>(*number);
  };
  return {stride(), end(*first_), end(*last_),
          numberInField(*speed_, "the speed", animationSpeeds).value_or(1)};
}

FrameStyle AnimationDialog::frameStyle() const {
  return {size_->chosen().value(), dark_->isChecked(), captioned_->isChecked(),
          charted_->isChecked()};
}

QString AnimationDialog::preview() {
  showPreview(FrameRenderer(stillOf(workspace()), frameStyle()).render(0));
  const AnimationSpan wanted = suitedTo(ending(), span());
  const std::optional<int> count = checkSpan(workspace_, wanted);
  if (!count) return toQt(say("The limit is {} pictures", {wanted.mostShots}));
  const bool skips = *count <= wanted.last - wanted.first;
  return toQt(
      say("{}; the limit is {}{}", {counted(*count, "picture"), wanted.mostShots,
                                    skips ? ". A GIF cannot show every frame at this speed" : ""}));
}

void AnimationDialog::accept() {
  memory_.keep(frameStyle());
  QDialog::accept();
}

}  // namespace impulse
