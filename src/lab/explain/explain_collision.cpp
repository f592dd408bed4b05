#include "lab/explain/explain_step.h"

namespace impulse {
namespace {

struct CollisionExplainer {
  const Timeline& timeline;
  const World& world = timeline.world();

  std::string body(int index) const { return named(world.bodies[index].id); }
  const ShapesPaired& paired() const { return *timeline.latest<ShapesPaired>(); }

  Explanation operator()(const auto& /*other*/) const { return {}; }

  Explanation operator()(const LeafMoved& e) const {
    return {"Refit",
            say(e.before.isEmpty()
                    ? "{} enters the tree in a box of {} by {} m, a little larger than itself."
                    : "{} no longer fits its box in the tree, and gets a new one of {} by {} m.",
                {body(e.body), e.after.size().x, e.after.size().y}),
            {{R"(\text{lower} = (#,\ #))", {e.after.lower.x, e.after.lower.y}},
             {R"(\text{upper} = (#,\ #))", {e.after.upper.x, e.after.upper.y}}}};
  }

  Explanation operator()(const NeighborsFound& e) const {
    const bool tree = world.settings.broadPhase == BroadPhase::Tree;
    return {"Pairs",
            say("The bounds of {} are tested against {} {}, which adds {}.",
                {body(e.body), counted(e.tests, tree ? "node" : "other"),
                 tree ? "of the tree" : "in turn", counted(e.neighbors.size(), "pair")}),
            {{R"(\text{overlap} \iff \text{lower}_A \le \text{upper}_B)"},
             {R"(\text{and } \text{lower}_B \le \text{upper}_A \text{, in } x \text{ and } y)"}},
            {{"boxes tested", Word(e.tests).text, "first"},
             {"bodies", Word(world.bodies.size()).text}}};
  }

  Explanation operator()(const ShapesPaired& e) const {
    Explanation result{
        e.allowed ? "A pair" : "Filtered out",
        say(e.allowed && !e.boxA.overlaps(e.boxB) ? "The boxes of {} and {} could meet within this "
                                                    "step, so their shapes get an exact test."
            : e.allowed
                ? "The boxes of {} and {} overlap, so their shapes get an exact test."
                : "The boxes of {} and {} overlap, but a joint or a filter says that they do "
                  "not collide.",
            {body(e.pair.bodyA), body(e.pair.bodyB)})};
    result.math = {{R"(\text{contact} \iff \error{s} \le #\,\text{m})", {e.margin}}};
    result.readings = {{"A", world.bodies[e.pair.bodyA].id, "first"},
                       {"B", world.bodies[e.pair.bodyB].id, "second"}};
    return result;
  }

  Explanation operator()(const AxisTested& e) const {
    const double s = e.other.least;
    const char* pattern =
        s > paired().margin
            ? "Along {} the shadows are {} m apart, which proves that the shapes do not touch."
        : s > 0 ? "Along {} the shadows are {} m apart, close enough to touch in this step."
                : "Along {} the other shadow reaches {} m behind this face, so the face does not "
                  "separate the shapes.";
    return {s > paired().margin ? "Separating axis" : "Axis",
            say(pattern, {e.normal, std::abs(s)}),
            {{R"(\error{s} = \min_p\ \normal{n} \cdot (p - a))"},
             {R"(\normal{n} = (\normal{#},\ \normal{#}) \quad a = (#,\ #))",
              {e.normal.x, e.normal.y, e.edge.from.x, e.edge.from.y}},
             {R"(\error{s} = \error{#}\,\text{m})", {s}}},
            {{"the face's own shadow", say("{} to {} m", {e.own.least, e.own.most})},
             {"the other's shadow", say("{} to {} m", {e.other.least, e.other.most})}}};
  }

  Explanation operator()(const CentersMeasured& e) const {
    return {
        "Two circles",
        say("The centers are {} m apart, and the radii are {} and {} m, so the separation is {} m.",
            {e.distance, e.radiusA, e.radiusB, e.separation}),
        {{R"(\error{s} = \lvert c_B - c_A \rvert - R_A - R_B)"},
         {R"(= # - # - # = \error{#}\,\text{m})",
          {e.distance, e.radiusA, e.radiusB, e.separation}}}};
  }

  Explanation operator()(const NearestFound& e) const {
    return {e.atCorner ? "Nearest corner" : "Nearest face",
            say("The polygon is nearest to the circle at {}, {}, where the separation is {} m.",
                {e.point, e.atCorner ? "a corner" : "on a face", e.separation}),
            {{R"(\error{s} = \normal{n} \cdot (c - p) - R)"},
             {R"(R = # \qquad \error{s} = \error{#}\,\text{m})", {e.radius, e.separation}}}};
  }

