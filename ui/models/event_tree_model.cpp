#include "ui/models/event_tree_model.h"

#include "lab/explain/explanation.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

std::string nameOf(const World& world, const Outline::Group& group, const StepEvent& first) {
  const Place& place = first.place;
  if (group.level == Outline::Level::Iteration) return say("iteration {}", {place.iteration});
  if (group.level == Outline::Level::Phase)
    return (place.substep > 0 ? say("substep {}: ", {place.substep}) : "") + spaced(place.phase);
  if (const auto* paired = first.as<ShapesPaired>()) return contactId(world, paired->pair);
  if (const auto* ended = first.as<ContactEnded>()) return contactId(world, ended->pair);
  return constraintId(world, place);
}

std::string nameOf(const World& world, const StepEvent& event) {
  const Place& place = event.place;
  std::string about;
  if (place.row != none) about = rowTitle(world, place);
  std::visit(
      [&](const auto& detail) {
        if constexpr (requires { detail.body; }) about = world.bodies[detail.body].id;
      },
      event.detail);
  return (about.empty() ? "" : about + ": ") + spaced(event.stage());
}

std::string valueOf(const StepEvent& event) {
  if (const auto* solved = event.as<RowSolved>())
    return say("{}{}", {solved->clamped() ? "clamped, " : "", solved->impulse});
  if (const auto* projected = event.as<RowProjected>())
    return say("{}{}", {projected->clamped() ? "clamped, " : "", projected->lambda});
  if (const auto* warm = event.as<WarmStarted>()) return Word(warm->row.accumulated).text;
  if (const auto* axis = event.as<AxisTested>()) return Word(axis->other.least).text;
  return {};
}

}  // namespace

void EventTreeModel::track(const Timeline* timeline) {
  timeline_ = timeline;
  const int number = timeline != nullptr ? timeline->traceNumber() : 0;
  if (number == traceNumber_) return;
  beginResetModel();
  traceNumber_ = number;
  outline_ = timeline != nullptr ? std::optional(timeline->outline()) : std::nullopt;
  endResetModel();
}

int EventTreeModel::groupAt(const QModelIndex& index) const {
  if (!index.isValid()) return 0;
  const Outline::Group& parent = group(static_cast<int>(index.internalId()));
  return parent.childCount > 0 ? parent.firstChild + index.row() : none;
}

QModelIndex EventTreeModel::indexOfGroup(int index) const {
  const int parent = group(index).parent;
  return parent == none ? QModelIndex() : createIndex(index - group(parent).firstChild, 0, parent);
}

QModelIndex EventTreeModel::indexOfEvent(int event) const {
  const int parent = outline_->groupOf(event);
  return createIndex(event - group(parent).first, 0, parent);
}

int EventTreeModel::eventAt(const QModelIndex& index) const {
  const int found = groupAt(index);
  return found != none ? group(found).last
                       : group(static_cast<int>(index.internalId())).first + index.row();
}

QModelIndex EventTreeModel::index(int row, int column, const QModelIndex& parent) const {
  return hasIndex(row, column, parent) ? createIndex(row, column, groupAt(parent)) : QModelIndex();
}

QModelIndex EventTreeModel::parent(const QModelIndex& child) const {
  return child.isValid() ? indexOfGroup(static_cast<int>(child.internalId())) : QModelIndex();
}

int EventTreeModel::rowCount(const QModelIndex& parent) const {
  const int index = outline_ && parent.column() <= 0 ? groupAt(parent) : none;
  if (index == none) return 0;
  return group(index).childCount > 0 ? group(index).childCount
                                     : group(index).last - group(index).first + 1;
}

QVariant EventTreeModel::data(const QModelIndex& index, int role) const {
  if (role == Qt::TextAlignmentRole && index.column() == 1)
    return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
  const int found = groupAt(index);
  if (role == Qt::ForegroundRole && index.column() == 1)
    return Theme::current()[found != none ? "muted" : "impulse"];
  if (role != Qt::DisplayRole || timeline_ == nullptr) return {};
  const Timeline& timeline = *timeline_;
  if (timeline.traceNumber() != traceNumber_) return {};
  const World& world = timeline.worldAfter();
  if (found == none) {
    const StepEvent& event = timeline.events()[eventAt(index)];
    return toQt(index.column() == 0 ? nameOf(world, event) : valueOf(event));
  }
  const Outline::Group& own = group(found);
  return toQt(index.column() == 0 ? nameOf(world, own, timeline.events()[own.first])
                                  : counted(own.last - own.first + 1, "event"));
}

}  // namespace impulse
