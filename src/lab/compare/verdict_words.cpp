#include "lab/compare/verdict_words.h"

#include <set>

#include "formats/scene/scene.h"
#include "formats/scene/wording.h"
#include "formats/text/words.h"
#include "lab/compare/step_part.h"
#include "lab/explain/explanation.h"

namespace impulse {
namespace {

using Words = std::vector<std::string>;

// "a, b and c", or the first of many and a count of the rest.
std::string listed(Words names) {
  constexpr std::size_t most = 8;
  const std::size_t shown = std::min(names.size(), most) - 1;
  const std::string last =
      names.size() > most ? std::to_string(names.size() - shown) + " more" : names.back();
  names.resize(shown);
  return names.empty() ? last : joined(names, ", ") + " and " + last;
}

std::string withUnit(const std::string& number, std::string_view unit) {
  return unit.empty() ? number : number + " " + std::string(unit);
}

std::string workingOf(const BuiltRow& row, StepPart part) {
  if (part == StepPart::Bias)
    return "Ours is (β/h)·C, with β = " + plainNumber(row.bias.beta) +
           ", h = " + plainNumber(row.bias.h) + " s and C = " + plainNumber(row.bias.error) + " m.";
  if (part == StepPart::Mass) {
    const auto [linearA, angularA, linearB, angularB] = row.mass.response;
    return "Ours is 1/(1/mA + (rA × n)²/IA + 1/mB + (rB × n)²/IB + γ) = 1/(" +
           joined({plainNumber(linearA), plainNumber(angularA), plainNumber(linearB),
                   plainNumber(angularB), plainNumber(row.mass.gamma)},
                  " + ") +
           ").";
  }
  if (const auto& soft = row.softness; soft && soft->gamma == row.mass.gamma)
    return "Ours is 1/(h·(d + h·k)), with h = " + plainNumber(soft->h) +
           " s, d = " + plainNumber(soft->damping) +
           " N·s/m and k = " + plainNumber(soft->stiffness) + " N/m.";
  return row.mass.gamma == 0 ? "Ours is 0, as it is for a rigid joint and for a slack rope."
                             : "Ours is set by the scene or its solver, and not by a frequency.";
}

std::string flagsFor(const LogReading& reading) {
  std::string flags = reading.yDown ? " --y-down" : "";
  if (reading.clockwise) flags += " --clockwise";
  if (reading.degrees) flags += " --degrees";
  if (reading.pixelsPerMeter != 1)
    flags += " --pixels-per-meter " + exactNumber(reading.pixelsPerMeter);
  if (reading.origin != Vec2{})
    flags += " --origin=" + plainNumber(reading.origin.x) + "," + plainNumber(reading.origin.y);
  return flags;
}

class VerdictWriter {
 public:
  VerdictWriter(Comparison& result, const Log& log, const LogReading& given, const World& start,
                std::optional<double> tolerance)
      : result_(result),
        fit_(result.fit),
        log_(log),
        given_(given),
        start_(start),
        tolerance_(tolerance) {}

  void write() {
    using enum Comparison::Verdict;
    const bool faulty = result_.verdict == Explained || result_.verdict == Unexplained;
    if (result_.departure) sayDeparture(*result_.departure);
    if (faulty && !result_.departure)
      say("The log's times do not fall on steps of 1/" + exactNumber(start_.settings.hertz) +
          " s.");
    if (result_.verdict == Explained) sayCauses();
    if (result_.verdict == Unexplained) sayUnknown();
    if (!faulty) sayAgreement();

    addColumns();
    if (!faulty) {
      addBodies();
      addSteps();
      addDifferences();
    }
    if (!leftOut_.empty()) say("Left out: " + joined(leftOut_, "; ") + ".");
    sayPointOrder();
    saySynonyms();
  }

 private:
  void say(const std::string& line) {
    result_.report += line + "\n";
    result_.reportWithoutFlags += line + "\n";
  }
  void sayFlags(const std::string& line) { result_.report += line + "\n"; }

  void sayDeparture(const Departure& d) {
    const auto value = [&](double number) {
      return std::isfinite(number) ? withUnit(plainNumber(number), d.unit) : "not finite";
    };
    const bool finite = std::isfinite(d.theirs - d.ours);
    say("First difference: step " + std::to_string(d.step) + ", " + d.quantity + " (line " +
        std::to_string(d.column == none ? log_.lines[d.row] : log_.lineOf(d.row, d.column)) +
        "). Yours is " + value(d.theirs) + " and ours is " + value(d.ours) +
        (finite ? ", " + value(std::abs(d.theirs - d.ours)) + " apart." : "."));
  }

  void sayChanges(const Overrides& changes, std::string line = "Ours does the same with") {
    if (changes.empty() || changes.size() > 4) return;
    for (const Override& change : changes) line += " --set " + shellWord(spelled(change));
    sayFlags(line);
  }

