#pragma once

#include <memory>
#include <stdexcept>
#include <string>

namespace impulse {

/// Where a piece of input came from: a file and line, or a command-line flag.
struct Origin {
  std::shared_ptr<const std::string> source;
  int line = 0;  ///< 0 where there are no lines.

  Origin() = default;
  explicit Origin(const std::string& name, int atLine = 0)
      : source(std::make_shared<const std::string>(name)), line(atLine) {}

  Origin at(int otherLine) const {
    Origin moved = *this;
    moved.line = otherLine;
    return moved;
  }

  /// "file:line: cause"
  std::string say(const std::string& cause) const {
    if (!source) return cause;
    return *source + (line > 0 ? ":" + std::to_string(line) : "") + ": " + cause;
  }
};

/// Something that the user gave cannot be used. The message is meant for them.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message) : std::runtime_error(message) {}
  InputError(const Origin& origin, const std::string& cause)
      : std::runtime_error(origin.say(cause)) {}
};

/// A cause such as "more than the limit of 500 points".
inline std::string moreThanLimit(std::size_t most, const std::string& things) {
  return "more than the limit of " + std::to_string(most) + " " + things;
}

/// The user has stopped some long work.
struct Canceled : InputError {
  Canceled() : InputError("Canceled.") {}
};

}  // namespace impulse
