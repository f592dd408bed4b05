#include "playback/event_quantities.h"

#include "playback/row_impulse.h"

namespace impulse {
namespace {

using Value = std::optional<double>;

// Of an impulse of the main sweep that is not friction's.
template <class Read>
Value ofImpulse(const StepEvent& event, Read read) {
  const std::optional<RowImpulse> solved = sweptImpulseIn(event);
  const bool friction = event.place.contact != none && Contact::isFriction(event.place.row);
  return solved && !friction ? Value(read(*solved)) : Value();
}

constexpr EventQuantity table[] = {
    {{"event.count", "calculations", "", "first", "that the engine reports, one in each event"},
     "event",
     [](const StepEvent& /*event*/) { return Value(1); }},
    {{"event.tests", "box tests", "", "first", "made by one body's search"},
     "body",
     [](const StepEvent& event) {
       const auto* search = event.as<NeighborsFound>();
       return search != nullptr ? Value(search->tests) : Value();
     }},
    {{"event.separation", "separation", "m", "error", "along one face's normal"},
     "axis",
     [](const StepEvent& event) {
       const auto* axis = event.as<AxisTested>();
       return axis != nullptr ? Value(axis->other.least) : Value();
     }},
    {{"event.impulse", "impulse", "N·s", "impulse", "that a row applied"},
     "impulse",
     [](const StepEvent& event) {
       return ofImpulse(event, [](const RowImpulse& e) { return e.impulse; });
     }},
    {{"event.asked", "impulse asked for", "N·s", "error", "before the clamp"},
     "impulse",
     [](const StepEvent& event) {
       return ofImpulse(event, [](const RowImpulse& e) { return e.asked; });
     }},
    {{"event.total", "total", "N·s", "soft", "the row's Σλ afterwards"},
     "impulse",
     [](const StepEvent& event) {
       return ofImpulse(event, [](const RowImpulse& e) { return e.row->accumulated; });
     }},
};

}  // namespace

std::vector<std::string> eventQuantityNames() {
  std::vector<std::string> names;
  for (const Quantity& quantity : table) names.emplace_back(quantity.name);
  return names;
}

const EventQuantity* findEventQuantity(std::string_view name) {
  for (const EventQuantity& quantity : table) {
    if (quantity.name == name) return &quantity;
  }
  return nullptr;
}

std::string_view countedBy(const Expression& expression) {
  return static_cast<const EventQuantity*>(expression.terms().front().quantity)->counts;
}

std::optional<double> valueAt(const Expression& expression, const StepEvent& event) {
  bool has = true;
  const double value = expression.value([&](std::size_t i) {
    const Value term =
        static_cast<const EventQuantity*>(expression.terms()[i].quantity)->read(event);
    has = has && term.has_value();
    return term.value_or(noValue);
  });
  return has ? Value(value) : Value();
}

Indices eventsWith(const Expression& expression, const StepTrace& events) {
  Indices found;
  for (int i = 0; i < std::ssize(events); ++i) {
    if (valueAt(expression, events[i])) found.push_back(i);
  }
  return found;
}

}  // namespace impulse
