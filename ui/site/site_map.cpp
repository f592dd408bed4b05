#include "ui/site/site_map.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "course/lesson/glossary.h"
#include "course/lesson/lesson_reader.h"
#include "lab/source/source_index.h"

namespace impulse {

std::string numberedTitle(const Lesson& lesson) {
  return (lesson.number() > 0 ? std::to_string(lesson.number()) + ". " : "") + lesson.title;
}

std::string slugOf(const std::string& text) {
  constexpr int longest = 60;
  static const QRegularExpression accents(R"(\p{M})");
  static const QRegularExpression others("[^a-z0-9]+");
  QString words = QString::fromStdString(text).normalized(QString::NormalizationForm_KD).toLower();
  words = words.remove(accents).replace(others, " ").left(longest);
  return words.trimmed().replace(' ', '-').toStdString();
}

SiteMap::SiteMap(const Curriculum& shown) : course(shown) {
  // The site's own folder, and what Windows keeps for devices.
  static const QRegularExpression reserved(R"(\A(|assets|con|prn|aux|nul|(com|lpt)\d)\z)");
  for (const Lesson& lesson : course.lessons) {
    std::string slug = slugOf(lesson.id);
    if (QString::fromStdString(slug).contains(reserved))
      slug.insert(0, slug.empty() ? "lesson" : "lesson-");
    std::string folder = slug;
    for (int n = 2; std::ranges::count(folders_, folder) > 0; ++n)
      folder = slug + "-" + std::to_string(n);
    folders_.push_back(folder);
  }
}

std::string SiteMap::addressOf(std::size_t lesson, std::size_t page) const {
  return folders_[lesson] + "/" + std::to_string(page + 1) + ".html";
}

std::string SiteMap::addressOf(const Link& link) {
  switch (link.kind) {
    case Link::Kind::Web: return link.target;
    case Link::Kind::Term: {
      const Definition& term = glossary().terms[glossary().indexOf(link.target, link.origin)];
      return std::string(glossaryPage) + "#term-" + slugOf(term.name.source);
    }
    case Link::Kind::Code:
      regions_.insert(regionNamed(link.target, link.origin).name);
      return std::string(codePage) + "#code-" + slugOf(link.target);
    case Link::Kind::Drag: return "";
    case Link::Kind::Lesson: break;
  }
  const QFileInfo wanted(QString::fromStdString(linkedLesson(link)));
  for (std::size_t i = 0; i < course.lessons.size(); ++i) {
    if (QFileInfo(QString::fromStdString(course.lessons[i].path)).canonicalPath() ==
        wanted.canonicalFilePath())
      return addressOf(i, 0);
  }
  return {};
}

}  // namespace impulse
