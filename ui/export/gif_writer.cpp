#include "ui/export/gif_writer.h"

#include <gif_lib.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "formats/text/input_error.h"
#include "ui/export/palette.h"

namespace impulse {
namespace {

int appendBytes(GifFileType* gif, const GifByteType* bytes, int count) {
  static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
  return count;
}

void checkGif(int result) {
  if (result != GIF_OK) throw InputError("the GIF could not be encoded");
}

// At least one pixel, since a picture that changes nothing still takes its time.
QRect changedPart(const QImage& now, const QImage& before) {
  if (before.isNull()) return now.rect();
  QRect changed;
  for (int y = 0; y < now.height(); ++y) {
    if (std::memcmp(now.constScanLine(y), before.constScanLine(y), now.bytesPerLine()) == 0)
      continue;
    const auto* row = reinterpret_cast<const QRgb*>(now.constScanLine(y));
    const auto* old = reinterpret_cast<const QRgb*>(before.constScanLine(y));
    int left = 0;
    int right = now.width() - 1;
    while (row[left] == old[left]) ++left;
    while (row[right] == old[right]) --right;
    changed |= QRect(QPoint(left, y), QPoint(right, y));
  }
  return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

std::vector<QRgb> changedPixels(const QImage& now, const QImage& before, const QRect& part) {
  std::vector<QRgb> pixels(static_cast<std::size_t>(part.width()) * part.height());
  QRgb* next = pixels.data();
  for (int y = part.top(); y <= part.bottom(); ++y) {
    const auto* row = reinterpret_cast<const QRgb*>(now.constScanLine(y));
    const auto* old =
        before.isNull() ? nullptr : reinterpret_cast<const QRgb*>(before.constScanLine(y));
    for (int x = part.left(), end = part.right(); x <= end; ++x)
      *next++ = old != nullptr && old[x] == row[x] ? clearPixel : row[x];
  }
  return pixels;
}

void putEndlessLoop(GifFileType* gif) {
  constexpr std::string_view application = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> endless{1, 0, 0};
  checkGif(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
  checkGif(EGifPutExtensionBlock(gif, application.size(), application.data()));
  checkGif(EGifPutExtensionBlock(gif, endless.size(), endless.data()));
  checkGif(EGifPutExtensionTrailer(gif));
}

}  // namespace

GifWriter::GifWriter()
    : gif_(EGifOpen(&bytes_, appendBytes, nullptr),
           [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }) {
  if (!gif_) throw std::bad_alloc();
  EGifSetGifVersion(gif_.get(), true);
}

void GifWriter::add(const QImage& picture, double seconds) {
  const bool first = previous_.isNull();
  const QRect part = changedPart(picture, previous_);
  IndexedPixels indexed = withPalette(changedPixels(picture, previous_, part));
  previous_ = picture;

  std::vector<GifColorType> colors(std::bit_ceil(std::max<std::size_t>(indexed.palette.size(), 2)));
  std::ranges::transform(indexed.palette, colors.begin(), [](QRgb color) {
    return GifColorType{static_cast<GifByteType>(qRed(color)),
                        static_cast<GifByteType>(qGreen(color)),
                        static_cast<GifByteType>(qBlue(color))};
  });
  const int count = static_cast<int>(colors.size());
  const ColorMapObject map{count, GifBitSize(count), false, colors.data()};
  if (first) {
    checkGif(EGifPutScreenDesc(gif_.get(), picture.width(), picture.height(), 8, 1, &map));
    putEndlessLoop(gif_.get());
  }

  owedHundredths_ += 100 * seconds;
  const double delay = std::clamp(std::round(owedHundredths_), 100 * shortestSeconds, 65535.0);
  owedHundredths_ -= delay;
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(delay),
                                     first ? NO_TRANSPARENT_COLOR : 0};
  std::array<GifByteType, 4> block{};
  EGifGCBToExtension(&control, block.data());
  checkGif(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
  checkGif(EGifPutImageDesc(gif_.get(), part.left(), part.top(), part.width(), part.height(), false,
                            first ? nullptr : &map));
  checkGif(EGifPutLine(gif_.get(), indexed.indices.data(), part.width() * part.height()));
  if (bytes_.size() > mostBytes)
    throw InputError("the GIF is over the limit of " + std::to_string(mostBytes >> 20U) +
                     " MiB; make it smaller or shorter");
}

std::string GifWriter::finish() {
  gif_.reset();  // Which writes its last byte.
  return std::move(bytes_);
}

}  // namespace impulse
