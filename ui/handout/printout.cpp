#include "ui/handout/printout.h"

#include <algorithm>
#include <span>

#include "course/homework/tasks.h"
#include "course/lesson/instructions.h"
#include "course/lesson/lesson_reader.h"
#include "course/lesson/page_inputs.h"
#include "course/lesson/question.h"
#include "formats/text/words.h"
#include "lab/explain/explanation.h"
#include "playback/progress_scope.h"
#include "ui/lesson/challenge_card.h"

namespace impulse {
namespace {

// A moment into a run shows more than its start.
void playAWhile(Workspace& workspace) {
  constexpr int frames = 45;
  if (workspace.activity().atEnd()) workspace.activity().scrubTo(0);
  for (int frame = 0; frame < frames; ++frame) workspace.activity().step(Stride::Frame, 1);
}

std::string letterOf(std::size_t index) {
  return index < 26 ? std::string{'(', static_cast<char>('a' + index), ')'}
                    : "(" + std::to_string(index + 1) + ")";
}

std::string withUnit(double value, const std::string& unit) {
  return say("{}{}{}", {value, unit.empty() ? "" : " ", unit});
}

// Nobody can click on paper.
void spellOutAddresses(std::vector<Markup>& nodes, const Prose& prose) {
  for (Markup& node : nodes) {
    spellOutAddresses(node.children, prose);
    if (node.kind != Markup::Kind::Link) continue;
    const Link& link = prose.links[node.number];
    if (link.kind == Link::Kind::Web && link.target != wordsOf(node.children, prose) &&
        link.target != "mailto:" + wordsOf(node.children, prose))
      node.children.push_back({Markup::Kind::Text, " (" + link.target + ")"});
  }
}

class PagePrinter {
  using Kind = PrintedItem::Kind;

 public:
  PagePrinter(const Page& page, std::vector<Rewording>* changes, std::span<const Task> graded = {})
      : page_(page), changes_(changes), graded_(graded) {
    const auto asked = std::ranges::find_if(
        page.blocks, [](const Block& block) { return std::holds_alternative<Prediction>(block); });
    const auto end = asked == page.blocks.end() ? asked : asked + 1;
    open_ = {page.blocks.begin(), end};
    hidden_ = {end, page.blocks.end()};
  }

  /// What a reader sees before answering, and the tasks that come after.
  std::vector<PrintedPart> page(Workspace workspace) {
    if (std::exchange(workspace.playsAtOnce, false) && !workspace.view.locked)
      playAWhile(workspace);
    begin(std::move(workspace));
    addFigures();
    for (const Block& block : open_) add(block);
    for (const Block& block : hidden_) {
      if (gradingOf(block) != nullptr) add(block);
    }
    if (page_.find<Prediction>() == nullptr && page_.find<Exercise>() == nullptr &&
        std::ranges::count(page_.view.panels, Panel::Code) > 0)
      items().push_back({Kind::Code});
    return std::exchange(parts_, {});
  }

  std::vector<PrintedPart> answers(Workspace workspace) {
    if (const auto* prediction = page_.find<Prediction>()) {
      reveal(prediction->reveal, workspace);
      begin(workspace);
      if (!prediction->grading.withheld) addReveal(*prediction);
    }
    if (const auto* question = page_.find<Question>()) {
      begin(workspace);
      if (!question->grading.withheld) addAnswer(*question);
    }
    if (const auto* challenge = page_.find<Challenge>()) {
      begin(workspace);
      for (const Prose& hint : challenge->hints) add(hint, "Hint");
      if (!challenge->grading.withheld) addSolution(*challenge, std::move(workspace));
    }
    std::erase_if(parts_, [](const PrintedPart& part) { return part.items.empty(); });
    return std::exchange(parts_, {});
  }

 private:
  std::vector<PrintedItem>& items() { return parts_.back().items; }

  void begin(Workspace workspace) {
    workspace.playsAtOnce = false;
    workspace.prepare();
    parts_.push_back({std::move(workspace)});
  }

  void reveal(const Cue& cue, Workspace& workspace) const {
    workspace.reveal(cue);
    if (!cue.play) return;
    // The outcome is what was asked about.
    page_.length.isOpenEnded() ? playAWhile(workspace)
                               : workspace.activity().scrubTo(workspace.activity().lastPosition());
  }

  void addReveal(const Prediction& prediction) {
    for (std::size_t i = 0; i < prediction.answers.size(); ++i) {
      const Prediction::Answer& answer = prediction.answers[i];
      add(answer.reply, letterOf(i) + (answer.correct ? " right" : ""));
    }
    addFigures();
    for (const Block& block : hidden_) {
      if (gradingOf(block) == nullptr) add(block);
    }
  }

  void addAnswer(const Question& question) {
    add(plainProse(withUnit(rightValue(page_, question), question.unit)), "Answer");
    add(question.reply, " ");
    for (const Question::Mistake& mistake : question.mistakes) {
      add(plainProse(withUnit(mistake.value, question.unit)), "Not");
      add(mistake.reply, " ");
    }
  }

  void addSolution(const Challenge& challenge, Workspace workspace) {
    workspace.activity().set(challenge.solution);
    begin(std::move(workspace));
    items().push_back(
        {Kind::Text, "Solution", plainProse(asControlled(page_, challenge.solution))});
    add(challenge.success, " ");
  }

