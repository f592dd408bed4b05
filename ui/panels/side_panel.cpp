#include "ui/panels/side_panel.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

#include "ui/panels/breaks_panel.h"
#include "ui/panels/code_pane.h"
#include "ui/panels/events_panel.h"
#include "ui/panels/inspector.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/runs_panel.h"
#include "ui/panels/system_panel.h"
#include "ui/panels/tab_strip.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// For the header, a long paragraph that lights up, and a line or two around it.
constexpr int usualCodeHeight = 235;

QWidget* scrolling(QWidget* content) {
  auto* area = new QScrollArea;
  area->setAccessibleName(content->accessibleName());
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setBackgroundRole(QPalette::Base);
  return area;
}

}  // namespace

SidePanel::SidePanel(Session& session, Typesetter& typesetter, PaneChoices& choices)
    : model_(session.model),
      player_(session.player),
      choices_(choices),
      tabs_(new TabStrip),
      stack_(new QSplitter(Qt::Vertical)),
      editorTab_(tabButton({}, "yourCodeTab")),
      table_(tabButton("Worked table…", "workedTable")),
      split_(tabButton({}, "splitPanels")) {
  setMinimumWidth(220);
  stack_->setObjectName("panelSplitter");
  stack_->setHandleWidth(1);
  stack_->setChildrenCollapsible(false);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addWidget(tabs_);
  layout->addWidget(stack_, 1);
  tabs_->addTab(editorTab_);
  addPanels(session, typesetter);
  table_->setCheckable(false);
  table_->setToolTip("A row for each triangle, and a check of your own results (K)");
  split_->setIcon(themedIcon("split"));
  split_->setAccessibleName("Show the code under the other panels");
  split_->setToolTip(split_->accessibleName() + " (F4)");
  tabs_->addTool(table_);
  tabs_->addTool(split_);
  for (QToolButton* tab : tabs_->findChildren<QToolButton*>()) tab->setAutoExclusive(false);

  connect(editorTab_, &QToolButton::clicked, this, &SidePanel::bringUpEditor);
  connect(table_, &QToolButton::clicked, this, &SidePanel::tableWanted);
  connect(split_, &QToolButton::clicked, this, &SidePanel::toggleSplit);
  connect(stack_, &QSplitter::splitterMoved, this,
          [this](int position) { choices_.setPixels(Extent::UpperPanel, height(), position); });
  followWorkspace();
}

void SidePanel::addPanels(Session& session, Typesetter& typesetter) {
  const auto add = [&](Panel panel, const QString& name, QWidget* widget) {
    QToolButton* tab = tabButton(name, name.toLower() + "Tab");
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    widget->setMinimumHeight(80);
    widget->hide();
    tabs_->addTab(tab);
    stack_->addWidget(widget);
    panels_[panel] = {tab, widget};
    connect(tab, &QToolButton::clicked, this, [this, panel] { bringUp(panel); });
  };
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
  stack_->addWidget(panels_[Panel::Code].second);  // Under all the others.
  stack_->setStretchFactor(stack_->count() - 1, 1);
}

void SidePanel::followWorkspace() {
  connect(&model_, &WorkspaceModel::closing, this, [this] { offersEditor_ = editing_ = false; });
  connect(&model_, &WorkspaceModel::opened, this, [this] {
    const std::vector<Panel>& panels = model_.view().panels;
    const auto upper = std::ranges::find_if(panels, [](Panel each) { return each != Panel::Code; });
    upper_ = upper != panels.end() ? *upper : Panel::Inspector;
    if (offersEditor_ && !model_.view().locked) return putEditorInFront();
    if (panels.empty() || model_.view().locked) return hide();
    putInFront(panels.front());
  });
  connect(&model_, &WorkspaceModel::edited, this, &SidePanel::arrange);
}

void SidePanel::setEditor(QWidget* editor) {
  editor_ = editor;
  editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  editor->hide();
  stack_->insertWidget(0, editor);
}

