#pragma once

#include <QTreeView>

#include "ui/models/sandbox.h"

namespace impulse {

/// A row for each body and joint of a sandbox. Its selection is what is chosen.
class ObjectList : public QTreeView {
  Q_OBJECT

 public:
  explicit ObjectList(Sandbox& sandbox);

  void refresh();

 signals:
  void menuWanted(const std::string& id, QPoint onScreen);

 protected:
  bool event(QEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

 private:
  class Rows;

  Ids selectedIds() const;

  Sandbox& sandbox_;
  Rows* rows_;
  bool refreshing_ = false;
};

}  // namespace impulse
