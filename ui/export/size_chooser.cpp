#include "ui/export/size_chooser.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "formats/text/numbers.h"
#include "formats/text/table.h"
#include "ui/theme/theme.h"

namespace impulse {

SizeChooser::SizeChooser(std::vector<SizePreset> presets, const SizeLimits& allowed,
                         const std::optional<PageSize>& size)
    : presets_(std::move(presets)),
      allowed_(allowed),
      list_(new QComboBox),
      width_(new QLineEdit),
      height_(new QLineEdit),
      units_(new QComboBox) {
  for (const SizePreset& preset : presets_) list_->addItem(preset.name);
  list_->addItem("Custom");
  units_->addItems({"pixels", "mm", "inches"});  // As in `LengthUnit`.
  for (const auto& [widget, name] : {std::pair<QWidget*, QString>{list_, "preset"},
                                     {width_, "width"},
                                     {height_, "height"},
                                     {units_, "unit"}}) {
    widget->setObjectName(name);
    widget->setAccessibleName(name);
  }
  width_->setPlaceholderText("width");
  height_->setPlaceholderText("height");
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->addWidget(list_, 0, 0, 1, 4);
  grid->addWidget(width_, 1, 0);
  grid->addWidget(plainLabel("×"), 1, 1);
  grid->addWidget(height_, 1, 2);
  grid->addWidget(units_, 1, 3);
  setFocusProxy(list_);
  fill(given_ = size);
  namePreset();

  connect(list_, &QComboBox::activated, this, [this](int index) {
    if (index == std::ssize(presets_)) return width_->setFocus();
    fill(given_ = presets_[index].size);
    emit presetChosen(presets_[index]);
    emit changed();
  });
  connect(units_, &QComboBox::activated, this, &SizeChooser::convert);
  for (const QLineEdit* side : {width_, height_}) {
    connect(side, &QLineEdit::textEdited, this, [this] {
      given_ = typed();
      namePreset();
      emit changed();
    });
  }
}

void SizeChooser::fill(const std::optional<PageSize>& size) {
  width_->setText(toQt(size ? exactNumber(size->width) : ""));
  height_->setText(toQt(size ? exactNumber(size->height) : ""));
  if (size) unit_ = size->unit;
  units_->setCurrentIndex(static_cast<int>(unit_));
}

std::optional<PageSize> SizeChooser::typed() const {
  const std::optional<double> width = numberIn(width_->text().trimmed().toStdString());
  const std::optional<double> height = numberIn(height_->text().trimmed().toStdString());
  return width && height ? std::optional(PageSize{*width, *height, unit_}) : std::nullopt;
}

// A size stays the same in another unit. Numbers that made no size were meant for the new unit.
void SizeChooser::convert() {
  unit_ = static_cast<LengthUnit>(units_->currentIndex());
  if (given_ && allowed_.allows(*given_)) {
    fill(given_->unit == unit_ ? given_ : given_->in(unit_));
  } else {
    given_ = typed();
  }
  namePreset();
  emit changed();
}

void SizeChooser::namePreset() {
  const bool empty = width_->text().isEmpty() && height_->text().isEmpty();
  const auto preset = std::ranges::find_if(
      presets_, [&](const SizePreset& each) { return each.size ? each.size == typed() : empty; });
  list_->setCurrentIndex(static_cast<int>(preset - presets_.begin()));
}

std::optional<PageSize> SizeChooser::chosen() const {
  const bool mayBeEmpty =
      std::ranges::any_of(presets_, [](const SizePreset& each) { return !each.size; });
  if (mayBeEmpty && width_->text().isEmpty() && height_->text().isEmpty()) return std::nullopt;
  const std::optional<PageSize> size = typed();
  if (!size || !allowed_.allows(*size))
    throw InputError("the size needs a width and a height, " + allowed_.text(unit_));
  return size;
}

}  // namespace impulse
