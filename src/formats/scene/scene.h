#pragma once

#include <string>
#include <vector>

#include "engine/world/world.h"
#include "formats/document/override.h"

namespace impulse {

inline constexpr int sceneFormat = 1;

inline constexpr Named<RopeMethod> ropeMethods[] = {{"predictive", RopeMethod::Predictive},
                                                    {"clamped", RopeMethod::Clamped},
                                                    {"skip_when_slack", RopeMethod::SkipWhenSlack}};

inline constexpr auto solvers = [] {
  std::array<Named<Solver>, everySolver.size()> all{};
  for (auto next = all.begin(); const Solver each : everySolver)
    *next++ = {kindOf(each).name, each};
  return all;
}();
inline constexpr Named<SolveOrder> solveOrders[] = {{"creation", SolveOrder::Creation},
                                                    {"color", SolveOrder::Color}};
inline constexpr Named<PointOrder> pointOrders[] = {{"reference_edge", PointOrder::ReferenceEdge},
                                                    {"incident_edge", PointOrder::IncidentEdge},
                                                    {"box2d", PointOrder::Box2d},
                                                    {"box2d_lite", PointOrder::Box2dLite}};
inline constexpr Named<BroadPhase> broadPhases[] = {{"tree", BroadPhase::Tree},
                                                    {"all_pairs", BroadPhase::AllPairs}};
inline constexpr Named<Correction> corrections[] = {{"auto", Correction::Auto},
                                                    {"baumgarte", Correction::Baumgarte},
                                                    {"split_impulses", Correction::SplitImpulses}};

inline constexpr Named<Integrator> integrators[] = {{"semi_implicit", Integrator::SemiImplicit},
                                                    {"explicit", Integrator::Explicit}};

inline constexpr Named<InertiaAbout> inertiaReferences[] = {
    {"centroid", InertiaAbout::Centroid},
    {"first_vertex", InertiaAbout::FirstVertex},
    {"origin", InertiaAbout::Origin}};
inline constexpr Named<BodyType> bodyTypes[] = {{"dynamic", BodyType::Dynamic},
                                                {"static", BodyType::Static},
                                                {"kinematic", BodyType::Kinematic}};
/// All but the mouse, which a scene cannot have.
inline constexpr auto jointTypes = [] {
  std::array<Named<JointType>, everyJointType.size() - 1> all{};
  for (auto next = all.begin(); const JointType each : everyJointType) {
    if (each != JointType::Mouse) *next++ = {kindOf(each).name, each};
  }
  return all;
}();

struct Scene {
  std::string name;
  std::string description;
  std::optional<Aabb> view;  ///< The part of the world to show.
  World world;
  std::vector<std::string> notes;  ///< Things that the author should know, but not errors.
};

/// Whether a JSON document holds an experiment, and not a scene.
bool isExperiment(const Node& document);

/// Of an item of "bodies" or "joints" that has none written, by its index in the world.
std::string defaultId(std::string_view list, std::size_t index);
/// How many bodies an item of "bodies" stands for.
int copiesOf(const Node& body);

/// All of these throw `InputError`.
Scene readScene(const Node& document);

/// A scene file's document, with the overrides made.
Node loadSceneDocument(const std::string& path, const Overrides& overrides = {});

/// Changes the document as if the file said so. A key is a setting's name, or an id and a key of
/// that body, its shapes, or that joint.
void applyToScene(Node& document, const Override& change);

/// A copy with several such changes.
Node changedScene(Node document, const Overrides& changes);

/// A copy in which every body and joint has its id written out, so that keys can find it.
Node withIds(Node document);

/// What the document says for such a key, if anything.
std::optional<Node> sceneSetting(const Node& document, const std::string& key);

/// What a key stands at where the document does not say, if it has a default. `world` is the
/// document's, at load.
std::optional<Node> usualSetting(const Node& document, const World& world, const std::string& key);

/// Of a body's copy, counted from 0, in rows of `columns`.
inline Vec2 offsetOfCopy(int copy, int columns, Vec2 spacing) {
  const int row = copy / columns;
  return {(copy % columns) * spacing.x, row * spacing.y};
}

/// Whether a change to the key only makes sense from frame 0, as a starting velocity does.
bool needsRestart(std::string_view key);

}  // namespace impulse
