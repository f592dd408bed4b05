#include <QTemporaryDir>
#include <algorithm>
#include <iostream>

#include "course/curriculum/curriculum.h"
#include "course/curriculum/student_copy.h"
#include "course/lesson/lesson_reader.h"
#include "formats/text/numbers.h"
#include "lab/explain/explanation.h"
#include "ui/app/commands.h"
#include "ui/lesson/lesson_files.h"
#include "ui/site/site.h"

namespace impulse {
namespace {

Curriculum builtInSeries() {
  Curriculum series = loadCurriculum(std::string(builtInLessons));
  series.id.clear();
  series.title = "Impulse Lab";
  series.summary = "Learn how a 2D physics engine works, by watching a real one think.";
  return series;
}

std::size_t withheldTasks(const Curriculum& course) {
  std::size_t count = 0;
  for (const Lesson& lesson : course.lessons) {
    for (const Page& page : lesson.pages) {
      count += std::ranges::count_if(page.blocks, [](const Block& block) {
        return gradingOf(block) != nullptr && gradingOf(block)->withheld;
      });
    }
  }
  return count;
}

// Anyone can read a site, so it is made from what a pack for students would hold.
void withholdAnswers(Curriculum& course, const QTemporaryDir& copies, Typesetter& typesetter) {
  if (!copies.isValid())
    throw InputError("cannot make a temporary folder: " + copies.errorString().toStdString());
  for (Lesson& lesson : course.lessons) {
    if (lesson.isBuiltIn()) continue;
    // Now, while a mistake can still be told by the author's own file and line.
    for (const Page& page : lesson.pages)
      std::ranges::for_each(formulasOf(page),
                            [&](const Insert* each) { formulaCheck(typesetter)(*each); });
    lesson = copyForStudents(lesson, copies.path().toStdString() + '/' + lesson.id);
  }
}

}  // namespace

int siteCommand(const std::string& where, const Arguments& arguments) {
  const std::string folder = arguments.text("out");
  Curriculum course = where == builtInLessons ? builtInSeries() : openCurriculum(where);
  const QTemporaryDir copies;
  Typesetter typesetter;
  try {
    const std::size_t absent = withheldTasks(course);
    if (!arguments.has("answers")) withholdAnswers(course, copies, typesetter);
    const std::size_t bytes = exportSite(course, typesetter, folder, [](const Lesson& lesson) {
      std::cerr << "impulselab: drawing " << lesson.id << '\n';
    });
    std::cerr << say("impulselab: wrote {} in {} MB; open {}/index.html\n",
                     {counted(course.lessons.size(), "lesson"),
                      roundedNumber(1e-6 * static_cast<double>(bytes), 1), folder});
    if (const std::size_t withheld = withheldTasks(course) - absent; withheld > 0) {
      std::cerr << say("impulselab: the answers to {} are left out; --answers puts them in\n",
                       {counted(withheld, "graded task")});
    }
  } catch (const InputError& error) {
    throw InputError(course.located(error.what()));
  }
  return 0;
}

}  // namespace impulse
