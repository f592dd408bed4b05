#include "ui/sandbox/sandbox_pane.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

#include "ui/sandbox/object_list.h"
#include "ui/sandbox/property_form.h"
#include "ui/sandbox/tools.h"
#include "ui/theme/theme.h"

namespace impulse {

SandboxPane::SandboxPane(const WorkspaceModel& model, Sandbox& sandbox)
    : sandbox_(sandbox),
      hint_(plainLabel({}, "muted")),
      objects_(new ObjectList(sandbox)),
      scroll_(new QScrollArea) {
  hint_->setObjectName("toolHint");
  hint_->setWordWrap(true);
  hint_->setAlignment(Qt::AlignTop);
  scroll_->setAccessibleName("Properties");
  scroll_->setWidgetResizable(true);
  scroll_->setBackgroundRole(QPalette::Base);
  scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* upper = new QWidget;
  auto* top = new QVBoxLayout(upper);
  top->setContentsMargins(20, 8, 14, 10);
  top->setSpacing(6);
  top->addLayout(makeHeader());
  top->addWidget(hint_);
  top->addWidget(objects_, 1);
  auto* splitter = new QSplitter(Qt::Vertical);
  splitter->setHandleWidth(1);
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(upper);
  splitter->addWidget(scroll_);
  splitter->setSizes({3600, 6400});  // As shares.
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(splitter);

  connect(objects_, &QAbstractItemView::activated, this, &SandboxPane::focusProperties);
  connect(&sandbox, &Sandbox::changed, this, &SandboxPane::refresh);
  connect(&model, &WorkspaceModel::edited, this, &SandboxPane::refresh);
  connect(&model, &WorkspaceModel::changed, this, &SandboxPane::showHint);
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
  add(smallButton("Home", "homeButton", "Your scene stays open (Ctrl+H)"),
      &SandboxPane::homeWanted);
  return row;
}

void SandboxPane::focusProperties() {
  if (form_ != nullptr) form_->focusFirstField();
}

void SandboxPane::showHint() {
  if (!sandbox_.active()) return;
  const ToolInfo& tool = sandboxTools()[static_cast<std::size_t>(sandbox_.tool())];
  const bool running = sandbox_.tool() == Sandbox::Tool::Select && !sandbox_.atStart();
  hint_->setText(running ? "This is a run of your scene, and a drag pulls a body. The Home key "
                           "goes back to the start, where a drag edits."
                         : tool.name + ": " + tool.hint);
  // So that the list does not move under the pointer when the hint changes.
  hint_->setFixedHeight(3 * hint_->fontMetrics().lineSpacing());
}

void SandboxPane::refresh() {
  if (!sandbox_.active()) return;
  showHint();
  objects_->refresh();
  if (form_ != nullptr && form_->fits()) return form_->refresh();
  // One of its fields may be in the middle of the change that brought us here.
  form_ = nullptr;
  if (QWidget* old = scroll_->takeWidget()) old->deleteLater();
  form_ = new PropertyForm(sandbox_);
  connect(form_, &PropertyForm::entered, this, &SandboxPane::done);
  scroll_->setWidget(form_);
}

}  // namespace impulse
