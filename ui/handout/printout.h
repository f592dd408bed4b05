#pragma once

// What a handout says and shows, apart from how it is laid out. All of these simulate, and throw
// `InputError`.

#include "course/curriculum/curriculum.h"
#include "course/lesson/document.h"
#include "course/lesson/paper.h"

namespace impulse {

struct PrintedItem {
  enum class Kind {
    Text,
    Note,     ///< Small print.
    Figures,  ///< The canvas, with its charts and its caption unless it is locked.
    Code,     ///< What the code pane shows.
    Room,     ///< To write an answer in.
  };

  Kind kind = Kind::Text;
  std::string label{};  ///< A word for the margin. With one, even a blank, the text is indented.
  Prose text{};
  bool keepsWithNext = false;
};

/// Items whose figures and live numbers are of one moment.
struct PrintedPart {
  Workspace workspace;
  std::vector<PrintedItem> items{};
};

struct PrintedPage {
  int number = 1;
  std::string title;
  std::vector<PrintedPart> parts;
  bool asks = false;  ///< Whether it has a prediction, which the next page may give away.
};

struct PrintedLesson {
  std::string title, summary;
  std::vector<PrintedPage> pages{};
  std::vector<PrintedPage> answers{};  ///< Of the pages that have any.
  bool asksToMove = false;             ///< Whether it has a control, or says to drag something.
};

struct Printout {
  std::string title, summary;
  std::vector<PrintedLesson> lessons{};
  std::vector<Rewording> changes{};  ///< Of the lessons that are not built in.
};

enum class Answers { AtTheEnd, LeftOut };

Printout printoutOf(const Curriculum& course, Answers answers);
/// A document is a lesson of one page, as it stands.
Printout printoutOf(const LessonOrDocument& source, Answers answers);

}  // namespace impulse
