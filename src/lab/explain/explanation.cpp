#include "lab/explain/explanation.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>

#include "formats/text/numbers.h"
#include "lab/explain/explain_polygon.h"
#include "lab/explain/explain_step.h"
#include "lab/workspace/workspace.h"

namespace impulse {

Explanation explain(const Workspace& workspace) {
  if (workspace.view.locked)
    return {"Predict first",
            "Choose an answer on the left. Then the engine shows what really happens."};
  if (const SceneActivity* scene = workspace.scene()) return explainScene(*scene, workspace.view);
  return explainPolygon(*workspace.polygon(), workspace.view);
}

Explanation captionOf(const Workspace& workspace) {
  Explanation explanation = explain(workspace);
  const ViewState& view = workspace.view;
  const SceneActivity* scene = workspace.scene();
  const bool atEvent = scene != nullptr ? scene->timeline().event() != nullptr
                                        : workspace.polygon()->moment().event() != nullptr;
  if (atEvent || view.locked || view.ray || explanation.trouble) return explanation;
  if (!view.caption) return view.captionsSelection ? explanation : Explanation{};
  const auto& [title, pieces, numbers] = *view.caption;
  std::string sentence = pieces.front();
  for (std::size_t i = 0; i < numbers.size(); ++i)
    sentence += prettified(numberAt(workspace.activity(), numbers[i])) + pieces[i + 1];
  return {title, sentence};
}

std::string numberAt(const Activity& activity, const LiveNumber& number) {
  const double value = activity.value(number.quantity);
  return number.decimals < 0 ? shortNumber(value) : roundedNumber(value, number.decimals);
}

std::string breadcrumb(const Workspace& workspace) {
  const Activity& activity = workspace.activity();
  if (workspace.polygon() != nullptr)
    return say("step {} of {}", {activity.position(), activity.lastPosition()});
  const Timeline& timeline = workspace.scene()->timeline();
  const Breakpoint* hit = workspace.debugger.hitAt(timeline.cursor());
  std::string text = say("{}frame {}", {hit != nullptr ? "● " : "", activity.position()});
  if (!workspace.debugger.followed().empty())
    text.insert(0, "following " + workspace.debugger.followed() + " · ");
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

std::string_view groupColor(std::size_t index) {
  constexpr std::array roles{"impulse", "error", "velocity", "normal", "mass", "bias", "area"};
  return roles.at(index % roles.size());
}

std::string rowTitle(const World& world, const Place& place) {
  return spaced(rowName(world, place)) +
         (place.contact != none ? say(" {}", {Contact::pointOfRow(place.row) + 1}) : "");
}

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string countedBodies(std::size_t count) {
  return count == 1 ? "1 body" : say("{} bodies", {count});
}

std::string subscripted(const std::string& letter, int number) {
  constexpr std::array lowered{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
  std::string text = letter;
  for (const char digit : std::to_string(number)) text += lowered.at(digit - '0');
  return text;
}

}  // namespace impulse
