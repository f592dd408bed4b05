#pragma once

#include <QUndoStack>

#include "formats/document/difference.h"
#include "formats/scene/scene_edits.h"
#include "ui/models/session.h"

namespace impulse {

/// Edits to the scene of a sandbox page, with what is chosen and a history to undo.
class Sandbox : public QObject {
  Q_OBJECT

 public:
  enum class Tool { Select, Box, Circle, Polygon, Ground, Rod, Rope, Hinge, Slider, Weld };
  using Edit = std::function<void(Node& scene)>;

  /// What is snapped to without a grid, in meters.
  static constexpr double finestStep = 0.001;

  explicit Sandbox(Session& session);

  bool active() const { return session_.page().sandbox; }
  /// Whether the canvas shows the scene as it starts, rather than a run of it.
  bool atStart() const { return !session_.playing() && session_.activity().position() == 0; }
  const Node& scene() const { return session_.scene()->startDocument(); }
  const World& world() const { return session_.scene()->scene().world; }
  QUndoStack& history() { return history_; }
  /// Within `History::defaultBudget`, unless the last step alone outgrows it.
  std::size_t historyBytes() const;

  Tool tool() const { return tool_; }
  void setTool(Tool tool);
  /// In meters; 0 for none.
  double grid() const { return grid_; }
  void setGrid(double grid) { grid_ = grid; }
  Vec2 snapped(Vec2 point) const;

  const Ids& chosen() const { return chosen_; }
  /// The chosen bodies, without the joints.
  Ids chosenBodies() const;
  Aabb chosenBounds() const;
  void choose(Ids ids);
  void chooseAll();
  void chooseNext();

  /// One step of the history. If the scene would be invalid, nothing changes, the session reports
  /// why, and it returns false.
  bool change(const QString& name, const Edit& edit);
  /// A drag: each preview replaces the last, and they end as one step.
  void preview(const Edit& edit);
  void commit(const QString& name);

  /// The points are in the world.
  void addPolygon(const std::vector<Vec2>& points);
  bool rename(const std::string& from, const std::string& to);
  void moveChosen(Vec2 by);
  void duplicateChosen();
  void removeChosen();

 signals:
  /// The tool, or what is chosen.
  void changed();

 private:
  class Step;
  const Step& stepAt(int index) const;
  void forgetOldSteps();
  bool show(Node scene);
  /// The charted quantities, and the forks as key=value.
  std::set<std::string> watched() const;
  void keepWatching(const std::set<std::string>& before);

  Session& session_;
  QUndoStack history_;
  Node recorded_;  ///< The scene as the steps up to the history's index left it.
  Tool tool_ = Tool::Select;
  double grid_ = 0.25;
  Ids chosen_;
  std::set<std::string> dormant_;  ///< Watched, until an edit took their subject away.
  std::optional<Node> beforeDrag_;
};

}  // namespace impulse