  void addFigures() {
    if (page_.hasSubject()) items().push_back({Kind::Figures});
  }

  /// A label stands even if nothing is left of its text.
  void add(const Prose& prose, const std::string& label, bool keepsWithNext = false) {
    Prose printed = onPaper(prose, changes_);
    spellOutAddresses(printed.blocks, printed);
    if (!printed.blocks.empty() || (!trimmed(label).empty() && label != "Hint"))
      items().push_back({Kind::Text, label, std::move(printed), keepsWithNext});
  }

  void addTask(const Block& block, const Prose& prose, const std::string& label) {
    add(prose, label, true);
    const auto task = std::ranges::find(graded_, &block, &Task::block);
    if (task == graded_.end()) return;
    std::vector<Markup>& blocks = items().back().text.blocks;
    if (blocks.empty() || blocks.back().kind != Markup::Kind::Paragraph)
      blocks.push_back({Markup::Kind::Paragraph});
    blocks.back().children.push_back({Markup::Kind::Text, " (" + task->worth() + ")"});
  }

  void addSetting(const std::string& key) {
    if (const std::optional<Node> value = parts_.back().workspace.activity().setting(key))
      items().push_back(
          {Kind::Note, "", plainProse("In the figure, " + asControlled(page_, {{key, *value}}))});
  }

  void add(const Block& block) {
    if (const auto* prose = std::get_if<Prose>(&block)) add(*prose, "");
    if (const auto* recap = std::get_if<Recap>(&block)) add(recap->text, "Recap");
    if (const auto* slider = std::get_if<Slider>(&block)) addSetting(slider->binding.key());
    if (const auto* choice = std::get_if<Choice>(&block)) addSetting(choice->key);
    if (const auto* exercise = std::get_if<Exercise>(&block)) {
      addTask(block, exercise->task, "Exercise");
      items().push_back({Kind::Text, "", {{{Markup::Kind::Listing, exercise->starter}}, {}, ""}});
    }
    if (const auto* prediction = std::get_if<Prediction>(&block)) {
      addTask(block, prediction->question, "Predict");
      for (std::size_t i = 0; i < prediction->answers.size(); ++i)
        add(prediction->answers[i].text, letterOf(i), i + 1 < prediction->answers.size());
    }
    if (const auto* question = std::get_if<Question>(&block)) {
      addTask(block, question->text, "Question");
      items().push_back({Kind::Room, " ", plainProse(question->unit)});
    }
    if (const auto* challenge = std::get_if<Challenge>(&block)) {
      addTask(block, challenge->task, "Challenge");
      for (const Challenge::Goal& goal : challenge->goals)
        items().push_back({Kind::Text, " ", plainProse(describe(goal))});
    }
  }

  const Page& page_;
  std::vector<Rewording>* changes_;
  std::span<const Task> graded_;
  std::span<const Block> open_, hidden_;  ///< Up to its prediction, and after that.
  std::vector<PrintedPart> parts_;
};

void addLesson(Printout& printout, const Lesson& lesson, Answers answers,
               std::span<const Task> graded = {}) {
  const bool isUsers = !lesson.isBuiltIn() && !lesson.id.empty();
  PrintedLesson printed{lesson.title, lesson.summary};
  ProgressScope progress(static_cast<double>(lesson.pages.size()));
  for (int i = 0; i < std::ssize(lesson.pages); ++i) {
    progress.next();
    const Page& page = lesson.pages[i];
    const Workspace workspace = workspaceOf(page);
    PagePrinter printer(page, isUsers ? &printout.changes : nullptr, graded);
    printed.pages.push_back(
        {i + 1, page.title, printer.page(workspace), page.find<Prediction>() != nullptr});
    if (answers == Answers::LeftOut) continue;
    if (std::vector<PrintedPart> parts = printer.answers(workspace); !parts.empty())
      printed.answers.push_back({i + 1, page.title, std::move(parts)});
  }
  printed.asksToMove = std::ranges::any_of(lesson.pages, [](const Page& page) {
    return page.find<Slider>() != nullptr || page.find<Choice>() != nullptr ||
           !instructionsOf(page).empty();
  });
  printout.lessons.push_back(std::move(printed));
}

}  // namespace

Printout printoutOf(const Curriculum& course, Answers answers) {
  Printout printout{course.path == builtInLessons ? "Impulse Lab" : course.title, course.summary};
  ProgressScope progress(static_cast<double>(course.lessons.size()));
  const std::vector<Task> graded = tasksOf(course);
  for (const Lesson& lesson : course.lessons) {
    progress.next();
    addLesson(printout, lesson, answers, graded);
  }
  return printout;
}

Printout printoutOf(const LessonOrDocument& source, Answers answers) {
  if (const auto* lesson = std::get_if<Lesson>(&source)) {
    Printout printout{lesson->title, lesson->summary};
    addLesson(printout, *lesson, answers);
    return printout;
  }
  const auto& document = std::get<Document>(source);
  const Page page = document.page.value_or(Page{});
  const PrintedPage printed{1, document.workspace.title,
                            PagePrinter(page, nullptr).page(document.workspace)};
  return {document.name, "", {{document.name, "", {printed}}}};
}

}  // namespace impulse
