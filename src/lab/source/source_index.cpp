#include "lab/source/source_index.h"

#include <QDirIterator>

#include "formats/text/files.h"
#include "formats/text/words.h"
#include "playback/source_file.h"

namespace impulse {
namespace {

constexpr std::string_view resourceRoot = ":/source/";
constexpr std::string_view opening = "// region ";

void addRegions(const std::string& file, const std::vector<std::string>& lines,
                std::vector<SourceRegion>& regions) {
  bool inside = false;
  int number = 0;
  for (const std::string_view line : lines) {
    ++number;
    if (trimmed(line).starts_with(opening)) {
      regions.push_back({std::string(trimmed(line).substr(opening.size())), file, number + 1, {}});
      inside = true;
    } else if (trimmed(line) == "// endregion") {
      inside = false;
    } else if (inside) {
      regions.back().lines.emplace_back(line);
    }
  }
}

// The index of the line on which a paragraph around `index` ends, going up (−1) or down (+1).
int paragraphEnd(const std::vector<std::string>& lines, int index, int direction) {
  for (int next = index + direction; next >= 0 && next < std::ssize(lines); next += direction) {
    const std::string& line = lines[next];
    const bool outsideBody =
        !line.starts_with("  ") || (line.starts_with("        ") && line.ends_with(") {"));
    if (outsideBody || (direction > 0 && trimmed(line).starts_with('}'))) break;
    index = next;
  }
  return index;
}

const SourceRegion* regionAt(std::string_view file, int line) {
  for (const SourceRegion& region : sourceRegions()) {
    if (region.holds(file, line)) return &region;
  }
  return nullptr;
}

SourceExcerpt paragraphAt(const SourceRegion& region, int line) {
  const int index = line - region.firstLine;
  return {&region, region.firstLine + paragraphEnd(region.lines, index, -1),
          region.firstLine + paragraphEnd(region.lines, index, 1)};
}

}  // namespace

std::vector<int> SourceRegion::reportingLines() const {
  std::vector<int> numbers;
  for (int i = 0; i < std::ssize(lines); ++i) {
    if (lines[i].find("trace(") != std::string::npos) numbers.push_back(firstLine + i);
  }
  return numbers;
}

const SourceFiles& engineFiles() {
  static const SourceFiles files = [] {
    SourceFiles found;
    QDirIterator paths(QString::fromStdString(std::string(resourceRoot) + "src"), QDir::Files,
                       QDirIterator::Subdirectories);
    while (paths.hasNext()) {
      const std::string path = paths.next().toStdString();
      const std::string text = readTextFile(path);
      const std::vector<std::string_view> lines = split(text, '\n');
      found[path.substr(resourceRoot.size())].assign(lines.begin(), lines.end());
    }
    return found;
  }();
  return files;
}

const std::vector<SourceRegion>& sourceRegions() {
  static const std::vector<SourceRegion> regions = [] {
    std::vector<SourceRegion> found;
    for (const auto& [file, lines] : engineFiles()) addRegions(file, lines, found);
    return found;
  }();
  return regions;
}

const SourceRegion* findRegion(std::string_view name) {
  // Lessons may cite these, whose code is now part of another region.
  if (name == "row.response") name = "row.build";
  if (name == "step.around") name = "step.recipe";
  for (const SourceRegion& region : sourceRegions()) {
    if (region.name == name) return &region;
  }
  return nullptr;
}

std::optional<SourceExcerpt> reportingParagraph(std::string_view file, int line) {
  const SourceRegion* region = regionAt(file, line);
  if (region == nullptr) return std::nullopt;
  for (const int report : region->reportingLines()) {
    if (const SourceExcerpt found = paragraphAt(*region, report); found.lastLit >= line)
      return found;
  }
  return std::nullopt;
}

std::optional<SourceExcerpt> excerptAt(const std::source_location& source) {
  const int line = static_cast<int>(source.line());
  const SourceRegion* region = regionAt(fileOf(source), line);
  if (region == nullptr) return std::nullopt;
  return paragraphAt(*region, line);
}

const SourceRegion& regionNamed(const std::string& name, const Origin& origin) {
  if (const SourceRegion* found = findRegion(name)) return *found;
  std::vector<std::string> names;
  for (const SourceRegion& region : sourceRegions()) names.push_back(region.name);
  throw InputError(origin, unknownName("code region", name, names));
}

}  // namespace impulse
