#include "course/lesson/question.h"

#include <cmath>

#include "formats/text/amount.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

std::string unitOfMeasure(const Measure& measure, const Activity& activity) {
  const std::string unit = activity.describe(measure.quantity, measure.origin).unit;
  return measure.of == Measure::Of::Period ? "s" : unit;
}

// From what the engine gives into the question's unit.
double scaleToUnit(const Question& question, const Activity& activity) {
  if (question.scale) return *question.scale;
  const Measure& measure = *question.measure;
  std::string unit = unitOfMeasure(measure, activity);
  if (measure.over) {
    const std::string below = unitOfMeasure(*measure.over, activity);
    unit = unit == below ? "" : unit + "/(" + below + ")";
  }
  if (const std::optional<double> ratio = unitRatio(unit, question.unit)) return *ratio;
  throw InputError(measure.origin,
                   "the measure has " + (unit.empty() ? "no unit" : "the unit " + unit) +
                       ", which does not convert to " + inQuotes(question.unit) +
                       R"(; change "unit", or give the "scale" to multiply the measure by)");
}

}  // namespace

double rightValue(const Page& page, const Question& question) {
  if (!question.measure) return question.value;
  const std::unique_ptr<Activity> activity = openActivity(page);
  const double value = scaleToUnit(question, *activity) * activity->measure(*question.measure);
  if (!std::isfinite(value))
    throw InputError(question.measure->origin, "the engine gives no number for this measure");
  return value;
}

Target closeEnoughTo(const Question& question, double to) {
  const double margin = question.relative ? question.within * std::abs(to) : question.within;
  return {to - margin, to + margin};
}

bool isCloseEnough(const Question& question, double value, double to) {
  return closeEnoughTo(question, to).holds(value);
}

}  // namespace impulse
