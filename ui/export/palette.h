#pragma once

#include <QRgb>
#include <cstdint>
#include <span>
#include <vector>

namespace impulse {

/// Stands for a pixel that lets the picture before show through.
inline constexpr QRgb clearPixel = 0;

struct IndexedPixels {
  std::vector<QRgb> palette;  ///< At most 256 colors, of which the first is `clearPixel`.
  std::vector<std::uint8_t> indices;
};

/// Made for drawings: the colors of large areas stay exact, and nothing is dithered, so they
/// neither flicker nor cost bytes. The rest of the palette goes to the blends at their edges.
IndexedPixels withPalette(std::span<const QRgb> pixels);

}  // namespace impulse
