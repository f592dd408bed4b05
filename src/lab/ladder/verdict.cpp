#include "lab/ladder/verdict.h"

#include <QTemporaryDir>
#include <algorithm>

#include "formats/scene/scene.h"
#include "formats/text/words.h"
#include "lab/compare/comparison.h"
#include "lab/ladder/new_causes.h"

namespace impulse {
namespace {

using Status = RungVerdict::Status;

bool isColumnOf(const LogColumn& column, const std::string& quantity) {
  const std::string_view name = column.probe.quantity->name;
  return column.probe.owner.kind == Owner::Kind::Body &&
         (name == quantity || name == "c" + quantity);
}

// A speed shows what a position does 60 times as large, and with it the features of later rungs. So
// that no verdict depends on what else is logged, all but poses are taken to two decimals.
Log withExtrasRounded(Log log) {
  for (LogColumn& column : log.columns) {
    if (!isColumnOf(column, "x") && !isColumnOf(column, "y") && !isColumnOf(column, "angle"))
      column.digits.decimals = std::min(column.digits.decimals, 2);
  }
  return log;
}

// The first step from 1 for which the column has no number.
int firstGap(const Log& log, const LogColumn& column, double hertz) {
  int next = 1;
  for (int row = 0; row < log.rowCount(); ++row) {
    if (LogReading{}.stepOf(log, row, hertz) == next && !std::isnan(column.values[row])) ++next;
  }
  return next;
}

std::string shortfallOf(const Rung& rung, const Log& log, const LogColumn& column, double hertz) {
  if (const int gap = firstGap(log, column, hertz); gap <= rung.steps)
    return say("it has no {} for step {}. Log every step from 0, the scene as loaded, to {}.",
               {column.probe.name, gap, rung.steps});
  const auto isCoarse = [&](double value) { return column.rounding(value) > usualTolerance; };
  if (std::ranges::any_of(column.values, isCoarse))
    return say("{} has so few digits that they could hide a mistake. Print 6 decimals or more.",
               {column.probe.name});
  return "";
}

// An agreement holds only for what the log has. This is what it lacks, if anything.
std::string shortfallOf(const Rung& rung, const Log& log, const World& start) {
  std::vector<std::string> missing;
  for (int index = 0; index < std::ssize(start.bodies); ++index) {
    if (!start.bodies[index].moves()) continue;
    for (const std::string& quantity : rung.logs) {
      const auto column = std::ranges::find_if(log.columns, [&](const LogColumn& each) {
        return each.probe.owner.index == index && isColumnOf(each, quantity);
      });
      if (column == log.columns.end()) {
        missing.push_back(start.bodies[index].id + "." + quantity);
      } else if (std::string lack = shortfallOf(rung, log, *column, start.settings.hertz);
                 !lack.empty()) {
        return lack;
      }
    }
  }
  return missing.empty() ? "" : "this rung also needs " + joined(missing, ", ") + ".";
}

std::string differenceIn(const Comparison& comparison, const Rung& rung) {
  const std::string& report = comparison.reportWithoutFlags;
  std::vector<std::string> causes;
  for (const Suspect& cause : comparison.causes) {
    if (isNewOn(rung, cause)) causes.push_back(cause.words);
  }
  return report.substr(0, report.find('\n')) +
         (causes.empty() ? "" : " It looks as if " + joined(causes, "; or ") + ".");
}

// Throws `InputError` for a log that cannot be read, or that tests nothing.
void judge(RungVerdict& verdict, const Rung& rung, const std::string& text) {
  World start = readScene(rung.scene).world;
  auto log = std::make_shared<const Log>(withExtrasRounded(readLog(text, Origin("output"), start)));
  // What follows the rung's steps is not tuned to be fair, and could take long to run.
  const int last = LogReading{}.stepOf(*log, log->rowCount() - 1, start.settings.hertz).value_or(0);
  if (last > rung.steps + 1) {
    verdict.finding = say("The log goes on to step {}. Stop at {}, which is the last argument.",
                          {last, rung.steps});
    return;
  }
  verdict.log = log;
  const Comparison comparison = compare(rung.scene, *log, {});
  if (comparison.verdict != Comparison::Verdict::Agrees) {
    verdict.finding = differenceIn(comparison, rung);
    if (!comparison.departure) return;
    verdict.step = comparison.departure->step;
    start.settings.pointOrder = comparison.fit.pointOrder;
    verdict.working = workingOf(start, *comparison.departure, rung.working);
    if (start.settings.pointOrder != Settings{}.pointOrder)
      verdict.finding +=
          say(" Ours has its contact points in the order {}, which follows you best.",
              {std::string(nameOf(pointOrders, start.settings.pointOrder))});
    if (verdict.step == 0) verdict.finding += " Step 0 is the scene as loaded.";
  } else if (const std::string lack = shortfallOf(rung, *log, start); !lack.empty()) {
    verdict.finding = "The log agrees as far as it goes, but " + lack;
  } else {
    verdict.status = Status::Pass;
    verdict.finding =
        say("{} numbers agree.", {static_cast<int>(comparison.fit.close + comparison.fit.excused)});
  }
}

RungVerdict verdictOf(const EngineRun& run, const Rung& rung, double seconds) {
  using enum EngineRun::End;
  switch (run.end) {
    case TimedOut:
      return {.finding = say("It was stopped at the time limit of {} s.", {plainNumber(seconds)}),
              .timedOut = true};
    case Flooded:
      return {.finding =
                  say("It was stopped at the limit of {} MiB of output.", {engineOutputMebibytes})};
    case Crashed: return {.finding = "It crashed."};
    case Exited: break;
  }
  if (run.exitCode == notWrittenYet) return {Status::Skipped, "Not written yet."};
  if (run.exitCode != 0) return {.finding = say("It exited with code {}.", {run.exitCode})};
  return judgeLog(rung, run.output);
}

}  // namespace

std::string_view nameOf(Status status) {
  return status == Status::Pass ? "pass" : status == Status::Fail ? "fail" : "skipped";
}

RungVerdict judgeLog(const Rung& rung, const std::string& text) {
  if (trimmed(text).empty()) return {.finding = "It printed no log on standard output."};
  RungVerdict verdict;
  try {
    judge(verdict, rung, text);
  } catch (const Canceled&) {
    throw;
  } catch (const InputError& error) {
    verdict.finding = say("The log cannot be used: {}.", {error.what()});
  }
  return verdict;
}

std::optional<RungVerdict> givenUp(std::span<const RungVerdict> below) {
  if (below.size() < 2 || !std::ranges::all_of(below.last(2), &RungVerdict::timedOut)) return {};
  return RungVerdict{.status = Status::Skipped,
                     .finding = "Not tried, after two rungs in a row ran out of time.",
                     .timedOut = true};
}

RungVerdict tryRung(const Rung& rung, const EngineCommand& command,
                    std::span<const RungVerdict> below) {
  if (const std::optional<RungVerdict> skipped = givenUp(below)) return *skipped;
  const QTemporaryDir folder;
  if (!folder.isValid())
    throw InputError("cannot make a temporary folder: " + folder.errorString().toStdString());
  const QString scene = QString::fromStdString(saveScene(rung, folder.path().toStdString()));
  const EngineRun run = runEngine(command, {scene, QString::number(rung.steps)});
  RungVerdict verdict = verdictOf(run, rung, command.seconds);
  verdict.errors = run.errors;
  return verdict;
}

}  // namespace impulse
