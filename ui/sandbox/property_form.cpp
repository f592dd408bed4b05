#include "ui/sandbox/property_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "lab/explain/explanation.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr std::size_t mostShapes = 12;

}  // namespace

PropertyForm::PropertyForm(Sandbox& sandbox, std::string id)
    : sandbox_(sandbox), id_(std::move(id)), grid_(new QGridLayout(this)) {
  grid_->setContentsMargins(20, 0, 14, 12);
  grid_->setVerticalSpacing(3);
  grid_->setColumnStretch(1, 1);
  const Node* item = id_.empty() ? nullptr : itemOf(sandbox.scene(), id_);
  const Locator self = [this](Node& scene) { return itemOf(scene, id_); };
  if (item == nullptr) {
    addSection("Scene", offered(usualKeys<Scene>(), sandbox.scene()),
               [](Node& scene) { return &scene; });
    addSection("Settings", usualKeys<Settings>(), [](Node& scene) {
      if (scene.find("settings") == nullptr) scene.put("settings", Node::emptyMap());
      return scene.find("settings");
    });
  } else if (const Node* bodies = item->find("bodies")) {
    addSection(toQt(say("{} joint, {} to {}", {spaced(item->required("type").text),
                                               bodies->items[0].text, bodies->items[1].text})),
               offeredForJoint(*item), self);
  } else {
    addSection("Body", offered(usualKeys<BodyDraft>(), *item), self);
    const Node* shapes = item->find("shapes");
    for (std::size_t i = 0; shapes != nullptr && i < std::min(shapes->items.size(), mostShapes);
         ++i) {
      addSection(shapes->items.size() == 1 ? "Shape" : QString("Shape %1").arg(i + 1),
                 offered(usualKeys<ShapeDraft>(), shapes->items[i]),
                 [self, i](Node& scene) -> Node* {
                   Node* list = self(scene) != nullptr ? self(scene)->find("shapes") : nullptr;
                   return list != nullptr && i < list->items.size() ? &list->items[i] : nullptr;
                 });
    }
    addSection("Forces and marks", offered(usualKeys<BodyDraft>(), *item, /*rare=*/true), self);
  }
  grid_->setRowStretch(grid_->rowCount(), 1);
  refresh();
}

void PropertyForm::addSection(const QString& title, const SceneKeys& keys, const Locator& locate) {
  QLabel* heading = plainLabel(title.toUpper(), "kicker");
  heading->setContentsMargins(0, 8, 0, 2);
  heading->setWordWrap(true);
  grid_->addWidget(heading, grid_->rowCount(), 0, 1, 3);
  for (const SceneKey& key : keys) {
    const int row = grid_->rowCount();
    QLabel* label = plainLabel(toQt(key.label()), "muted");
    QWidget* field = fieldFor(key, locate);
    field->setObjectName("property." + toQt(key.name));
    field->setAccessibleName((label->text() + " " + toQt(key.unit)).trimmed());
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setToolTip("<p>" + toQt(key.tip()).toHtmlEscaped());
    label->setToolTip(field->toolTip());
    grid_->addWidget(label, row, 0);
    grid_->addWidget(field, row, 1);
    grid_->addWidget(plainLabel(toQt(key.unit), "muted"), row, 2);
  }
}

QWidget* PropertyForm::fieldFor(const SceneKey& key, const Locator& locate) {
  const auto follow = [&](const std::function<void(const QString&)>& show) {
    refreshers_.emplace_back([=](Node& scene) {
      const Node* owner = locate(scene);
      const Node* value = owner != nullptr ? owner->find(key.name) : nullptr;
      show(value != nullptr ? toQt(fieldText(*value)) : QString());
    });
  };
  const QString usual = toQt(key.absent.empty() ? fieldText(key.usual()) : std::string(key.absent));
  if (key.value.kind == Binding::Kind::Flag) {
    auto* box = new QCheckBox;
    follow([box, usual](const QString& text) {
      box->setChecked((text.isEmpty() ? usual : text) == "true");
    });
    connect(box, &QCheckBox::clicked, this,
            [=, this](bool on) { assign(key, locate, on ? "true" : "false"); });
    return box;
  }
  if (key.value.kind == Binding::Kind::Choice) {
    auto* list = new QComboBox;
    if (!key.absent.empty()) list->addItem(usual);
    for (const std::string_view option : key.value.options) list->addItem(toQt(option));
    follow([list, usual](const QString& text) {
      list->setCurrentText(text.isEmpty() ? usual : text);
    });
    connect(list, &QComboBox::textActivated, this,
            [=, this](const QString& text) { assign(key, locate, text == usual ? "" : text); });
    return list;
  }
  auto* field = new QLineEdit;
  field->setPlaceholderText(usual);
  follow([field](const QString& text) {
    field->setText(text);
    field->setCursorPosition(0);
  });
  connect(field, &QLineEdit::editingFinished, this, [=, this] {
    if (!field->isModified()) return;
    field->setModified(false);
    assign(key, locate, field->text().trimmed());
  });
  connect(field, &QLineEdit::returnPressed, this, &PropertyForm::entered, Qt::QueuedConnection);
  return field;
}

void PropertyForm::assign(const SceneKey& key, const Locator& locate, const QString& text) {
  if (!sandbox_.active()) return;
  const std::string name(key.name);
  const bool changed =
      name == "id"
          ? itemOf(sandbox_.scene(), id_) != nullptr && sandbox_.rename(id_, text.toStdString())
          : sandbox_.change("a change of " + toQt(key.label()), [&](Node& scene) {
              Node* owner = locate(scene);
              if (owner == nullptr) return;

              if (text.isEmpty()) owner->remove(name);
              if (!text.isEmpty()) owner->put(name, readField(key, text.toStdString()));
              completeKeys(*owner, name);
            });

  if (!changed) refresh();
}

void PropertyForm::refresh() {
  // Only what this form shows, since a whole scene is slow to copy at each move of a drag.
  Node scene = Node::emptyMap();
  for (const Node& part : sandbox_.scene().items)
    scene.put(part.key, part.key == "bodies" || part.key == "joints" ? Node::ofList({}) : part);
  if (const Node* item = itemOf(sandbox_.scene(), id_))
    scene.find("bodies")->items.push_back(*item);
  for (const auto& refresher : refreshers_) refresher(scene);
}

}  // namespace impulse
