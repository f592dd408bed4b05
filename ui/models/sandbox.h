#pragma once

#include <QUndoStack>

#include "formats/document/difference.h"
#include "formats/scene/scene_edits.h"
#include "ui/models/chart_set.h"
#include "ui/models/editor.h"
#include "ui/models/selection.h"

namespace impulse {

/// Edits to the scene of a sandbox, with what is chosen and a history to undo.
class Sandbox : public QObject {
  Q_OBJECT

 public:
  /// From `FirstJoint` up to `Chain`, there is one for each of `jointTypes`.
  enum class Tool {
    Select,
    Box,
    Circle,
    Polygon,
    Ground,
    FirstJoint,
    Chain = FirstJoint + static_cast<int>(jointTypes.size())
  };
  using Edit = std::function<void(Node& scene)>;

  /// What is snapped to without a grid, in meters.
  static constexpr double finestStep = 0.001;

  Sandbox(WorkspaceModel& model, Player& player, Selection& selection, ChartSet& charts,
          Editor& editor);

  bool active() const { return model_.workspace().sandbox; }
  /// Whether the canvas shows the scene as it starts, rather than a run of it.
  bool atStart() const { return !player_.playing() && model_.activity().position() == 0; }
  const Node& scene() const { return model_.scene()->startDocument(); }
  const World& world() const { return model_.scene()->scene().world; }
  const ViewState& view() const { return model_.view(); }
  /// The world at the cursor, which may be in a run.
  const World& shown() const { return model_.scene()->timeline().world(); }
  void rewind() {
    if (!atStart()) player_.scrubTo(0);
  }
  QUndoStack& history() { return history_; }
  /// Within `History::defaultBudget`, unless the last step alone outgrows it.
  std::size_t historyBytes() const;

  Tool tool() const { return tool_; }
  void setTool(Tool tool);
  /// In meters; 0 for none.
  double grid() const { return grid_; }
  void setGrid(double grid) { grid_ = grid; }
  /// What is snapped to, with or without a grid.
  double step() const { return grid_ > 0 ? grid_ : finestStep; }
  Vec2 snapped(Vec2 point) const { return impulse::snapped(point, step()); }
  /// Of a chain, in meters.
  double linkLength() const { return linkLength_; }
  void setLinkLength(double length) { linkLength_ = length; }
  /// Whether angles are shown and typed in degrees. The scene always has radians.
  bool inDegrees() const { return inDegrees_; }
  void setInDegrees(bool inDegrees);

  const Ids& chosen() const { return chosen_; }
  /// The chosen bodies, without the joints.
  Ids chosenBodies() const;
  Aabb chosenBounds() const;
  /// The first polygon of the one chosen body, or null.
  const Shape* chosenPolygon() const;
  void choose(Ids ids);
  void chooseAll();
  void chooseNext();

  /// One step of the history. If the scene would be invalid, nothing changes, the model reports
  /// why, and it returns false.
  bool change(const QString& name, const Edit& edit);
  /// A drag: each preview replaces the last, and they end as one step. If the edit throws
  /// `InputError`, the last preview stays and the model reports why.
  void preview(const Edit& edit);
  void commit(const QString& name);

  /// The points are in the world. The body is their hull, or has them as its outline.
  bool addPolygon(const std::vector<Vec2>& points);
  bool addOutline(const std::vector<Vec2>& points);
  /// Corners that were drawn in order: an outline if they make one that has dents, or else a hull.
  void addDrawn(const std::vector<Vec2>& points);
  /// Replaces a body's outlines by their hulls.
  void fillDents(const std::string& id);
  bool rename(const std::string& from, const std::string& to);
  void moveChosen(Vec2 by);
  /// Adds the bodies and joints of a scene that `editable` has made, around a point.
  void paste(const Node& other, Vec2 at);
  void duplicateChosen();
  void removeChosen();

 signals:
  /// The tool, the unit of angles, or what is chosen.
  void changed();
  /// A body was drawn with dents, and has kept them.
  void drewOutline(const std::string& id, const QString& message);

 private:
  class Step;
  const Step& stepAt(int index) const;
  void forgetOldSteps();
  bool show(Node scene);
  /// A body around the middle of the points, with them as that key of its shape.
  bool addCorners(const char* key, std::vector<Vec2> points);
  /// At its own place, or around `at`; and to the right of whatever it would hide.
  void addCopy(const QString& name, const Node& other, std::optional<Vec2> at);
  /// The charted quantities, and the forks as key=value.
  std::set<std::string> watched() const;
  void keepWatching(const std::set<std::string>& before);

  WorkspaceModel& model_;
  Player& player_;
  Selection& selection_;
  ChartSet& charts_;
  Editor& editor_;
  QUndoStack history_;
  Node recorded_;  ///< The scene as the steps up to the history's index left it.
  Tool tool_ = Tool::Select;
  double grid_ = 0.25;
  double linkLength_ = 0.5;
  bool inDegrees_ = false;
  Ids chosen_;
  std::set<std::string> dormant_;  ///< Watched, until an edit took their subject away.
  std::optional<Node> beforeDrag_;
  bool previewRefused_ = false;
};

}  // namespace impulse
