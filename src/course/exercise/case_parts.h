#pragma once

// What the kinds of case are made from.

#include <random>

#include "course/exercise/cases.h"
#include "course/exercise/values.h"
#include "engine/solver/kernel.h"

namespace impulse {

// A case's size is one of these plus its count of parts, so that round numbers are shown first.
inline constexpr int plainSize = 0, pageSize = 1000, awkwardSize = 2000, seededSize = 3000;
inline constexpr int seededCases = 24;

/// Numbers with few digits, the same on every platform.
class Seeds {
 public:
  explicit Seeds(unsigned seed = std::mt19937::default_seed) : bits_(seed) {}

  /// A multiple of 1/8, so that sums and products of them are exact.
  double between(double least, double most);
  Vec2 point(double reach);
  Vec2 direction();
  /// Counter-clockwise, about the origin.
  std::vector<Vec2> polygon(int mostVertices);
  /// Somewhere near `near`, turned, moving and spinning.
  Body body(Vec2 near);

 private:
  std::mt19937 bits_;
};

/// Of 1 kg/m², about its center of mass, as in a learner's engine.
Body caseBody(Shape shape, Vec2 center, Velocity velocity = {}, double angle = 0,
              BodyType type = BodyType::Dynamic);
/// The page's world at the cursor; an empty one for a polygon.
const World& worldOf(const Workspace& page);
/// On a grid on which cross products are exact, so that every method agrees on what lies on a line.
std::vector<Vec2> snappedPointsOf(const PolygonStudy& study);
Shape shapeInWorld(const Body& body, const Shape& shape);

/// It gives and draws `a` and `b`, and has no answers yet.
Case caseOfShapes(std::string title, int size, const Shape& a, const Shape& b);

Node bodyValue(const Body& body);
detail::SolverBody<double> solverBodyOf(const Body& body);

/// The speeds that impulses have left two bodies with, as `a` and `b` of an answer.
Answer velocitiesAnswer(std::string name, const Body& a, const Velocity& ofA, const Body& b,
                        const Velocity& ofB);
/// Drawn as a label at a place.
Answer numberAnswer(std::string name, double value, const std::string& symbol, Vec2 at);
/// Likewise, of all the numbers in a map.
Answer numbersAnswer(std::string name, Node numbers, Vec2 at);
Answer pointAnswer(std::string name, Vec2 point, const std::string& label);

void addShape(Diagram& diagram, const Shape& inWorld);
void addNumberedOutline(Diagram& diagram, const std::vector<Vec2>& vertices);
void addBody(Diagram& diagram, const Body& body, const std::string& label);
/// As far as a point with that velocity goes in a short time.
void addVelocity(Diagram& diagram, Vec2 from, Vec2 velocity, const std::string& label);
/// Of a unit vector.
void addDirection(Diagram& diagram, Vec2 from, Vec2 direction, const std::string& label);

}  // namespace impulse
