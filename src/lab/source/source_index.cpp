#include "lab/source/source_index.h"

#include <QDirIterator>

#include "formats/text/files.h"
#include "formats/text/words.h"
#include "playback/source_file.h"

namespace impulse {
namespace {

constexpr std::string_view resourceRoot = ":/source/";
constexpr std::string_view opening = "// region ";

void addRegions(const std::string& path, std::vector<SourceRegion>& regions) {
  const std::string text = readTextFile(path);
  bool inside = false;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (trimmed(line).starts_with(opening)) {
      regions.push_back({std::string(trimmed(line).substr(opening.size())),
                         path.substr(resourceRoot.size()),
                         number + 1,
                         {}});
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

}  // namespace

const std::vector<SourceRegion>& sourceRegions() {
  static const std::vector<SourceRegion> regions = [] {
    std::vector<SourceRegion> found;
    QDirIterator files(QString::fromStdString(std::string(resourceRoot) + "src"), QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) addRegions(files.next().toStdString(), found);
    return found;
  }();
  return regions;
}

const SourceRegion* findRegion(std::string_view name) {
  for (const SourceRegion& region : sourceRegions()) {
    if (region.name == name) return &region;
  }
  return nullptr;
}

std::optional<SourceExcerpt> reportingParagraph(const SourceRegion& region, int line) {
  for (int index = 0; index < std::ssize(region.lines); ++index) {
    if (region.lines[index].find("trace(") == std::string::npos) continue;
    const int last = region.firstLine + paragraphEnd(region.lines, index, 1);
    if (last >= line)
      return SourceExcerpt{&region, region.firstLine + paragraphEnd(region.lines, index, -1), last};
  }
  return std::nullopt;
}

std::optional<SourceExcerpt> excerptAt(const std::source_location& source) {
  for (const SourceRegion& region : sourceRegions()) {
    const int index = static_cast<int>(source.line()) - region.firstLine;
    if (index < 0 || index >= std::ssize(region.lines) || fileOf(source) != region.file) continue;
    return SourceExcerpt{&region, region.firstLine + paragraphEnd(region.lines, index, -1),
                         region.firstLine + paragraphEnd(region.lines, index, 1)};
  }
  return std::nullopt;
}

const SourceRegion& regionNamed(const std::string& name, const Origin& origin) {
  if (const SourceRegion* found = findRegion(name)) return *found;
  std::vector<std::string> names;
  for (const SourceRegion& region : sourceRegions()) names.push_back(region.name);
  throw InputError(origin, unknownName("code region", name, names));
}

}  // namespace impulse
