#include "ui/export/animation_file.h"

#include <QDir>
#include <QFileInfo>

#include "formats/text/files.h"
#include "ui/export/picture_file.h"

namespace impulse {

const QStringList& animationEndings() {
  static const QStringList endings{"gif", "png"};
  return endings;
}

AnimationSpan suitedTo(const QString& ending, AnimationSpan span) {
  constexpr int mostInGif = 3000;
  constexpr int mostNumbered = 100'000;
  span.mostShots = ending == "gif" ? mostInGif : mostNumbered;
  span.shortestSeconds = ending == "gif" ? GifWriter::shortestSeconds : 0;
  return span;
}

AnimationFile::AnimationFile(Storyboard storyboard, const FrameStyle& style, std::string path)
    : path_(std::move(path)),
      numbersAreFrames_(
          storyboard.workspace.scene() != nullptr &&
          std::ranges::none_of(storyboard.shots, &Cursor::insideFrame, &Shot::cursor)),
      renderer_(std::move(storyboard), style) {
  checkOutputPath(path_, animationEndings());
  if (endingOf(path_) == "gif") gif_.emplace();
  for (std::size_t i = 0; i < count() && !gif_; ++i) {
    if (QFileInfo::exists(toQt(numberedPath(i))))
      throw InputError(Origin(numberedPath(i)), "it exists already; choose another name");
  }
}

std::string AnimationFile::numberedPath(std::size_t index) const {
  const QFileInfo file(toQt(path_));
  const int number =
      numbersAreFrames_ ? renderer_.shots()[index].cursor.frame : static_cast<int>(index);
  return file.dir()
      .filePath(file.completeBaseName() + QString("-%1.png").arg(number, 5, 10, QChar('0')))
      .toStdString();
}

void AnimationFile::addNext() {
  const QImage picture = renderer_.render(done_);
  if (gif_) {
    gif_->add(picture, renderer_.shots()[done_].seconds);
    if (done_ + 1 == count()) saveFile(path_, gif_->finish());
  } else {
    saveFile(numberedPath(done_), pngBytes(picture));
  }
  ++done_;
}

QString AnimationFile::saved() const {
  if (gif_) return done_ == count() ? toQt(path_) : QString();
  if (done_ == 0) return {};
  return QString("%1 of %2 frames, from ").arg(done_).arg(count()) + toQt(numberedPath(0));
}

}  // namespace impulse