  void sayCauses() {
    const std::vector<Suspect>& causes = result_.causes;
    if (causes.size() > 1)
      say("The log cannot tell these " + std::to_string(causes.size()) + " causes apart.");
    for (const Suspect& cause : causes) {
      say((&cause == &causes.front() ? "Cause: " : "Fits as well: ") + cause.name + ". Y" +
          cause.words.substr(1) + ".");
      if (const std::string flags = flagsFor(cause.reading);
          !flags.empty() && flags != flagsFor(given_))
        sayFlags("To allow for its coordinates, use" + flags);
      sayChanges(cause.changes);
    }
  }

  void sayUnknown() {
    say(result_.tooSlight ? "Cause: unknown. No known mistake fits clearly better than none. More "
                            "digits, a longer run or a smaller tolerance may show it."
                          : "Cause: unknown. None of the known mistakes explains this log.");
    if (const auto& nearest = result_.nearest)
      say("The nearest is " + nearest->first + ", which follows it up to step " +
          std::to_string(nearest->second) + ".");
    sayChanges(result_.nearestChanges, "To see what is left, compare again with");
    if (result_.clues) sayClues(*result_.clues);
    if (result_.tooSlight) return;
    if (result_.departure && result_.departure->step == 0)
      return say("It differs before any step is taken, so check the scene and the units.");
    if (result_.hadTwoPoints)
      say("A contact with two points came first, and the usual orders of its points were tried. "
          "Yet another order, of points or of contacts, is no bug. To rule that out, solve "
          "contacts by their bodies' places in the scene, and points counter-clockwise along the "
          "reference "
          "face.");
    say("Mistakes of physics are tried alone and in pairs. If your gravity, time step or joints "
        "differ from the scene's on purpose, change the scene to match, and compare again.");
  }

  void sayClues(const Clues& clues) {
    const Departure& departure = *result_.departure;
    if (!clues.agreed.empty())
      say("Earlier in that step, " + listed(clues.agreed) +
          (clues.agreed.size() == 1 ? " agrees" : " agree") + ", so " + departure.quantity +
          " is the first of its numbers to differ.");
    if (clues.row) say(workingOf(*clues.row, partOf(log_.columns[departure.column].probe)));
    if (clues.since < departure.step)
      say("The log has no " + departure.quantity + " from step " + std::to_string(clues.since) +
          " until then, so the difference may have begun in any of those steps.");
    if (!clues.firsts.empty() && clues.firsts.front().step < clues.since)
      say("Nothing happens there for the first time. A small difference may have been growing "
          "since the last new thing:");
    sayFirsts(clues.firsts);
    if (!clues.toLog.empty())
      say("Log these next, to see where in the step it begins: " + joined(clues.toLog, ", ") + ".");
  }

  // A line for each feature, at the first step that has it.
  void sayFirsts(const std::vector<First>& firsts) {
    std::set<std::string_view> said;
    for (const First& first : firsts) {
      if (!said.insert(first.feature->phrase).second) continue;
      Words ids;
      for (const First& each : firsts) {
        if (each.step == first.step && each.feature->phrase == first.feature->phrase)
          ids.push_back(idOfOwner(start_, each.owner));
      }
      say("Step " + std::to_string(first.step) + " is the first " +
          std::string(first.feature->phrase) + " (" + listed(ids) + "). " +
          std::string(first.feature->advice));
    }
  }

  void sayAgreement() {
    if (result_.verdict == Comparison::Verdict::Agrees && !result_.differs)
      return say("The log agrees: " + counted(fit_.close + fit_.excused, "number") + " in " +
                 counted(fit_.steps, "row") +
                 (fit_.largest > 1e-12
                      ? ", with lengths at most " + roundedNumber(fit_.largest) + " m apart."
                      : "."));
    say("The log agrees up to step " + std::to_string(std::min(fit_.drift->step, fit_.lastStep)) +
        ", and then drifts no faster than our own run does when it is rounded to single "
        "precision. The likely cause is " +
        (fit_.horizon ? "chaos, not a bug. After step " + std::to_string(*fit_.horizon) +
                            ", no two engines can be expected to agree."
                      : "rounding that adds up, not a bug."));
  }

  // A cause has its own order among its changes.
  void sayPointOrder() {
    if (!result_.causes.empty() || !result_.remedy) return;
    say("This is with a contact's two points in the order " +
        std::string(nameOf(pointOrders, fit_.pointOrder)) +
        ", which follows the log best. Any order is right.");
    sayChanges(result_.remedy->changes);
  }

