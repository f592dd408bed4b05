#include "playback/event_quantities.h"

namespace impulse {
namespace {

using Value = std::optional<double>;

// Of an impulse of the solve phase that is not friction's.
template <class Read>
Value ofImpulse(const StepEvent& event, Read read) {
  const auto* solved = event.as<RowSolved>();
  const bool friction = event.place.contact != none && Contact::isFriction(event.place.row);
  return solved != nullptr && event.place.phase == phase::solve && !friction ? Value(read(*solved))
                                                                             : Value();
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
       return ofImpulse(event, [](const RowSolved& e) { return e.impulse; });
     }},
    {{"event.asked", "impulse asked for", "N·s", "error", "before the clamp"},
     "impulse",
     [](const StepEvent& event) {
       return ofImpulse(event, [](const RowSolved& e) { return e.lambda; });
     }},
    {{"event.total", "total", "N·s", "soft", "the row's Σλ afterwards"},
     "impulse",
     [](const StepEvent& event) {
       return ofImpulse(event, [](const RowSolved& e) { return e.row.accumulated; });
     }},
};

}  // namespace

std::span<const EventQuantity> eventQuantities() {
  return table;
}

const EventQuantity* findEventQuantity(std::string_view name) {
  for (const EventQuantity& quantity : table) {
    if (quantity.name == name) return &quantity;
  }
  return nullptr;
}

Indices eventsWith(const EventQuantity& quantity, const StepTrace& events) {
  Indices found;
  for (int i = 0; i < std::ssize(events); ++i) {
    if (quantity.read(events[i])) found.push_back(i);
  }
  return found;
}

}  // namespace impulse
