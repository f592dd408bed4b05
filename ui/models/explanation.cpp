#include "ui/models/explanation.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>

#include "formats/text/numbers.h"
#include "ui/models/explain_polygon.h"
#include "ui/models/explain_step.h"
#include "ui/models/session.h"

namespace impulse {

Explanation explain(const Session& session) {
  if (session.polygon() != nullptr && !session.locked()) return explainPolygon(session);
  if (session.locked())
    return {"Predict first",
            "Choose an answer on the left. Then the engine shows what really happens."};
  return explainScene(session);
}

std::string breadcrumb(const Session& session) {
  const Activity& activity = session.activity();
  if (session.polygon() != nullptr)
    return say("step {} of {}", {activity.position(), activity.lastPosition()});
  const Timeline& timeline = session.scene()->timeline();
  const Breakpoint* hit = session.debugger().hitAt(timeline.cursor());
  std::string text = say("{}frame {}", {hit != nullptr ? "● " : "", activity.position()});
  if (!session.debugger().followed().empty())
    text.insert(0, "following " + session.debugger().followed() + " · ");
  const StepEvent* event = timeline.event();
  if (event == nullptr) return text + " · " + displayNumber(timeline.moment().time(), 2) + " s";
  const Place& place = event->place;
  if (place.substep > 0) text += say(" › substep {}", {place.substep});
  text += " › " + spaced(place.phase);
  const World& world = timeline.world();
  if (place.iteration > 0 && place.substep == 0 &&
      (place.phase == phase::solve || place.phase == phase::correct))
    text += say(" › {} of {}", {place.iteration, world.settings.iterations});
  if (place.hasConstraint()) text += " › " + constraintId(world, place);
  return text;
}

std::string shortNumber(double value) {
  std::string text = roundedNumber(value);
  if (text.find('.') != std::string::npos && text.find('e') == std::string::npos) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
  }
  return text;
}

Word::Word(double value) : text(prettified(shortNumber(value))) {}

std::string say(std::string_view pattern, std::initializer_list<Word> words) {
  std::string text;
  for (const Word& word : words) {
    const std::size_t gap = pattern.find("{}");
    if (gap == std::string_view::npos) break;
    text.append(pattern.substr(0, gap)).append(word.text);
    pattern.remove_prefix(gap + 2);
  }
  return text.append(pattern);
}

QString withUnitsAttached(QString text) {
  static const QRegularExpression beforeUnit(
      R"((?<=[\d)\x{e000}]) (?=(m|mm|cm|kg|Hz|N|s|J|rad)(?![a-z])))");
  static const QRegularExpression inUnit(R"((?<=m|rad)/(?=s\b))");
  return text.replace(beforeUnit, QChar(QChar::Nbsp)).replace(inUnit, "/\u2060");
}

std::string spaced(std::string_view name) {
  std::string text(name);
  std::replace(text.begin(), text.end(), '_', ' ');
  return text;
}

std::string rowTitle(const World& world, const Place& place) {
  return spaced(rowName(world, place)) +
         (place.contact != none ? say(" {}", {Contact::pointOfRow(place.row) + 1}) : "");
}

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string subscripted(const std::string& letter, int number) {
  constexpr std::array lowered{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
  std::string text = letter;
  for (const char digit : std::to_string(number)) text += lowered.at(digit - '0');
  return text;
}

}  // namespace impulse
