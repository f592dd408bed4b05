#pragma once

#include <QSplitter>

#include "ui/models/course.h"
#include "ui/models/workspace_model.h"
#include "ui/panels/pane_choices.h"

namespace impulse {

class SidePanel;
class VerdictPane;

/// Shares the window among the panes of a page. Each gets what its content needs, or what the user
/// has dragged it to, and the picture gets the rest.
class PaneLayout : public QSplitter {
  Q_OBJECT

 public:
  /// The panels, the timeline and the charts hide themselves on a page that has no use for them.
  struct Parts {
    QWidget *text, *canvas, *caption;
    VerdictPane* verdict;
    SidePanel* panels;
    QWidget *timeline, *charts;
  };

  PaneLayout(const Parts& parts, Course& course, const WorkspaceModel& model, PaneChoices& choices);

  /// Whether the page could show it now.
  bool offers(Pane pane) const;
  bool shows(Pane pane) const;
  /// Hides it, or brings it back.
  void toggle(Pane pane);
  std::optional<Pane> maximized() const { return maximized_; }
  /// With none, the other panes come back.
  void maximize(std::optional<Pane> pane);
  /// Forgets what was hidden and dragged.
  void reset();
  void arrange();

 signals:
  /// Why a command could not act, or a pane is missing.
  void told(const QString& news);
  /// How wide the text is beside a picture.
  void textSized(int width);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* target, QEvent* event) override;

 private:
  void followCourse();
  void rememberDrags();
  bool has(Pane pane) const;
  bool isChosen(Pane pane) const;
  void uncover(Pane pane);
  void rearrange();
  Extent panelsExtent() const;
  void sizePanes();

  Parts parts_;
  Course& course_;
  const WorkspaceModel& model_;
  PaneChoices& choices_;
  QWidget* picture_;
  QWidget* panelsFrame_;
  QWidget* chartsFrame_;
  QSplitter* verdictSplit_;
  QSplitter* sideSplit_;
  QSplitter* chartSplit_;
  std::optional<Pane> maximized_;
  bool turning_ = false;  ///< Parts come and go as a page opens, and are arranged once, after that.
};

}  // namespace impulse
