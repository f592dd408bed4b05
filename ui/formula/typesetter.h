#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/formula/formula.h"

namespace impulse {

class MathJaxWorker;

/// TeX into outlines. Each "#" in the TeX is a live number: the formula is typeset once around it,
/// and the digits are put in afterwards, which is fast enough to follow a drag.
class Typesetter {
 public:
  Typesetter();
  ~Typesetter();

  /// `numbers` are as `roundedNumber` writes them. A negative one gets parentheses after an
  /// operator or before a power. On bad TeX the formula is empty and has an error.
  Formula typeset(const std::string& tex, bool display,
                  const std::vector<std::string>& numbers = {});

  /// The same, or nothing if MathJax would have to be waited for and `setHurried` forbids that.
  std::optional<Formula> typesetIfReady(const std::string& tex, bool display,
                                        const std::vector<std::string>& numbers);
  /// A live window would rather show a formula a moment late; a picture of it must be whole.
  void setHurried(bool hurried) { hurried_ = hurried; }

  /// Starts on a formula that will be wanted soon.
  void prefetch(const std::string& tex, bool display);
  /// Gives formulas that took too long another try, as the computer may only have been busy.
  void forgetTimeouts();

 private:
  std::optional<Formula> assemble(const std::string& tex, bool display,
                                  const std::vector<std::string>& numbers, bool waits);
  Formula numberOutlines(const std::string& number, bool bracketed);

  std::unique_ptr<MathJaxWorker> worker_;
  bool hurried_ = false;
};

}  // namespace impulse
