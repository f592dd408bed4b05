#include "ui/site/web_cards.h"

#include "course/lesson/page_inputs.h"
#include "course/lesson/question.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"
#include "lab/explain/explanation.h"
#include "ui/lesson/challenge_card.h"

namespace impulse {
namespace {

std::string cardOf(const char* look, const std::string& heading, const std::string& inside) {
  return say("<section class=\"card {}\"><h2>{}</h2>{}</section>\n", {look, heading, inside});
}

std::string foldOf(const std::string& summary, const std::string& inside) {
  return say("<details class=fold><summary>{}</summary>{}</details>\n", {summary, inside});
}

// resources/site/exercise.js brings it to life.
constexpr auto editorHtml =
    R"(<div class=editor><div class=gutter aria-hidden=true></div><textarea id=editor aria-label="Your code, {}" rows={} wrap=off readonly spellcheck=false autocapitalize=off autocorrect=off autocomplete=off>
{}</textarea></div>
<p class="muted no-script">To run your code here, turn on JavaScript.</p>
<div class="actions needs-script"><button id=run class=primary aria-keyshortcuts="Control+Enter">Run</button><button id=reset>Reset</button>
<span class=muted>Ctrl+Enter runs it. This browser keeps your code.</span></div>
<p id=unsaved class=bad role=alert hidden>This browser is not keeping your code. Copy it before you leave the page.</p>
<div role=status><p id=verdict></p><p id=stale class=muted hidden>That was before your last change. Run it again.</p><p id=why></p>
{}</div>
<div id=attempt hidden><h3>The case that fails, with the engine's answer in blue</h3><div id=case></div><pre id=given tabindex=0></pre></div>
<div id=console hidden><h3>Your code printed</h3><pre id=printed tabindex=0></pre></div>
<details id=helpers class="fold needs-script"><summary>vectors.js, which your code can call</summary><pre tabindex=0></pre></details>
)";

}  // namespace

std::string WebCards::write(const Block& block, const Activity& asked, const Activity& told) {
  activity_ = &asked;
  told_ = &told;
  return std::visit([this](const auto& each) { return card(each); }, block);
}

std::string WebCards::setting(const std::string& key) const {
  const std::optional<Node> value = activity_->setting(key);
  if (!value) return {};
  return say("<p class=\"setting muted\">In the picture, {}</p>\n",
             {escapedHtml(asControlled(page_, {{key, *value}}))});
}

std::string WebCards::card(const Prediction& prediction) {
  std::string html = text(prediction.question);
  if (prediction.grading.withheld) {
    html += "<ol type=a>";
    for (const Prediction::Answer& answer : prediction.answers)
      html += "<li>" + web_.writeLine(answer.text, activity_, quoted_) + "</li>";
    return cardOf("graded", "Predict · graded", html + "</ol>");
  }
  for (const Prediction::Answer& answer : prediction.answers) {
    html += say(
        "<details class=\"answer{}\" name=answer><summary>{}</summary><div>{}</div></details>\n",
        {answer.correct ? " right" : "", web_.writeLine(answer.text, activity_, quoted_),
         web_.write(answer.reply, told_, quoted_)});
  }
  return cardOf("prediction", "Predict", html);
}

std::string WebCards::card(const Question& question) {
  const std::string unit = escapedHtml(question.unit);
  std::string html = text(question.text);
  if (question.grading.withheld) {
    if (!unit.empty()) html += "<p class=muted>Answer in " + unit + ".</p>";
    return cardOf("graded", "Question · graded", html);
  }
  // resources/site/page.js shows the first whose range holds the reader's number.
  const auto reply = [&](double value, const char* verdict, const Prose& words) {
    const Target range = closeEnoughTo(question, value);
    return say("<div data-from={} data-to={} hidden><p>{}</p>{}</div>\n",
               {exactNumber(range.lower), exactNumber(range.upper), verdict, text(words)});
  };
  constexpr auto wrong = "<b class=bad>✗ Not yet.</b>";
  const double right = rightValue(page_, question);
  html += say(
      "<form class=\"actions needs-script\"><label>Your answer <input autocomplete=off size=10> {}"
      "</label><button class=primary>Check</button></form>\n<div role=status>{}",
      {unit, reply(right, "<b class=good>✓ Right.</b>", question.reply)});
  for (const Question::Mistake& mistake : question.mistakes)
    html += reply(mistake.value, wrong, mistake.reply);
  html +=
      say("<div data-from=-Infinity data-to=Infinity hidden><p>{}</p></div>"
          "<div hidden><p>Type a number alone, with a point for its decimals, such as "
          "2.5.</p></div></div>\n",
          {wrong});
  html += foldOf("The answer", say("<p>{} {}</p>{}", {right, unit, text(question.reply)}));
  return cardOf("question", "Question", html);
}

std::string WebCards::card(const Challenge& challenge) {
  std::string html = text(challenge.task) + "<ul>";
  for (const Challenge::Goal& goal : challenge.goals)
    html += "<li>" + escapedHtml(describe(goal)) + "</li>";
  html += "</ul>";
  for (std::size_t i = 0; i < challenge.hints.size(); ++i)
    html += foldOf(say("Hint {}", {i + 1}), text(challenge.hints[i]));
  if (!challenge.solution.empty()) {
    // Its closing words are about the solved scene, and not the one in the picture.
    const std::unique_ptr<Activity> solved = openForChallenge(page_, challenge.solution);
    html += foldOf("A solution", "<p>" + escapedHtml(asControlled(page_, challenge.solution)) +
                                     "</p>" + web_.write(challenge.success, solved.get()));
  }
  return cardOf("challenge", challenge.grading.withheld ? "Challenge · graded" : "Challenge", html);
}

std::string WebCards::card(const Recap& recap) {
  return cardOf("recap", "Recap", text(recap.text));
}

std::string WebCards::card(const Exercise& exercise) {
  std::string replies;
  for (const Exercise::Mistake& mistake : exercise.mistakes)
    replies += say("<div class=\"card mistake\" hidden><h3>A common mistake</h3>{}</div>\n",
                   {text(mistake.reply)});
  std::string html =
      cardOf("exercise",
             std::string(exercise.grading.withheld ? "Exercise · graded" : "Exercise") +
                 "<span id=standing></span>",
             text(exercise.task)) +
      say(editorHtml, {escapedHtml(exercise.fileName()), split(exercise.starter, '\n').size(),
                       escapedHtml(exercise.starter), replies});
  if (!exercise.grading.withheld) {
    const SvgPieces lines = coloredLines(std::string(trimmed(exercise.solution)),
                                         CodeHighlighter::Language::JavaScript, web_.artwork);
    html += foldOf("Show the solution", "<pre id=solution tabindex=0>" + wholeOf(lines) + "</pre>");
  }
  return html;
}

}  // namespace impulse
