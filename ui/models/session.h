#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <array>
#include <functional>

#include "course/lesson/lesson.h"
#include "lab/activity/polygon_activity.h"
#include "lab/activity/scene_activity.h"
#include "ui/models/debugger.h"
#include "ui/models/query.h"

namespace impulse {

/// The open page, its activity and its clock. Every widget reads from here and changes things only
/// through here, so they all follow one cursor.
class Session : public QObject {
  Q_OBJECT

 public:
  /// The playing speeds on offer.
  static constexpr std::array speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0};

  Session();

  /// A page with a prediction stays locked until `reveal`. Throws `InputError`, and then leaves the
  /// open page as it was.
  void open(const Page& page);
  void reveal();
  /// Pauses, for a picture. A page that plays by itself is caught in motion.
  void holdStill();

  const Page& page() const { return page_; }
  /// The page with all that was done on it, to come back to.
  Page snapshot() const;
  const Activity& activity() const { return *activity_; }
  /// One of these two is null.
  const PolygonActivity* polygon() const {
    return dynamic_cast<const PolygonActivity*>(activity_.get());
  }
  const SceneActivity* scene() const { return dynamic_cast<const SceneActivity*>(activity_.get()); }

  bool locked() const { return locked_; }
  bool shows(Overlay overlay) const;
  bool canDrag(Handle handle) const { return !locked_ && page_.view.handles.contains(handle); }
  bool playing() const { return clock_.isActive(); }
  double speed() const { return speed_; }
  /// The speed that it reaches, if the scene is too heavy for the one that was asked for.
  std::optional<double> slowedTo() const;
  Stride stride() const { return stride_; }
  /// The id of the body, joint or contact that the inspector shows between frames, or "world".
  const std::string& selection() const { return selection_; }
  /// The user's ray or point, against the world at the cursor.
  std::optional<Query> query() const;
  bool charts(const std::string& quantity) const;
  const Debugger& debugger() const { return debugger_; }
  /// The color role of the term under the pointer, or empty.
  const std::string& litRole() const { return litRole_; }

  void setPlaying(bool play);
  void setSpeed(double speed);
  void setStride(Stride stride);
  /// Also puts away the query.
  void select(const std::string& id);
  void ask(Vec2 from, Vec2 to);
  void toggleOverlay(Overlay overlay);
  void toggleFollow();
  void lightRole(const std::string& role);
  /// Changes each of the page's charts, or each that has the same x axis as `like`.
  void editCharts(const std::function<void(ChartSpec&)>& change,
                  const std::optional<ChartSpec>& like = {});
  /// Adds a scene's quantity to the page's charts, or takes it off them.
  void toggleChart(const std::string& quantity);
  void setRewardOverlays(const std::set<Overlay>& overlays);

  /// Backward for a negative count.
  void step(Stride stride, int count);
  /// By the chosen stride, or to the next impulse of the constraint that is followed.
  void stepOnce(int direction);
  /// Pauses, and works on a scene or its debugger. An `InputError` becomes a `problem`.
  void debug(const std::function<void(SceneActivity&, Debugger&)>& action);
  /// Follows the constraint under the cursor or the selected one, or stops following.
  void toggleFollowed();
  void scrubTo(int position);
  void pick(const ChartSpec& spec, double x);

  void set(const Overrides& changes);
  /// Starts again from another scene. Throws `InputError`, and then changes nothing.
  void replaceScene(Node document);
  /// Puts a log beside the run, and charts how they differ.
  void attachLog(LogBench logs);
  /// Charts one column of that log over our own values.
  void chartLogged(const std::string& quantity);
  void movePoint(int index, Vec2 point);
  void edit(const Command& command);
  /// Into a part of the world, and plays.
  void launchBomb(const Aabb& target);

 signals:
  /// Another page, or this one revealed: what is on show has changed.
  void opened();
  /// The cursor, or anything that is drawn.
  void changed();
  /// A setting or a point: what a challenge measures.
  void edited();
  /// Playing, speed or stride.
  void transportChanged();
  void chartsChanged();
  void litRoleChanged();
  /// The theme or the magnification.
  void restyled();
  void problem(const QString& message);
  /// From the text.
  void linkChosen(const impulse::Link& link);
  void symbolsWanted();
  /// The last problem no longer holds.
  void problemSolved();

 private:
  void tick();
  void moveCursor(const std::function<void()>& move);
  bool sample(const std::string& quantity);
  void dropCharted(const std::function<bool(const std::string&)>& unwanted);
  void attempt(const std::function<void()>& change);
  bool forgetLost();
  void announceEdit();

  Page page_;
  std::unique_ptr<Activity> activity_;
  std::set<Overlay> reward_;
  std::string selection_;
  std::optional<Segment> asked_;
  Debugger debugger_;
  std::string litRole_;
  int bombs_ = 0;
  bool locked_ = false;
  Stride stride_ = Stride::Event;
  double speed_ = 1;
  QTimer clock_;
  QElapsedTimer sinceTick_;
  double stepsOwed_ = 0;
  struct {
    double seconds = 0, simulated = 0;
    std::optional<double> speed{};  // Over the stretch before.
  } pace_;
};

}  // namespace impulse
