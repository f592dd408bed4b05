#pragma once

#include <QSettings>

#include "ui/export/figure_export.h"
#include "ui/export/frame_renderer.h"

namespace impulse {

/// What the window remembers of its last exports. A value that is damaged gives the default.
class ExportMemory {
 public:
  explicit ExportMemory(QSettings& settings) : settings_(settings) {}

  /// Empty if there is none, or if it is gone.
  QString folder() const;
  void keepFolderOf(const QString& path);

  /// The last of those endings that was used, or else the first.
  QString ending(const QStringList& endings) const;
  void keepEnding(const QStringList& endings, const QString& ending);

  /// Size and style hold for every figure. Texts, ranges and the choice of charts belong to one
  /// scene or page, where they cannot cut off or misname another's data.
  ExportOptions options(const Workspace& workspace, const Figure& figure) const;
  void keep(const ExportOptions& options, const Workspace& workspace, const Figure& figure);

  FrameStyle frameStyle() const;
  void keep(const FrameStyle& style);

 private:
  QString text(const char* key) const;
  std::optional<PageSize> size(const char* key, const SizeLimits& allowed) const;
  std::optional<double> number(const char* key, Range allowed) const;

  QSettings& settings_;
};

}  // namespace impulse
