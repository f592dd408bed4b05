#pragma once

#include <QFrame>
#include <vector>

namespace impulse {

/// Tabs from the left, and tools at the right. Each keeps its full width: what does not fit goes on
/// to another row.
class TabStrip final : public QFrame {
 public:
  TabStrip();

  void addTab(QWidget* tab);
  void addTool(QWidget* tool);
  /// After one of them was shown or hidden.
  void place();

 private:
  bool event(QEvent* event) override;

  std::vector<QWidget*> tabs_, tools_;
};

}  // namespace impulse
