#include "ui/lesson/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>

#include "formats/text/numbers.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// Between a slider's notches and the values that it shows.
class Notches {
 public:
  explicit Notches(const Slider& slider)
      : from_(slider.from), to_(slider.to), step_(slider.step), logarithmic_(slider.logarithmic) {}

  int count() const {
    return logarithmic_ ? 200 : static_cast<int>(std::lround((to_ - from_) / step_));
  }
  int decimals() const {
    int places = 0;
    while (places < 9 && parseNumber(roundedNumber(step_, places)) != step_) ++places;
    return places;
  }
  double valueAt(int notch) const {
    const double exact =
        logarithmic_ ? from_ * std::pow(to_ / from_, 1.0 * notch / count()) : from_ + notch * step_;
    const double onStep = std::min(from_ + step_ * std::round((exact - from_) / step_), to_);
    return parseNumber(roundedNumber(onStep, 9)).value_or(onStep);
  }
  int notchOf(double value) const {
    value = std::clamp(value, from_, to_);
    return static_cast<int>(
        std::lround(logarithmic_ ? count() * std::log(value / from_) / std::log(to_ / from_)
                                 : (value - from_) / step_));
  }

 private:
  double from_, to_, step_;
  bool logarithmic_;
};

// Calls `show` with the setting now, and whenever the workspace changes.
void follow(const WorkspaceModel& model, QWidget* widget, const std::string& key,
            const std::string& tip, const std::function<void(const Node&)>& show) {
  if (!tip.empty()) widget->setToolTip("<p>" + toQt(tip).toHtmlEscaped());
  widget->setObjectName(toQt(key));
  const auto refresh = [&model, widget, key, show] {
    const QSignalBlocker quiet(widget);
    widget->setEnabled(!model.view().locked);
    if (const std::optional<Node> value = model.activity().setting(key)) show(*value);
  };
  refresh();
  QObject::connect(&model, &WorkspaceModel::changed, widget, refresh);
}

QGridLayout* labeledRow(const std::string& text) {
  auto* grid = new QGridLayout(new QWidget);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setVerticalSpacing(0);
  grid->setColumnStretch(0, 1);
  QLabel* label = plainLabel(toQt(text), "muted");
  label->setWordWrap(true);
  grid->addWidget(label, 0, 0);
  return grid;
}

}  // namespace

QWidget* makeControl(const Slider& slider, const WorkspaceModel& model, Editor& editor) {
  const Notches notches(slider);
  QGridLayout* grid = labeledRow(slider.label);
  QLabel* reading = plainLabel({}, "value");
  auto* bar = new QSlider(Qt::Horizontal);
  bar->setAccessibleName(toQt(slider.label));
  bar->setRange(0, notches.count());
  grid->addWidget(reading, 0, 1);
  grid->addWidget(bar, 1, 0, 1, 2);
  follow(model, bar, slider.binding.key(), slider.tip, [=](const Node& value) {
    const double shown = value.number * slider.binding.scale;
    // Several notches of a logarithmic slider can share a value; the handle stays on its own.
    if (notches.valueAt(bar->value()) / slider.binding.scale != value.number)
      bar->setValue(notches.notchOf(shown));
    reading->setText(toQt(displayNumber(shown, notches.decimals()) +
                          (slider.unit == "°" ? "" : " ") + slider.unit)
                         .trimmed());
  });
  QObject::connect(bar, &QSlider::valueChanged, &model, [&editor, slider, notches](int notch) {
    editor.set(slider.binding.setTo(notches.valueAt(notch)));
  });
  return grid->parentWidget();
}

QWidget* makeControl(const Choice& choice, const WorkspaceModel& model, Editor& editor) {
  if (choice.options.empty()) {
    auto* box = new QCheckBox(toQt(choice.label).replace("&", "&&"));
    follow(model, box, choice.key, choice.tip,
           [box](const Node& value) { box->setChecked(value.number != 0); });
    QObject::connect(box, &QCheckBox::toggled, &model,
                     [&editor, choice](bool on) { editor.set({{choice.key, Node::ofFlag(on)}}); });
    return box;
  }
  QGridLayout* grid = labeledRow(choice.label);
  auto* list = new QComboBox;
  list->setAccessibleName(toQt(choice.label));
  for (const auto& [label, value] : choice.options) list->addItem(toQt(label));
  grid->addWidget(list, 0, 1);
  follow(model, list, choice.key, choice.tip, [list, choice](const Node& value) {
    for (int i = 0; i < list->count(); ++i) {
      if (choice.options[i].second.sameValue(value)) list->setCurrentIndex(i);
    }
  });
  QObject::connect(list, &QComboBox::activated, &model, [&editor, choice](int i) {
    editor.set({{choice.key, choice.options[i].second}});
  });
  return grid->parentWidget();
}

}  // namespace impulse
