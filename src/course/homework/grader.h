#pragma once

#include "course/exercise/marker.h"
#include "course/homework/hand_in.h"
#include "course/homework/tasks.h"

namespace impulse {

/// Of one file.
struct Grade {
  std::string file;
  enum class Status { Graded, Duplicate, Foreign, Damaged, Missing } status = Status::Damaged;
  HandIn handIn{};
  std::vector<double> points{};  ///< For each task; none if the file was not graded.
  std::vector<std::string> notes{};
};

/// Does each task again with what a student put in, against the course with its answers.
class Grader {
 public:
  /// The course must outlive it. Throws `InputError` if it has no tasks or lacks their answers, or
  /// if no code can be run.
  explicit Grader(const Curriculum& course);

  /// On all cores. What is wrong with a file is in its grade.
  std::vector<Grade> grade(const std::vector<std::string>& files);
  /// A row for each grade, and a column for each task.
  std::string csvOf(const std::vector<Grade>& grades) const;

 private:
  Grade gradeFile(const std::string& file);
  /// Throws `InputError` for work that an instructor should hear of, beyond its being wrong.
  bool isRight(const Task& task, const HandIn& handIn);
  bool passesExercise(const Task& task, const HandIn& handIn);
  void noteStrayWork(Grade& grade) const;

  const Curriculum& course_;
  std::vector<Task> tasks_;
  std::map<const Page*, double> rightValues_;
  std::map<const Lesson*, Marker> markers_;
};

}  // namespace impulse
