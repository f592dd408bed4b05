#include "ui/home/lesson_map.h"

#include "lab/explain/explanation.h"
#include "ui/home/thumbnails.h"
#include "ui/theme/theme.h"

namespace impulse {

LessonMap::LessonMap(Course& course, int first, int count) : course_(course), first_(first) {
  for (int i = first; i < first + count; ++i) {
    const Lesson& lesson = course.lessons()[i];
    auto* tile =
        new Tile(toQt(lesson.title), [&course, i] { return thumbnailOf(course.lessons()[i]); });
    tile->setObjectName(toQt(lesson.id));
    if (!lesson.summary.empty()) tile->setToolTip("<p>" + toQt(lesson.summary).toHtmlEscaped());
    tile->setStation({});
    add(tile);
    connect(tile, &Tile::clicked, this, [&course, i] { course.goTo(i, course.firstOpenPage(i)); });
  }
}

QString LessonMap::refresh(const std::optional<Course::Stop>& last) {
  const auto lessons = std::span(course_.lessons()).subspan(first_, tiles().size());
  std::size_t parts = 0;
  int finished = 0;
  int allShown = 0;
  for (int i = 0; i < std::ssize(lessons); ++i) {
    const Lesson& lesson = lessons[i];
    const bool begins = i == 0 || lessons[i - 1].part != lesson.part;
    const bool ends = i + 1 == std::ssize(lessons) || lessons[i + 1].part != lesson.part;
    const int done = course_.progress().pagesDone(lesson);
    const int pages = static_cast<int>(lesson.pages.size());
    const int shown = course_.progress().solutionsShown(lesson);
    const int number = course_.numberOf(first_ + i);
    allShown += shown;
    parts += begins ? 1 : 0;
    finished += done == pages ? 1 : 0;
    Tile& tile = *tiles()[i];
    tile.setStation({number, groupColor(parts - 1), begins ? toQt(lesson.part) : "", begins, ends,
                     1.0 * done / pages, last && last->first == first_ + i, shown > 0});
    tile.setAccessibleDescription(
        QString("Lesson %1, %2 of %3 pages done").arg(number).arg(done).arg(pages) +
        (shown > 0 ? ", solution shown" : ""));
  }
  arrange();
  return toQt(
      std::to_string(finished) + " of " + counted(lessons.size(), "lesson") + " finished" +
      (allShown == 0 ? "" : " · " + counted(allShown, "solution") + " shown, still to solve"));
}

}  // namespace impulse
