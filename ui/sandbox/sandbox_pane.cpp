#include "ui/sandbox/sandbox_pane.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "formats/scene/scene.h"
#include "ui/sandbox/property_form.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

const char* hintFor(JointType type) {
  switch (type) {
    case JointType::Distance:
    case JointType::MaxDistance: return "Click its two ends. An end on the background stays there.";
    case JointType::Revolute:
      return "Click one body or the background, then the other body where the hinge goes.";
    case JointType::Prismatic:
      return "Click one body or the background, then the body that slides. The rail runs through "
             "both points.";
    case JointType::Weld:
      return "Click one body or the background, then the other body where they are joined.";
    case JointType::Wheel:
      return "Click the chassis, then the wheel. It turns on its center, and springs up and down.";
    case JointType::Mouse: break;
  }
  return "";
}

}  // namespace

std::span<const ToolInfo> sandboxTools() {
  static const std::vector<ToolInfo> tools = [] {
    std::vector<ToolInfo> all{
        {"Select",
         "Drag a body to move it. Shift adds to the choice, or draws a band. Click a joint, then "
         "drag its anchors. Space plays."},
        {"Box", "Drag from corner to corner, or click for a box of 1 m."},
        {"Circle", "Drag from the center outward, or click."},
        {"Polygon", "Click each corner, and then the first again. It becomes their convex hull."},
        {"Ground", "Drag from corner to corner, for a box that never moves."}};
    for (const auto& [name, type] : jointTypes) {
      const QString label = toQt(kindOf(type).label);
      all.push_back({label[0].toUpper() + label.mid(1), hintFor(type)});
    }
    return all;
  }();
  return tools;
}

QString toolShortcut(int tool) {
  const QString key = QString("1234567890-").mid(tool, 1);
  return key.isEmpty() ? key : "Alt+" + key;
}

SandboxPane::SandboxPane(const WorkspaceModel& model, Sandbox& sandbox)
    : sandbox_(sandbox),
      tools_(new QButtonGroup(this)),
      hint_(plainLabel({}, "muted")),
      scroll_(new QScrollArea),
      duplicate_(smallButton("Duplicate", "duplicate", "Ctrl+U")),
      remove_(smallButton("Delete", "delete", "Delete")),
      study_(smallButton("Step through", "study",
                         "Open this polygon in the hull, centroid and inertia steppers")) {
  hint_->setObjectName("toolHint");
  hint_->setWordWrap(true);
  hint_->setFixedHeight(46);
  hint_->setAlignment(Qt::AlignTop);
  scroll_->setAccessibleName("Properties");
  scroll_->setWidgetResizable(true);
  scroll_->setBackgroundRole(QPalette::Base);
  scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* top = new QVBoxLayout;
  top->setContentsMargins(20, 8, 12, 4);
  top->setSpacing(6);
  top->addLayout(makeHeader());
  top->addLayout(makeTools());
  top->addWidget(hint_);
  top->addLayout(makeActions());
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addLayout(top);
  layout->addWidget(scroll_, 1);

  connect(&sandbox, &Sandbox::changed, this, &SandboxPane::refresh);
  connect(&model, &WorkspaceModel::edited, this, &SandboxPane::refresh);
  connect(&model, &WorkspaceModel::changed, this, &SandboxPane::showHint);
  connect(&model, &WorkspaceModel::opened, this, [this] {
    shown_.reset();
    refresh();
  });
}

QLayout* SandboxPane::makeHeader() {
  auto* row = new QHBoxLayout;
  row->setSpacing(4);
  row->addWidget(plainLabel("Sandbox", "title"), 1);
  const auto add = [&](QPushButton* button, void (SandboxPane::*signal)()) {
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this, signal);
  };
  add(smallButton("Inspect", "inspect", "Bring up the inspector and the debugger (Ctrl+1)"),
      &SandboxPane::inspectorWanted);
  add(smallButton("Save", "saveWork", "Ctrl+S"), &SandboxPane::saveWanted);
  add(smallButton("Home", "homeButton", "Your scene stays open (Ctrl+H)"),
      &SandboxPane::homeWanted);
  return row;
}

