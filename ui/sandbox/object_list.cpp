#include "ui/sandbox/object_list.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <map>

#include "ui/theme/theme.h"

namespace impulse {

struct ObjectRow {
  std::string id;
  std::string_view kind;  ///< Also the name of its icon.

  bool operator==(const ObjectRow&) const = default;
};

namespace {

std::string_view kindOfBody(const Node& body, BodyType type) {
  const Node* shapes = body.find("shapes");
  if (shapes == nullptr || shapes->items.empty()) return "pin";
  if (type == BodyType::Static) return "ground";
  if (shapes->items.size() > 1) return "compound";
  for (const std::string_view outline : {"box", "circle"}) {
    if (shapes->items.front().find(outline) != nullptr) return outline;
  }
  return "polygon";
}

std::vector<ObjectRow> objectsOf(const Sandbox& sandbox) {
  const World& world = sandbox.world();
  const std::vector<Node>& bodies = sandbox.scene().required("bodies").items;
  std::vector<ObjectRow> rows;
  rows.reserve(bodies.size() + world.joints.size());
  for (std::size_t i = 0; i < bodies.size(); ++i)
    rows.push_back({world.bodies[i].id, kindOfBody(bodies[i], world.bodies[i].type)});
  for (const Joint& joint : world.joints) rows.push_back({joint.id, kindOf(joint.type).label});
  return rows;
}

}  // namespace

class ObjectList::Rows final : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  const std::string& idAt(int row) const { return rows_[row].id; }
  void show(std::vector<ObjectRow> rows) {
    if (rows == rows_) return;
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
  }
  int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
  QVariant data(const QModelIndex& index, int role) const override {
    const ObjectRow& row = rows_[index.row()];
    if (role == Qt::DisplayRole) return toQt(index.column() == 0 ? row.id : row.kind);
    if (role == Qt::ForegroundRole && index.column() == 1) return Theme::current()["muted"];
    if (role != Qt::DecorationRole || index.column() != 0) return {};
    QIcon& icon = icons_[row.kind];
    if (icon.isNull()) icon = themedIcon(toQt(row.kind));
    return icon;
  }

 private:
  std::vector<ObjectRow> rows_;
  mutable std::map<std::string_view, QIcon> icons_;
};

ObjectList::ObjectList(Sandbox& sandbox) : sandbox_(sandbox), rows_(new Rows(this)) {
  setObjectName("objects");
  setAccessibleName("Bodies and joints");
  setModel(rows_);
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setSelectionMode(ExtendedSelection);
  header()->setSectionResizeMode(QHeaderView::Stretch);
}

Ids ObjectList::selectedIds() const {
  Ids ids;
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom(); ++row) ids.insert(rows_->idAt(row));
  }
  return ids;
}

void ObjectList::refresh() {
  const QScopedValueRollback guard(refreshing_, true);
  rows_->show(objectsOf(sandbox_));
  const Ids& chosen = sandbox_.chosen();
  if (selectedIds() == chosen) return;
  QItemSelection runs;
  for (int row = 0, count = rows_->rowCount({}); row < count; ++row) {
    const int first = row;
    while (row < count && chosen.contains(rows_->idAt(row))) ++row;
    if (row > first) runs.append({rows_->index(first, 0), rows_->index(row - 1, 1)});
  }
  selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
  if (runs.empty()) return;
  selectionModel()->setCurrentIndex(runs.front().topLeft(), QItemSelectionModel::NoUpdate);
  scrollTo(runs.front().topLeft());
}

void ObjectList::selectionChanged(const QItemSelection& selected,
                                  const QItemSelection& deselected) {
  QTreeView::selectionChanged(selected, deselected);
  if (!refreshing_ && sandbox_.active()) sandbox_.choose(selectedIds());
}

// Elsewhere these keys nudge.
bool ObjectList::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride) {
    const auto& key = dynamic_cast<QKeyEvent&>(*event);
    if (key.matches(QKeySequence::SelectNextLine) ||
        key.matches(QKeySequence::SelectPreviousLine)) {
      event->accept();
      return true;
    }
  }
  return QTreeView::event(event);
}

void ObjectList::contextMenuEvent(QContextMenuEvent* event) {
  const QModelIndex index =
      event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
  emit menuWanted(index.isValid() ? std::string(rows_->idAt(index.row())) : "", event->globalPos());
}

}  // namespace impulse
