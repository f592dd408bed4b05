#include "lab/ladder/verdict_report.h"

#include <QRegularExpression>

#include "formats/text/words.h"
#include "lab/explain/plain_math.h"

namespace impulse {
namespace {

// Node.js and the JVM end with a stack trace, and so name the error earlier than Python does.
std::string tellingLine(const std::string& errors) {
  static const QRegularExpression telling(R"((?i)\S*(error|exception)\w*[: ].*|.*panicked.*)");
  const QStringList lines = QString::fromStdString(errors).split('\n');
  const qsizetype found = lines.lastIndexOf(telling);
  return (found >= 0 ? lines[found] : lines.back()).trimmed().left(200).toStdString();
}

}  // namespace

std::string reasonOf(const Rung& rung, const RungVerdict& verdict) {
  std::string text = verdict.finding;
  if (verdict.status != RungVerdict::Status::Pass) {
    if (!verdict.working.sum.empty()) text += " Our working: " + verdict.working.sum;
    if (verdict.log == nullptr && !verdict.errors.empty())
      text += " It said: “" + tellingLine(verdict.errors) + "”.";
    text = say("New here: {}. {} See {} {}.",
               {rung.adds, text, rung.lessons.size() == 1 ? "lesson" : "lessons",
                joined(rung.lessons, ", ")});
  }
  static const QRegularExpression breaks(R"([\p{Cc}\p{Zl}\p{Zp}])");
  return QString::fromStdString(text).replace(breaks, " ").toStdString();
}

std::vector<ReportSection> detailsOf(const Rung& rung, const RungVerdict& verdict) {
  std::vector<ReportSection> sections;
  if (verdict.status != RungVerdict::Status::Pass && !verdict.errors.empty()) {
    ReportSection& errors =
        sections.emplace_back(ReportSection{"The end of its standard error", {}, true});
    for (const std::string_view line : split(verdict.errors, '\n')) errors.lines.emplace_back(line);
  }
  sections.push_back({"What this rung tests", {rung.check}});
  if (verdict.working.events.empty()) return sections;

  std::vector<std::string> lines;
  if (!verdict.working.sum.empty()) lines.push_back(verdict.working.sum);
  for (const Explanation& event : verdict.working.events) {
    lines.push_back(event.caption);
    for (const MathLine& math : event.math) {
      const std::string formula = " " + plainMath(math);
      if (formula.starts_with(" =")) {
        lines.back() += formula;
      } else {
        lines.push_back(formula);
      }
    }
  }
  sections.push_back({say("Our working in step {}", {*verdict.step}), lines});
  return sections;
}

}  // namespace impulse
