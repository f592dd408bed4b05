#include "ui/panels/tab_strip.h"

#include <QEvent>

#include "ui/theme/theme.h"

namespace impulse {

TabStrip::TabStrip() {
  setObjectName("tabs");
}

void TabStrip::addTab(QWidget* tab) {
  tab->setParent(this);
  tabs_.push_back(tab);
}

void TabStrip::addTool(QWidget* tool) {
  tool->setParent(this);
  tools_.push_back(tool);
}

void TabStrip::place() {
  constexpr int margin = 3;
  const int tabHeight = magnified(25);
  const int right = width() - margin;
  QPoint at(margin, margin);
  const auto makeRoom = [&](int needed) {
    if (at.x() > margin && at.x() + needed > right) at = {margin, at.y() + tabHeight};
  };
  const auto widthOf = [](const QWidget* each) {
    return each->isHidden() ? 0 : each->sizeHint().width();
  };
  const auto put = [&](QWidget* each) {
    if (each->isHidden()) return;
    makeRoom(widthOf(each));
    each->setGeometry({at, QSize(widthOf(each), tabHeight)});
    at.rx() += each->width();
  };
  std::ranges::for_each(tabs_, put);
  int tools = 0;
  for (const QWidget* tool : tools_) tools += widthOf(tool);
  makeRoom(tools);
  at.setX(std::max(right - tools, at.x()));
  std::ranges::for_each(tools_, put);
  setFixedHeight(at.y() + tabHeight + margin + 1);
}

bool TabStrip::event(QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::Resize || type == QEvent::Show || type == QEvent::LayoutRequest) place();
  return QFrame::event(event);
}

}  // namespace impulse