  Explanation operator()(const ReferenceChosen& e) const {
    const ShapePair& pair = paired().pair;
    return {
        "Reference face",
        say("The shortest way apart is through this face of {}, so its normal {}{} is the "
            "contact's.",
            {body(e.ofB ? pair.bodyB : pair.bodyA), e.normal, e.ofB ? ", reversed," : ""}),
        {{R"(\first{\text{best face of } A}: \error{s} = \error{#}\,\text{m})", {e.separationA}},
         {R"(\second{\text{best face of } B}: \error{s} = \error{#}\,\text{m})", {e.separationB}}}};
  }

  Explanation operator()(const IncidentChosen& e) const {
    return {"Incident edge",
            say("Of the other shape's edges, the one with the normal {} faces the reference most "
                "squarely.",
                {e.normal}),
            {{R"(\min_j\ \normal{n} \cdot n_j = #)", {e.alignment}},
             {R"(\normal{n} = (\normal{#},\ \normal{#}))",
              {e.referenceNormal.x, e.referenceNormal.y}}}};
  }

  Explanation operator()(const SegmentClipped& e) const {
    const double beyond = std::max(e.beyond[0], e.beyond[1]);
    const char* pattern =
        !e.after ? "The whole edge is past this side of the reference face, by up to {} m, so no "
                   "point is left."
        : beyond > 0
            ? "One end is {} m past this side of the reference face, and is cut back to it."
            : "Both ends are at least {} m inside this side of the reference face, so nothing is "
              "cut.";
    Explanation result{"Clip",
                       say(pattern, {std::abs(beyond)}),
                       {{R"(d_0 = # \qquad d_1 = #)", {e.beyond[0], e.beyond[1]}}}};
    if (e.after && beyond > 0)
      result.math.emplace_back().tex = R"(p = p_0 + \frac{d_0}{d_0 - d_1}\,(p_1 - p_0))";
    return result;
  }

  Explanation operator()(const PointTested& e) const {
    const double s = e.point.separation;
    const char* pattern =
        !e.kept ? "This end is {} m in front of the reference face, so it is dropped."
        : s > 0 ? "This end is {} m in front of the reference face, near enough for a speculative "
                  "point."
                : "This end is {} m behind the reference face, so it is a contact point.";
    return {e.kept ? "Contact point" : "Dropped point",
            say(pattern, {std::abs(s)}),
            {{R"(\error{s} = \normal{n} \cdot (p - a) = \error{#}\,\text{m})", {s}},
             {R"(\text{kept} \iff \error{s} \le #)", {e.margin}}}};
  }

  Explanation operator()(const SeamSmoothed& e) const {
    return {"Seam",
            say(e.replaced ? "The contact along {} lies between two {}, so the open face along {} "
                             "takes its place."
                           : "The contact along {} lies between two {}, where nothing can touch, "
                             "so it is dropped.",
                {e.ghostNormal, e.ofPiece ? "pieces of one outline" : "static shapes", e.normal}),
            {{R"(p = (#,\ #))", {e.point.x, e.point.y}}}};
  }

  Explanation operator()(const ContactMatched& e) const {
    const Contact& contact = *e.contact;
    const auto known = static_cast<int>(std::count(e.remembered.begin(), e.remembered.end(), true));
    Explanation result{e.isNew ? "New contact" : "Match",
                       say(e.isNew ? "{} and {} have {}, starting from no impulse."
                                   : "{} and {} have {}, {} known by id from the last step.",
                           {body(contact.pair.bodyA), body(contact.pair.bodyB),
                            counted(contact.manifold.count, "contact point"), known})};
    for (int i = 0; i < contact.manifold.count; ++i) {
      const FeatureId id = contact.manifold.points[i].id;
      result.readings.push_back(
          {say("point {}, id A{}·B{}", {i + 1, id.vertexA, id.vertexB}),
           e.remembered[i] ? say("carries {} N·s", {contact.rows[Contact::normalRow(i)].stored})
                           : "new",
           "impulse"});
    }
    result.readings.push_back({"friction μ", Word(contact.friction).text});
    result.readings.push_back({"restitution e", Word(contact.restitution).text});
    return result;
  }

  Explanation operator()(const ContactKept& e) const {
    const Contact& contact = *e.contact;
    Explanation result{
        "Kept", say("{} and {} moved only {} mm against each other, so their contact is carried "
                    "along and the exact test is skipped.",
                    {body(contact.pair.bodyA), body(contact.pair.bodyB), 1000 * e.moved})};
    for (int i = 0; i < contact.manifold.count; ++i)
      result.readings.push_back({say("point {}, separation", {i + 1}),
                                 say("{} m", {contact.manifold.points[i].separation}), "error"});
    result.readings.push_back(
        {"until a new test", say("{}% used", {std::round(100 * contact.staleness)})});
    return result;
  }

  Explanation operator()(const ContactEnded& e) const {
    return {"Parted",
            say("{} and {} no longer touch, so their contact and its impulses are forgotten.",
                {body(e.pair.bodyA), body(e.pair.bodyB)})};
  }
};

}  // namespace

Explanation explainCollision(const Timeline& timeline) {
  return std::visit(CollisionExplainer{timeline}, timeline.event()->detail);
}

}  // namespace impulse
