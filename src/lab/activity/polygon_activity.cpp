#include "lab/activity/polygon_activity.h"

#include <algorithm>

#include "formats/points/hull_messages.h"
#include "formats/scene/quantity_names.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr Named<Topic> topics[] = {
    {"shape", Topic::Shape},       {"hull", Topic::Hull},         {"normals", Topic::Normals},
    {"inside", Topic::Inside},     {"bounds", Topic::Bounds},     {"pair", Topic::Pair},
    {"distance", Topic::Distance}, {"centroid", Topic::Centroid}, {"inertia", Topic::Inertia},
    {"axis", Topic::Axis},         {"pieces", Topic::Pieces}};

std::vector<Vec2> readPagePoints(const Node& list) {
  if (list.asList().size() > limits::lessonPoints) {
    list.fail("a page takes at most " + std::to_string(limits::lessonPoints) + " points");
  }
  std::vector<Vec2> points;
  points.reserve(list.items.size());
  for (const Node& point : list.items) points.push_back(point.asPoint());
  return points;
}

std::optional<PosedShape> readSecondShape(const Node& node, const PolygonInput& input) {
  if (input.topic != Topic::Pair && input.topic != Topic::Distance) {
    for (const char* key : {"points_b", "radius_b", "angle_b", "offset_b"}) {
      if (const Node* n = node.find(key))
        n->fail(R"(only the topics "pair" and "distance" have a second shape)");
    }
    return std::nullopt;
  }
  if (input.asGiven || input.outline)
    node.required(input.asGiven ? "as_given" : "outline")
        .fail("two shapes are always taken as their hulls");
  const Node* points = node.find("points_b");
  const Node* radius = node.find("radius_b");
  if ((points == nullptr) == (radius == nullptr))
    node.fail(R"(this topic needs a second shape: give either "points_b" or "radius_b")");
  PosedShape second;
  if (points != nullptr) {
    const Hull hull = convexHull(readPagePoints(*points), input.slop);
    if (hull.failure != HullFailure::None)
      points->fail(explainFailure(hull.failure, input.slop, R"(lower "slop")"));
    second.shape = makePolygon(hull.vertices);
  } else {
    second.shape = makeCircle(radius->asPositive());
  }
  if (const Node* n = node.find("angle_b")) second.angle = n->asNumber();
  if (const Node* n = node.find("offset_b")) second.offset = n->asPoint();
  second.shape = placed(second.shape, second.offset, second.angle);
  return second;
}

PolygonInput readInput(const Node& node) {
  node.allowOnly(polygonKeys);
  PolygonInput input;
  input.points = readPagePoints(node.required("points"));
  if (const Node* n = node.find("topic")) input.topic = n->asChoice(topics);
  if (const Node* n = node.find("slop")) input.slop = n->asNumber(0);
  if (const Node* n = node.find("density")) input.density = n->asNumber(limits::smallest);
  if (const Node* n = node.find("as_given")) input.asGiven = n->asFlag();
  if (const Node* n = node.find("outline")) input.outline = n->asFlag();
  input.outline = input.topic == Topic::Pieces || (input.outline && input.topic != Topic::Hull);
  if (input.outline && input.topic == Topic::Inside)
    node.fail(R"(the topic "inside" is for a convex polygon, not an outline)");
  if (const Node* n = node.find("mirror")) input.mirror = n->asFlag();
  if (const Node* n = node.find("scale")) input.scale = n->asNumber(limits::smallest);
  if (const Node* n = node.find("angle")) input.angle = n->asNumber();
  if (const Node* n = node.find("offset")) input.offset = n->asPoint();
  if (const Node* n = node.find("probe")) input.probe = n->asPoint();
  if (const Node* n = node.find("fan_point")) input.fanPoint = n->asPoint();
  if (const Node* n = node.find("strip")) input.strip = n->asNumber(0, 1);
  if (const Node* n = node.find("samples")) input.samples = n->asInteger(1, 256);
  input.second = readSecondShape(node, input);
  if (input.topic == Topic::Inside && !input.probe)
    node.fail(R"(the topic "inside" needs a "probe")");
  return input;
}

