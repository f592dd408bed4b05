#include <iostream>

#include "course/curriculum/curriculum.h"
#include "course/lesson/lesson_reader.h"
#include "course/lesson/lesson_writer.h"
#include "formats/text/words.h"
#include "ui/app/commands.h"
#include "ui/handout/handout.h"
#include "ui/lesson/lesson_files.h"

namespace impulse {

namespace {

// A path, or a built-in lesson's id or number.
std::string folderOf(const std::string& name) {
  return namesPath(name) ? name : builtInLesson(name);
}

int sayHowToGoOn(const std::string& folder) {
  std::cerr << "impulselab: the lesson is written. Edit its lesson.md, and watch it reload in: "
            << "impulselab " << shellWord(folder) << '\n';
  return 0;
}

int listLessons(const std::string& where, bool checks) {
  const Curriculum course = findCurriculum(where);
  std::optional<Typesetter> typesetter;
  if (checks) typesetter.emplace();
  Syllabus syllabus = checks ? builtInSyllabus() : Syllabus();
  int exitCode = 0;
  for (const std::string& folder : course.folders) {
    try {
      const Lesson lesson = loadLesson(folder);
      const std::vector<std::string> problems =
          typesetter ? checkLesson(lesson, formulaCheck(*typesetter), syllabus)
                     : std::vector<std::string>{};
      syllabus = syllabusWith(lesson, std::move(syllabus));
      for (const std::string& problem : problems)
        std::cerr << "impulselab: " << course.located(problem) << '\n';
      if (!problems.empty()) exitCode = std::max(exitCode, 1);
      std::cout << lesson.id << '\t' << lesson.pages.size() << '\t' << lesson.title;
      std::cout << (!typesetter ? "\n" : problems.empty() ? "\tok\n" : "\tfailed\n");
    } catch (const InputError& error) {
      std::cerr << "impulselab: " << course.located(error.what()) << '\n';
      exitCode = 2;
    }
  }
  return exitCode;
}

void saveHandout(const std::string& where, Answers answers, const std::string& out) {
  checkHandoutPath(out);
  const Curriculum course = namesCourse(where) ? openCurriculum(where) : Curriculum{};
  try {
    Printout printout =
        course.lessons.empty() ? printoutOf(loadFile(where), answers) : printoutOf(course, answers);
    for (const Rewording& change : printout.changes)
      std::cerr << "impulselab: note: " << course.located(describe(change)) << '\n';
    Typesetter typesetter;
    HandoutFile file(std::move(printout), typesetter, out);
    while (file.done() < file.count()) file.addNext();
  } catch (const InputError& error) {
    throw InputError(course.located(error.what()));
  }
}

}  // namespace

int lessonsCommand(const Arguments& arguments) {
  const std::vector<std::string> actions{"list", "check", "new", "copy", "handout", "site"};
  const std::vector<std::string> words = arguments.operands(3);
  if (words.empty())
    throw InputError("say what to do with lessons: list, check, new, copy, handout or site");
  const std::string& action = words[0];
  if (std::ranges::count(actions, action) == 0)
    throw InputError(unknownName("action", action, actions));
  if (action != "handout" && action != "site" && arguments.has("out"))
    throw InputError("--out is for a handout or a site");
  if (action != "site" && arguments.has("answers")) throw InputError("--answers is for a site");
  if (action != "handout" && arguments.has("no-answers"))
    throw InputError("--no-answers is for a handout");
  if (action == "copy") {
    if (words.size() < 3) throw InputError("say which lesson to copy, and into which new folder");
    copyLesson(loadLesson(folderOf(words[1])), words[2]);
    return sayHowToGoOn(words[2]);
  }
  arguments.operands(2);
  if (action == "new") {
    if (words.size() < 2) throw InputError("say which new folder to start the lesson in");
    writeNewLesson(words[1]);
    return sayHowToGoOn(words[1]);
  }
  const std::string where = words.size() > 1 ? folderOf(words[1]) : std::string(builtInLessons);
  if (action == "site") return siteCommand(where, arguments);
  if (action != "handout") return listLessons(where, action == "check");
  saveHandout(where, arguments.has("no-answers") ? Answers::LeftOut : Answers::AtTheEnd,
              arguments.text("out"));
  return 0;
}

}  // namespace impulse
