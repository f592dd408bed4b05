#pragma once

#include <QAbstractItemModel>

#include "playback/timeline.h"

namespace impulse {

/// The outline of a frame. It holds no rows of its own, and words only those on show.
class EventTreeModel final : public QAbstractItemModel {
 public:
  using QAbstractItemModel::QAbstractItemModel;

  /// Takes up the frame under its cursor, or for null lets go of it.
  void track(const Timeline* timeline);
  QModelIndex indexOfEvent(int event) const;
  /// The last event of a group, or the event itself.
  int eventAt(const QModelIndex& index) const;

  QModelIndex index(int row, int column, const QModelIndex& parent) const override;
  QModelIndex parent(const QModelIndex& child) const override;
  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
  QVariant data(const QModelIndex& index, int role) const override;

 private:
  const Outline::Group& group(int index) const { return outline_->groups()[index]; }
  /// `none` for an event. An index's internal id is the group that it is in.
  int groupAt(const QModelIndex& index) const;
  QModelIndex indexOfGroup(int index) const;

  const Timeline* timeline_ = nullptr;
  std::optional<Outline> outline_;
  int traceNumber_ = 0;
};

}  // namespace impulse
