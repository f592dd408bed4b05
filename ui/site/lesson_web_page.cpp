#include "ui/site/lesson_web_page.h"

#include <algorithm>

#include "formats/text/files.h"
#include "formats/text/words.h"
#include "lab/explain/explanation.h"
#include "ui/export/storyboard.h"
#include "ui/site/exercise_data.h"
#include "ui/site/film.h"
#include "ui/site/web_cards.h"

namespace impulse {
namespace {

std::vector<const Insert*> liveInsertsOf(const Page& page) {
  std::vector<const Insert*> quoted;
  for (const Prose* prose : proseOf(page)) {
    for (const Insert& insert : prose->inserts) {
      if (!insert.numbers.empty()) quoted.push_back(&insert);
    }
  }
  return quoted;
}

std::string transportOf(const Film& film, std::size_t still) {
  const auto button = [](const char* id, const char* label, const char* key,
                         const std::vector<std::string>& icons) {
    std::string html =
        say(R"x(<button id={} aria-label="{}" title="{} ({})">)x", {id, label, label, key});
    for (const std::string& icon : icons) html += trimmed(readTextFile(":/icons/" + icon + ".svg"));
    return html + "</button>";
  };
  if (film.frames.size() == 1) return {};
  return say(
      "<div class=\"transport needs-script\" inert>{}{}{}{}"
      "<input id=scrubber type=range aria-label=Timeline autocomplete=off max={} value={}></div>\n",
      {button("rewind", "To the start", "Home", {"rewind"}),
       button("back", "Step back", "←", {"back"}),
       button("play", "Play", "Space", {"play", "pause"}),
       button("forward", "Step forward", "→", {"forward"}), film.frames.size() - 1, still});
}

// With the parts of one frame in it, which a reader without JavaScript keeps.
std::string filmFigure(const Film& film, std::size_t still, const std::vector<Panel>& order) {
  const auto& parts = film.frames[still].parts;
  const auto part = [&](const char* tag, const char* name, const char* attributes) {
    if (!parts.contains(name)) return std::string();
    return say("<{} data-part={} {}>{}</{}>\n",
               {tag, name, attributes, wholeOf(parts.at(name)), tag});
  };
  std::string panels;
  for (const Panel panel : order) {
    if (panel == Panel::Inspector)
      panels += part("section", "inspector", "class='inspector steady'");
    if (panel == Panel::Code)
      panels +=
          part("pre", "code", "class=code tabindex=0 role=region aria-label='The engine’s code'");
  }
  return say(
      "<div class=stage><figure>{}{}<figcaption "
      "class=steady>{}{}</figcaption></figure>{}</div>\n{}",
      {part("div", "picture", "class=canvas"), transportOf(film, still),
       part("div", "place", "class=place"), part("p", "caption", "class=caption aria-live=polite"),
       part("div", "charts", "class='charts steady'"),
       panels.empty() ? "" : "<div class=panels>" + panels + "</div>\n"});
}

// What the page has that frames cannot give.
std::vector<std::string> needsOf(const Page& page) {
  std::vector<std::string> needs;
  if (withholdsAnswers(page)) needs.emplace_back("hand in your answer");
  if (!page.hasSubject()) return needs;
  if (!page.view.handles.empty()) needs.emplace_back("drag things");
  if (page.find<Slider>() != nullptr || page.find<Choice>() != nullptr)
    needs.emplace_back("change the settings");
  if (page.find<Challenge>() != nullptr) needs.emplace_back("try the challenge");
  if (page.offersYourEngine) needs.emplace_back("run your engine on this scene");
  needs.emplace_back("use other keys and panels");
  return needs;
}

std::string programNote(const Lesson& lesson, std::size_t page) {
  std::vector<std::string> needs = needsOf(lesson.pages[page]);
  if (needs.empty()) return {};
  std::string list = needs.back();
  needs.pop_back();
  if (!needs.empty()) list.insert(0, joined(needs, ", ") + " or ");
  const std::string how = lesson.isBuiltIn()
                              ? say("Choose lesson {}, or run <code>impulselab {} --page {}</code>",
                                    {lesson.number(), lesson.number(), page + 1})
                              : say("Open the course’s file there, and go to page&nbsp;{} of “{}”",
                                    {page + 1, escapedHtml(lesson.title)});
  return say("<p class=\"elsewhere muted\">To {}, open the program Impulse Lab. {}.</p>\n",
             {list, how});
}

// The outcome of a graded one would be its answer.
bool reveals(const Prediction* prediction) {
  return prediction != nullptr && !prediction->grading.withheld;
}

class LessonWebPage {
 public:
  LessonWebPage(SiteMap& map, std::size_t lesson, std::size_t page, Typesetter& typesetter)
      : map_(map),
        index_(lesson),
        number_(page),
        lesson_(map.course.lessons[lesson]),
        page_(lesson_.pages[page]),
        quoted_(liveInsertsOf(page_)),
        typesetter_(typesetter),
        web_(map.addressOf(lesson, page), map, typesetter) {}

