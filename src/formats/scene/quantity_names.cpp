#include "formats/scene/quantity_names.h"

#include "formats/text/words.h"

namespace impulse {

Probe probeNamed(const World& world, const std::string& name, const Origin& origin) {
  if (const std::optional<Probe> probe = findProbe(world, name)) return *probe;
  throw InputError(origin, unknownName("quantity", name, probeNamesLike(world, name)));
}

const Quantity& quantityNamed(const World& world, const std::string& name, const Origin& origin) {
  if (name.starts_with("event.") && !findOwner(world, "event"))
    return eventQuantityNamed(name, origin);
  return *probeNamed(world, name, origin).quantity;
}

const EventQuantity& eventQuantityNamed(const std::string& name, const Origin& origin) {
  if (const EventQuantity* found = findEventQuantity(name)) return *found;
  std::vector<std::string> names;
  for (const Quantity& quantity : eventQuantities()) names.emplace_back(quantity.name);
  throw InputError(origin, unknownName("quantity of an event", name, names));
}

}  // namespace impulse
