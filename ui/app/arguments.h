#pragma once

#include <QCommandLineParser>
#include <optional>
#include <string>
#include <vector>

#include "formats/document/override.h"
#include "ui/export/page_size.h"

namespace impulse {

struct Flag {
  const char* name;
  const char* value;  ///< What the help calls it; empty for a switch.
  const char* help;
};

/// A subcommand's words, checked against its flags. Members throw `InputError`.
class Arguments {
 public:
  Arguments(const QStringList& words, const std::vector<Flag>& flags);

  /// The words that are no flags: at most `most` of them.
  std::vector<std::string> operands(std::size_t most) const;
  /// The one operand, called `what` if it is missing.
  std::string operand(const std::string& what) const;

  bool has(const char* flag) const { return parser_.isSet(flag); }
  std::vector<std::string> all(const char* flag) const;
  /// The name of each flag, as often and in the order that they were given.
  QStringList order() const { return parser_.optionNames(); }
  /// Of a flag that must be given.
  std::string text(const char* flag) const;
  double number(const char* flag, double least, double most) const;
  int integer(const char* flag, int least, int most) const;

  /// Of --size.
  std::optional<PageSize> size(const SizeLimits& allowed) const;
  /// Of --theme.
  bool wantsDark() const;
  /// Of --pixels-per-meter.
  double pixelsPerMeter() const;
  /// Of --set.
  Overrides overrides() const;

 private:
  Node node(const char* flag) const;

  QCommandLineParser parser_;
};

}  // namespace impulse
