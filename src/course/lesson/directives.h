#pragma once

// The fenced blocks of a lesson, from YAML into parts of a page. All throw `InputError`.

#include "course/lesson/lesson.h"

namespace impulse {

inline constexpr Named<Overlay> overlayNames[] = {{"winding", Overlay::Winding},
                                                  {"normals", Overlay::Normals},
                                                  {"box", Overlay::Box},
                                                  {"centroid", Overlay::Centroid},
                                                  {"mean", Overlay::Mean},
                                                  {"heat", Overlay::Heat},
                                                  {"samples", Overlay::Samples},
                                                  {"pin", Overlay::Pin},
                                                  {"ring", Overlay::Ring},
                                                  {"coordinates", Overlay::Coordinates},
                                                  {"velocity", Overlay::Velocities},
                                                  {"force", Overlay::Force},
                                                  {"trail", Overlay::Trail},
                                                  {"reach", Overlay::Reach},
                                                  {"angle", Overlay::Angle},
                                                  {"contacts", Overlay::Contacts},
                                                  {"contact_normals", Overlay::ContactNormals},
                                                  {"impulses", Overlay::Impulses},
                                                  {"centers", Overlay::Centers},
                                                  {"boxes", Overlay::Boxes},
                                                  {"tree", Overlay::Tree},
                                                  {"islands", Overlay::Islands},
                                                  {"strobe", Overlay::Strobe},
                                                  {"exact", Overlay::Exact},
                                                  {"transform", Overlay::Transform},
                                                  {"field", Overlay::Field},
                                                  {"pairs", Overlay::Pairs},
                                                  {"depth", Overlay::Depth},
                                                  {"ids", Overlay::FeatureIds},
                                                  {"cone", Overlay::Cone},
                                                  {"swept", Overlay::Swept}};
inline constexpr Named<Stride> strideNames[] = {
    {"frame", Stride::Frame},         {"substep", Stride::Substep}, {"phase", Stride::Phase},
    {"iteration", Stride::Iteration}, {"impulse", Stride::Impulse}, {"stage", Stride::Event}};

Spot readSpot(const Node& node, int mostFrames);

void readPolygonBlock(const Node& node, Page& page);
/// The scene's file must lie in `folder`.
void readSceneBlock(const Node& node, const std::string& folder, Page& page);

Slider readSlider(const Node& node);
Choice readChoice(const Node& node);
ChartSpec readChart(const Node& node);
/// Fills in what a page's charts leave to its subject.
void settleCharts(Page& page);
Prediction readPrediction(const Node& node);
Challenge readChallenge(const Node& node);
void readFacts(const Node& node, Page& page);

/// The keys `set`, `at`, `show`, `play` and `forks` of a block.
Cue readCue(const Node& node);

}  // namespace impulse
