#include "playback/probe.h"

#include <algorithm>

namespace impulse {

bool Probe::needsLedger() const {
  return owner.kind == Owner::Kind::Ledger || std::ranges::any_of(terms, &Probe::needsLedger);
}

bool Probe::needsBefore() const {
  return expression ? std::ranges::any_of(terms, &Probe::needsBefore) : quantity->needsBefore;
}

double Probe::read(const Moment& moment) const {
  if (expression) return expression->value([&](std::size_t i) { return terms[i].read(moment); });
  const bool there = owner.isIn(moment.world) && (!needsLedger() || moment.ledger != nullptr) &&
                     (!needsBefore() || moment.frame == 0 || moment.before != nullptr);
  return there ? quantity->read(moment, owner) : noValue;
}

std::optional<Probe> findPlainProbe(const World& world, std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) return std::nullopt;
  const std::optional<Owner> owner = findOwner(world, name.substr(0, dot));
  if (!owner) return std::nullopt;
  for (const SceneQuantity* quantity : quantitiesOf(world, *owner)) {
    if (quantity->name == name.substr(dot + 1)) return Probe{std::string(name), quantity, *owner};
  }
  return std::nullopt;
}

Expression::Lookup lookupIn(const World& world) {
  return [&world](std::string_view name) -> const Quantity* {
    const std::optional<Probe> probe = findPlainProbe(world, name);
    return probe ? probe->quantity : nullptr;
  };
}

std::optional<Probe> findProbe(const World& world, std::string_view text) {
  if (std::optional<Probe> plain = findPlainProbe(world, text)) return plain;
  auto read = Expression::read(text, lookupIn(world));
  Expression* expression = std::get_if<Expression>(&read);
  if (expression == nullptr) return std::nullopt;
  Probe probe{std::string(text), nullptr, {}, std::make_shared<Expression>(std::move(*expression))};
  for (const Expression::Term& term : probe.expression->terms())
    probe.terms.push_back(*findPlainProbe(world, term.name));
  return probe;
}

std::string withOwnerRenamed(const World& world, const std::string& text, const std::string& from,
                             const std::string& to) {
  const auto read = Expression::read(text, lookupIn(world));
  const Expression* expression = std::get_if<Expression>(&read);
  if (expression == nullptr) return text;
  const auto renamed = [&](const std::string& id) { return id == from ? to : id; };
  std::string result;
  std::size_t done = 0;
  for (const Expression::Term& term : expression->terms()) {
    const std::string id = term.name.substr(0, term.name.rfind('.'));
    result += text.substr(done, term.at - done);
    if (const Owner owner = *findOwner(world, id); owner.kind == Owner::Kind::Contact) {
      result += renamed(world.bodies[owner.index].id) + ":" + renamed(world.bodies[owner.other].id);
    } else {
      result += renamed(id);
    }
    done = term.at + id.size();
  }
  return result + text.substr(done);
}

std::vector<std::string> probeNamesLike(const World& world, std::string_view name) {
  std::vector<std::string> names;
  const auto add = [&](const std::string& id, Owner owner) {
    for (const Quantity* quantity : quantitiesOf(world, owner))
      names.push_back(id + "." + std::string(quantity->name));
  };
  const std::string id(name.substr(0, name.rfind('.')));
  if (const std::optional<Owner> owner = findOwner(world, id)) {
    add(id, *owner);
    return names;
  }
  const std::size_t colon = id.find(':');
  const bool firstIsKnown = findBody(world, id.substr(0, colon)) != none;
  for (int i = 0; i < std::ssize(world.bodies); ++i) {
    const std::string& each = world.bodies[i].id;
    if (colon == std::string::npos) {
      add(each, {Owner::Kind::Body, i});
    } else if (each != (firstIsKnown ? id.substr(0, colon) : id.substr(colon + 1))) {
      add(firstIsKnown ? id.substr(0, colon + 1) + each : each + id.substr(colon),
          {Owner::Kind::Contact});
    }
  }
  for (int i = 0; i < std::ssize(world.joints); ++i)
    add(world.joints[i].id, {Owner::Kind::Joint, i});
  add("world", {});
  add("ledger", {Owner::Kind::Ledger});
  return names;
}

}  // namespace impulse
