#include "ui/sandbox/property_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "formats/scene/wording.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr const char* mixedValues = "mixed";

}  // namespace

PropertyForm::PropertyForm(Sandbox& sandbox)
    : sandbox_(sandbox),
      ids_(sandbox.chosen()),
      inDegrees_(sandbox.inDegrees()),
      sections_(sectionsFor(sandbox.scene(), ids_)),
      grid_(new QGridLayout(this)) {
  grid_->setContentsMargins(20, 0, 14, 12);
  grid_->setVerticalSpacing(3);
  grid_->setColumnStretch(1, 1);
  for (const PropertySection& section : sections_) addSection(section);
  grid_->setRowStretch(grid_->rowCount(), 1);
  refresh();
}

bool PropertyForm::fits() const {
  return ids_ == sandbox_.chosen() && inDegrees_ == sandbox_.inDegrees() &&
         sections_ == sectionsFor(sandbox_.scene(), ids_);
}

void PropertyForm::focusFirstField() {
  if (auto* field = findChild<QLineEdit*>()) field->setFocus(Qt::ShortcutFocusReason);
}

void PropertyForm::addSection(const PropertySection& section) {
  QLabel* heading = plainLabel(toQt(section.title).toUpper(), "kicker");
  heading->setContentsMargins(0, 8, 0, 2);
  heading->setWordWrap(true);
  grid_->addWidget(heading, grid_->rowCount(), 0, 1, 3);
  for (const SceneKey& key : section.keys) {
    const int row = grid_->rowCount();
    const QString unit = toQt(fieldUnit(key, inDegrees_));
    QLabel* label = plainLabel(toQt(key.label()), "muted");
    QWidget* field = key.value.kind == Binding::Kind::Flag     ? makeSwitch(section, key)
                     : key.value.kind == Binding::Kind::Choice ? makeList(section, key)
                                                               : makeLine(section, key);
    field->setObjectName("property." + toQt(key.name));
    field->setAccessibleName((label->text() + " " + unit).trimmed());
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setToolTip("<p>" + toQt(key.tip()).toHtmlEscaped());
    label->setToolTip(field->toolTip());
    grid_->addWidget(label, row, 0);
    grid_->addWidget(field, row, 1, 1, key.value.kind == Binding::Kind::Choice ? 2 : 1);
    if (!unit.isEmpty()) grid_->addWidget(plainLabel(unit, "muted"), row, 2);
  }
}

QString PropertyForm::usualText(const SceneKey& key) const {
  return key.absent.empty() ? toQt(fieldText(key, key.usual(), inDegrees_)) : toQt(key.absent);
}

QWidget* PropertyForm::makeSwitch(const PropertySection& section, const SceneKey& key) {
  auto* box = new QCheckBox;
  displays_.emplace_back([box, usual = usualText(key)](const std::optional<QString>& text) {
    box->setCheckState(!text                                         ? Qt::PartiallyChecked
                       : (text->isEmpty() ? usual : *text) == "true" ? Qt::Checked
                                                                     : Qt::Unchecked);
    box->setTristate(!text);
  });
  connect(box, &QCheckBox::clicked, this,
          [&, this](bool on) { assign(section, key, on ? "true" : "false"); });
  return box;
}

QWidget* PropertyForm::makeList(const PropertySection& section, const SceneKey& key) {
  auto* list = new QComboBox;
  const QString usual = usualText(key);
  list->setPlaceholderText(mixedValues);
  if (!key.absent.empty()) list->addItem(usual, usual);
  for (const std::string_view option : key.value.options)
    list->addItem(toQt(optionInWords(option)), toQt(option));
  displays_.emplace_back([list, usual](const std::optional<QString>& text) {
    list->setCurrentIndex(text ? list->findData(text->isEmpty() ? usual : *text) : -1);
  });
  connect(list, &QComboBox::activated, this, [&, this, list, usual] {
    const QString option = list->currentData().toString();
    assign(section, key, option == usual ? "" : option);
  });
  return list;
}

QWidget* PropertyForm::makeLine(const PropertySection& section, const SceneKey& key) {
  auto* field = new QLineEdit;
  displays_.emplace_back([field, usual = usualText(key)](const std::optional<QString>& text) {
    field->setPlaceholderText(text ? usual : mixedValues);
    field->setText(text.value_or(""));
    field->setCursorPosition(0);
  });
  connect(field, &QLineEdit::editingFinished, this, [&, this, field] {
    if (!field->isModified()) return;
    field->setModified(false);
    assign(section, key, field->text().trimmed());
  });
  connect(field, &QLineEdit::returnPressed, this, &PropertyForm::entered, Qt::QueuedConnection);
  return field;
}

void PropertyForm::assign(const PropertySection& section, const SceneKey& key,
                          const QString& text) {
  if (!sandbox_.active()) return;
  const std::string name(key.name);
  bool changed = false;
  if (name == "id") {
    const std::vector<const Node*> items = section.ownersIn(sandbox_.scene(), ids_);
    changed = !items.empty() &&
              sandbox_.rename(std::string(items.front()->required("id").text), text.toStdString());
  } else {
    changed = sandbox_.change("a change of " + toQt(key.label()), [&](Node& scene) {
      const Node value = text.isEmpty() ? Node{} : readField(key, text.toStdString(), inDegrees_);
      for (Node* owner : section.ownersIn(scene, ids_)) {
        text.isEmpty() ? owner->remove(name) : owner->put(name, value);
        completeKeys(*owner, name);
      }
    });
  }
  if (!changed) refresh();
}

std::optional<QString> PropertyForm::sharedText(const SceneKey& key,
                                                const std::vector<const Node*>& owners) const {
  const Node usual = key.usual();
  const Node* given = nullptr;
  const Node* before = nullptr;
  for (const Node* owner : owners) {
    const Node* found = owner->find(key.name);
    const Node* value = found != nullptr ? found : &usual;
    if (before != nullptr && !before->sameValue(*value)) return std::nullopt;
    before = value;
    if (found != nullptr) given = found;
  }
  return given != nullptr ? toQt(fieldText(key, *given, inDegrees_)) : "";
}

void PropertyForm::refresh() {
  auto show = displays_.begin();
  for (const PropertySection& section : sections_) {
    const std::vector<const Node*> owners = section.ownersIn(sandbox_.scene(), ids_);
    for (const SceneKey& key : section.keys) (*show++)(sharedText(key, owners));
  }
}

}  // namespace impulse