Node changed(Node document, const Overrides& changes) {
  for (const Override& change : changes) putValue(document, change.key, change.value);
  return document;
}

Expression polygonExpression(const std::string& text, const Origin& origin) {
  return readExpression(text, origin, findPolygonQuantity, [](std::string_view /*name*/) {
    std::vector<std::string> names;
    for (const Quantity& quantity : polygonQuantities()) names.emplace_back(quantity.name);
    return names;
  });
}

double valueInStudy(const Expression& expression, const StudyMoment& moment) {
  return expression.value([&](std::size_t i) {
    return static_cast<const PolygonQuantity*>(expression.terms()[i].quantity)->valueAt(moment);
  });
}

StudyMoment finished(const PolygonStudy& study) {
  return {study, static_cast<int>(study.events.size())};
}

Figure figureOf(const ChartSpec& spec, Chart blank, const Column& key,
                const std::vector<StudyMoment>& moments) {
  blank.title = spec.title;
  blank.range = spec.range;
  blank.y = {spec.yLabel, "", spec.logarithmic};
  Figure figure;
  for (std::size_t i = 0; i < spec.quantities.size(); ++i) {
    const Expression expression = polygonExpression(spec.quantities[i], spec.origin);
    const QuantityInfo quantity = expression.info();
    Series series;
    series.label = i < spec.labels.size() ? spec.labels[i] : quantity.label;
    series.keys = {key};
    series.data.name = spec.quantities[i];
    for (const StudyMoment& moment : moments)
      series.data.values.push_back(valueInStudy(expression, moment));
    addSeries(figure, blank, quantity, std::move(series));
  }
  return figure;
}

// By iteration, a chart has the last event of each pass of a loop; otherwise those of a stage.
bool isCharted(const ChartSpec& spec, const GeometryTrace& events, int index) {
  if (spec.by != "iteration") return events[index].stage() == spec.by;
  return events[index].place.iteration > 0 && stopsAfter(events, index, Stride::Iteration);
}

// Edges count from 0, as their vertices do; triangles and steps of a stage count from 1.
bool countsEdges(const ChartSpec& spec) {
  return spec.by == EdgeTested::stage;
}
const char* countedThing(const ChartSpec& spec) {
  if (spec.by == PartWeighed::stage || spec.by == PartShifted::stage) return "piece";
  if (spec.by == JoinTested::stage) return "join";
  return countsEdges(spec) ? "edge" : "triangle";
}
int firstNumber(const ChartSpec& spec) {
  return spec.by == "step" || countsEdges(spec) ? 0 : 1;
}

}  // namespace

PolygonActivity::PolygonActivity(Node document)
    : document_(std::move(document)), study_(readInput(document_)) {}

void PolygonActivity::movePoint(int index, Vec2 worldPoint) {
  Node points = document_.required("points");
  points.items.at(index) = Node::of(study_.input.fromWorld(worldPoint));
  set({{"points", points}});
}

QuantityInfo PolygonActivity::describe(const std::string& quantity, const Origin& origin) const {
  return polygonExpression(quantity, origin).info();
}

double PolygonActivity::value(const std::string& quantity) const {
  return valueInStudy(polygonExpression(quantity, {}), moment());
}

double PolygonActivity::measureOne(const Measure& wanted) const {
  const PolygonStudy study(readInput(changed(document_, wanted.set)));
  return valueInStudy(polygonExpression(wanted.quantity, wanted.origin), finished(study));
}

std::optional<Node> PolygonActivity::setting(const std::string& key) const {
  if (std::optional<Node> written = getValue(document_, key)) return written;
  const PolygonInput& input = study_.input;
  return getValue(Node::ofMap({{"topic", Node::ofText(std::string(nameOf(topics, input.topic)))},
                               {"slop", Node::of(input.slop)},
                               {"density", Node::of(input.density)},
                               {"as_given", Node::ofFlag(input.asGiven)},
                               {"mirror", Node::ofFlag(input.mirror)},
                               {"scale", Node::of(input.scale)},
                               {"angle", Node::of(input.angle)},
                               {"offset", Node::of(input.offset)},
                               {"samples", Node::of(input.samples)}}),
                  key);
}

