#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace impulse {

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& words, std::string_view separator);
/// With a space for each underscore.
std::string spaced(std::string_view name);

/// Text that was copied from a chat or a forum may still be between two lines of ```. What is left
/// keeps its line numbers.
std::string_view withoutFence(std::string_view text);

/// In double quotes, shortened if long, with control characters blanked: for messages.
std::string inQuotes(std::string_view text);

/// As one word of a POSIX shell's command, in quotes if it needs them.
std::string shellWord(const std::string& word);

/// How many letters must be added, dropped or replaced to make one of the other.
std::size_t editDistance(std::string_view a, std::string_view b);

/// `unknown KIND "name"; did you mean "nearest"?`
std::string unknownName(std::string_view kind, std::string_view name,
                        const std::vector<std::string>& known);

}  // namespace impulse
