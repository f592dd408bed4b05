#pragma once

#include <QSize>
#include <optional>
#include <string>

#include "formats/document/node.h"

namespace impulse {

/// What a pixel is on paper, as in CSS.
inline constexpr int pixelsPerInch = 96;

enum class LengthUnit { Pixels, Millimeters, Inches };

inline constexpr Named<LengthUnit> lengthUnitNames[] = {
    {"px", LengthUnit::Pixels}, {"mm", LengthUnit::Millimeters}, {"in", LengthUnit::Inches}};

/// The size of a picture, as the user gave it.
struct PageSize {
  double width = 0, height = 0;
  LengthUnit unit = LengthUnit::Pixels;

  QSizeF pixels() const;
  /// Rounded to whole pixels, tenths of a millimeter or hundredths of an inch.
  PageSize in(LengthUnit other) const;
  /// Such as "85x60mm", or "800x450" for pixels.
  std::string text() const;
  bool operator==(const PageSize&) const = default;
};

/// The inverse of `PageSize::text`.
std::optional<PageSize> parsePageSize(const std::string& text);

/// The sizes that a kind of picture may have, in pixels.
struct SizeLimits {
  QSize least;
  int longestSide;

  bool allows(const PageSize& size) const;
  /// Such as "from 160x120 to 8192x8192 pixels".
  std::string text(LengthUnit unit) const;
};

}  // namespace impulse
