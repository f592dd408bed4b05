#include "formats/text/words.h"

#include <QRegularExpression>
#include <algorithm>
#include <numeric>

namespace impulse {
namespace {

constexpr std::size_t longestShown = 60;

}  // namespace

// Levenshtein distance, one row at a time.
std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) {
    if (&word != words.data()) text += separator;
    text += word;
  }
  return text;
}

std::string spaced(std::string_view name) {
  std::string text(name);
  std::ranges::replace(text, '_', ' ');
  return text;
}

std::string_view withoutFence(std::string_view text) {
  const std::size_t end = text.find("\n```");
  if (!text.starts_with("```") || end == std::string_view::npos || end != text.rfind("\n```"))
    return text;
  return text.substr(0, end).substr(text.find('\n'));
}

std::string inQuotes(std::string_view text) {
  std::size_t end = std::min(text.size(), longestShown);
  const auto continuesCharacter = [&] {
    return (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80;
  };
  while (end > 0 && end < text.size() && continuesCharacter()) --end;
  std::string shown(text.substr(0, end));
  std::replace_if(shown.begin(), shown.end(), [](unsigned char c) { return c < ' '; }, ' ');
  return '"' + shown + (end < text.size() ? "…\"" : "\"");
}

std::string shellWord(const std::string& word) {
  // zsh expands a word that starts with "=".
  static const QRegularExpression plain(R"(\A(?!=)[\w./:=,+-]+\z)");
  QString text = QString::fromStdString(word);
  return text.contains(plain) ? word : "'" + text.replace("'", R"('\'')").toStdString() + "'";
}

std::string unknownName(std::string_view kind, std::string_view name,
                        const std::vector<std::string>& known) {
  std::string message = "unknown " + std::string(kind) + " " + inQuotes(name);
  const std::string* nearest = nullptr;
  std::size_t least = std::string::npos;
  for (const std::string& candidate : known) {
    const std::size_t distance = editDistance(name.substr(0, longestShown),
                                              std::string_view(candidate).substr(0, longestShown));
    if (distance < least) {
      least = distance;
      nearest = &candidate;
    }
  }
  if (nearest == nullptr) return message;
  if (2 * least <= std::max(name.size(), nearest->size())) {
    return message + "; did you mean " + inQuotes(*nearest) + "?";
  }
  constexpr std::size_t longestList = 8;
  if (known.size() <= longestList) return message + "; use one of: " + joined(known, ", ");
  return message + "; the nearest is " + inQuotes(*nearest);
}

}  // namespace impulse