  std::string write(const Syllabus& syllabus) {
    const auto* prediction = page_.find<Prediction>();
    const auto* exercise = page_.find<Exercise>();
    content_.title = page_.title + " · " + lesson_.title;
    content_.key = lesson_.id + "/" + page_.title;
    content_.header = header();
    content_.footer = footer();
    content_.scripts = {"page", "player"};
    const Workspace asked = workspaceOf(page_);
    Workspace told = reveals(prediction) ? revealed(asked, prediction->reveal) : asked;
    const std::string figure = page_.hasSubject() ? figures(asked, told) : "";
    content_.main = blocksAround(figure, asked.activity(), told.activity());
    if (exercise != nullptr) {
      content_.look += " writing";
      content_.runsCode = true;
      content_.scripts.insert(content_.scripts.end(),
                              {"kit", "values", "sandbox", "marker", "exercise"});
      content_.footer +=
          dataBlock("exercise", exerciseData(syllabus, exercise->name, web_.artwork));
    }
    return web_.finish(content_);
  }

 private:
  // It leaves `told` at the frame that the page is written with.
  std::string figures(const Workspace& asked, Workspace& told) {
    content_.look = "pictured";
    const auto locked = [&](const char* look, const char* caption) {
      return say(
          "<div class=\"figure{}\"><figure class=stage><div class=canvas>{}</div><figcaption>"
          "<p class=caption><b>Predict first.</b> {}</p></figcaption></figure></div>\n",
          {look, wholeOf(stillPieces(asked, web_.artwork)), caption});
    };
    if (told.view.locked)
      return locked("", "The program shows what happens once you answer there.");
    const bool asks = asked.view.locked;
    const bool writes = page_.find<Exercise>() != nullptr;
    const bool withCode = !writes && std::ranges::count(page_.view.panels, Panel::Code) > 0;
    told.prepare();
    const Film film = filmOf(told, quoted_, withCode, typesetter_, web_.artwork);
    // The outcome is what was asked about.
    const std::size_t still = asks && film.playsAtOnce ? film.frames.size() - 1 : film.opening;
    moveTo(told, film.frames[still].shot);
    if (film.frames.size() > 1) content_.footer += film.data;
    if (withCode || (!writes && film.frames[still].parts.contains("inspector")))
      content_.look += " paneled";
    return say("{}<div class=\"figure{}\">{}</div>\n",
               {asks ? locked(" unanswered",
                              "Choose an answer. Then the engine shows what really happens.")
                     : "",
                asks ? " withheld" : "", filmFigure(film, still, page_.view.panels)});
  }

  // On a narrow screen, the figure comes after the opening text.
  std::string blocksAround(const std::string& figure, const Activity& asked, const Activity& told) {
    WebCards cards(web_, page_, quoted_);
    std::string opening;
    std::string rest;
    bool withheld = false;
    for (const Block& block : page_.blocks) {
      const bool opens = rest.empty() && std::holds_alternative<Prose>(block);
      (opens ? opening : rest) += cards.write(block, withheld ? told : asked, told);
      if (!withheld && reveals(std::get_if<Prediction>(&block))) {
        withheld = true;
        rest += "<div class=withheld>";
      }
    }
    rest += programNote(lesson_, number_);
    return say("<div class=opening><h1>{}</h1>\n{}</div>\n{}<div class=rest>{}{}</div>\n",
               {escapedHtml(page_.title), opening, figure, rest, withheld ? "</div>" : ""});
  }

  std::string header() const {
    std::string pages;
    for (std::size_t i = 0; i < lesson_.pages.size(); ++i) {
      const std::string title = escapedHtml(lesson_.pages[i].title);
      pages += say(R"(<li><a href="{}" title="{}" aria-label="{}: {}"{}>{}</a></li>)",
                   {web_.linkTo(map_.addressOf(index_, i)), title, i + 1, title,
                    i == number_ ? " aria-current=page" : "", i + 1});
    }
    return say("<span class=lesson>{}</span><nav class=pages aria-label=Pages><ol>{}</ol></nav>",
               {escapedHtml(numberedTitle(lesson_)), pages});
  }

  std::string footer() const {
    const auto link = [this](const char* relation, const char* label, std::size_t lesson,
                             std::size_t page) {
      const Lesson& target = map_.course.lessons[lesson];
      return say(R"(<a rel={} href="{}"><small>{}</small> {}</a>)",
                 {relation, web_.linkTo(map_.addressOf(lesson, page)), label,
                  escapedHtml(lesson == index_ ? target.pages[page].title : target.title)});
    };
    std::string links;
    if (number_ > 0) {
      links += link("prev", "‹ Back", index_, number_ - 1);
    } else if (index_ > 0) {
      links += link("prev", "‹ The lesson before", index_ - 1, 0);
    }
    if (number_ + 1 < lesson_.pages.size()) {
      links += link("next", "Next ›", index_, number_ + 1);
    } else if (index_ + 1 < map_.course.lessons.size()) {
      links += link("next", "Next lesson ›", index_ + 1, 0);
    } else {
      links += say(R"(<a rel=next href="{}"><small>The end</small> All lessons</a>)",
                   {web_.linkTo(SiteMap::home)});
    }
    return "<nav class=turn aria-label='Back and next'>" + links + "</nav>\n";
  }

  SiteMap& map_;
  std::size_t index_, number_;
  const Lesson& lesson_;
  const Page& page_;
  std::vector<const Insert*> quoted_;
  Typesetter& typesetter_;
  WebPage web_;
  WebPage::Content content_;
};

}  // namespace

std::string lessonWebPage(SiteMap& map, std::size_t lesson, std::size_t page,
                          const Syllabus& syllabus, Typesetter& typesetter) {
  return LessonWebPage(map, lesson, page, typesetter).write(syllabus);
}

}  // namespace impulse
