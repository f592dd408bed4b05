// Outlines that may be concave.

#include <algorithm>

#include "course/exercise/case_parts.h"
#include "engine/geometry/outline.h"

namespace impulse {
namespace {

Answer earsAnswer(const std::vector<Vec2>& vertices) {
  Node ears = Node::ofList({});
  for (int i = 0; i < std::ssize(vertices); ++i)
    ears.items.push_back(Node::ofFlag(isEar(vertices, i)));
  return {"ears", std::move(ears), [vertices](const Node& value, Diagram& diagram) {
            const std::size_t n = vertices.size();
            for (std::size_t i = 0; i < std::min(n, value.items.size()); ++i) {
              if (value.items[i].sameValue(Node::ofFlag(true)))
                diagram.lines.push_back(
                    {{vertices[(i + n - 1) % n], vertices[i], vertices[(i + 1) % n]}});
            }
          }};
}

// The vertices are counter-clockwise, and on a grid on which cross products are exact.
Case outlineCase(std::string title, int size, const std::vector<Vec2>& vertices) {
  Diagram diagram;
  addNumberedOutline(diagram, vertices);
  return {std::move(title),
          size + static_cast<int>(vertices.size()),
          Node::ofMap({{"vertices", vectorValues(vertices)}}),
          std::move(diagram),
          {earsAnswer(vertices)}};
}

std::vector<Case> standardOutlines() {
  std::vector<Case> cases{
      outlineCase("a square", plainSize, {{0, 0}, {2, 0}, {2, 2}, {0, 2}}),
      outlineCase("a dart", plainSize, {{0, 0}, {2, 1}, {4, 0}, {2, 4}}),
      outlineCase("an L", plainSize, {{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 4}, {0, 4}}),
      outlineCase("a corner that lies on a cut", awkwardSize,
                  {{0, 0}, {2, 0}, {2, 2}, {1, 1}, {0, 2}}),
      outlineCase("a vertex that does not turn", awkwardSize, {{0, 0}, {1, 0}, {2, 0}, {1, 2}})};
  Seeds seeds;
  for (int i = 0; i < seededCases; ++i) {
    // One vertex along each of eight directions, so that no edges cross.
    std::vector<Vec2> vertices{{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                               {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (Vec2& vertex : vertices) vertex = seeds.between(0.25, 3) * vertex;
    cases.push_back(outlineCase("a random outline", seededSize, vertices));
  }
  return cases;
}

std::vector<Case> outlinesOf(const Workspace& page) {
  if (page.polygon() == nullptr) return {};
  const Decomposition outline = convexPieces(snappedPointsOf(page.polygon()->study()));
  if (outline.failure != OutlineFailure::None) return {};
  return {outlineCase("this page's outline", pageSize, outline.vertices)};
}

}  // namespace

std::vector<CaseKind> outlineCaseKinds() {
  return {{"outline", {"ears"}, standardOutlines, outlinesOf}};
}

}  // namespace impulse
