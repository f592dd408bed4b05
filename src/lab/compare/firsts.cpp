#include "lab/compare/firsts.h"

#include <algorithm>

#include "playback/measures.h"

namespace impulse {
namespace {

// In SI units. Less is rounding, or too little for a mistake to show by.
constexpr double noticeable = 1e-6;

template <class Subject>
struct Watched : Feature {
  bool (*holds)(const Subject& subject);
  /// Another feature of its table that it must have had in an earlier step.
  std::string_view after{};
};

struct BodyInStep {
  const Body &before, &after;
};

struct JointInStep {
  const World &before, &after;
  int index;

  const Joint& joint() const { return after.joints[index]; }
  bool isRope() const { return joint().type == JointType::MaxDistance; }
  Span span() const { return spanOf(before, before.joints[index]); }
  double applied(RowRole role) const {
    return std::abs(totalOf(joint(), role, &RowResult::applied));
  }
  bool acts() const { return length(impulseOnB(joint())) > noticeable; }
};

struct ContactInStep {
  const World& before;
  const Body &a, &b;         // Before.
  const Contact *old, *now;  // One of them may be null.

  bool anyPoint(const auto& test) const {
    for (int i = 0; now != nullptr && i < now->manifold.count; ++i) {
      if (test(now->manifold.points[i], now->rows[Contact::normalRow(i)].applied,
               std::abs(now->rows[Contact::frictionRow(i)].applied)))
        return true;
    }
    return false;
  }
  bool acts() const {
    return anyPoint([](const auto&, double push, double) { return push > noticeable; });
  }
  /// Whether friction at some point is at its limit, or else within it.
  bool rubs(bool atLimit) const {
    return anyPoint([&](const auto&, double push, double friction) {
      return friction > noticeable && (friction > 0.999 * now->friction * push) == atLimit;
    });
  }
};

bool isTurned(const Body& body) {
  return body.type != BodyType::Static && std::abs(body.pose.angle) > noticeable;
}

bool turnsBody(const Body& body, Vec2 arm, Vec2 impulse) {
  return body.inverseInertia > 0 && std::abs(cross(arm, impulse)) > noticeable;
}

constexpr std::string_view rotateAdvice =
    "Check that its anchors and vertices are rotated with it.";
constexpr Feature offCenter{"off_center", "with an impulse off a body's center",
                            "Check the term (r × n)²/I of K, and the sign of r × P in ω."};
constexpr Feature onTurned{"on_turned", "with an impulse on a turned body", rotateAdvice};
constexpr Feature carried{"carried", "to begin with a carried impulse",
                          "Check that the warm start is applied to both bodies, once."};

constexpr Watched<BodyInStep> bodyFeatures[] = {
    {{"moves", "to move the body", "Check gravity, h, and that v changes before x does."},
     [](const BodyInStep& body) { return body.after.pose != body.before.pose; }},
    {{"turned", "to begin with the body turned", rotateAdvice},
     [](const BodyInStep& body) { return isTurned(body.before); }},
    {{"spinning", "to begin with the body spinning", "Check the term ω × r of a point's velocity."},
     [](const BodyInStep& body) { return std::abs(body.before.velocity.angular) > noticeable; }},
    {{"asleep", "to put the body to sleep", "Check when an island counts as still."},
     [](const BodyInStep& body) { return body.after.asleep; }},
};

constexpr Watched<JointInStep> jointFeatures[] = {
    {{"acts", "in which the joint acts", "Check its direction n, its effective mass and its bias."},
     [](const JointInStep& joint) { return joint.acts(); }},
    {offCenter,
     [](const JointInStep& each) {
       const Vec2 impulse = impulseOnB(each.joint());
       return turnsBody(bodyAt(each.before, each.joint().bodyA), each.span().rA, impulse) ||
              turnsBody(bodyAt(each.before, each.joint().bodyB), each.span().rB, impulse);
     }},
    {onTurned,
     [](const JointInStep& each) {
       return each.acts() && (isTurned(bodyAt(each.before, each.joint().bodyA)) ||
                              isTurned(bodyAt(each.before, each.joint().bodyB)));
     }},
    {{"taut", "to begin with the rope taut", "Check β and γ, which act from here on."},
     [](const JointInStep& joint) { return joint.isRope() && !isSlack(joint.span().error); }},
    {{"error", "to begin with an error in the joint", "Check the sign and size of its bias."},
     [](const JointInStep& joint) {
       return !joint.isRope() && std::abs(joint.span().error) > noticeable;
     }},
    {carried,
     [](const JointInStep& joint) {
       return joint.before.settings.warmStarts() &&
              std::ranges::any_of(joint.before.joints[joint.index].rows, [](const RowResult& row) {
                return std::abs(row.stored) > noticeable;
              });
     }},
    {{"lets_go", "in which the rope stops pulling", "Check that Σλ is clamped, and not each λ."},
     [](const JointInStep& joint) { return joint.isRope() && !joint.acts(); },
     "acts"},
    {{"slack", "to begin with the rope slack again", "Check what becomes of its Σλ."},
     [](const JointInStep& joint) { return joint.isRope() && isSlack(joint.span().error); },
     "taut"},
    {{"limit", "in which a limit acts", "Check its sign, and that it only pushes."},
     [](const JointInStep& joint) {
       return joint.applied(RowRole::LowerLimit) + joint.applied(RowRole::UpperLimit) > noticeable;
     }},
    {{"motor", "with the motor at full strength", "Check that its bound is h times the strength."},
     [](const JointInStep& each) {
       const double most = each.joint().motor.strength * each.before.settings.timeStep();
       return most > 0 && each.applied(RowRole::Motor) > 0.999 * most;
     }},
};

constexpr Watched<ContactInStep> contactFeatures[] = {
    {{"touch", "in which the bodies touch",
      "Check the normal, the points and their effective mass."},
     [](const ContactInStep& contact) {
       return contact.anyPoint([](const ManifoldPoint& point, double push, double) {
         return point.separation <= 0 || push > 0;
       });
     }},
    {{"two_points", "with two contact points", "Check the clipping."},
     [](const ContactInStep& contact) {
       return contact.acts() && contact.now->manifold.count == 2;
     }},
    {offCenter,
     [](const ContactInStep& each) {
       return each.anyPoint([&](const ManifoldPoint& point, double push, double) {
         const Vec2 impulse = push * each.now->manifold.normal;
         return turnsBody(each.a, point.position - each.a.pose.center, impulse) ||
                turnsBody(each.b, point.position - each.b.pose.center, impulse);
       });
     }},
    {onTurned,
     [](const ContactInStep& each) {
       return each.acts() && (isTurned(each.a) || isTurned(each.b));
     }},
    {{"deep", "with an overlap deeper than the slop", "Check the bias, −(β/h)·(depth − slop)."},
     [](const ContactInStep& each) {
       const Settings& settings = each.before.settings;
       return settings.kind().correctsByShares() &&
              each.anyPoint([&](const ManifoldPoint& point, double, double) {
                return point.separation < -settings.contactSlop;
              });
     }},
    {carried,
     [](const ContactInStep& each) {
       return each.before.settings.warmStarts() && each.now != nullptr &&
              each.now->carried > noticeable;
     }},
    {{"slides", "with a sliding point",
      "Check that μ = √(μA·μB), and that friction's total is clamped to ±μ·Σλ."},
     [](const ContactInStep& contact) { return contact.rubs(true); }},
    {{"sticks", "with a point that friction holds", "Check the tangent and its effective mass."},
     [](const ContactInStep& contact) { return contact.rubs(false); }},
    {{"bounces", "with a bounce", "Check e, and that it takes the speed from before gravity."},
     [](const ContactInStep& each) {
       return each.acts() && each.now->restitution > 0 &&
              normalSpeed(each.a, each.b) < -each.before.settings.restitutionThreshold;
     }},
    {{"lets_go", "with a point that touches but does not push",
      "Check that Σλ is clamped, and not each λ."},
     [](const ContactInStep& contact) {
       return contact.anyPoint([](const ManifoldPoint& point, double push, double) {
         return point.separation <= 0 && push <= 0;
       });
     }},
    {{"new_points", "in which the contact's points change",
      "Check that a point keeps its impulse only while its feature id stays."},
     [](const ContactInStep& each) {
       return each.old != nullptr && each.now != nullptr &&
              !std::ranges::is_permutation(each.old->manifold.used(), each.now->manifold.used(), {},
                                           &ManifoldPoint::id, &ManifoldPoint::id);
     },
     "touch"},
    {{"parts", "in which the bodies part",
      "Check that their contact and its impulses are dropped."},
     [](const ContactInStep& contact) { return contact.now == nullptr; },
     "touch"},
};

const Contact* contactOf(const World& world, const ShapePair& pair) {
  const auto found = std::ranges::lower_bound(world.contacts, pair, {}, &Contact::pair);
  return found != world.contacts.end() && found->pair == pair ? &*found : nullptr;
}

}  // namespace

void FirstsWatch::see(const World& before, const World& after, int step) {
  const auto look = [&](const auto& features, const auto& subject, Owner owner) {
    unsigned& seen = seen_[{owner.kind, owner.index, owner.other}];
    const unsigned earlier = seen;
    const auto had = [&](std::string_view name) {
      const auto index = std::ranges::find(features, name, &Feature::name) - std::begin(features);
      return (earlier >> index & 1U) != 0;
    };
    for (unsigned bit = 1; const auto& feature : features) {
      if ((seen & bit) == 0 && (feature.after.empty() || had(feature.after)) &&
          feature.holds(subject)) {
        seen |= bit;
        found_.push_back({step, &feature, owner});
      }
      bit *= 2;
    }
  };
  for (int i = 0; i < std::ssize(before.bodies); ++i) {
    if (before.bodies[i].type != BodyType::Static)
      look(bodyFeatures, BodyInStep{before.bodies[i], after.bodies[i]}, {Owner::Kind::Body, i});
  }
  for (int i = 0; i < std::ssize(before.joints); ++i)
    look(jointFeatures, JointInStep{before, after, i}, {Owner::Kind::Joint, i});
  const auto lookAt = [&](const ShapePair& pair) {
    look(contactFeatures,
         ContactInStep{before, before.bodies[pair.bodyA], before.bodies[pair.bodyB],
                       contactOf(before, pair), contactOf(after, pair)},
         {Owner::Kind::Contact, pair.bodyA, pair.bodyB});
  };
  for (const Contact& contact : after.contacts) lookAt(contact.pair);
  for (const Contact& contact : before.contacts) {
    if (contactOf(after, contact.pair) == nullptr) lookAt(contact.pair);
  }
}

}  // namespace impulse
