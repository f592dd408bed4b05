#include "formats/report/trace_report.h"

#include "formats/report/json_text.h"
#include "playback/scene_quantities.h"

namespace impulse {
namespace {

Json triple(Vec2 linear, double angular) {
  return {linear.x + 0.0, linear.y + 0.0, angular + 0.0};
}
Json of(const Velocity& v) {
  return triple(v.linear, v.angular);
}
Json of(const Pose& pose) {
  return triple(pose.center, pose.angle);
}
Json of(const VelocityPair& pair) {
  return {of(pair.a), of(pair.b)};
}
Json of(const PosePair& pair) {
  return {of(pair.a), of(pair.b)};
}

Json of(const Edge& edge) {
  return {edge.from, edge.to};
}

Json fields(const LeafMoved& e) {
  return {{"aabb", e.box}, {"leaf", e.after}};
}
Json fields(const NeighborsFound& e) {
  return {{"aabb", e.box}, {"tests", e.tests}};
}
Json fields(const ShapesPaired& e) {
  return {{"margin", e.margin}, {"allowed", e.allowed}};
}
Json fields(const AxisTested& e) {
  return {{"face", of(e.edge)}, {"n", e.normal}, {"separation", e.other.least}};
}
Json fields(const CentersMeasured& e) {
  return {{"n", e.normal}, {"separation", e.separation}};
}
Json fields(const NearestFound& e) {
  return {{"position", e.point}, {"at_corner", e.atCorner}, {"separation", e.separation}};
}
Json fields(const ReferenceChosen& e) {
  return {{"of", e.ofB ? "B" : "A"}, {"face", of(e.edge)}, {"n", e.normal}};
}
Json fields(const IncidentChosen& e) {
  return {{"face", of(e.edge)}, {"n", e.normal}};
}
Json fields(const SegmentClipped& e) {
  return {{"before", e.before}, {"after", e.after ? Json(*e.after) : Json()}};
}
Json fields(const PointTested& e) {
  return {{"position", e.point.position}, {"separation", e.point.separation}, {"kept", e.kept}};
}
Json fields(const SeamSmoothed& e) {
  return {
      {"position", e.point}, {"ghost", e.ghostNormal}, {"n", e.replaced ? Json(e.normal) : Json()}};
}
Json fields(const ContactMatched& e) {
  Json points = Json::array();
  for (const ManifoldPoint& point : e.contact->manifold.used()) {
    points.push_back({{"position", point.position},
                      {"separation", point.separation},
                      {"id", {point.id.vertexA, point.id.vertexB}},
                      {"remembered", e.remembered.at(points.size())}});
  }
  return {{"new", e.isNew}, {"n", e.contact->manifold.normal}, {"points", points}};
}
Json fields(const ContactKept& e) {
  return {{"moved", e.moved}, {"staleness", e.contact->staleness}};
}
Json fields(const ContactEnded& /*e*/) {
  return Json::object();
}
Json fields(const IslandWoken& /*e*/) {
  return Json::object();
}
Json fields(const IslandTimed& e) {
  return {{"still_time", e.least}, {"asleep", e.asleep}};
}
Json fields(const ConstraintsColored& e) {
  return {{"colors", e.colors}};
}
Json fields(const BlockSplit& e) {
  return {{"gap", e.gap}, {"k", {Vec2{e.xx, e.xy}, Vec2{e.xy, e.yy}}}, {"n", e.n}};
}
Json fields(const LimitTested& e) {
  return {{"value", e.value}, {"limit", e.limit}, {"reached", e.reached}};
}
Json fields(const MotorAimed& e) {
  return {{"speed", e.speed}, {"strength", e.strength}};
}
Json fields(const DepthMeasured& e) {
  return {{"separation", e.separation}, {"error", e.error}};
}
Json fields(const BounceAimed& e) {
  return {{"approach", e.approach}, {"bounces", e.bounces}, {"bias", e.bias}};
}
Json fields(const ForcesApplied& e) {
  return {{"before", of(e.before)}, {"after", of(e.after)}};
}
Json fields(const VelocityDamped& e) {
  return {{"before", of(e.before)}, {"after", of(e.after)}};
}
Json fields(const ErrorMeasured& e) {
  return {{"distance", e.distance}, {"error", e.error}};
}
Json fields(const DirectionFound& e) {
  return {{"n", e.n}};
}
Json fields(const SlackTested& e) {
  return {{"slack", e.slack}, {"row_on", e.rowOn}};
}
Json fields(const SpringFound& e) {
  return {{"mass", e.mass}, {"stiffness", e.stiffness}, {"damping", e.damping}};
}
Json fields(const SoftnessFound& e) {
  return {{"beta", e.beta}, {"gamma", e.gamma}};
}
Json fields(const JacobianBuilt& e) {
  return {{"jacobian", {triple(-e.n, -e.armA), triple(e.n, e.armB)}}};
}
Json fields(const EffectiveMassFound& e) {
  return {{"gamma", e.gamma}, {"effective_mass", e.mass}};
}
Json fields(const BiasFound& e) {
  return {{"beta", e.beta}, {"bias", e.bias}};
}
// An infinite bound is written as null.
Json fields(const BoundsSet& e) {
  return {{"lower", e.lower}, {"upper", e.upper}};
}
Json fields(const BiasSplit& e) {
  return {{"drift", e.drift + 0.0}, {"bias", e.bias + 0.0}};
}
Json fields(const WarmStarted& e) {
  return {{"impulse", e.row.accumulated}, {"before", of(e.before)}, {"after", of(e.after)}};
}
Json fields(const RowSolved& e) {
  Json line = {{"jv", e.jv},
               {"unclamped", e.lambda + 0.0},
               {"impulse", e.impulse + 0.0},
               {"accumulated", e.row.accumulated + 0.0},
               {"before", of(e.before)},
               {"after", of(e.after)}};
  if (e.knockOn) line["knock_on"] = *e.knockOn + 0.0;
  return line;
}
Json fields(const RowProjected& e) {
  Json line = {{"error", e.error + 0.0},
               {"moved", e.moved + 0.0},
               {"unclamped", e.asked + 0.0},
               {"lambda", e.lambda + 0.0},
               {"impulse", e.row.accumulated + 0.0},
               {"before", of(e.before)},
               {"after", of(e.after)}};
  if (e.knockOn != 0) line["knock_on"] = e.knockOn;
  return line;
}
Json fields(const VelocityDerived& e) {
  return {{"moved", of(e.moved)}, {"before", of(e.before)}, {"after", of(e.after)}};
}
Json fields(const SlipMeasured& e) {
  return {{"slip", e.slip + 0.0}};
}
Json fields(const ImpulseStored& e) {
  return {{"stored", e.after.stored + 0.0}, {"applied", e.after.applied + 0.0}};
}
Json fields(const BodyMoved& e) {
  return {{"before", of(e.before)}, {"after", of(e.after)}};
}

// The bodies that an event holds by index.
void addIds(Json& line, const World& world, const auto& detail) {
  const auto idsOf = [&](const Indices& bodies) {
    Json ids = Json::array();
    for (const int i : bodies) ids.push_back(world.bodies[i].id);
    return ids;
  };
  if constexpr (requires { detail.body; }) line["body"] = world.bodies[detail.body].id;
  if constexpr (requires { detail.bodies; }) line["bodies"] = idsOf(detail.bodies);
  if constexpr (requires { detail.neighbors; }) line["neighbors"] = idsOf(detail.neighbors);
  if constexpr (requires { detail.pair; }) {
    line["bodies"] = idsOf({detail.pair.bodyA, detail.pair.bodyB});
    line["shapes"] = {detail.pair.shapeA, detail.pair.shapeB};
  }
}

}  // namespace

std::string traceLine(const World& world, const StepEvent& event) {
  const Place& place = event.place;
  Json line = {{"phase", place.phase}, {"stage", event.stage()}};
  if (place.substep > 0) line["substep"] = place.substep;
  if (place.iteration > 0) line["iteration"] = place.iteration;
  if (place.hasConstraint()) line["constraint"] = constraintId(world, place);
  if (place.row != none) line["row"] = rowName(world, place);
  if (place.row != none && place.contact != none)
    line["point"] = Contact::pointOfRow(place.row) + 1;
  std::visit(
      [&](const auto& detail) {
        addIds(line, world, detail);
        line.update(fields(detail));
      },
      event.detail);
  line["source"] = sourceOf(event.source);
  return line.dump() + '\n';
}

}  // namespace impulse