  void saySynonyms() {
    Words taken;
    for (const LogColumn& column : log_.columns) {
      if (!column.synonym.empty())
        taken.push_back(inQuotes(column.synonym) + " as " + column.probe.name);
    }
    for (const auto& [number, id] : log_.numberedBodies)
      taken.push_back(joined({"body", number, "as", id}, " "));
    if (!taken.empty()) say("Read " + listed(taken) + ".");
  }

  void add(const std::string& one, const std::string& many, const Words& names) {
    if (!names.empty()) leftOut_.push_back((names.size() == 1 ? one : many) + listed(names));
  }

  void addColumns() {
    Words headings;
    for (const std::string& heading : log_.unread)
      headings.push_back(heading.empty() ? "(no heading)" : inQuotes(heading));
    add("the unknown column ", "the unknown columns ", headings);
    Words strangers(log_.unknownBodies.size());
    std::ranges::transform(log_.unknownBodies, strangers.begin(), inQuotes);
    add("the unknown body ", "the unknown bodies ", strangers);
    if (log_.otherLines > 0)
      leftOut_.push_back(counted(log_.otherLines, "line") + " of other text");
  }

  // Those that can move, and whose place the log does not give.
  void addBodies() {
    std::vector<std::set<std::string_view>> tested(start_.bodies.size());
    for (std::size_t i = 0; i < log_.columns.size(); ++i) {
      const Probe& probe = log_.columns[i].probe;
      if (fit_.tested[i] && probe.owner.kind == Owner::Kind::Body)
        tested[probe.owner.index].insert(probe.quantity->name);
    }
    Words bodies;
    Words quantities;
    for (std::size_t i = 0; i < tested.size(); ++i) {
      const Body& body = start_.bodies[i];
      if (body.type == BodyType::Static) continue;
      if (tested[i].empty()) bodies.push_back(body.id);
      for (const auto& [name, ofCenter] : {std::pair{"x", "cx"}, {"y", "cy"}, {"angle", "angle"}}) {
        if (!tested[i].empty() && !tested[i].contains(name) && !tested[i].contains(ofCenter))
          quantities.push_back(body.id + "." + name);
      }
    }
    add("the body ", "the bodies ", bodies);
    add("", "", quantities);
  }

  void addSteps() {
    if (fit_.empty > 0) leftOut_.push_back(counted(fit_.empty, "empty cell"));
    if (fit_.unbuilt > 0)
      leftOut_.push_back(counted(fit_.unbuilt, "number") + " of a joint's row while ours is off");
    if (fit_.blownUp > 0)
      leftOut_.push_back(counted(fit_.blownUp, "number") + " where neither run is finite");
    if (fit_.skipped > 0) leftOut_.push_back(counted(fit_.skipped, "row") + " between two steps");
    if (const int missing = fit_.lastStep - fit_.firstStep + 1 - fit_.steps; missing > 0)
      leftOut_.push_back(counted(missing, "step") + " between the rows");
    leftOut_.push_back(
        "every step " +
        (fit_.firstStep > 0 ? "before " + std::to_string(fit_.firstStep) + " and " : "") +
        "after " + std::to_string(fit_.lastStep));
  }

  // Those that are too small to count, though they would usually.
  void addDifferences() {
    if (tolerance_.value_or(0) > usualTolerance)
      leftOut_.push_back("differences within the tolerance of " + exactNumber(*tolerance_) +
                         ", which can hide a mistake");
    if (!tolerance_ && fit_.coarsest > usualTolerance) {
      const Probe& probe = log_.columns[fit_.coarsestColumn].probe;
      leftOut_.push_back("differences that the log's digits hide, up to " +
                         withUnit(plainNumber(fit_.coarsest), probe.quantity->unit) + " in " +
                         probe.name);
    }
  }

  Comparison& result_;
  const Fit& fit_;
  const Log& log_;
  const LogReading& given_;
  const World& start_;
  std::optional<double> tolerance_;
  Words leftOut_;
};

}  // namespace

void writeReport(Comparison& comparison, const Log& log, const LogReading& given,
                 const World& start, std::optional<double> tolerance) {
  VerdictWriter(comparison, log, given, start, tolerance).write();
}

std::string reportInWords(const Comparison& comparison) {
  std::string report = comparison.reportWithoutFlags;
  const auto reword = [&](const std::string& before, const std::string& name, const char* after) {
    const std::size_t at = report.find(before + name + after);
    if (at == std::string::npos) return;
    Words parts;
    for (const std::string_view part : split(name, ' ')) {
      if (part == "+") continue;
      parts.push_back(part.find('=') != std::string_view::npos ? inWords(parseOverride(part))
                                                               : spaced(part));
    }
    report.replace(at + before.size(), name.size(), listed(parts));
  };
  for (const Suspect& cause : comparison.causes) reword(": ", cause.name, ". Y");
  if (comparison.nearest) reword(" is ", comparison.nearest->first, ", which");
  return report;
}

}  // namespace impulse