void PolygonActivity::set(const Overrides& changes) {
  Node document = changed(document_, changes);
  study_ = PolygonStudy(readInput(document));
  document_ = std::move(document);
  if (wanted_.stage == "end") {
    done_ = lastPosition();
  } else if (const int index = findStage(study_.events, wanted_.stage, wanted_.occurrence);
             index != none) {
    done_ = index + 1;
  } else {
    done_ = std::min(wantedPosition_, lastPosition());
  }
}

void PolygonActivity::scrubTo(int position) {
  done_ = wantedPosition_ = std::clamp(position, 0, lastPosition());
  wanted_ = {};
  if (done_ == 0) return;
  wanted_.stage = atEnd() ? "end" : study_.events[done_ - 1].stage();
  wanted_.occurrence = occurrenceOf(study_.events, done_ - 1);
}

void PolygonActivity::step(Stride stride, int direction) {
  // A polygon has no frames and no impulses: those strides become the widest and the finest.
  if (stride == Stride::Frame || stride == Stride::Substep) stride = Stride::Iteration;
  if (stride == Stride::Impulse) stride = Stride::Event;
  scrubTo(nextStop(study_.events, done_ - 1, stride, direction) + 1);
}

void PolygonActivity::goTo(const CursorAddress& address) {
  if (address.stage.empty()) return scrubTo(0);
  scrubTo(address.stage == "end" ? lastPosition() : indexAt(study_.events, address) + 1);
}

Figure PolygonActivity::figure(const ChartSpec& spec) const {
  return spec.scan ? scanFigure(spec, *spec.scan) : eventFigure(spec);
}

Figure PolygonActivity::scanFigure(const ChartSpec& spec, const ParameterScan& scan) const {
  const Column key{scan.binding.key(), scan.values()};
  std::vector<PolygonStudy> studies;
  studies.reserve(key.values.size());
  for (const double x : key.values)
    studies.emplace_back(readInput(changed(document_, scan.binding.setTo(x))));
  std::vector<StudyMoment> moments;
  moments.reserve(studies.size());
  for (const PolygonStudy& study : studies) moments.push_back(finished(study));
  Chart blank;
  blank.x = scan.axis;
  if (const std::optional<Node> now = setting(scan.binding.key()))
    blank.cursor = now->asNumber() * scan.binding.scale;
  return figureOf(spec, blank, key, moments);
}

std::vector<int> PolygonActivity::chartedPositions(const ChartSpec& spec) const {
  std::vector<int> positions;
  for (int done = 0; done <= lastPosition(); ++done) {
    if (spec.by == "step" || (done > 0 && isCharted(spec, study_.events, done - 1)))
      positions.push_back(done);
  }
  return positions;
}

Figure PolygonActivity::eventFigure(const ChartSpec& spec) const {
  const bool byStep = spec.by == "step";
  Chart blank;
  const bool byStage = !byStep && spec.by != "iteration";
  blank.marks = byStage ? Chart::Marks::Bars : Chart::Marks::Dots;
  const std::string ofStage = study_.input.second ? spaced(spec.by) : countedThing(spec);
  blank.x = {byStage ? ofStage : spec.by, "", false, true};
  Column key{blank.x.label, {}};
  std::vector<StudyMoment> moments;
  const GeometryEvent* current = moment().event();
  for (const int done : chartedPositions(spec)) {
    key.values.push_back(firstNumber(spec) + static_cast<double>(moments.size()));
    moments.push_back({study_, done});
    const bool here = byStep
                          ? done == done_
                          : current != nullptr && current->place == moments.back().event()->place;
    if (here) blank.cursor = key.values.back();
  }
  return figureOf(spec, blank, key, moments);
}

void PolygonActivity::pick(const ChartSpec& spec, double x) {
  if (spec.scan) return set(spec.scan->binding.setTo(spec.scan->nearest(x)));
  const std::vector<int> positions = chartedPositions(spec);
  if (positions.empty()) return;
  const double index =
      std::clamp(std::round(x) - firstNumber(spec), 0.0, static_cast<double>(positions.size()) - 1);
  scrubTo(positions[static_cast<std::size_t>(index)]);
}

}  // namespace impulse
