#include "ui/charts/charts_panel.h"

#include <QBoxLayout>
#include <QPushButton>

#include "ui/charts/chart_menu.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/figure_source.h"
#include "ui/panels/pacer.h"
#include "ui/theme/theme.h"

namespace impulse {

ChartsPanel::ChartsPanel(const WorkspaceModel& model, const Player& player, ChartSet& charts,
                         Editor& editor, QMenu* exportMenu)
    : model_(model),
      player_(player),
      charts_(charts),
      editor_(editor),
      row_(new QHBoxLayout),
      overTime_(smallButton("Over time", "overTime", "Chart every frame (T)")),
      byIteration_(smallButton(
          "By iteration", "byIteration",
          "Chart how this frame would end if the solver stopped after each iteration (T)")),
      add_(smallButton("Add…", "addChart",
                       "Chart any quantity (A). A right click on a chart has more.")) {
  setMinimumHeight(150);
  QPushButton* exportButton = smallButton("Export…", "exportButton", "Save or copy these charts");
  exportButton->setMenu(exportMenu);
  auto* side = new QVBoxLayout;
  side->setContentsMargins(0, 8, 10, 10);
  side->setSpacing(4);
  for (QPushButton* button : {overTime_, byIteration_}) {
    button->setCheckable(true);
    side->addWidget(button);
    connect(button, &QPushButton::clicked, this,
            [this, button] { setByIteration(button == byIteration_); });
  }
  side->addStretch();
  side->addWidget(add_);
  side->addWidget(exportButton);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addLayout(row_, 1);
  layout->addLayout(side);

  connect(add_, &QPushButton::clicked, this, [this] { askToChart(model_, charts_, this); });
  for (const auto signal : {&WorkspaceModel::opened, &WorkspaceModel::chartsChanged})
    connect(&model, signal, this, [this] {
      failed_ = false;
      player_.playing() ? refresh() : showButtons();  // When paused, `follow` comes next.
    });
  refreshAtPace(model, player, this, &ChartsPanel::follow, 8);
  connect(&model, &WorkspaceModel::changed, this, &ChartsPanel::moveCursors);
}

// These keep up with every frame, whichever chart has had its turn.
void ChartsPanel::moveCursors() {
  if (!player_.playing() || model_.scene() == nullptr) return;
  for (std::size_t i = 0; i < specOfView_.size(); ++i) {
    if (const std::optional<double> x = model_.scene()->cursorOver(specOfView_[i]))
      views_[i]->moveCursor(*x);
  }
}

// While playing, the canvas gets every frame and the charts take turns.
void ChartsPanel::follow() {
  if (!player_.playing()) return refresh();
  if (presented_ == due_.size()) takeFigures();
  presentSome(1);
}

Figure ChartsPanel::figure() const {
  return figureOf(model_.workspace(), charts_.specs());
}

void ChartsPanel::toggleByIteration() {
  setByIteration(!byIteration_->isChecked());
}

void ChartsPanel::setByIteration(bool byIteration) {
  if (model_.scene() == nullptr) return;
  charts_.edit([=](ChartSpec& spec) {
    if (!spec.followsRun()) return;
    spec.by = byIteration ? "iteration" : "time";
    spec.range.reset();
  });
}

// A copy, since what is done with it makes the charts anew.
std::optional<ChartSpec> ChartsPanel::specOf(std::size_t view) const {
  return view < specOfView_.size() ? std::optional(specOfView_[view]) : std::nullopt;
}

void ChartsPanel::addView() {
  const std::size_t index = views_.size();
  ChartView* view = views_.emplace_back(new ChartView);
  row_->addWidget(view, 1);
  connect(view, &ChartView::picked, this, [this, index](double x) {
    if (const std::optional<ChartSpec> spec = specOf(index)) editor_.pick(*spec, x);
  });
  connect(view, &ChartView::ranged, this, [this, index](std::optional<Range> range) {
    if (const std::optional<ChartSpec> like = specOf(index))
      charts_.edit([=](ChartSpec& spec) { spec.range = range; }, like);
  });
  connect(view, &ChartView::customContextMenuRequested, this, [this, view, index](QPoint at) {
    if (const std::optional<ChartSpec> spec = specOf(index))
      showChartMenu(model_, charts_, *spec, view->shown(), view, view->mapToGlobal(at));
  });
}

void ChartsPanel::refresh() {
  showButtons();
  takeFigures();
  presentSome(due_.size());
}

void ChartsPanel::showButtons() {
  const std::vector<ChartSpec>& specs = charts_.specs();
  const SceneActivity* scene = model_.scene();
  setVisible(!specs.empty() && !model_.view().locked);
  const auto ofRun = std::ranges::find_if(specs, &ChartSpec::followsRun);
  add_->setVisible(scene != nullptr);
  for (QPushButton* button : {overTime_, byIteration_})
    button->setVisible(scene != nullptr && ofRun != specs.end());
  const bool byIteration = ofRun != specs.end() && ofRun->by == "iteration";
  overTime_->setChecked(!byIteration);
  byIteration_->setChecked(byIteration);
  if (scene != nullptr)
    byIteration_->setText("By " + toQt(scene->timeline().world().settings.kind().pass()));
}

void ChartsPanel::takeFigures() {
  const std::vector<ChartSpec>& specs = charts_.specs();
  specOfView_.clear();
  due_.clear();
  presented_ = 0;
  try {
    for (std::size_t i = 0; i < specs.size() && !isHidden() && !failed_; ++i) {
      ChartSpec spec = specs[i];
      spec.exact = spec.exact && !player_.playing();  // Too much work for every frame.
      for (Chart& chart : model_.activity().figure(spec)) {
        due_.push_back(std::move(chart));
        specOfView_.push_back(specs[i]);
      }
    }
  } catch (const InputError& error) {
    failed_ = true;
    emit model_.problem(error.what());
  }
  while (views_.size() < due_.size()) addView();
  for (std::size_t i = 0; i < views_.size(); ++i) views_[i]->setVisible(i < due_.size());
}

void ChartsPanel::presentSome(std::size_t count) {
  for (; count > 0 && presented_ < due_.size(); --count, ++presented_)
    views_[presented_]->present(std::move(due_[presented_]));
}

}  // namespace impulse