void SidePanel::offerEditor(const QString& fileName) {
  offersEditor_ = true;
  editorTab_->setText(QString(fileName).replace("&", "&&"));
  putEditorInFront();
}

void SidePanel::putEditorInFront() {
  if (model_.view().locked || !offersEditor_) return;
  editing_ = true;
  arrange();
  show();
}

void SidePanel::bringUpEditor() {
  putEditorInFront();
  if (editing_) emit broughtUp();
}

CodePane& SidePanel::codePane() const {
  return *findChild<CodePane*>();
}

void SidePanel::putInFront(Panel panel) {
  if (model_.view().locked) return;
  editing_ = false;
  front_ = panel;
  arrange();
  show();
}

void SidePanel::bringUp(Panel panel) {
  putInFront(panel);
  if (!isHidden()) emit broughtUp();
}

std::optional<Panel> SidePanel::front() const {
  return isHidden() || editing_ ? std::nullopt : std::optional(front_);
}

void SidePanel::showCode(const std::string& region) {
  player_.setPlaying(false);
  bringUp(Panel::Code);
  codePane().present({findRegion(region)});
}

// The inspector has room for its tallest formulas, so that the code does not move at each step.
int SidePanel::usualUpperHeight() const {
  return magnified(upper_ != Panel::Inspector ? 340 : model_.scene() != nullptr ? 288 : 236);
}

bool SidePanel::isSplit() const {
  const auto listed = [this](Panel panel) {
    return std::ranges::count(model_.view().panels, panel) > 0;
  };
  const bool fits = height() - tabs_->height() >= usualUpperHeight() + magnified(usualCodeHeight);
  return !offersEditor_ && model_.workspace().hasSubject &&
         choices_.split().value_or(fits && listed(Panel::Code) && listed(upper_));
}

void SidePanel::toggleSplit() {
  choices_.setSplit(!isVisible() || !isSplit());
  bringUp(isHidden() ? upper_ : front_);
}

void SidePanel::resizeEvent(QResizeEvent* /*event*/) {
  arrange();
}

void SidePanel::sizeSplit() {
  const int usual =
      upper_ == Panel::Inspector ? std::min(usualUpperHeight(), height() / 2) : height() / 2;
  const int upper = choices_.pixels(Extent::UpperPanel, height(), usual);
  QList<int> sizes(stack_->count(), upper);
  sizes.back() = std::max(height() - tabs_->height() - upper, 1);
  stack_->setSizes(sizes);
}

void SidePanel::arrange() {
  const bool scene = model_.scene() != nullptr;
  const bool logged = scene && !model_.scene()->logs().empty() &&
                      std::ranges::count(model_.view().panels, Panel::Log) > 0;
  const auto offered = [&](Panel panel) {
    // A page of text alone can still link to the code.
    if (!model_.workspace().hasSubject) return panel == Panel::Code;
    return panel == Panel::Log ? logged : scene || !isForScenes(panel);
  };
  for (Panel* panel : {&front_, &upper_}) *panel = offered(*panel) ? *panel : Panel::Inspector;
  if (front_ != Panel::Code) upper_ = front_;
  const bool split = isSplit();
  for (const auto& [panel, parts] : panels_) {
    const bool shown =
        !editing_ && (panel == front_ || (split && (panel == upper_ || panel == Panel::Code)));
    parts.first->setVisible(offered(panel));
    parts.first->setChecked(shown);
    parts.second->setVisible(shown);
  }
  editorTab_->setVisible(offersEditor_);
  editorTab_->setChecked(editing_);
  if (editor_ != nullptr) editor_->setVisible(editing_);
  // A lesson offers the table once it has come to mass.
  table_->setVisible(!scene && (!model_.workspace().fromLesson ||
                                model_.polygon()->study().input.topic >= Topic::Centroid));
  split_->setVisible(!offersEditor_ && model_.workspace().hasSubject);
  split_->setChecked(split);
  tabs_->place();
  if (split) sizeSplit();
}

}  // namespace impulse
