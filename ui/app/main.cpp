#include <QFileInfo>
#include <QGuiApplication>
#include <algorithm>
#include <csignal>
#include <iomanip>
#include <iostream>

#include "course/lesson/lesson_reader.h"
#include "formats/text/words.h"
#include "ui/app/commands.h"
#include "ui/app/display.h"

namespace impulse {
namespace {

struct Subcommand {
  std::string name;  // Empty for the window.
  const char* usage;
  const char* purpose;
  Display display;
  int (*run)(const Arguments&);
  std::vector<Flag> flags;
};

constexpr Flag setFlag{"set", "KEY=VALUE",
                       "override a key of the scene, as in rope.frequency=2; repeatable"};
constexpr Flag probeFlag{"probe", "QUANTITY", "such as bob.x or rope.error; repeatable"};
constexpr Flag pageFlag{"page", "N", "the lesson's page, from 1"};
constexpr Flag themeFlag{"theme", "NAME", "light or dark"};
constexpr Flag sizeFlag{"size", "WxH", "in pixels; or end it in mm or in, as in 85x60mm"};
constexpr Flag labelFlag{"label", "TEXT", "the legend's name for the --probe before it"};
constexpr Flag noCaptionFlag{"no-caption", "", "leave out the caption"};
constexpr Flag lessonFlag{"lesson", "ID", "an id, a number or a folder"};

constexpr Flag yDownFlag{"y-down", "", "the file's y points down, as on a screen"};
constexpr Flag pixelsFlag{"pixels-per-meter", "N", "the file's lengths have N units to the meter"};
constexpr Flag slopFlag{"slop", "S", "m; 0.005 by default, and 0 for the exact hull"};
constexpr Flag stagesFlag{"stages", "", "also list every step of the working"};

std::vector<Flag> distanceFlags() {
  return {{"radius-a", "R", "A is a circle around FILE_A's one point; R is in the file's units"},
          {"radius-b", "R", "likewise for B"},
          slopFlag,
          stagesFlag,
          yDownFlag,
          pixelsFlag};
}

std::vector<Flag> polygonFlags() {
  return {{"density", "D", "kg/m²; 1 by default"},
          slopFlag,
          {"outline", "", "keep the points' order and dents, and cut them into convex pieces"},
          stagesFlag,
          yDownFlag,
          pixelsFlag,
          {"table", "", "print the worked table instead, as CSV"},
          {"area", "A", "check your own result, and name the slip"},
          {"centroid", "X,Y", "likewise"},
          {"inertia", "I", "likewise, about the centroid"}};
}

std::vector<Flag> chartFlags() {
  return {{"steps", "N", "chart N steps over time"},
          {"step", "N", "chart step N by iteration"},
          probeFlag,
          labelFlag,
          {"new-chart", "", "keep the probes after it off the charts before it"},
          {"out", "FILE", "ending in .svg, .pdf, .png or .csv"},
          {"sweep", "KEY=A,B,C", "overlay a run for each value"},
          {"fork", "KEY=VALUE", "overlay a run beside the scene's own; repeatable"},
          {"run-label", "TEXT", "name each fork, or each value of the sweep, in turn"},
          {"exact", "", "with --step, add the exact answer and the residual"},
          {"against", "QUANTITY", "with --steps, put this on the x axis"},
          {"range", "FROM,TO", "show only this part of x"},
          {"y-range", "FROM,TO", "of all charts, or give one for each; auto follows the data"},
          {"charts", "N,...", "keep only these, counted from the top"},
          {"separate-x", "", "label the x axis of every chart"},
          {"log", "", "use logarithmic y axes"},
          {"log-of", "QUANTITY", "only for this one's chart; repeatable"},
          {"dpi", "N", "of a PNG; 300 for a size in mm or in"},
          {"semicolons", "", "write CSV with semicolons and decimal commas"},
          themeFlag,
          {"title", "TEXT", "the scene's name by default"},
          {"caption", "TEXT", "the solver's settings by default"},
          noCaptionFlag,
          sizeFlag,
          {"font-size", "PT", "of the smallest text, in points"},
          setFlag};
}

std::vector<Flag> animateFlags() {
  return {{"steps", "N", "show the run up to step N"},
          {"from", "N", "and begin at this step"},
          {"step", "N", "show what happens inside step N"},
          {"by", "STRIDE", "frame, substep, phase, iteration, impulse or stage"},
          {"speed", "X", "1 is real time by frame, and otherwise a picture a second"},
          lessonFlag,
          pageFlag,
          probeFlag,
          labelFlag,
          {"no-charts", "", "leave out the page's charts"},
          noCaptionFlag,
          {"out", "FILE", "ending in .gif, or in .png for numbered frames"},
          sizeFlag,
          themeFlag,
          setFlag};
}

std::vector<Flag> compareFlags() {
  return {yDownFlag,
          pixelsFlag,
          {"clockwise", "", "its angles run against its axes, from y toward x"},
          {"degrees", "", "the log's angles are in degrees"},
          {"origin", "X,Y", "where the log's (0, 0) is, in meters"},
          {"tolerance", "T", "the difference to allow; by default, what single precision causes"},
          setFlag};
}

std::vector<Flag> snapshotFlags() {
  return {lessonFlag,
          pageFlag,
          {"scene", "FILE", "instead of a lesson"},
          {"out", "FILE", "ending in .png"},
          sizeFlag,
          themeFlag,
          {"lecture", "", "as in a lecture"},
          {"answer", "N", "first answer the page's prediction"},
          {"frames", "N", "then step forward by frames"},
          {"stages", "N", "then step forward by stages"},
          setFlag};
}

std::vector<Flag> verifyFlags() {
  return {{"only", "RUNG,...", "try only these rungs"},
          {"time-limit", "SECONDS", "for each rung; 10 by default"},
          {"list", "", "name the rungs instead"},
          {"scenes", "FOLDER", "write their scenes there instead"}};
}

std::vector<Flag> courseFlags() {
  return {{"out", "FILE", "the pack; or for grade, a .csv in place of standard output"},
          {"for-students", "", "leave out the answers to graded tasks, and comments"}};
}

std::vector<Subcommand> subcommands() {
  return {
      {"",
       "[FILE | LESSON | COURSE]",
       "Open the window: at home, or on a scene file, a course, or a lesson's folder, id or "
       "number.",
       Display::Screen,
       windowCommand,
       {pageFlag,
        themeFlag,
        setFlag,
        {"history", "MB", "the memory that each run's past may take; 256 by default"}}},
      {"polygon", "FILE",
       "Print the hull, normals, mass data and bounds of a file of points, as JSON.", Display::None,
       polygonCommand, polygonFlags()},
      {"distance", "FILE_A FILE_B",
       "Print the distance between the hulls of two files of points, as JSON; negative is depth.",
       Display::None, distanceCommand, distanceFlags()},
      {"run",
       "SCENE --steps N",
       "Simulate, and print a CSV row for each step from 0 to N.",
       Display::None,
       runCommand,
       {{"steps", "N", "how many steps"}, probeFlag, setFlag}},
      {"trace",
       "SCENE --step N",
       "Print every event of one step, as JSON Lines.",
       Display::None,
       traceCommand,
       {{"step", "N", "which step, from 1"}, setFlag}},
      {"chart", "SCENE (--steps N | --step N) --out FILE", "Save a chart.", Display::Offscreen,
       chartCommand, chartFlags()},
      {"animate", "(SCENE (--steps N | --step N) | --lesson ID --page N) --out FILE.gif",
       "Save the canvas, with its caption and charts, as a looping GIF of at most 3000 pictures.",
       Display::Offscreen, animateCommand, animateFlags()},
      {"compare", "SCENE LOG",
       "Find where another engine's log first departs from our run, and why.", Display::None,
       compareCommand, compareFlags()},
      {"verify", "[--only RUNG,...] -- COMMAND...",
       "Check another engine rung by rung. COMMAND... SCENE STEPS must print its log, or exit with "
       "3.",
       Display::None, verifyCommand, verifyFlags()},
      {"lessons",
       "(list | check) [LESSON] | new FOLDER | copy LESSON FOLDER | handout [LESSON] --out "
       "FILE.pdf | site [COURSE] --out FOLDER",
       "List lessons; play every page, prediction and challenge; start or copy one to edit; "
       "print a lesson or a course; or write it as web pages.",
       Display::Offscreen,
       lessonsCommand,
       {{"out", "PATH", "a handout's file, ending in .pdf; or a site's folder"},
        {"answers", "", "put the answers to graded tasks into a site"},
        {"no-answers", "", "leave answers, hints and solutions out of a handout"}}},
      {"course", "pack FOLDER --out FILE.ilcourse | grade FOLDER HANDIN...",
       "Save a folder of lessons as one file; or run students' hand-ins again, and print their "
       "points as CSV.",
       Display::Console, courseCommand, courseFlags()},
      {"exercises",
       "list | start FOLDER | check FOLDER [NAME]",
       "List the exercises; write their files into a folder; or hold yours against the engine.",
       Display::Console,
       exercisesCommand,
       {{"solved", "", "start with the solutions in place of the starters"}}},
      {"snapshot", "[--lesson ID | --scene FILE] --out FILE.png", "Draw the window into a picture.",
       Display::Offscreen, snapshotCommand, snapshotFlags()},
  };
}

void printHelp(const Subcommand& command) {
  std::cout << "impulselab " << command.name << (command.name.empty() ? "" : " ") << command.usage
            << "\n  " << command.purpose << '\n';
  for (const Flag& flag : command.flags) {
    std::cout << "    " << std::left << std::setw(22)
              << "--" + std::string(flag.name) + " " + flag.value << flag.help << '\n';
  }
}

// Before a display is asked for, so that a mistyped subcommand is called what it is.
void checkOpenable(const QString& word, const std::vector<Subcommand>& commands) {
  if (word.isEmpty() || word.startsWith('-') || QFileInfo::exists(word)) return;
  if (namesPath(word.toStdString()))
    throw InputError(Origin(word.toStdString()), "there is no such file or folder");
  if (word[0].isDigit()) return static_cast<void>(builtInLesson(word.toStdString()));
  std::vector<std::string> names;
  for (const Subcommand& command : commands) {
    if (!command.name.empty()) names.push_back(command.name);
  }
  throw InputError(unknownName("subcommand", word.toStdString(), names));
}

int dispatch(QStringList words, char* programName) {
  const std::vector<Subcommand> commands = subcommands();
  const auto named = std::find_if(
      commands.begin() + 1, commands.end(),
      [&](const Subcommand& command) { return command.name == words.value(0).toStdString(); });
  const Subcommand& command = named != commands.end() ? *named : commands.front();
  const QStringList own = words.mid(0, words.indexOf("--"));  // The rest may be another program's.
  if (own.contains("--version")) {
    std::cout << "impulselab " IMPULSE_VERSION "\n";
    return 0;
  }
  if (own.contains("--help") || own.contains("-h") || words == QStringList{"help"}) {
    std::cout << "Impulse Lab: watch a 2D physics engine think.\n\n";
    for (const Subcommand& each : commands) {
      if (named != commands.end() && &each != &command) continue;
      printHelp(each);
      std::cout << '\n';
    }
    std::cout << "Subcommands need no display. A FILE or SCENE of - is standard input. --version "
                 "prints the version.\n"
                 "Exit codes: 0 success, 1 a check found a difference, 2 bad input.\n";
    return 0;
  }
  if (named == commands.end()) checkOpenable(words.value(0), commands);

  const Arguments arguments(named != commands.end() ? words.mid(1) : words, command.flags);
  QCoreApplication::setApplicationName("impulselab");
  QCoreApplication::setApplicationVersion(IMPULSE_VERSION);
  QGuiApplication::setDesktopFileName("impulselab");
  const std::unique_ptr<QCoreApplication> application = startQt(command.display, programName);
#ifdef SIGPIPE
  // Whatever was inherited, a reader that has seen enough ends a subcommand without a word.
  if (command.display != Display::Screen) std::signal(SIGPIPE, SIG_DFL);
#endif
  const int exitCode = command.run(arguments);
  if (std::cout.flush()) return exitCode;
#ifdef SIGPIPE
  // Qt ignores the signal once it starts a process. If the reader has gone, this raises it.
  std::signal(SIGPIPE, SIG_DFL);
  std::cout.clear();
  std::cout << '\n' << std::flush;
#endif
  throw InputError("cannot write to standard output");
}

}  // namespace

bool namesPath(const std::string& word) {
  return word == "-" || word.find_first_of("./\\") != std::string::npos ||
         QFileInfo::exists(QString::fromStdString(word));
}

}  // namespace impulse

int main(int count, char** values) {
  try {
    QStringList words;
    for (int i = 1; i < count; ++i) words << QString::fromLocal8Bit(values[i]);
    return impulse::dispatch(words, values[0]);
  } catch (const std::bad_alloc&) {
    std::cerr << "impulselab: out of memory\n";
  } catch (const std::exception& error) {
    std::cerr << "impulselab: " << error.what() << '\n';
  }
  return 2;
}