QLayout* SandboxPane::makeTools() {
  auto* rows = new QVBoxLayout;
  rows->setSpacing(3);
  auto *shapes = new QHBoxLayout, *joints = new QHBoxLayout;
  rows->addLayout(shapes);
  rows->addLayout(joints);
  for (int i = 0; i < std::ssize(sandboxTools()); ++i) {
    const QString name = sandboxTools()[i].name;
    QPushButton* button = smallButton(name, name.toLower() + "Tool", toolShortcut(i));
    button->setCheckable(true);
    tools_->addButton(button, i);
    (i < static_cast<int>(Sandbox::Tool::FirstJoint) ? shapes : joints)->addWidget(button);
  }
  connect(tools_, &QButtonGroup::idClicked, this, [this](int id) {
    sandbox_.setTool(static_cast<Sandbox::Tool>(id));
    emit done();
  });
  return rows;
}

QLayout* SandboxPane::makeActions() {
  auto* grid = new QComboBox;
  grid->setObjectName("snap");
  grid->setAccessibleName("Snap to the grid");
  for (const auto& [label, size] : {std::pair{"no grid", 0.0},
                                    {"grid 0.05 m", 0.05},
                                    {"grid 0.1 m", 0.1},
                                    {"grid 0.25 m", 0.25},
                                    {"grid 0.5 m", 0.5},
                                    {"grid 1 m", 1.0}})
    grid->addItem(label, size);
  grid->setCurrentIndex(grid->findData(sandbox_.grid()));
  grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* row = new QHBoxLayout;
  row->setSpacing(3);
  row->addWidget(grid, 1);
  for (QPushButton* button : {duplicate_, remove_, study_}) row->addWidget(button);
  connect(grid, &QComboBox::activated, this,
          [this, grid] { sandbox_.setGrid(grid->currentData().toDouble()); });
  connect(duplicate_, &QPushButton::clicked, &sandbox_, &Sandbox::duplicateChosen);
  connect(remove_, &QPushButton::clicked, &sandbox_, &Sandbox::removeChosen);
  connect(study_, &QPushButton::clicked, this, [this] {
    if (const Shape* shape = chosenPolygon())
      emit studyWanted(std::vector(shape->vertices), shape->density > 0 ? shape->density : 1);
  });
  return row;
}

const Shape* SandboxPane::chosenPolygon() const {
  const int body =
      sandbox_.chosen().size() == 1 ? findBody(sandbox_.world(), *sandbox_.chosen().begin()) : none;
  const std::vector<Shape>& shapes = bodyAt(sandbox_.world(), body).shapes;
  const auto found = std::ranges::find(shapes, ShapeKind::Polygon, &Shape::kind);
  return found != shapes.end() ? &*found : nullptr;
}

void SandboxPane::showHint() {
  if (!sandbox_.active()) return;
  const bool running = sandbox_.tool() == Sandbox::Tool::Select && !sandbox_.atStart();
  hint_->setText(running ? "This is a run of your scene, and a drag pulls a body. The Home key "
                           "goes back to the start, where a drag edits."
                         : sandboxTools()[static_cast<std::size_t>(sandbox_.tool())].hint);
}

void SandboxPane::refresh() {
  if (!sandbox_.active()) return;
  tools_->button(static_cast<int>(sandbox_.tool()))->setChecked(true);
  showHint();
  duplicate_->setEnabled(!sandbox_.chosenBodies().empty());
  remove_->setEnabled(!sandbox_.chosen().empty());
  study_->setEnabled(chosenPolygon() != nullptr);
  const std::string id = sandbox_.chosen().size() == 1 ? *sandbox_.chosen().begin() : "";
  if (std::exchange(shown_, id) == id)
    return qobject_cast<PropertyForm*>(scroll_->widget())->refresh();
  // One of its fields may be in the middle of the change that brought us here.
  if (QWidget* old = scroll_->takeWidget()) old->deleteLater();
  auto* form = new PropertyForm(sandbox_, id);
  connect(form, &PropertyForm::entered, this, &SandboxPane::done);
  scroll_->setWidget(form);
}

}  // namespace impulse
