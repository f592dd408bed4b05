#pragma once

#include <source_location>
#include <string_view>
#include <variant>

namespace impulse {

inline constexpr int none = -1;

/// Where in an algorithm an event happened.
struct Place {
  std::string_view phase{};
  int iteration = 0;   ///< Counted from 1 inside a loop, 0 outside.
  int joint = none;    ///< The joint being worked on,
  int contact = none;  ///< or the contact,
  int row = none;      ///< and which of its rows.
  int substep = 0;     ///< Counted from 1, under a solver that has them.

  bool hasConstraint() const { return joint != none || contact != none; }

  bool operator==(const Place&) const = default;
};

/// `Detail` is a variant of structs, each with a static `stage` name.
template <class Detail>
struct Event {
  Place place;
  Detail detail;
  std::source_location source;

  std::string_view stage() const {
    return std::visit([](const auto& each) { return each.stage; }, detail);
  }
  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&detail);
  }
};

}  // namespace impulse
