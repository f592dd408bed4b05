#pragma once

#include "course/lesson/lesson.h"
#include "course/lesson/sections.h"

namespace impulse {

/// Where the build embeds the lessons.
inline constexpr std::string_view builtInLessons = ":/lessons";

/// Whether a file is in the folder or below it, with all links followed.
bool liesInFolder(const std::string& file, const std::string& folder);

/// The path of a file that a lesson names. Throws `InputError` unless it is in the lesson's folder.
std::string fileInFolder(const std::string& name, const std::string& folder, const Origin& origin);

/// Reads a lesson from its folder or its Markdown file. Throws `InputError`.
Lesson loadLesson(const std::string& path);

/// A lesson's file as it was written.
struct LessonSource {
  Node frontMatter;
  SectionedText text;
};
/// Throws `InputError`.
LessonSource readLessonSource(const Lesson& lesson);

/// The lesson folders in `folder`, by name; or `folder` itself, if it is a lesson.
std::vector<std::string> lessonFolders(const std::string& folder);

/// The folder of the built-in lesson with that id or number. Throws `InputError`.
std::string builtInLesson(const std::string& id, const Origin& origin = {});

/// The folder that a link to a lesson leads to: one of that very name beside the link's own lesson,
/// or else a built-in one. Throws `InputError`.
std::string linkedLesson(const Link& link);

/// The path of one of its files from its folder. Throws `InputError`.
std::string nameInLesson(const Lesson& lesson, const std::string& file);

/// Copies a lesson's files into a new folder. Throws `InputError`.
void copyLesson(const Lesson& lesson, const std::string& folder);

}  // namespace impulse
