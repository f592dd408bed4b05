#include "course/homework/tasks.h"

#include "formats/text/numbers.h"

namespace impulse {

std::string Task::worth() const {
  return plainNumber(points()) + (points() == 1 ? " point" : " points");
}

std::string Task::kind() const {
  if (std::holds_alternative<Prediction>(*block)) return "prediction";
  if (std::holds_alternative<Question>(*block)) return "question";
  return std::holds_alternative<Challenge>(*block) ? "challenge" : "exercise";
}

std::vector<Task> tasksOf(const Curriculum& course) {
  std::vector<Task> tasks;
  for (const Lesson& lesson : course.lessons) {
    if (lesson.isBuiltIn()) continue;
    for (const Page& page : lesson.pages) {
      for (const Block& block : page.blocks) {
        const Grading* grading = gradingOf(block);
        if (grading != nullptr && grading->points > 0) tasks.push_back({&lesson, &page, &block});
      }
    }
  }
  return tasks;
}

}  // namespace impulse
