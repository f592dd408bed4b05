#include "course/lesson/page_inputs.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "formats/scene/wording.h"
#include "formats/text/words.h"
#include "lab/explain/explanation.h"

namespace impulse {
namespace {

constexpr double degree = std::numbers::pi / 180;

// A point has its coordinates in it.
bool covers(const std::string& key, const std::string& part) {
  return part == key || part == key + ".x" || part == key + ".y";
}

bool isAngle(const std::string& key) {
  return key.ends_with(".angle") || key == "angle" || key == "angle_b";
}

std::vector<std::string> controlKeysOf(const Page& page) {
  std::vector<std::string> keys;
  for (const Block& block : page.blocks) {
    if (const auto* slider = std::get_if<Slider>(&block))
      std::ranges::copy(slider->binding.keys, std::back_inserter(keys));
    if (const auto* choice = std::get_if<Choice>(&block)) keys.push_back(choice->key);
  }
  for (const ChartSpec& chart : page.charts) {
    if (chart.scan) std::ranges::copy(chart.scan->binding.keys, std::back_inserter(keys));
  }
  return keys;
}

std::vector<std::string> handleKeysOf(const Page& page) {
  const View& view = page.view;
  std::vector<std::string> keys;
  if (page.subject == Setup::Subject::Polygon) {
    for (const auto& [key, handle] : {std::pair{"points", Handle::Points},
                                      {"probe", Handle::Probe},
                                      {"fan_point", Handle::FanPoint},
                                      {"strip", Handle::Strip}}) {
      if (view.handles.contains(handle) && page.document.find(key) != nullptr)
        keys.emplace_back(key);
    }
    if (page.document.find("points_b") != nullptr || page.document.find("radius_b") != nullptr) {
      if (view.handles.contains(Handle::Shapes)) keys.insert(keys.end(), {"offset", "offset_b"});
      if (view.handles.contains(Handle::Knobs)) keys.insert(keys.end(), {"angle", "angle_b"});
    }
  }
  if (page.subject != Setup::Subject::Scene) return keys;
  const Scene scene = readScene(page.document);
  for (const Body& body : scene.world.bodies) {
    if (body.mark && view.handles.contains(Handle::Marks)) keys.push_back(body.id + ".mark");
    if (view.placed.contains(body.id))
      keys.push_back(body.id + (view.slid.contains(body.id) ? ".position.x" : ".position"));
    if (view.turned.contains(body.id)) keys.push_back(body.id + ".angle");
  }
  return keys;
}

bool isMultipleOf(double value, double step) {
  return std::abs(std::remainder(value, step)) <= 1e-6 * step + 1e-9;
}

std::string controlShowing(const Page& page, const Override& change) {
  for (const Block& block : page.blocks) {
    if (const auto* slider = std::get_if<Slider>(&block);
        slider != nullptr && std::ranges::count(slider->binding.keys, change.key) > 0)
      return say("{}: {}{}{}", {slider->label, change.value.number * slider->binding.scale,
                                slider->unit.empty() ? "" : " ", slider->unit});
    const auto* choice = std::get_if<Choice>(&block);
    if (choice == nullptr || choice->key != change.key) continue;
    for (const auto& [label, value] : choice->options) {
      if (value.sameValue(change.value)) return choice->label + ": " + label;
    }
    return choice->label + (change.value.number != 0 ? ": on" : ": off");
  }
  return inWords(change);
}

// Judges the inputs of one attempt.
class Reach {
 public:
  Reach(const Page& page, const Overrides& inputs)
      : page_(page),
        inputs_(inputs),
        start_(openForChallenge(page)),
        handles_(handleKeysOf(page)),
        controls_(controlKeysOf(page)) {}

  bool allows(const Override& input) const {
    const bool hasHandle = std::ranges::count(handles_, input.key) > 0;
    if (!hasHandle && std::ranges::count(controls_, input.key) == 0) return false;
    const std::optional<Node> before = start_->setting(input.key);
    if (before && before->sameValue(input.value)) return true;
    const auto byBlock = [&](const Block& block) { return allowsBy(block, input); };
    const auto bySweep = [&](const ChartSpec& chart) {
      if (!chart.scan) return false;
      const std::optional<double> shown = shownBy(chart.scan->binding, input);
      return shown && Target{chart.scan->from, chart.scan->to}.holds(*shown) &&
             (!chart.scan->axis.whole || isMultipleOf(*shown, 1));
    };
    return std::ranges::any_of(page_.blocks, byBlock) ||
           std::ranges::any_of(page_.charts, bySweep) || (hasHandle && allowsByHandle(input));
  }

 private:
  // Nothing unless the binding has the key, and all the keys that only it sets have that value.
  std::optional<double> shownBy(const ParameterBinding& binding, const Override& input) const {
    if (std::ranges::count(binding.keys, input.key) == 0 || input.value.kind != Node::Kind::Number)
      return std::nullopt;
    const auto isShared = [&](const std::string& key) {
      return std::ranges::count(handles_, key) > 0 ||
             std::ranges::count(controls_, key) != std::ranges::count(controls_, input.key);
    };
    for (const std::string& key : binding.keys) {
      const auto other = std::ranges::find(inputs_, key, &Override::key);
      if (!isShared(key) && (other == inputs_.end() || !other->value.sameValue(input.value)))
        return std::nullopt;
    }
    return input.value.number * binding.scale;
  }

