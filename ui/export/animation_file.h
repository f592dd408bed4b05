#pragma once

#include "ui/export/frame_renderer.h"
#include "ui/export/gif_writer.h"

namespace impulse {

const QStringList& animationEndings();
/// Within the limits of the format with that ending.
AnimationSpan suitedTo(const QString& ending, AnimationSpan span);

/// Saves an animation a picture at a time, so that its caller can show progress and stop. For
/// "a.gif" nothing is written until the last. For "a.png" each is a file, such as "a-00012.png".
/// Members throw `InputError`.
class AnimationFile {
 public:
  /// It refuses to replace a numbered file, since nobody was asked about those.
  AnimationFile(Storyboard storyboard, const FrameStyle& style, std::string path);

  std::size_t done() const { return done_; }
  std::size_t count() const { return renderer_.shots().size(); }
  void addNext();
  /// What is on the disk, in words; empty if nothing is.
  QString saved() const;

 private:
  std::string numberedPath(std::size_t index) const;

  std::string path_;
  bool numbersAreFrames_;  ///< Or else the pictures count from 0.
  FrameRenderer renderer_;
  std::optional<GifWriter> gif_;
  std::size_t done_ = 0;
};

}  // namespace impulse
