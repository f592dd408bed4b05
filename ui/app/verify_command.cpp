#include <algorithm>
#include <csignal>
#include <iostream>
#include <set>

#include "formats/text/words.h"
#include "lab/ladder/verdict_report.h"
#include "playback/progress_scope.h"
#include "ui/app/commands.h"

namespace impulse {
namespace {

volatile std::sig_atomic_t stopSignal = 0;

void noteStopSignal(int number) {
  stopSignal = number;
}

// The engine is in a process group of its own, which Ctrl+C does not reach. So while one of these
// exists, a signal first cancels the run, and ends this program only then.
class SignalDelay {
 public:
  SignalDelay() {
    for (const int number : {SIGINT, SIGTERM
#ifdef SIGHUP
                             ,
                             SIGHUP
#endif
         }) {
      before_[number] = std::signal(number, noteStopSignal);
      if (before_[number] == SIG_IGN) std::signal(number, SIG_IGN);
    }
    ProgressScope::listener = [](double /*share*/) {
      if (stopSignal != 0) throw Canceled();
    };
  }
  SignalDelay(const SignalDelay&) = delete;
  SignalDelay& operator=(const SignalDelay&) = delete;
  ~SignalDelay() {
    ProgressScope::listener = nullptr;
    for (const auto& [number, handler] : before_) std::signal(number, handler);
    if (stopSignal != 0) std::raise(stopSignal);
  }

 private:
  std::map<int, void (*)(int)> before_;
};

// In the ladder's order.
std::vector<const Rung*> chosenRungs(const Arguments& arguments) {
  std::set<const Rung*> named;
  for (const std::string& list : arguments.all("only")) {
    for (const std::string_view name : split(list, ','))
      named.insert(&rungNamed(std::string(trimmed(name)), Origin("--only")));
  }
  std::vector<const Rung*> rungs;
  for (const Rung& rung : ladder()) {
    if (!arguments.has("only") || named.contains(&rung)) rungs.push_back(&rung);
  }
  return rungs;
}

void printDetails(const Rung& rung, const RungVerdict& verdict, const EngineCommand& command) {
  std::cerr << "\nThe first rung to fail is " << rung.name << ".\n";
  for (const ReportSection& section : detailsOf(rung, verdict)) {
    std::cerr << '\n' << section.heading << ":\n";
    for (const std::string& line : section.lines)
      std::cerr << (line.starts_with(' ') && !section.verbatim ? "     " : "  ") << line << '\n';
  }
  std::cerr << "\nTo run it yourself:\n  impulselab verify --only " << rung.name
            << " --scenes rungs\n ";
  for (const QString& word : command.words) std::cerr << ' ' << shellWord(word.toStdString());
  std::cerr << " rungs/" << rung.name << ".json " << rung.steps << '\n';
}

int climb(const std::vector<const Rung*>& rungs, const EngineCommand& command) {
  using enum RungVerdict::Status;
  std::vector<RungVerdict> verdicts;
  for (const Rung* rung : rungs) {
    const SignalDelay delay;
    verdicts.push_back(tryRung(*rung, command, verdicts));
    std::cout << rung->name << '\t' << nameOf(verdicts.back().status) << '\t'
              << reasonOf(*rung, verdicts.back()) << '\n'
              << std::flush;
  }
  const auto failed = std::ranges::find(verdicts, Fail, &RungVerdict::status);
  if (failed == verdicts.end())
    return std::ranges::count(verdicts, Pass, &RungVerdict::status) > 0 ? 0 : 1;
  printDetails(*rungs[failed - verdicts.begin()], *failed, command);
  return 1;
}

}  // namespace

int verifyCommand(const Arguments& arguments) {
  const std::vector<const Rung*> rungs = chosenRungs(arguments);
  EngineCommand command;
  for (const std::string& word : arguments.operands(SIZE_MAX))
    command.words << QString::fromStdString(word);
  if (arguments.has("time-limit"))
    command.seconds = arguments.number("time-limit", 0.01, longestTimeLimit);

  if (!arguments.has("list") && !arguments.has("scenes")) {
    if (command.words.empty())
      throw InputError("give the command that runs your engine, as in: verify -- node main.js");
    return climb(rungs, command);
  }
  if (!command.words.empty()) throw InputError("--list and --scenes run no command");
  for (const Rung* rung : rungs) {
    if (arguments.has("scenes")) saveScene(*rung, arguments.text("scenes"));
    if (arguments.has("list")) std::cout << rung->name << '\n';
  }
  return 0;
}

}  // namespace impulse
