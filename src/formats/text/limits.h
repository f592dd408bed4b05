#pragma once

// Input past these is refused. docs/formats.md lists them.

#include <cstddef>

namespace impulse::limits {

inline constexpr std::size_t fileBytes = std::size_t{32} << 20U;
inline constexpr std::size_t lessonBytes = std::size_t{1} << 20U;
inline constexpr int nesting = 32;
inline constexpr int jsonValues = 3'000'000;
inline constexpr int yamlValues = 10'000;
inline constexpr std::size_t keys = 256;
inline constexpr std::size_t keyBytes = 200;
inline constexpr std::size_t idBytes = 100;
inline constexpr int points = 100'000;
/// Of all the outlines of a scene.
inline constexpr std::size_t outlinePoints = 100'000;
inline constexpr int lessonPoints = 500;
/// Of each hull. EPA can take time in proportion to the square of this.
inline constexpr std::size_t distanceVertices = 10'000;
inline constexpr int bodies = 100'000;
inline constexpr int joints = 100'000;
inline constexpr int iterations = 10'000;
inline constexpr int shapesPerBody = 1000;
inline constexpr std::size_t copiedVertices = 2'000'000;
/// Pairs of shapes whose bodies' boxes overlap, at load or in any step.
inline constexpr int overlaps = 2'000'000;
/// Joints times iterations, or times substeps.
inline constexpr int solvesPerStep = 2'000'000;
/// Bodies times those.
inline constexpr int bodySweepsPerStep = 20'000'000;
inline constexpr int steps = 10'000'000;
inline constexpr int chartSteps = 1'000'000;
inline constexpr int chartSamples = 10'000'000;
inline constexpr int lessonSteps = 100'000;
inline constexpr int scanRuns = 16;
inline constexpr int scanPoints = 500;
inline constexpr int forks = 4;
/// Of a fork, for each step of its scene.
inline constexpr int forkSteps = 100;
inline constexpr int imageSide = 8192;
inline constexpr std::size_t formulaBytes = 2000;
inline constexpr std::size_t pictureBytes = std::size_t{8} << 20U;
inline constexpr int picturePixels = 25'000'000;
/// Of one lesson: how many pictures it shows, and the size of all their files.
inline constexpr int pictures = 100;
inline constexpr std::size_t allPictureBytes = std::size_t{32} << 20U;
inline constexpr double magnitude = 1e9;
/// The least size, density or frequency that is not zero.
inline constexpr double smallest = 1e-9;

}  // namespace impulse::limits
