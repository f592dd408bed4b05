#pragma once

#include "ui/formula/typesetter.h"
#include "ui/site/artwork.h"
#include "ui/site/site_map.h"

namespace impulse {

/// One HTML file of a site, with its prose, and the policy that lets nothing else run or load.
class WebPage {
 public:
  /// All but `title` is HTML, or the names of the site's own things.
  struct Content {
    std::string title;
    std::string look;  ///< The body's classes.
    std::string main;
    std::string header{}, footer{};
    std::string key{};  ///< That the reader's answers are kept under.
    std::vector<std::string> scripts{};
    bool runsCode = false;
  };

  WebPage(std::string address, SiteMap& map, Typesetter& typesetter)
      : address_(std::move(address)), map_(map), typesetter_(typesetter) {}

  /// From this page to an address in the site.
  std::string linkTo(const std::string& address) const;
  /// Live numbers are read from `activity`. Those in `quoted` then follow the page's film. Throws
  /// `InputError`.
  std::string write(const Prose& prose, const Activity* activity = nullptr,
                    const std::vector<const Insert*>& quoted = {});
  /// The same without its tags, if it is one paragraph.
  std::string writeLine(const Prose& prose, const Activity* activity = nullptr,
                        const std::vector<const Insert*>& quoted = {});
  std::string finish(const Content& content) const;

  Artwork artwork;

 private:
  std::string address_;
  SiteMap& map_;
  Typesetter& typesetter_;
};

}  // namespace impulse
