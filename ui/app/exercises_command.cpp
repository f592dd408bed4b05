#include <QFileInfo>
#include <iostream>

#include "course/exercise/engine_folder.h"
#include "course/exercise/marker.h"
#include "formats/text/files.h"
#include "formats/text/words.h"
#include "lab/explain/explanation.h"
#include "ui/app/commands.h"

namespace impulse {
namespace {

int listExercises() {
  for (const Assignment& each : builtInSyllabus())
    std::cout << each.exercise().name << '\t' << each.lessonId << '\t' << each.page.title << '\n';
  return 0;
}

int startExercises(const std::string& folder, bool solved) {
  if (const int kept = startEngineFolder(folder, solved); kept > 0)
    std::cerr << "impulselab: kept " << counted(kept, "file") << " that the folder already had\n";
  return 0;
}

// Of one exercise, with what it printed on standard error; or with no name, of all.
int checkExercises(const std::string& folder, const std::string& only) {
  Marker marker(builtInSyllabus());
  if (!only.empty()) assignmentNamed(marker.syllabus(), only);
  if (!QFileInfo(QString::fromStdString(folder)).isDir())
    throw InputError(Origin(folder), "there is no such folder");
  const LearnerCode code = readLearnerCode(marker.syllabus(), folder);
  int exitCode = 0;
  for (const Assignment& each : marker.syllabus()) {
    const Exercise& exercise = each.exercise();
    if (!only.empty() && exercise.name != only) continue;
    const Marking marking = code.contains(exercise.name)
                                ? marker.mark(exercise.name, code)
                                : Marking{.why = "There is no file " + exercise.fileName() + "."};
    const std::string why = marking.why + (marking.reply ? " " + marking.reply->source : "");
    std::cout << exercise.name << (marking.passed() ? "\tpass\t" : "\tfail\t")
              << QString::fromStdString(why).simplified().toStdString() << '\n'
              << std::flush;
    if (!marking.passed()) exitCode = 1;
    if (only.empty()) continue;
    if (marking.attempt) std::cerr << joined(marking.attempt->given, "\n") << '\n';
    for (const std::string& line : marking.printed) std::cerr << line << '\n';
  }
  return exitCode;
}

}  // namespace

int exercisesCommand(const Arguments& arguments) {
  const std::vector<std::string> words = arguments.operands(3);
  if (words.empty()) throw InputError("say what to do with exercises: list, start or check");
  const std::string& action = words[0];
  if (action == "interpreter") return serveScript();
  if (action != "start" && arguments.has("solved")) throw InputError("--solved is for start");
  if (action == "list") {
    arguments.operands(1);
    return listExercises();
  }
  if (action != "start" && action != "check")
    throw InputError(unknownName("action", action, {"list", "start", "check"}));
  if (words.size() < 2) throw InputError("say which folder holds your engine");
  if (action == "start") return startExercises(arguments.operands(2)[1], arguments.has("solved"));
  return checkExercises(words[1], words.size() > 2 ? words[2] : "");
}

}  // namespace impulse
