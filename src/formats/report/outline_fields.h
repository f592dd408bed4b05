#pragma once

// What `polygon --outline --stages` prints of each event.

#include "engine/geometry/events.h"
#include "formats/report/json_text.h"

namespace impulse {

inline Json fields(const CornersFound& e) {
  return {{"ring", e.ring}, {"reversed", e.reversed}};
}
inline Json fields(const TurnMeasured& e) {
  return {{"point", e.corner.point}, {"turn", e.turn}, {"dent", e.turn < 0}};
}
inline Json fields(const EarTested& e) {
  return {{"point", e.corner.point},
          {"turn", e.turn},
          {"intruder", e.intruder == none ? Json() : Json(e.intruder)},
          {"ear", e.turnsLeft && e.intruder == none}};
}
inline Json fields(const EarClipped& e) {
  return {{"triangle", {e.corner.previous, e.corner.point, e.corner.next}}, {"left", e.left}};
}
inline Json fields(const JoinTested& e) {
  return {{"from", e.first.point},
          {"to", e.second.point},
          {"turns", {e.firstTurn, e.secondTurn}},
          {"kept", e.firstIsDent || e.secondIsDent}};
}
inline Json fields(const PieceHalved& e) {
  return {{"from", e.from}, {"to", e.to}, {"corners", e.corners}};
}
inline Json fields(const PiecesDone& e) {
  return {{"pieces", e.pieces}, {"dents", e.dents}};
}
inline Json fields(const PartWeighed& e) {
  return {{"piece", e.part}, {"area", e.area}, {"mass", e.mass}, {"centroid", e.centroid}};
}
inline Json fields(const CenterFound& e) {
  return {{"mass", e.mass}, {"centroid", e.center}};
}
inline Json fields(const PartShifted& e) {
  return {{"piece", e.part}, {"own", e.own}, {"shifted", e.shifted}, {"inertia", e.sum}};
}

}  // namespace impulse