  bool allowsBy(const Block& block, const Override& input) const {
    if (const auto* slider = std::get_if<Slider>(&block)) {
      const std::optional<double> shown = shownBy(slider->binding, input);
      return shown && Target{slider->from, slider->to}.holds(*shown) &&
             (isMultipleOf(*shown - slider->from, slider->step) ||
              Target{slider->to, infinity}.holds(*shown));
    }
    const auto* choice = std::get_if<Choice>(&block);
    if (choice == nullptr || choice->key != input.key) return false;
    if (choice->options.empty()) return input.value.kind == Node::Kind::Flag;
    return std::ranges::any_of(
        choice->options, [&](const auto& option) { return option.second.sameValue(input.value); });
  }

  bool allowsByHandle(const Override& input) const {
    const auto isSnapped = [&](const Node& point) {
      const Vec2 at = point.asPoint();
      return isMultipleOf(at.x, page_.view.snap) && isMultipleOf(at.y, page_.view.snap);
    };
    if (input.key == "strip") return true;
    if (input.key.ends_with(".position.x"))
      return isMultipleOf(input.value.asNumber(), page_.view.snap);
    if (isAngle(input.key)) return isMultipleOf(input.value.asNumber(), degree);
    if (input.key != "points") {
      // A slider on one coordinate has a grid of its own.
      return isSnapped(input.value) || std::ranges::any_of(controls_, [&](const std::string& key) {
               return key.starts_with(input.key + '.');
             });
    }
    const std::vector<Node>& points = input.value.asList();
    const Node before = start_->setting(input.key).value();
    if (points.size() != before.items.size()) return false;
    // The grid is the world's, and the points are the polygon's own.
    for (const std::string key : {"scale", "angle", "offset", "offset.x", "offset.y"}) {
      if (page_.document.find(key) != nullptr || std::ranges::count(controls_, key) > 0)
        return true;
    }
    return std::ranges::equal(points, before.items, [&](const Node& now, const Node& old) {
      return now.sameValue(old) || isSnapped(now);
    });
  }

  const Page& page_;
  const Overrides& inputs_;
  std::unique_ptr<Activity> start_;
  std::vector<std::string> handles_, controls_;
};

}  // namespace

std::unique_ptr<Activity> openForChallenge(const Page& page, const Overrides& inputs) {
  std::unique_ptr<Activity> activity = openActivity(page);
  if (const auto* prediction = page.find<Prediction>()) activity->set(prediction->reveal.set);
  activity->set(inputs);
  return activity;
}

std::vector<std::string> inputKeysOf(const Page& page) {
  std::vector<std::string> keys = handleKeysOf(page);
  for (const std::string& key : controlKeysOf(page)) {
    if (std::ranges::none_of(keys, [&](const std::string& other) { return covers(other, key); }))
      keys.push_back(key);
  }
  return keys;
}

Overrides inputsIn(const Activity& activity, const std::vector<std::string>& keys) {
  Overrides inputs;
  for (const std::string& key : keys) {
    if (std::optional<Node> value = activity.setting(key))
      inputs.push_back({key, *std::move(value)});
  }
  return inputs;
}

void checkWithinReach(const Page& page, const Overrides& inputs) {
  const Reach reach(page, inputs);
  for (const Override& input : inputs) {
    if (!reach.allows(input))
      throw InputError("nothing on the page can set " + inQuotes(spelled(input)));
  }
}

Overrides inputsMaking(const Page& page, const Overrides& changes) {
  Overrides inputs = inputsIn(*openForChallenge(page, changes), inputKeysOf(page));
  const Reach reach(page, inputs);
  for (Override& input : inputs) {
    if (isAngle(input.key) && !reach.allows(input))
      input.value.number = degree * std::round(input.value.number / degree);
  }
  for (const Override& change : changes) {
    const auto input = std::ranges::find_if(
        inputs, [&](const Override& each) { return covers(each.key, change.key); });
    if (input == inputs.end() || !reach.allows(*input))
      change.value.fail("no control or handle on this page can set " + spelled(change) +
                        (input == inputs.end() ? "" : "; mind its range and its steps"));
  }
  return inputs;
}

std::string asControlled(const Page& page, const Overrides& changes) {
  std::vector<std::string> shown;
  for (const Override& change : changes) {
    // One slider may move several keys.
    const std::string words = controlShowing(page, change);
    if (std::ranges::count(shown, words) == 0) shown.push_back(words);
  }
  return joined(shown, "; ");
}

bool meetsChallenge(const Page& page, const Overrides& inputs) {
  checkWithinReach(page, inputs);
  return isMet(*page.find<Challenge>(), *openForChallenge(page, inputs));
}

}  // namespace impulse
