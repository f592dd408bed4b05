#include "course/lesson/instructions.h"

#include <QRegularExpression>
#include <algorithm>

#include "formats/text/words.h"
#include "lab/workspace/grips.h"

namespace impulse {
namespace {

// The least width that a page's canvas has in a window of 1280×720.
constexpr double narrowCanvasPixels = 470;

constexpr std::pair<const char*, const char*> handlesByNoun[] = {
    {"vertex", "points"}, {"vertices", "points"}, {"axis", "probe"},    {"probe", "probe"},
    {"strip", "strip"},   {"mark", "marks"},      {"anchor", "anchors"}};

// An order starts a sentence, a clause after "then" or "or", or bold text. Its object is a name, or
// up to two words after an article. So "Drag slows the ball" and "bodies slide" are no orders.
const QRegularExpression& orderPattern() {
  static const QRegularExpression pattern(
      R"((?:^\W*|[.!?]\**\s+|\*\*|\b(?:[Tt]hen|[Nn]ow|[Oo]r)\s+))"
      R"((?<order>(?<verbs>(?i:drag|grab|slide|pull|push|lift|turn)(?: and (?:drag|turn))?)\**\s+)"
      R"((?:(?:the|an?|any|some|this|these|its|each|either)\s+(?<nouns>[\w']+(?: [\w']+)?))"
      R"(|(?<name>\$[^$]+\$|[\w']+))))",
      QRegularExpression::MultilineOption);
  return pattern;
}

// Whether the page has a slider or a choice with that word in its label.
bool labelsAControl(const Page& page, const QString& word) {
  return std::ranges::any_of(page.blocks, [&](const Block& block) {
    const auto* slider = std::get_if<Slider>(&block);
    const auto* choice = std::get_if<Choice>(&block);
    const std::string label = slider != nullptr   ? slider->label
                              : choice != nullptr ? choice->label
                                                  : "";
    return QString::fromStdString(label).split(' ').contains(word);
  });
}

// Only "drag" and "grab" can mean nothing but the pointer. The other verbs count when their object
// is a body, and no control goes by its name. Where the words leave a doubt, nothing is asked.
std::vector<std::string> handlesOrdered(const Page& page, const Activity& activity,
                                        const QRegularExpressionMatch& order) {
  const QStringList verbs = order.captured("verbs").toLower().split(" and ");
  const bool byPointer = verbs.contains("drag") || verbs.contains("grab");
  const QString name = order.captured("name");
  QStringList nouns = name.isEmpty() ? order.captured("nouns").split(' ') : QStringList{name};
  std::ranges::reverse(nouns);  // In "the top crate", the last word names the thing.
  const auto* scene = dynamic_cast<const SceneActivity*>(&activity);
  for (const QString& noun : nouns) {
    const std::string id = noun.toStdString();
    if (scene != nullptr && findBody(scene->scene().world, id) != none) {
      if (!byPointer && labelsAControl(page, noun)) return {};
      // A body that can be pulled about can be turned that way too.
      const bool hasKnob = !page.view.handles.contains(Handle::Bodies);
      std::vector<std::string> handles;
      for (const QString& verb : verbs)
        handles.push_back(verb == "turn" && hasKnob ? id + ".angle" : id);
      return handles;
    }
    if (QStringList{"timeline", "slider", "sliders", "chart", "view", "background"}.contains(
            noun) ||
        labelsAControl(page, noun))
      return {};
    for (const auto& [word, handle] : handlesByNoun) {
      if (id == word && (byPointer || verbs.contains("pull"))) return {handle};
    }
  }
  const bool hasObject = name.isEmpty() || name == "it" || name.startsWith('$');
  return byPointer && hasObject ? std::vector<std::string>{""} : std::vector<std::string>{};
}

void addInstructions(const Page& page, const Activity& activity, const Prose& prose,
                     bool beforeAnswer, std::vector<Instruction>& all) {
  for (const Link& link : prose.links) {
    if (link.kind == Link::Kind::Drag) all.push_back({link.target, "", beforeAnswer, link.origin});
  }
  static const QRegularExpression declared(R"(\[[^\]\n]*\]\(drag\b[^)]*\)|`[^`\n]*`)");
  const QString text = QString::fromStdString(prose.source).replace(declared, "…");
  for (auto orders = orderPattern().globalMatch(text); orders.hasNext();) {
    const QRegularExpressionMatch order = orders.next();
    const auto lines = static_cast<int>(text.left(order.capturedStart("order")).count('\n'));
    for (const std::string& handle : handlesOrdered(page, activity, order))
      all.push_back({handle, order.captured("order").remove('*').toStdString(), beforeAnswer,
                     prose.origin.at(prose.origin.line + lines)});
  }
}

// A body can be taken anywhere on it, and the other grips only at their place.
std::vector<Vec2> placesToPress(const Workspace& workspace, const Grip& grip) {
  std::vector<Vec2> places{grip.position};
  if (!grip.isBody()) return places;
  const Body& body = workspace.scene()->timeline().world().bodies[grip.index];
  for (const Shape& shape : body.shapes) {
    const double r = shape.radius;
    const std::vector<Vec2> rim =
        shape.kind == ShapeKind::Circle
            ? std::vector{shape.center + Vec2{r, 0}, shape.center + Vec2{0, r},
                          shape.center - Vec2{r, 0}, shape.center - Vec2{0, r}}
            : shape.vertices;
    for (const Vec2 point : rim) places.push_back(0.3 * grip.position + 0.7 * body.toWorld(point));
  }
  return places;
}

}  // namespace

std::vector<Instruction> instructionsOf(const Page& page) {
  const std::unique_ptr<Activity> activity = openActivity(page);
  std::vector<const Prose*> beforeAnswer;
  if (const auto* prediction = page.find<Prediction>()) {
    beforeAnswer = proseOf(page);
    beforeAnswer.erase(std::ranges::find(beforeAnswer, &prediction->question), beforeAnswer.end());
  }
  std::vector<Instruction> all;
  for (const Prose* prose : proseOf(page))
    addInstructions(page, *activity, *prose, std::ranges::count(beforeAnswer, prose) > 0, all);
  return all;
}

Vec2 graspOf(const Page& page, const Instruction& instruction) {
  const auto problem = [&](const std::string& cause) {
    const std::string asked = instruction.words.empty()
                                  ? "the text links to the handle " + inQuotes(instruction.handle)
                                  : "the text says " + inQuotes(instruction.words);
    return InputError(instruction.origin, asked + ", but " + cause);
  };
  if (instruction.beforeAnswer)
    throw problem("nothing can be moved until the prediction is answered");
  Workspace workspace(page);
  bool playing = workspace.playsAtOnce;
  if (const auto* prediction = page.find<Prediction>()) {
    perform(prediction->reveal, workspace.activity());
    playing = prediction->reveal.play;
  }
  const std::vector<Grip> grips = gripsNamed(workspace, playing, instruction.handle);
  if (grips.empty()) {
    const bool named = !instruction.words.empty() && !instruction.handle.empty();
    throw problem("this page has no " +
                  (named ? "handle " + inQuotes(instruction.handle) : "such handle") +
                  R"(; see its "drag", "place", "slide" and "turn")");
  }
  // Without a view of its own, a page frames all that can move.
  const std::optional<Aabb>& frame = page.view.frame;
  const double radius = frame ? gripPixels * frame->size().x / narrowCanvasPixels : 1e-9;
  bool inView = false;
  for (const Grip& grip : grips) {
    for (const Vec2 place : placesToPress(workspace, grip)) {
      if (frame && !frame->holds(Aabb{place, place})) continue;
      inView = true;
      if (gripAt(workspace, playing, place, radius, false) == grip) return place;
    }
  }
  throw problem(inView ? "a press there takes hold of something else"
                       : R"(that is outside the page's "view")");
}

}  // namespace impulse
