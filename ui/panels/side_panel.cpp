#include "ui/panels/side_panel.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include "ui/panels/breaks_panel.h"
#include "ui/panels/code_pane.h"
#include "ui/panels/events_panel.h"
#include "ui/panels/inspector.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/runs_panel.h"
#include "ui/panels/system_panel.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr int heightForBoth = 600;

QWidget* scrolling(QWidget* content) {
  auto* area = new QScrollArea;
  area->setAccessibleName(content->accessibleName());
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setBackgroundRole(QPalette::Base);
  return area;
}

bool isForScenes(Panel panel) {
  return panel != Panel::Inspector && panel != Panel::Code;
}

}  // namespace

SidePanel::SidePanel(Session& session, Typesetter& typesetter)
    : model_(session.model),
      player_(session.player),
      tabs_(new QFrame),
      editorTab_(tabButton({}, "yourCodeTab")) {
  setMinimumWidth(280);
  tabs_->setObjectName("tabs");
  tabs_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* tabRow = new QHBoxLayout(tabs_);
  tabRow->setContentsMargins(6, 3, 4, 3);
  tabRow->setSpacing(0);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addWidget(tabs_);
  const auto add = [&](Panel panel, const QString& name, QWidget* widget) {
    QToolButton* tab = tabButton(name, name.toLower() + "Tab");
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tabRow->addWidget(tab);
    layout->addWidget(widget, panel == Panel::Code ? 7 : 5);
    panels_[panel] = {tab, widget};
    connect(tab, &QToolButton::clicked, this, [this, panel] { bringUp(panel); });
  };
  tabRow->addWidget(editorTab_);
  editorTab_->hide();
  connect(editorTab_, &QToolButton::clicked, this, &SidePanel::bringUpEditor);
  add(Panel::Inspector, "Inspector",
      scrolling(new Inspector(model_, player_, session.selection, session.charts, typesetter)));
  add(Panel::Code, "Code", new CodePane(model_, player_, session.debugger));
  add(Panel::Events, "Events", new EventsPanel(player_, session.debugger));
  add(Panel::Breaks, "Breaks", scrolling(new BreaksPanel(session.debugger)));
  add(Panel::System, "System", new SystemPanel(player_));
  add(Panel::Runs, "Runs", new RunsPanel(session.editor));
  auto* log = new LogPanel(player_, session.charts, session.editor, session.worker);
  add(Panel::Log, "Log", scrolling(log));
  connect(log, &LogPanel::debuggerWanted, this, [this] { bringUp(Panel::Inspector); });
  for (const auto signal : {&WorkspaceModel::opened, &WorkspaceModel::edited})
    connect(&model_, signal, log, &LogPanel::outdate);
  for (ScenePanel* panel : findChildren<ScenePanel*>()) {
    const auto hand = [this, panel] { panel->setScene(model_.scene()); };
    connect(&model_, &WorkspaceModel::closing, panel, [panel] { panel->setScene(nullptr); });
    connect(&model_, &WorkspaceModel::changed, panel, hand);
    connect(&player_, &Player::changed, panel, hand);
    connect(panel, &ScenePanel::problem, &model_, &WorkspaceModel::problem);
  }
  tabRow->addStretch();
  table_ = smallButton("Worked table…", "workedTable",
                       "A row for each triangle, and a check of your own results (K)");
  tabRow->addWidget(table_);
  connect(table_, &QPushButton::clicked, this, &SidePanel::tableWanted);
  followWorkspace();
}

void SidePanel::followWorkspace() {
  connect(&model_, &WorkspaceModel::closing, this, [this] { offersEditor_ = editing_ = false; });
  connect(&model_, &WorkspaceModel::opened, this, [this] {
    const std::vector<Panel>& panels = model_.view().panels;
    stackable_ = panels.size() > 1;
    if (offersEditor_ && !model_.view().locked) return bringUpEditor();
    if (panels.empty() || model_.view().locked) return hide();
    bringUp(panels.front());
  });
  connect(&model_, &WorkspaceModel::edited, this, &SidePanel::arrange);
}

void SidePanel::setEditor(QWidget* editor) {
  editor_ = editor;
  editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  editor->hide();
  layout()->addWidget(editor);
}

void SidePanel::offerEditor(const QString& fileName) {
  offersEditor_ = true;
  editorTab_->setText(fileName);
  bringUpEditor();
}

void SidePanel::bringUpEditor() {
  if (model_.view().locked || !offersEditor_) return;
  editing_ = true;
  arrange();
  show();
  emit preferredWidthChanged();
}

CodePane& SidePanel::codePane() const {
  return *findChild<CodePane*>();
}

void SidePanel::bringUp(Panel panel) {
  if (model_.view().locked) return;
  editing_ = false;
  front_ = isForScenes(panel) && model_.scene() == nullptr ? Panel::Inspector : panel;
  arrange();
  show();
  emit preferredWidthChanged();
}

void SidePanel::showCode(const std::string& region) {
  player_.setPlaying(false);
  bringUp(Panel::Code);
  codePane().present({findRegion(region)});
}

bool SidePanel::stacks() const {
  return stackable_ && !offersEditor_ && height() >= magnified(heightForBoth) &&
         !isForScenes(front_);
}

int SidePanel::preferredWidth() const {
  const int spare = std::max(window()->width() - 1280, 0);
  // The editor has room for a whole line, and the panel keeps that width under its other tabs.
  if (offersEditor_) return std::min(magnified(600) + spare / 2, window()->width() / 2);
  const int usual = stacks() ? 496 : front_ == Panel::Code ? 546 : front_ == Panel::Log ? 420 : 390;
  return std::max(usual + spare / 4, std::min(magnified(usual), window()->width() / 3));
}

void SidePanel::resizeEvent(QResizeEvent* /*event*/) {
  const bool stacked =
      !panels_[Panel::Code].second->isHidden() && !panels_[Panel::Inspector].second->isHidden();
  arrange();
  if (stacks() != stacked) emit preferredWidthChanged();
}

void SidePanel::arrange() {
  const bool scene = model_.scene() != nullptr;
  const bool logged = scene && !model_.scene()->logs().empty() &&
                      std::ranges::count(model_.view().panels, Panel::Log) > 0;
  if (front_ == Panel::Log && !logged) front_ = Panel::Inspector;
  // A lesson offers the table once it has come to mass.
  const bool tabled = !scene && (!model_.workspace().fromLesson ||
                                 model_.polygon()->study().input.topic >= Topic::Centroid);
  table_->setVisible(tabled);
  tabs_->setVisible(scene || tabled || !stacks());
  for (const auto& [panel, parts] : panels_) {
    parts.first->setVisible(panel == Panel::Log ? logged
                                                : scene || (!isForScenes(panel) && !stacks()));
    parts.second->setVisible(!editing_ && (panel == front_ || (stacks() && !isForScenes(panel))));
  }
  editorTab_->setVisible(offersEditor_);
  if (editor_ != nullptr) editor_->setVisible(editing_);
  (editing_ ? editorTab_ : panels_[front_].first)->setChecked(true);
}

}  // namespace impulse
