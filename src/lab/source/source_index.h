#pragma once

// The engine's source as the build embedded it. A region is the lines between the comments
// "// region NAME" and "// endregion".

#include <map>
#include <optional>
#include <source_location>
#include <string>
#include <vector>

#include "formats/text/input_error.h"

namespace impulse {

struct SourceRegion {
  std::string name;
  std::string file;   ///< Such as "src/engine/solver/kernel.h".
  int firstLine = 0;  ///< The line number of `lines[0]`.
  std::vector<std::string> lines;
  /// For a function's body, the comment that it has where it is declared.
  std::vector<std::string> preface{};

  bool holds(std::string_view path, int line) const {
    return line >= firstLine && line < firstLine + std::ssize(lines) && path == file;
  }
  /// The numbers of the lines that call `trace`.
  std::vector<int> reportingLines() const;
};

/// A region, and the lines of it to light.
struct SourceExcerpt {
  const SourceRegion* region = nullptr;
  int firstLit = 0;
  int lastLit = -1;

  bool operator==(const SourceExcerpt&) const = default;
};

/// The lines of each file, by its path.
using SourceFiles = std::map<std::string, std::vector<std::string>>;

const SourceFiles& engineFiles();
const std::vector<SourceRegion>& sourceRegions();
const SourceRegion* findRegion(std::string_view name);

/// The lines that the cursor can stop on for a line of a file: its own paragraph if that reports
/// an event, and else the next in its region that does. Nothing if there is none.
std::optional<SourceExcerpt> reportingParagraph(std::string_view file, int line);

/// The region that reported an event, lit over the paragraph that holds the report.
std::optional<SourceExcerpt> excerptAt(const std::source_location& source);

/// Throws `InputError`, naming the nearest region, if there is none by that name.
const SourceRegion& regionNamed(const std::string& name, const Origin& origin);

}  // namespace impulse
