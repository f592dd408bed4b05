#include "ui/export/palette.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace impulse {
namespace {

struct Shade {
  int red, green, blue;
  double weight = 0;   // Its count of pixels, and later the root of that.
  int miss = 1 << 20;  // Its squared distance from the nearest color of the palette.
  std::uint8_t nearest = 0;
};

// Calls visit(color, start, count) for each run of like pixels that are not clear.
template <class Visit>
void forEachRun(std::span<const QRgb> pixels, Visit visit) {
  const QRgb* const end = pixels.data() + pixels.size();
  for (const QRgb* start = pixels.data(); start != end;) {
    const QRgb* stop = start;
    while (stop != end && *stop == *start) ++stop;
    if (*start != clearPixel) visit(*start, start - pixels.data(), stop - start);
    start = stop;
  }
}

// Takes the shade that is served worst, again and again. The root of its count weighs in, so that a
// large area comes first, yet a thin line of a color of its own is not outvoted.
std::vector<QRgb> chooseColors(std::vector<Shade>& shades) {
  constexpr std::size_t mostColors = 256;
  // A lone pixel that is 7 levels off cannot be seen, and fewer colors compress better.
  constexpr double unnoticed = 50;
  std::vector<QRgb> palette{clearPixel};
  for (Shade& shade : shades) shade.weight = std::sqrt(shade.weight);
  const auto loss = [](const Shade& shade) { return shade.weight * shade.miss; };
  while (!shades.empty() && palette.size() < mostColors) {
    const Shade* worst = shades.data();
    for (const Shade& shade : shades) {
      if (loss(shade) > loss(*worst)) worst = &shade;
    }
    if (loss(*worst) < unnoticed) break;
    for (Shade& shade : shades) {
      const int red = shade.red - worst->red;
      const int green = shade.green - worst->green;
      const int blue = shade.blue - worst->blue;
      const int miss = red * red + green * green + blue * blue;
      if (miss >= shade.miss) continue;
      shade.miss = miss;
      shade.nearest = static_cast<std::uint8_t>(palette.size());
    }
    palette.push_back(qRgb(worst->red, worst->green, worst->blue));
  }
  return palette;
}

}  // namespace

IndexedPixels withPalette(std::span<const QRgb> pixels) {
  std::vector<Shade> shades;
  std::unordered_map<QRgb, std::size_t> places;
  forEachRun(pixels, [&](QRgb color, std::ptrdiff_t /*start*/, std::ptrdiff_t count) {
    const auto [place, isNew] = places.try_emplace(color, shades.size());
    if (isNew) shades.push_back({qRed(color), qGreen(color), qBlue(color)});
    shades[place->second].weight += static_cast<double>(count);
  });
  IndexedPixels indexed{chooseColors(shades), std::vector<std::uint8_t>(pixels.size())};
  forEachRun(pixels, [&](QRgb color, std::ptrdiff_t start, std::ptrdiff_t count) {
    std::fill_n(indexed.indices.data() + start, count, shades[places[color]].nearest);
  });
  return indexed;
}

}  // namespace impulse
