#include "ui/export/page_size.h"

#include <QRegularExpression>
#include <cmath>

#include "formats/text/numbers.h"

namespace impulse {
namespace {

double pixelsPer(LengthUnit unit) {
  switch (unit) {
    case LengthUnit::Millimeters: return pixelsPerInch / 25.4;
    case LengthUnit::Inches: return pixelsPerInch;
    case LengthUnit::Pixels: break;
  }
  return 1;
}

double divisionsOf(LengthUnit unit) {
  return unit == LengthUnit::Inches ? 100 : unit == LengthUnit::Millimeters ? 10 : 1;
}

}  // namespace

QSizeF PageSize::pixels() const {
  return QSizeF(width, height) * pixelsPer(unit);
}

PageSize PageSize::in(LengthUnit other) const {
  const QSizeF divisions = pixels() / pixelsPer(other) * divisionsOf(other);
  return {std::round(divisions.width()) / divisionsOf(other),
          std::round(divisions.height()) / divisionsOf(other), other};
}

std::string PageSize::text() const {
  const std::string sides = exactNumber(width) + "x" + exactNumber(height);
  return unit == LengthUnit::Pixels ? sides : sides + std::string(nameOf(lengthUnitNames, unit));
}

std::optional<PageSize> parsePageSize(const std::string& text) {
  static const QRegularExpression form(R"(^([\d.]+) ?(px|mm|in)? ?[x×] ?([\d.]+) ?(px|mm|in)?$)");
  const QRegularExpressionMatch parts =
      form.match(QString::fromStdString(text).toLower().trimmed());
  const std::optional<double> width = parseNumber(parts.captured(1).toStdString());
  const std::optional<double> height = parseNumber(parts.captured(3).toStdString());
  const QString unit = parts.captured(4);
  if (!width || !height || (!parts.captured(2).isEmpty() && parts.captured(2) != unit))
    return std::nullopt;
  PageSize size{*width, *height};
  for (const auto& [name, each] : lengthUnitNames) {
    if (name == unit.toStdString()) size.unit = each;
  }
  return size;
}

bool SizeLimits::allows(const PageSize& size) const {
  // Half a pixel of grace, so that the rounded limits of `text` are themselves allowed.
  const auto fits = [&](double side, int shortest) {
    return side > shortest - 0.5 && side < longestSide + 0.5;
  };
  return fits(size.pixels().width(), least.width()) &&
         fits(size.pixels().height(), least.height()) &&
         (size.unit != LengthUnit::Pixels || size == size.in(LengthUnit::Pixels));
}

std::string SizeLimits::text(LengthUnit unit) const {
  return "from " + PageSize{1.0 * least.width(), 1.0 * least.height()}.in(unit).text() + " to " +
         PageSize{1.0 * longestSide, 1.0 * longestSide}.in(unit).text() +
         (unit == LengthUnit::Pixels ? " whole pixels" : "");
}

}  // namespace impulse
