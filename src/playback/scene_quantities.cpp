#include "playback/scene_quantities.h"

#include "playback/built_row.h"
#include "playback/measures.h"
#include "playback/shadows.h"
#include "playback/theory.h"

namespace impulse {
namespace {

using At = const Moment&;

const Body& body(At at, Owner i) {
  return at.world.bodies[i.index];
}
const Body& otherBody(At at, Owner i) {
  return at.world.bodies[i.other];
}
const Joint& joint(At at, Owner i) {
  return at.world.joints[i.index];
}
std::span<const Contact> contacts(At at, Owner i) {
  return contactsBetween(at.world, i.index, i.other);
}

double perSecond(At at, double impulse) {
  return impulse * at.world.settings.hertz;
}

// The force or torque of a joint's rows in these roles.
double effort(At at, Owner i, std::initializer_list<RowRole> roles) {
  double sum = 0;
  for (const RowRole role : roles) sum += totalOf(joint(at, i), role, &RowResult::applied);
  return perSecond(at, sum);
}

double relativeSpin(At at, Owner i) {
  return bodyAt(at.world, joint(at, i).bodyB).velocity.angular -
         bodyAt(at.world, joint(at, i).bodyA).velocity.angular;
}

// Of B's anchor, against the point of A that it is passing.
double railSpeed(At at, Owner i) {
  const Span span = spanOf(at.world, joint(at, i));
  const auto velocityOf = [&](int index) {
    const Body& each = bodyAt(at.world, index);
    return each.velocityAt(span.pB - each.pose.center);
  };
  return dot(turnRight(span.n), velocityOf(joint(at, i).bodyB) - velocityOf(joint(at, i).bodyA));
}

double pointImpulse(At at, Owner i, int point) {
  return contacts(at, i).empty() ? 0 : contacts(at, i)[0].rows[Contact::normalRow(point)].applied;
}

// A speculative point counts once it has touched or pushed.
int pointsOf(const Contact& contact) {
  int count = 0;
  for (int i = 0; i < contact.manifold.count; ++i)
    count += contact.manifold.points[i].separation <= 0 ||
                     contact.rows[Contact::normalRow(i)].applied > 0
                 ? 1
                 : 0;
  return count;
}

double countPoints(std::span<const Contact> all) {
  double count = 0;
  for (const Contact& contact : all) count += pointsOf(contact);
  return count;
}

Vec2 markOf(At at, Owner i) {
  return body(at, i).pose.center + body(at, i).markArm();
}
Vec2 markVelocity(At at, Owner i) {
  return body(at, i).velocityAt(body(at, i).markArm());
}

// A body that was launched later has no start to go by, nor has one whose damping was changed.
Vec2 ideal(At at, Owner i) {
  if (!i.isIn(at.start) || at.start.bodies[i.index].linearDamping != body(at, i).linearDamping)
    return {noValue, noValue};
  return idealCenter(at.start, at.start.bodies[i.index], at.time());
}

double frictionLimit(At at, Owner i) {
  double sum = 0;
  for (const Contact& contact : contacts(at, i))
    sum += contact.friction * contactTotal({&contact, 1}, &RowResult::applied);
  return sum;
}

double carriedImpulse(At at, Owner i) {
  double sum = 0;
  for (const Contact& contact : contacts(at, i)) sum += contact.carried;
  return at.world.settings.warmStarts() ? sum : 0;
}

// All 0 at frame 0, and for a row that was left out.
BuiltRow built(At at, Owner i) {
  return at.frame == 0 ? BuiltRow{} : builtRow(*at.before, at.world, i.index).value_or(BuiltRow{});
}

// Whether the joint has a row of that role that acts on an angle, or on a length.
template <RowRole role>
bool hasTurning(JointType type) {
  return kindOf(type).hasAngular(role);
}
template <RowRole role>
bool hasSliding(JointType type) {
  return kindOf(type).has(role) && !hasTurning<role>(type);
}

constexpr SceneQuantity ofBody[] = {
    {{"x", "x", "m", "first", "x of the body's origin"},
     [](At at, Owner i) { return body(at, i).origin().x; }},
    {{"y", "y", "m", "second", "y of the body's origin"},
     [](At at, Owner i) { return body(at, i).origin().y; }},
    {{"cx", "center x", "m", "first", "x of the center of mass"},
     [](At at, Owner i) { return body(at, i).pose.center.x; }},
    {{"cy", "center y", "m", "second", "y of the center of mass"},
     [](At at, Owner i) { return body(at, i).pose.center.y; }},
    {{"angle", "angle", "rad", "normal", "counter-clockwise, and not wrapped"},
     [](At at, Owner i) { return body(at, i).pose.angle; }},
    {{"vx", "x velocity", "m/s", "velocity", "x velocity of the center of mass"},
     [](At at, Owner i) { return body(at, i).velocity.linear.x; }},
    {{"vy", "y velocity", "m/s", "velocity", "y velocity of the center of mass"},
     [](At at, Owner i) { return body(at, i).velocity.linear.y; }},
    {{"speed", "speed", "m/s", "velocity", "speed of the center of mass"},
     [](At at, Owner i) { return length(body(at, i).velocity.linear); }},
    {{"omega", "angular velocity", "rad/s", "velocity", "counter-clockwise"},
     [](At at, Owner i) { return body(at, i).velocity.angular; }},
    {{"mass", "mass", "kg", "mass", "0 unless the body is dynamic"},
     [](At at, Owner i) { return body(at, i).mass; }},
    {{"inertia", "inertia", "kg·m²", "mass", "the inertia that the solver inverts"},
     [](At at, Owner i) { return body(at, i).inertia; }},
    {{"contact_impulse", "contact impulse", "N·s", "impulse",
      "the sum of the normal impulses on it"},
     [](At at, Owner i) { return contactImpulse(at.world, i.index); }},
    {{"asleep", "asleep", "", "normal", "1 while it sleeps, and otherwise 0"},
     [](At at, Owner i) { return body(at, i).asleep ? 1.0 : 0.0; }},
    {{"still_time", "time still", "s", "bias", "its timer for sleep; 0 unless sleeping is on"},
     [](At at, Owner i) { return body(at, i).stillTime; }},
    {{"mark_x", "x of the mark", "m", "first", "without a mark, of the center of mass"},
     [](At at, Owner i) { return markOf(at, i).x; }},
    {{"mark_y", "y of the mark", "m", "second", "without a mark, of the center of mass"},
     [](At at, Owner i) { return markOf(at, i).y; }},
    {{"mark_vx", "x velocity of the mark", "m/s", "first", "v + ω × r"},
     [](At at, Owner i) { return markVelocity(at, i).x; }},
    {{"mark_vy", "y velocity of the mark", "m/s", "second", "v + ω × r"},
     [](At at, Owner i) { return markVelocity(at, i).y; }},
    {{"mark_speed", "speed of the mark", "m/s", "velocity", "the size of v + ω × r"},
     [](At at, Owner i) { return length(markVelocity(at, i)); }},
    {{"ideal_cx", "exact x", "m", "theory", "of the center in free flight, or on its tether"},
     [](At at, Owner i) { return ideal(at, i).x; }},
    {{"ideal_cy", "exact y", "m", "theory", "of the center in free flight, or on its tether"},
     [](At at, Owner i) { return ideal(at, i).y; }},
    {{"ideal_miss", "distance from exact", "m", "error", "how far the center is from that point"},
     [](At at, Owner i) { return length(body(at, i).pose.center - ideal(at, i)); }},
};

constexpr SceneQuantity ofJoint[] = {
    {{"error", "constraint error", "m", "error",
      "C: the distance between the anchors less the length, or the offset from the rail"},
     [](At at, Owner i) { return spanOf(at.world, joint(at, i)).error; }},
    {{"impulse", "accumulated impulse", "N·s", "impulse",
      "all that was applied in this step; a pull is negative"},
     [](At at, Owner i) { return anchorResult(joint(at, i), &RowResult::applied); }},
    {{"stored_impulse", "stored impulse", "N·s", "soft", "Σλ as carried to the next step"},
     [](At at, Owner i) { return anchorResult(joint(at, i), &RowResult::stored); }},
    {{"force", "force", "N", "impulse", "the step's impulse divided by its duration"},
     [](At at, Owner i) { return perSecond(at, anchorResult(joint(at, i), &RowResult::applied)); }},
    {{"velocity_error", "velocity error", "m/s", "velocity",
      "the part of Jv + bias + γ·Σλ that another iteration would correct"},
     [](At at, Owner i) { return anchorResult(joint(at, i), &RowResult::residual); }},
    {{"length", "length", "m", "normal", "the length that the joint keeps"},
     [](At at, Owner i) { return joint(at, i).length; },
     hasLength},
    {{"effective_mass", "effective mass", "kg", "mass", "1/(J M⁻¹ Jᵀ + γ), as built in this step"},
     [](At at, Owner i) { return built(at, i).mass.mass; },
     hasLength,
     true},
    {{"bias", "bias", "m/s", "bias", "(β/h)·C, as built in this step"},
     [](At at, Owner i) { return built(at, i).bias.bias; },
     hasLength,
     true},
    {{"gamma", "softness γ", "1/kg", "soft", "as built in this step"},
     [](At at, Owner i) { return built(at, i).mass.gamma; },
     hasLength,
     true},
    {{"ideal_force", "force in theory", "N", "theory",
      "weight along the joint plus centripetal force, for a lone rigid joint"},
     [](At at, Owner i) { return idealForce(at.world, joint(at, i)); },
     hasLength},
    {{"ideal_error", "exact spring", "m", "theory",
      "the error of a lone continuous spring released at frame 0"},
     [](At at, Owner i) { return idealError(at.start, at.start.joints[i.index], at.time()); },
     hasLength},
    {{"angle", "joint angle", "rad", "normal", "how far B has turned against A"},
     [](At at, Owner i) { return jointAngle(at.world, joint(at, i)); },
     [](JointType type) { return !hasLength(type); }},
    {{"translation", "translation", "m", "normal", "how far B's anchor is along the rail"},
     [](At at, Owner i) { return jointTranslation(at.world, joint(at, i)); },
     hasRail},
    {{"speed", "speed along the rail", "m/s", "velocity", "how fast the translation grows"},
     railSpeed,
     hasRail},
    {{"omega", "angular speed", "rad/s", "velocity", "how fast B turns against A"},
     relativeSpin,
     hasTurning<RowRole::Motor>},
    {{"spring_force", "spring force", "N", "soft",
      "of the spring and its damper on B, along the rail"},
     [](At at, Owner i) { return effort(at, i, {RowRole::Suspension}); },
     hasSuspension},
    {{"torque", "torque", "N·m", "impulse", "on B, to keep it from turning"},
     [](At at, Owner i) { return effort(at, i, {RowRole::Angle}); },
     locksAngle},
    {{"motor_torque", "motor torque", "N·m", "bias", "on B"},
     [](At at, Owner i) { return effort(at, i, {RowRole::Motor}); },
     hasTurning<RowRole::Motor>},
    {{"max_motor_torque", "motor strength", "N·m", "theory", "the most that it may use"},
     [](At at, Owner i) { return joint(at, i).motor.strength; },
     hasTurning<RowRole::Motor>},
    {{"limit_torque", "limit torque", "N·m", "soft", "on B"},
     [](At at, Owner i) { return effort(at, i, {RowRole::LowerLimit, RowRole::UpperLimit}); },
     hasTurning<RowRole::LowerLimit>},
    {{"motor_force", "motor force", "N", "bias", "on B, along the rail"},
     [](At at, Owner i) { return effort(at, i, {RowRole::Motor}); },
     hasSliding<RowRole::Motor>},
    {{"limit_force", "limit force", "N", "soft", "on B, along the rail"},
     [](At at, Owner i) { return effort(at, i, {RowRole::LowerLimit, RowRole::UpperLimit}); },
     hasSliding<RowRole::LowerLimit>},
};

constexpr SceneQuantity ofContact[] = {
    {{"error", "separation", "m", "error", "along the best separating axis; negative in overlap"},
     [](At at, Owner i) { return separationOf(body(at, i), otherBody(at, i)); }},
    {{"impulse", "normal impulse", "N·s", "impulse", "applied in this step, at all of its points"},
     [](At at, Owner i) { return contactTotal(contacts(at, i), &RowResult::applied); }},
    {{"impulse_1", "impulse at point 1", "N·s", "first", "the normal impulse at its first point"},
     [](At at, Owner i) { return pointImpulse(at, i, 0); }},
    {{"impulse_2", "impulse at point 2", "N·s", "second", "the normal impulse at its second point"},
     [](At at, Owner i) { return pointImpulse(at, i, 1); }},
    {{"friction_impulse", "friction impulse", "N·s", "normal", "along the normal turned clockwise"},
     [](At at, Owner i) { return contactTotal(contacts(at, i), &RowResult::applied, true); }},
    {{"stored_impulse", "stored impulse", "N·s", "soft",
      "the normal Σλ as carried to the next step"},
     [](At at, Owner i) { return contactTotal(contacts(at, i), &RowResult::stored); }},
    {{"force", "normal force", "N", "impulse", "the normal impulse divided by the step's duration"},
     [](At at, Owner i) {
       return perSecond(at, contactTotal(contacts(at, i), &RowResult::applied));
     }},
    {{"points", "contact points", "", "normal", "those that touched or pushed in this step"},
     [](At at, Owner i) { return countPoints(contacts(at, i)); }},
    {{"friction_limit", "friction limit", "N·s", "impulse", "μ times the normal impulse"},
     frictionLimit},
    {{"carried_impulse", "carried impulse", "N·s", "mass",
      "the normal Σλ that this step started from"},
     carriedImpulse},
    {{"effective_mass", "effective mass", "kg", "mass", "along the normal, at the deepest point"},
     [](At at, Owner i) { return effectiveMass(body(at, i), otherBody(at, i)); }},
    {{"normal_speed", "speed apart", "m/s", "velocity",
      "Jv along the normal, at the deepest point"},
     [](At at, Owner i) { return normalSpeed(body(at, i), otherBody(at, i)); }},
    {{"shadow_gap", "gap between shadows", "m", "error",
      "on the line to the first body's mark, or else on the best axis"},
     [](At at, Owner i) { return shadowsOf(body(at, i), otherBody(at, i)).gap(); }},
    {{"box_gap", "gap between boxes", "m", "first", "of the bounding boxes; negative in overlap"},
     [](At at, Owner i) { return boxSeparation(body(at, i), otherBody(at, i)); }},
};

constexpr SceneQuantity ofWorld[] = {
    {{"kinetic_energy", "kinetic energy", "J", "velocity", "of motion and of spin"},
     [](At at, Owner) { return kineticEnergy(at.world); }},
    {{"potential_energy", "potential energy", "J", "area",
      "of tethers, and of gravity from the origin"},
     [](At at, Owner) { return potentialEnergy(at.world); }},
    {{"energy", "energy", "J", "mass", "kinetic plus potential"},
     [](At at, Owner) { return kineticEnergy(at.world) + potentialEnergy(at.world); }},
    {{"residual", "residual", "m/s", "error", "the largest velocity error left in any row"},
     [](At at, Owner) { return residual(at.world); }},
    {{"max_penetration", "deepest overlap", "m", "error", "between shapes that may collide"},
     [](At at, Owner) { return maxPenetration(at.world); }},
    {{"contacts", "contacts", "", "normal", "pairs of shapes that touched or pushed in this step"},
     [](At at, Owner) {
       return static_cast<double>(
           std::count_if(at.world.contacts.begin(), at.world.contacts.end(), pointsOf));
     }},
    {{"contact_points", "contact points", "", "impulse", "the points of those contacts"},
     [](At at, Owner) { return countPoints(at.world.contacts); }},
    {{"max_joint_error", "largest joint error", "m", "error", "a slack rope has none"},
     [](At at, Owner) { return maxJointError(at.world); }},
    {{"box_tests", "box tests", "", "first", "that the next broad phase will make"},
     [](At at, Owner) { return static_cast<double>(searchPairs(at.world).tests); }},
    {{"pairs", "pairs found", "", "second", "of bodies whose boxes overlap"},
     [](At at, Owner) { return static_cast<double>(searchPairs(at.world).pairs.size()); }},
    {{"moving", "bodies moving", "", "velocity", "those too fast to count as still"},
     [](At at, Owner) {
       return static_cast<double>(std::ranges::count_if(
           at.world.bodies, [](const Body& each) { return each.topSpeed() >= stillSpeed; }));
     }},
    {{"awake", "bodies awake", "", "normal", "the dynamic bodies that are not asleep"},
     [](At at, Owner) {
       return static_cast<double>(std::ranges::count_if(at.world.bodies, [](const Body& each) {
         return each.type == BodyType::Dynamic && !each.asleep;
       }));
     }},
    {{"steps", "steps taken", "", "normal", "since the start"},
     [](At at, Owner) { return static_cast<double>(at.frame); }},
    {{"sweeps", "sweeps a step", "", "normal",
      "the iterations, or the substeps: two each in a soft step"},
     [](At at, Owner) {
       const Settings& settings = at.world.settings;
       return 1.0 * settings.passes() * settings.kind().sweepsInPass;
     }},
    {{"momentum_x", "x momentum", "kg·m/s", "first", "Σ m·vx over the dynamic bodies"},
     [](At at, Owner) { return momentum(at.world).x; }},
    {{"momentum_y", "y momentum", "kg·m/s", "second", "Σ m·vy over the dynamic bodies"},
     [](At at, Owner) { return momentum(at.world).y; }},
    {{"angular_momentum", "angular momentum", "kg·m²/s", "normal",
      "Σ (c × m·v + I·ω), about the origin"},
     [](At at, Owner) { return angularMomentum(at.world); }},
};

template <double Ledger::* Account>
double entry(At at, Owner /*owner*/) {
  return at.ledger->*Account;
}

constexpr SceneQuantity ofLedger[] = {
    {{"gravity", "gravity", "J", "area", "the work that gravity has done"},
     entry<&Ledger::gravity>},
    {{"correction", "position correction", "J", "bias", "added by rigid rows as they undo drift"},
     entry<&Ledger::correction>},
    {{"friction", "friction", "J", "normal", "the work of friction at contacts, and of damping"},
     entry<&Ledger::friction>},
    {{"restitution", "restitution", "J", "velocity", "given back by bounces"},
     entry<&Ledger::restitution>},
    {{"motors", "motors", "J", "mass", "the work of motors, constant forces and kinematic bodies"},
     entry<&Ledger::motors>},
    {{"impacts", "impacts", "J", "error", "taken by rigid rows as they stop motion, and by sleep"},
     entry<&Ledger::impacts>},
    {{"springs", "springs", "J", "soft", "the work of soft joints"}, entry<&Ledger::springs>},
    {{"hand", "your hand", "J", "impulse", "by drags, bombs and changed masses"},
     entry<&Ledger::hand>},
    {{"total", "sum", "J", "ink", "of all the entries, which is the change in kinetic energy"},
     [](At at, Owner) { return at.ledger->total(); }},
};

std::span<const SceneQuantity> tableOf(Owner::Kind kind) {
  switch (kind) {
    case Owner::Kind::Body: return ofBody;
    case Owner::Kind::Joint: return ofJoint;
    case Owner::Kind::Contact: return ofContact;
    case Owner::Kind::Ledger: return ofLedger;
    case Owner::Kind::World: break;
  }
  return ofWorld;
}

}  // namespace

std::optional<Owner> findOwner(const World& world, std::string_view id) {
  if (id == "world") return Owner{};
  if (const int i = findBody(world, id); i != none) return Owner{Owner::Kind::Body, i};
  if (const int i = findJoint(world, id); i != none) return Owner{Owner::Kind::Joint, i};
  if (id == "ledger") return Owner{Owner::Kind::Ledger};
  // An id may hold a colon of its own.
  for (std::size_t colon = id.find(':'); colon != std::string_view::npos;
       colon = id.find(':', colon + 1)) {
    const int a = findBody(world, id.substr(0, colon));
    const int b = findBody(world, id.substr(colon + 1));
    if (a != none && b != none && a != b) return Owner{Owner::Kind::Contact, a, b};
  }
  return std::nullopt;
}

std::string contactId(const World& world, const ShapePair& pair) {
  return world.bodies[pair.bodyA].id + ":" + world.bodies[pair.bodyB].id;
}

std::string constraintId(const World& world, const Place& place) {
  return place.joint != none ? world.joints[place.joint].id
                             : contactId(world, world.contacts[place.contact].pair);
}

std::string_view rowName(const World& world, const Place& place) {
  return place.joint != none ? kindOf(world.joints[place.joint].type).rows()[place.row].name
                             : Contact::rowName(place.row);
}

std::vector<const SceneQuantity*> quantitiesOf(const World& world, Owner owner) {
  std::vector<const SceneQuantity*> found;
  for (const SceneQuantity& quantity : tableOf(owner.kind)) {
    if (quantity.suits == nullptr || quantity.suits(world.joints[owner.index].type))
      found.push_back(&quantity);
  }
  return found;
}

}  // namespace impulse
