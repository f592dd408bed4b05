#include "course/lesson/sections.h"

#include <QRegularExpression>
#include <algorithm>
#include <span>
#include <utility>

#include "course/lesson/markdown_parser.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// The backticks or tildes that a line starts with.
std::string_view fenceOf(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with("```") && !line.starts_with("~~~")) return {};
  return line.substr(0, line.find_first_not_of(line[0]));
}

// To md4c, a fence closes nothing if it has a tab after it, or is indented by four spaces. Lessons
// of format 1 may have either, where the opening fence is at the margin.
std::string withBareFences(std::string_view text) {
  std::string bare;
  std::string_view open;
  for (std::string_view line : split(text, '\n')) {
    const std::string_view fence = fenceOf(line);
    if (!fence.empty()) line = line.substr(0, line.find_last_not_of(" \t") + 1);
    if (!open.empty() && fence.starts_with(open) && trimmed(line) == fence) {
      line = fence;
      open = {};
    } else if (open.empty() && line.starts_with(fence) &&
               line.find('`', fence.size()) == std::string_view::npos) {
      open = fence;
    }
    bare.append(line).append("\n");
  }
  return bare;
}

class Sectioner {
  using Kind = SectionedText::Section::Kind;

 public:
  Sectioner(std::string_view text, Origin origin)
      : text_(withBareFences(text)),
        lines_(split(text_, '\n')),
        scan_(scanMarkdown(text_)),
        origin_(std::move(origin)) {
    for (const MarkdownScan::Fence& fence : scan_.fences) {
      const auto after = std::ranges::upper_bound(
          lines_, fence.known, {}, [&](std::string_view line) { return offsetOf(line); });
      fences_[after - lines_.begin() - 1 - fence.linesBefore] = fence.lines;
    }
  }

  SectionedText read(const std::function<bool(const std::string&, const Origin&)>& isBlock) {
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const std::string_view line = lines_[i];
      if (fences_.contains(i)) {
        const std::size_t closing = closingLine(i);
        const std::string name(trimmed(trimmed(line).substr(fenceOf(line).size())));
        if (fenceOf(line).starts_with('`') && isBlock(name, at(i))) {
          endText(i, closing + 1);
          sectioned_.sections.push_back({Kind::Fenced, name, between(i + 1, closing), at(i)});
        }
        i = closing;
      } else if (line.starts_with("# ") || line.starts_with("#\u00a0")) {
        endText(i, i + 1);
        const std::string title(trimmed(line.substr(line[1] == ' ' ? 2 : 3)));
        sectioned_.sections.push_back({Kind::Title, title, "", at(i)});
      } else {
        noteDefinition(i);
      }
    }
    endText(lines_.size(), lines_.size());
    return std::move(sectioned_);
  }

 private:
  std::size_t offsetOf(std::string_view line) const { return line.data() - text_.data(); }
  Origin at(std::size_t line) const { return origin_.at(origin_.line + static_cast<int>(line)); }

  std::string between(std::size_t first, std::size_t end) const {
    std::string text;
    for (std::size_t i = first; i < end; ++i) text.append(lines_[i]).append("\n");
    return text;
  }

  // CommonMark lets a fence that was left open swallow the next one, or the rest of the file.
  std::size_t closingLine(std::size_t opening) const {
    const std::string fence(fenceOf(lines_[opening]));
    const std::size_t closing = opening + 1 + fences_.at(opening);
    const auto opensAnother = [&](std::string_view line) { return line.starts_with(fence); };
    if (closing >= lines_.size() || fenceOf(lines_[closing]).empty() ||
        std::ranges::any_of(std::span(lines_).subspan(opening + 1, closing - opening - 1),
                            opensAnother))
      throw InputError(at(opening),
                       "this block has no closing " + fence + " at the start of a line");
    return closing;
  }

  void endText(std::size_t end, std::size_t nextStart) {
    std::size_t first = std::exchange(textStart_, nextStart);
    while (first < end && trimmed(lines_[first]).empty()) ++first;
    if (first >= end) return;
    std::string text = between(first, end);
    text.erase(text.find_last_not_of(" \t\n") + 1);
    sectioned_.sections.push_back({Kind::Text, "", std::move(text), at(first)});
  }

  bool showsNothing(std::string_view line) const {
    return std::ranges::all_of(std::span(scan_.roles).subspan(offsetOf(line), line.size()),
                               [](ByteRole role) { return role == ByteRole::Markup; });
  }

  // Its address and its title may each have a line of their own.
  void noteDefinition(std::size_t first) {
    static const QRegularExpression start(R"(\A {0,3}\[([^\[\]]+)\]:)");
    if (!trimmed(lines_[first]).starts_with('[')) return;
    const auto match = start.match(QString::fromStdString(std::string(lines_[first])));
    if (!match.hasMatch() || !(showsNothing(lines_[first]) || startsWithDefinition(lines_[first])))
      return;
    const auto goesOn = [&](std::string_view line) {
      return !trimmed(line).empty() && trimmed(line)[0] != '[' && showsNothing(line) &&
             fenceOf(line).empty();
    };
    std::size_t end = first + 1;
    while (end < std::min(first + 3, lines_.size()) && goesOn(lines_[end])) ++end;
    sectioned_.definitions.try_emplace(linkName(match.captured(1).toStdString()),
                                       between(first, end));
  }

  std::string text_;
  std::vector<std::string_view> lines_;
  MarkdownScan scan_;
  Origin origin_;
  std::map<std::size_t, std::size_t> fences_;  ///< How many lines of code follow each opening line.
  std::size_t textStart_ = 0;
  SectionedText sectioned_;
};

}  // namespace

SectionedText sectionsOf(std::string_view text, const Origin& origin,
                         const std::function<bool(const std::string&, const Origin&)>& isBlock) {
  return Sectioner(text, origin).read(isBlock);
}

std::string linkName(const std::string& label) {
  return QString::fromStdString(label).simplified().toCaseFolded().toStdString();
}

}  // namespace impulse
