#include "formats/log/headings.h"

#include <QRegularExpression>
#include <algorithm>

#include "formats/text/table.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr std::string_view wordBreaks = "._ ";

std::string lowered(std::string_view text) {
  return QString::fromUtf8(text).toLower().toStdString();
}

// What other engines call the quantities of a body, and of a rod's or a rope's row.
constexpr std::pair<std::string_view, std::string_view> synonyms[] = {
    {"x", "x|posx|positionx|xpos|xposition"},
    {"y", "y|posy|positiony|ypos|yposition"},
    {"angle", "angle|theta|θ|phi|φ|rot|rotation|orientation|heading"},
    {"vx", "vx|velx|velocityx|xvel|xvelocity|linearvelocityx"},
    {"vy", "vy|vely|velocityy|yvel|yvelocity|linearvelocityy"},
    {"omega", "omega|ω|angvel|angularvelocity"},
    {"effective_mass", "effectivemass|effmass|meff"},
    {"bias", "bias"},
    {"gamma", "gamma|γ"}};

std::string quantityCalled(std::string_view word) {
  std::string letters = lowered(word);
  std::erase_if(letters, [](char c) { return wordBreaks.find(c) != std::string_view::npos; });
  for (const auto& [name, others] : synonyms) {
    if (isAnyOf(letters, others)) return std::string(name);
  }
  return "";
}

// With one rod or rope, "bias" can only be its own.
std::optional<Probe> ofOnlyRod(const World& world, const std::string& quantity) {
  const auto isRod = [](const Joint& joint) { return hasLength(joint.type); };
  if (std::ranges::count_if(world.joints, isRod) != 1) return std::nullopt;
  return findPlainProbe(world, std::ranges::find_if(world.joints, isRod)->id + "." + quantity);
}

bool startsWord(std::string_view name, std::size_t at) {
  const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
  return wordBreaks.find(name[at]) != std::string_view::npos ||
         (isCapital(name[at]) && !isCapital(name[at - 1]));
}

}  // namespace

bool isAnyOf(std::string_view word, std::string_view words) {
  return std::ranges::count(split(words, '|'), lowered(word)) > 0;
}

bool namesSteps(const std::string& heading) {
  return isAnyOf(withoutUnit(heading), "step|frame");
}

bool namesTimes(const std::string& heading) {
  return isAnyOf(withoutUnit(heading), "time|t");
}

bool namesMoments(const std::string& heading) {
  return namesSteps(heading) || namesTimes(heading);
}

bool namesOtherTimeUnit(const std::string& heading) {
  static const QRegularExpression unit(
      R"(ms|milli|micro|nano|[(\[]\s*(?:in )?(?:[nuµμ]s(?:ec)?|min(?:ute)?|h|hour|frame|step|tick)s?\b)");
  return QString::fromStdString(heading).toLower().contains(unit);
}

bool namesBodies(const std::string& heading) {
  return isAnyOf(heading,
                 "id|body|name|label|object|entity|body_id|bodyid|body id|body_name|index");
}

std::optional<Probe> probeFor(const World& world, const std::string& heading) {
  const std::string_view bare =
      withoutUnit(std::string_view(heading).substr(heading.starts_with('\'') ? 1 : 0));
  std::string joinedUp = lowered(bare);
  std::ranges::replace(joinedUp, ' ', '_');
  for (const std::string& name : {heading, std::string(bare), joinedUp}) {
    if (std::optional<Probe> probe = findPlainProbe(world, name)) return probe;
  }
  // With one body that moves, "x" can only be its own.
  if (std::ranges::count_if(world.bodies, &Body::moves) != 1) return std::nullopt;
  return findPlainProbe(world,
                        std::ranges::find_if(world.bodies, &Body::moves)->id + "." + joinedUp);
}

std::optional<Probe> guessedProbe(const World& world, const std::string& heading) {
  constexpr std::size_t longestWord = 20;
  const std::string_view name = withoutUnit(heading);
  if (const std::string whole = quantityCalled(name); !whole.empty()) {
    const std::optional<Probe> ofBody = probeFor(world, whole);
    return ofBody ? ofBody : ofOnlyRod(world, whole);
  }
  for (std::size_t at = std::max(name.size(), longestWord + 1) - longestWord; at < name.size();
       ++at) {
    if (!startsWord(name, at)) continue;
    const std::string owner = std::string(name.substr(0, at)) + ".";
    const std::string quantity = quantityCalled(name.substr(at));
    // Any quantity may follow an underscore by its own name, as in "rope_impulse".
    if (quantity.empty() && name[at] != '_') continue;
    if (auto probe = probeFor(
            world, owner + (quantity.empty() ? std::string(name.substr(at + 1)) : quantity)))
      return probe;
  }
  // Such as "x_puck".
  const std::size_t first = name.find('_');
  const std::string quantity = quantityCalled(name.substr(0, first));
  if (quantity.empty()) return std::nullopt;
  return probeFor(world, std::string(name.substr(first + 1)) + "." + quantity);
}

}  // namespace impulse
