#include "ui/panels/code_pane.h"

#include <QToolButton>

#include "lab/source/recipe_lines.h"
#include "lab/workspace/query.h"
#include "playback/row_impulse.h"
#include "ui/panels/code_view.h"

namespace impulse {
namespace {

// The last thing that the constraint did while it built the event's row.
const StepEvent* builderOf(const StepTrace& events, const StepEvent& impulse, bool projects) {
  Place place = impulse.place;
  if (place.phase != phase::bounce) place.phase = projects ? phase::project : phase::prepare;
  place.iteration = place.phase == phase::project ? 1 : 0;
  for (const StepEvent* event = &impulse; event != events.data(); --event) {
    if (event[-1].place == place && event[-1].as<RowProjected>() == nullptr) return event - 1;
  }
  return nullptr;
}

struct CodeAtCursor {
  std::optional<SourceExcerpt> excerpt;
  std::string usual;    // The region to show without an excerpt, unless the page names another.
  bool hasWhy = false;  // Whether it is an impulse whose row was built in this frame.
};

CodeAtCursor codeAtCursor(const PolygonActivity& polygon) {
  if (const GeometryEvent* event = polygon.moment().event()) return {excerptAt(event->source), ""};
  const GeometryTrace& events = polygon.study().events;
  if (const auto first = events.empty() ? std::nullopt : excerptAt(events.front().source))
    return {{}, first->region->name};
  return {{}, polygon.study().input.second ? "distance.support" : "mass.shift"};
}

CodeAtCursor codeAtCursor(const Query& query) {
  return {query.events.empty() ? std::nullopt : excerptAt(query.events.back().source),
          query.isPoint() ? "query.point" : "query.ray"};
}

CodeAtCursor codeAtCursor(const SceneActivity& scene, const ViewState& view, bool wantsWhy) {
  const Timeline& timeline = scene.timeline();
  const std::string recipe(scene.scene().world.settings.kind().recipe);
  const StepEvent* event = timeline.event();
  if (event == nullptr) {
    const std::optional<Query> query = queryOf(timeline, view);
    return query ? codeAtCursor(*query) : CodeAtCursor{{}, recipe};
  }
  // A page that shows the recipe keeps it in view while the cursor goes by phase.
  if (view.code == recipe && view.stride == Stride::Phase) {
    if (const auto line = recipeLine(*findRegion(recipe), event->place.phase))
      return {line, recipe};
  }
  const StepEvent* builder =
      impulseIn(*event)
          ? builderOf(timeline.events(), *event, timeline.world().settings.kind().projects)
          : nullptr;
  return {excerptAt((builder != nullptr && wantsWhy ? builder : event)->source), recipe,
          builder != nullptr};
}

}  // namespace

CodePane::CodePane(const WorkspaceModel& model, Player& player, DebugModel& debugger)
    : model_(model),
      player_(player),
      debugger_(debugger),
      how_(tabButton("How", "how")),
      why_(tabButton("Why", "why")) {
  how_->setToolTip("The kernel, which solves every row");
  why_->setToolTip("The joint or contact code that built this row");
  how_->setChecked(true);
  addToHeader(how_);
  addToHeader(why_);
  connect(&view(), &CodeView::gutterClicked, this, &CodePane::breakAt);
  connect(this, &CodeBrowser::shownChanged, this, &CodePane::markBreakpoints);
  connect(why_, &QToolButton::toggled, this, &CodePane::refresh);
  // The next page may ask for what it would show.
  connect(&model, &WorkspaceModel::closing, this, &CodePane::hideSolution);
  connect(&model, &WorkspaceModel::changed, this, &CodePane::refresh);
}

void CodePane::breakAt(int line) {
  const SourceRegion& region = *shown().region;
  const std::optional<SourceExcerpt> paragraph = reportingParagraph(region.file, line);
  if (!paragraph) {
    emit model_.problem(
        "The cursor can stop only at code that lights up. Step into a frame to see such code.");
  } else if (const PolygonActivity* polygon = model_.polygon()) {
    // A polygon's run is short, so just go to the next time that the line runs.
    const GeometryTrace& events = polygon->study().events;
    for (std::size_t i = 0; i < events.size(); ++i) {
      const std::size_t index = (polygon->position() + i) % events.size();
      if (excerptAt(events[index].source) == paragraph)
        return player_.scrubTo(static_cast<int>(index) + 1);
    }
  } else {
    debugger_.toggle(
        {Breakpoint::Kind::Line, region.file, 0, paragraph->firstLit, paragraph->lastLit});
  }
}

void CodePane::refresh() {
  const auto [excerpt, usual, hasWhy] =
      model_.polygon() != nullptr ? codeAtCursor(*model_.polygon())
                                  : codeAtCursor(*model_.scene(), model_.view(), why_->isChecked());
  const std::string& named = model_.view().code;
  follow(excerpt.value_or(SourceExcerpt{findRegion(named.empty() ? usual : named)}));
  how_->setVisible(hasWhy);
  why_->setVisible(hasWhy);
}

void CodePane::markBreakpoints() {
  std::vector<std::pair<int, int>> marked;
  for (const Breakpoint& each : debugger_.state().breakpoints()) {
    if (each.kind == Breakpoint::Kind::Line && shown().region != nullptr &&
        shown().region->holds(each.subject, each.lastLine))
      marked.emplace_back(each.firstLine, each.lastLine);
  }
  view().markLines(marked);
}

}  // namespace impulse
