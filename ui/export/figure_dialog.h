#pragma once

#include "lab/workspace/workspace.h"
#include "ui/export/figure_export.h"
#include "ui/export/preview_dialog.h"

namespace impulse {

class ExportMemory;
class SizeChooser;

/// The options of an export of the charts. It starts from the memory's, and leaves its own there
/// once they are saved or copied.
class FigureDialog : public PreviewDialog {
 public:
  /// It has its own copy of the workspace, whose file may be reloaded meanwhile.
  FigureDialog(Workspace workspace, ExportMemory& memory, QWidget* parent);

  /// Both throw `InputError`, unless the dialog was accepted.
  Figure figure() const;
  ExportOptions options() const;

  void accept() override;

 private:
  struct ChartRow {
    QCheckBox* shown;
    QLineEdit* from;
    QLineEdit* to;
  };
  using NameFields = std::map<std::string, QLineEdit*>;

  void addPage(const ExportOptions& options);
  void addCharts(const ExportOptions& options);
  NameFields addNames(const std::vector<LegendName>& shown,
                      const std::map<std::string, std::string>& names, const QString& kind);
  std::vector<ChartSpec> specs() const;
  QString preview() override;
  void copyCommand();

  Workspace workspace_;
  Figure shown_;  ///< As in the window.
  ExportMemory& memory_;
  SizeChooser* size_ = nullptr;
  QLineEdit* fontSize_ = nullptr;
  QLineEdit* dpi_ = nullptr;
  QLineEdit* title_ = nullptr;
  QCheckBox* captioned_ = nullptr;
  QLineEdit* caption_ = nullptr;
  QCheckBox* dark_ = nullptr;
  QCheckBox* semicolons_ = nullptr;
  QLineEdit* from_ = nullptr;
  QLineEdit* to_ = nullptr;
  QCheckBox* sharedX_ = nullptr;
  std::vector<ChartRow> rows_;
  NameFields names_, runNames_;
};

}  // namespace impulse
