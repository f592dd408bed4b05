#include "ui/lesson/formula_watch.h"

#include <utility>

#include "ui/lesson/prose_document.h"

namespace impulse {

FormulaWatch::FormulaWatch(Course& course, Typesetter& typesetter, QObject* parent)
    : QObject(parent), course_(course), typesetter_(typesetter) {
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &FormulaWatch::check);
  connect(&course, &Course::moved, this, &FormulaWatch::follow);
}

void FormulaWatch::follow() {
  const Page* pages =
      course_.atHome() || course_.atDocument() ? nullptr : course_.lesson()->pages.data();
  const bool entered = std::exchange(pages_, pages) != pages;
  if (entered) {
    unchecked_.clear();
    typesetter_.forgetTimeouts();
  }
  if (pages == nullptr) return;
  const bool whole = entered && !course_.lesson()->isBuiltIn();
  for (const Page& page : course_.lesson()->pages) {
    if (!whole && &page != course_.page()) continue;
    for (const Insert* formula : formulasOf(page)) unchecked_.push_back(*formula);
  }
  timer_.start(0);  // Later, since a change of page clears the notice.
}

void FormulaWatch::check() {
  for (; !unchecked_.empty(); unchecked_.pop_front()) {
    const Insert& insert = unchecked_.front();
    const std::optional<Formula> formula =
        typesetter_.typesetIfReady(insert.tex, insert.kind == Insert::Kind::DisplayMath, {});
    if (!formula) return timer_.start(25);
    if (formula->error.isEmpty()) continue;
    const QString message = formulaError(insert, *formula).what();
    unchecked_.clear();
    emit course_.problem(message);
    return;
  }
}

}  // namespace impulse
