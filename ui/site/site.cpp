#include "ui/site/site.h"

#include <QDir>

#include "course/lesson/glossary.h"
#include "formats/site/site_folder.h"
#include "formats/text/files.h"
#include "lab/explain/explanation.h"
#include "lab/source/listing.h"
#include "ui/home/thumbnails.h"
#include "ui/site/exercise_data.h"
#include "ui/site/lesson_web_page.h"
#include "ui/site/svg_picture.h"
#include "ui/site/web_page.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

std::string homeWebPage(SiteMap& map, Typesetter& typesetter) {
  WebPage web(SiteMap::home, map, typesetter);
  std::string html = say("<h1>{}</h1>\n<p class=lead>{}</p>\n",
                         {escapedHtml(map.course.title), escapedHtml(map.course.summary)});
  for (std::size_t i = 0; i < map.course.lessons.size(); ++i) {
    const Lesson& lesson = map.course.lessons[i];
    if (i == 0 || lesson.part != map.course.lessons[i - 1].part) {
      html +=
          say("{}<h2>{}</h2>\n<ol class=tiles>\n",
              {i > 0 ? "</ol>\n" : "", lesson.part.empty() ? "Lessons" : escapedHtml(lesson.part)});
    }
    html +=
        say("<li><a href=\"{}\"><span aria-hidden=true>{}</span><span class=words><b>{}</b> "
            "<span class=muted>{}</span></span></a></li>\n",
            {map.addressOf(i, 0), wholeOf(picturePieces(coverOf(lesson), web.artwork)),
             escapedHtml(numberedTitle(lesson)), escapedHtml(lesson.summary)});
  }
  html +=
      "</ol>\n<p class=\"elsewhere muted\">Impulse Lab drew every picture here from its own "
      "physics engine. Step through them with ← and →, and play them with Space. Dragging, sliders "
      "and "
      "challenges need the program itself.</p>\n";
  return web.finish({.title = map.course.title, .look = "map", .main = html});
}

std::string glossaryWebPage(SiteMap& map, Typesetter& typesetter) {
  WebPage web(SiteMap::glossaryPage, map, typesetter);
  const auto entries = [&](const std::vector<Definition>& all, bool linkedTo) {
    std::string html = "<dl class=entries>\n";
    for (const Definition& each : all) {
      const std::string lesson = map.addressOf({Link::Kind::Lesson, each.lesson, each.name.origin});
      html += say("<div{}><dt>{}</dt><dd>{}{}</dd></div>\n",
                  {linkedTo ? " id=term-" + slugOf(each.name.source) : "", web.writeLine(each.name),
                   web.writeLine(each.meaning),
                   lesson.empty() ? ""
                                  : say(" <a class=muted href=\"{}\">Lesson {}</a>",
                                        {lesson, escapedHtml(each.lesson)})});
    }
    return html + "</dl>\n";
  };
  const std::string terms = entries(glossary().terms, true);
  return web.finish({.title = "Glossary · " + map.course.title,
                     .look = "reference",
                     .main = "<h1>Glossary</h1>\n<h2>Terms</h2>\n" + terms + "<h2>Symbols</h2>\n" +
                             entries(glossary().symbols, false)});
}

std::string codeWebPage(SiteMap& map, Typesetter& typesetter) {
  WebPage web(SiteMap::codePage, map, typesetter);
  std::string html =
      "<h1>The engine’s code</h1>\n<p>These are the parts that the lessons link to.</p>\n";
  for (const std::string& name : map.regions()) {
    const SourceRegion& region = regionNamed(name, {});
    const SvgPieces lines = coloredLines(textOf(listingOf(region, CodeStyle::Plain)),
                                         CodeHighlighter::Language::Cpp, web.artwork);
    html += say("<h2 id=code-{}>{} <span class=muted>{}</span></h2>\n<pre tabindex=0>{}</pre>\n",
                {slugOf(name), escapedHtml(name), escapedHtml(region.file), wholeOf(lines)});
  }
  return web.finish(
      {.title = "The engine’s code · " + map.course.title, .look = "reference", .main = html});
}

}  // namespace

std::size_t exportSite(const Curriculum& course, Typesetter& typesetter, const std::string& folder,
                       const std::function<void(const Lesson&)>& starting) {
  const Theme::ForPaper paper;
  SiteFolder site(folder);
  SiteMap map(course);
  // These come first, so that a file of the user's that is in their way is found at once.
  site.add(SiteMap::home, homeWebPage(map, typesetter));
  for (const QString& name : QDir(":/site").entryList())
    site.add("assets/" + name.toStdString(), readTextFile(":/site/" + name.toStdString()));
  site.add("assets/icon.svg", readTextFile(":/icons/impulselab.svg"));
  site.add("assets/theme.css", themeStyleSheet());
  site.add("assets/kit.js", kitScript());

  Syllabus syllabus = builtInSyllabus();
  for (std::size_t i = 0; i < course.lessons.size(); ++i) {
    starting(course.lessons[i]);
    if (!course.lessons[i].isBuiltIn())
      syllabus = syllabusWith(course.lessons[i], std::move(syllabus));
    for (std::size_t page = 0; page < course.lessons[i].pages.size(); ++page)
      site.add(map.addressOf(i, page), lessonWebPage(map, i, page, syllabus, typesetter));
  }
  site.add(SiteMap::glossaryPage, glossaryWebPage(map, typesetter));
  if (!map.regions().empty()) site.add(SiteMap::codePage, codeWebPage(map, typesetter));
  return site.commit();
}

}  // namespace impulse
