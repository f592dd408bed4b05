#pragma once

#include <QWidget>

#include "ui/export/page_size.h"

class QComboBox;
class QLineEdit;

namespace impulse {

struct SizePreset {
  QString name;
  std::optional<PageSize> size;  ///< If one has none, the fields may be left empty.
  std::optional<double> fontSize{};
};

/// A list of presets over a width, a height and their unit.
class SizeChooser : public QWidget {
  Q_OBJECT

 public:
  SizeChooser(std::vector<SizePreset> presets, const SizeLimits& allowed,
              const std::optional<PageSize>& size);

  /// Throws `InputError`.
  std::optional<PageSize> chosen() const;

 signals:
  /// Before `changed`.
  void presetChosen(const impulse::SizePreset& preset);
  void changed();

 private:
  void fill(const std::optional<PageSize>& size);
  std::optional<PageSize> typed() const;
  void convert();
  void namePreset();

  std::vector<SizePreset> presets_;
  SizeLimits allowed_;
  LengthUnit unit_ = LengthUnit::Pixels;  ///< Of the fields.
  std::optional<PageSize> given_;  ///< Before any change of unit, so that roundings do not add up.
  QComboBox* list_;
  QLineEdit* width_;
  QLineEdit* height_;
  QComboBox* units_;
};

}  // namespace impulse
