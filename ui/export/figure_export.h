#pragma once

// Figures as files: the charts one above the other, without the cursor.

#include <map>

#include "engine/math/aabb.h"
#include "formats/text/limits.h"
#include "lab/activity/figure.h"
#include "ui/export/page_size.h"
#include "ui/export/picture_file.h"

namespace impulse {

inline constexpr SizeLimits figureSizes{{160, 120}, limits::imageSide};
inline constexpr Range figureFontSizes{4, 96};
inline constexpr Range figureDpis{48, 1200};
/// A y range that follows the data at both ends.
inline constexpr Range anyValue{-infinity, infinity};

struct ExportOptions {
  std::string title{};
  std::string caption{};           ///< Small print under the charts.
  std::optional<PageSize> size{};  ///< By default it follows the count of charts.
  /// Of the smallest text, in points. By default from 7 to 9.75, as the size allows.
  std::optional<double> fontSize{};
  std::optional<int> dpi{};  ///< Of a PNG.
  bool dark = false;
  bool sharedX = true;  ///< Of charts with the same x axis, only the lowest labels it.
  CsvStyle csvStyle = CsvStyle::Commas;
  std::vector<int> charts{};  ///< Which of the figure's, from 0; by default all.
  /// One for all of those charts, or one for each. An infinite end follows the data.
  std::vector<Range> yRanges{};
  /// For the legends, in the place of a quantity's own name, and of a run's.
  std::map<std::string, std::string> names{}, runNames{};
};

/// A quantity or a run of a figure, and what its legends call it.
struct LegendName {
  std::string key, label;
};
std::vector<LegendName> quantitiesIn(const Figure& figure);
std::vector<LegendName> runsIn(const Figure& figure);

/// The charts that the options choose. Throws `InputError` for one that is not there.
Figure chosenCharts(const Figure& figure, const ExportOptions& options);

/// As given; or else 300 for a size on paper, 96 for one in pixels, and 192 for none.
int dpiOf(const ExportOptions& options);

/// It refers to the options. Painting it sets `advice`, if the plots are too low to read. Throws
/// `InputError`, also when it is painted.
Picture figurePicture(const Figure& figure, const ExportOptions& options,
                      std::string* advice = nullptr);

const QStringList& figureEndings();
/// Saves in the format that the path's ending names, whole or not at all. Returns that advice, or
/// nothing. Throws `InputError`.
std::string exportFigure(const Figure& figure, const std::string& path,
                         const ExportOptions& options);

}  // namespace impulse
