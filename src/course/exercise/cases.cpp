#include "course/exercise/cases.h"

#include <algorithm>

namespace impulse {

const Answer* Case::answer(std::string_view name) const {
  const auto found = std::ranges::find(answers, name, &Answer::name);
  return found != answers.end() ? &*found : nullptr;
}

const std::vector<CaseKind>& caseKinds() {
  static const std::vector<CaseKind> kinds = [] {
    std::vector<CaseKind> all;
    for (const auto part : {shapeCaseKinds, motionCaseKinds, collisionCaseKinds, impulseCaseKinds,
                            jointCaseKinds, supportCaseKinds, outlineCaseKinds})
      std::ranges::move(part(), std::back_inserter(all));
    return all;
  }();
  return kinds;
}

}  // namespace impulse
