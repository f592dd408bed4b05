#pragma once

// A titled list of lessons: those of a course's folder or pack, or a single one. docs/teaching.md
// describes the files. All functions throw `InputError`.

#include <memory>

#include "course/lesson/lesson.h"

class QFileInfo;
class QTemporaryDir;

namespace impulse {

inline constexpr int courseFormat = 1;
inline constexpr std::string_view courseFile = "course.yaml";
inline constexpr std::string_view packEnding = "ilcourse";

namespace limits {
inline constexpr std::size_t courseLessons = 200;
}  // namespace limits

struct Curriculum {
  /// What progress and hand-ins know it by, wherever it is. It is safe as the name of a folder.
  /// Empty for a single lesson.
  std::string id;
  std::string title, summary;
  std::string path;                  ///< Of the folder or the pack.
  std::vector<std::string> folders;  ///< Of its lessons, in order. Some may be built in.
  std::vector<Lesson> lessons;
  /// Holds the files of a pack, which are there until the last copy of this goes.
  std::shared_ptr<const QTemporaryDir> unpacked;

  /// A message about its files, naming the pack in place of where that was unpacked.
  std::string located(const std::string& message) const;
};

/// From a lesson's folder or Markdown file, a folder of lessons, its course.yaml, or a pack. Keep
/// the result for as long as its lessons' files are needed. It simulates nothing.
Curriculum loadCurriculum(const std::string& path);

/// The same without `lessons`, for one who would go on after a lesson that cannot be read.
Curriculum findCurriculum(const std::string& path);

/// By its name.
bool isPack(const QFileInfo& file);

/// Whether a path is meant as a course, rather than as one lesson or another file.
bool namesCourse(const std::string& path);

/// As `loadCurriculum`, to be worked through or graded: one lesson makes a course of one. It
/// simulates, and throws unless every page can be shown and every task told from the others.
Curriculum openCurriculum(const std::string& path);

/// The id of a course that gives none.
std::string courseIdFor(const std::string& title);

}  // namespace impulse
