#pragma once

#include <set>

#include "course/curriculum/curriculum.h"

namespace impulse {

/// Where each thing is in a site. Addresses start at its top, and never hold an author's text.
class SiteMap {
 public:
  static constexpr auto home = "index.html", glossaryPage = "glossary.html", codePage = "code.html";

  explicit SiteMap(const Curriculum& shown);

  /// Both count from 0.
  std::string addressOf(std::size_t lesson, std::size_t page) const;
  /// Empty for a lesson that the site does not have. Throws `InputError`.
  std::string addressOf(const Link& link);
  /// Of the engine's source, that links have led to so far.
  const std::set<std::string>& regions() const { return regions_; }

  const Curriculum& course;

 private:
  std::vector<std::string> folders_;
  std::set<std::string> regions_;
};

/// With the lesson's number, if it has one.
std::string numberedTitle(const Lesson& lesson);

/// Lower-case letters, digits and hyphens, which are safe in a name on any system and host.
std::string slugOf(const std::string& text);

}  // namespace impulse
