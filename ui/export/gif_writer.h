#pragma once

#include <QImage>
#include <memory>
#include <string>

struct GifFileType;

namespace impulse {

/// A looping GIF, built in memory. Of each picture it keeps only the pixels that changed, with a
/// palette of their own. Members throw `InputError`.
class GifWriter {
 public:
  static constexpr std::size_t mostBytes = std::size_t{256} << 20U;
  /// Browsers take a shorter delay as a tenth of a second.
  static constexpr double shortestSeconds = 0.02;

  GifWriter();
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;

  /// All pictures have one size, and `Format_RGB32`.
  void add(const QImage& picture, double seconds);
  std::string finish();

 private:
  std::string bytes_;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
  QImage previous_;
  double owedHundredths_ = 0;  ///< What the rounding of the delays so far has left over.
};

}  // namespace impulse
