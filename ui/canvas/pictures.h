#pragma once

// The pictures on the canvas. They only display what the engine has worked out.

#include "lab/explain/explanation.h"
#include "lab/workspace/query.h"
#include "lab/workspace/workspace.h"
#include "ui/canvas/sketch.h"

namespace impulse {

/// The width, in pixels, that the (u, v) inset takes from the right of the canvas.
inline constexpr double mapInsetWidth = 150;

/// Its scene or its polygon.
void drawWorkspace(Sketch& sketch, const Workspace& workspace);

/// A polygon with its overlays and the event under the cursor.
void drawPolygon(Sketch& sketch, const PolygonActivity& polygon, const ViewState& view);
/// A dot that can be dragged.
void drawHandle(Sketch& sketch, Vec2 at, const std::string& name);
/// Of a study that has two shapes.
void drawPair(Sketch& sketch, const StudyMoment& moment, const ViewState& view);
bool showsDifference(const PolygonStudy& study, const ViewState& view);
void drawHull(Sketch& sketch, const StudyMoment& moment);
/// An outline as far as it is cut up at the cursor.
void drawPieces(Sketch& sketch, const StudyMoment& moment);
/// An outline that is refused, with the edges that cross or touch if `edges` names any.
void drawBadOutline(Sketch& sketch, Vertices points, const std::array<InputEdge, 2>& edges);
/// The event under the cursor, if it is about edges or bounds.
void drawEdgeStage(Sketch& sketch, const StudyMoment& moment);
/// The event under the cursor, if it is about area, centroid or inertia.
void drawMassStage(Sketch& sketch, const StudyMoment& moment);
/// The study's strip, if it has one. With `swept`, also the part of its triangle up to there.
void drawStrip(Sketch& sketch, const StudyMoment& moment, bool swept);

/// Shading that grows as the square of the distance from `from`, up to `reach` meters: all around,
/// or along one axis.
QBrush squareLawShade(const Sketch& sketch, Vec2 from, double reach, Vec2 axis = {});
/// How far the farthest vertex is from a point.
double reachFrom(const PolygonStudy& study, Vec2 point);
void drawNormals(Sketch& sketch, const PolygonStudy& study, int count, std::string_view role);

/// A scene with its overlays and the event under the cursor.
void drawScene(Sketch& sketch, const SceneActivity& scene, const ViewState& view);
/// Just its bodies and joints.
void drawWorld(Sketch& sketch, const World& world);
/// Many bodies or joints, quickly: thin lines, and nothing that labels keep clear of.
void drawCrowd(Sketch& sketch, std::span<const Body* const> bodies);
void drawJointCrowd(Sketch& sketch, const World& world);
void drawContactCrowd(Sketch& sketch, const World& world, bool points, bool normals);
std::string_view fillOf(const Body& body);
void drawShape(Sketch& sketch, const Shape& shape, Stroke stroke, const QBrush& brush);
void drawBody(Sketch& sketch, const Body& body, Stroke stroke, const QBrush& brush);
/// Its outline, where it was or will be.
void drawBodyAt(Sketch& sketch, Body body, const Pose& pose, Stroke stroke = {"faint", 1.2, true});
/// A `straight` one is never drawn as a coil.
void drawJoint(Sketch& sketch, const World& world, const Joint& joint, bool lit, bool straight);
void drawCoil(Sketch& sketch, Vec2 from, Vec2 to, Stroke stroke);
/// The overlays that lie under the joints, and those that lie over them.
void drawGroupings(Sketch& sketch, const SceneActivity& scene, const ViewState& view);
void drawMarks(Sketch& sketch, const SceneActivity& scene, const ViewState& view);
/// Of those two, the parts about how one body moves, and about how bodies meet.
void drawPast(Sketch& sketch, const SceneActivity& scene, const ViewState& view, const Body& body);
void drawMotion(Sketch& sketch, const SceneActivity& scene, const ViewState& view,
                const Body& body);
void drawPairs(Sketch& sketch, const World& world);
void drawContacts(Sketch& sketch, const World& world, const ViewState& view);
void drawQuery(Sketch& sketch, const World& world, const Query& query);

/// The event under the cursor. The other two draw it if it is of their kind.
void drawStepEvent(Sketch& sketch, const Timeline& timeline, const RowSymbols& untaught);
void drawCollisionEvent(Sketch& sketch, const Timeline& timeline);
void drawRowEvent(Sketch& sketch, const World& world, const StepEvent& event,
                  const RowSymbols& untaught);
/// Arrows for a velocity before and after, on a scale where `fastest` has the usual length.
void drawVelocities(Sketch& sketch, Vec2 from, Vec2 before, Vec2 after, double fastest,
                    const std::string& name = "v");

}  // namespace impulse
