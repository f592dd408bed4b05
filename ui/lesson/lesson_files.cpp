#include "ui/lesson/lesson_files.h"

#include "ui/lesson/prose_document.h"

namespace impulse {

FormulaCheck formulaCheck(Typesetter& typesetter) {
  return [&typesetter](const Insert& insert) {
    const Formula formula =
        typesetter.typeset(insert.tex, insert.kind == Insert::Kind::DisplayMath);
    if (!formula.error.isEmpty()) throw formulaError(insert, formula);
  };
}

}  // namespace impulse
