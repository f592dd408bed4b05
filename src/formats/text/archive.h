#pragma once

// A tree of files as one ZIP file. Both functions throw `InputError`.

#include <cstddef>
#include <map>
#include <string>

namespace impulse {

namespace limits {
/// Of an archive: its entries, and its size, both as it is and unpacked.
inline constexpr std::size_t archiveEntries = 5000;
inline constexpr std::size_t archiveBytes = std::size_t{128} << 20U;
}  // namespace limits

/// The bytes of each file, by its path, which has "/" between folders.
using FileTree = std::map<std::string, std::string>;

/// Every path that it returns stays inside a folder that it is appended to, and names a file of its
/// own, on any system. An archive with any other entry, or with a link, is refused whole.
FileTree readArchive(const std::string& path);

/// The same files always give the same bytes. It refuses what `readArchive` would.
std::string archiveOf(const FileTree& files);

}  // namespace impulse
