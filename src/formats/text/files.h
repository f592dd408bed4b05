#pragma once

#include <QByteArray>
#include <QString>
#include <string>
#include <string_view>

#include "formats/text/limits.h"

namespace impulse {

/// A file's bytes. "-" is standard input. Throws `InputError`.
QByteArray readFile(const std::string& path, std::size_t maxBytes = limits::fileBytes);

/// A text file as UTF-8 with "\n" line ends, from any encoding that `decodeText` reads.
/// "-" is standard input. Throws `InputError`.
std::string readTextFile(const std::string& path, std::size_t maxBytes = limits::fileBytes);

/// What a path is called in messages.
std::string nameOfFile(const std::string& path);

/// With those above it, unless it is there already. Throws `InputError`.
void makeFolder(const QString& path);

/// Replaces the file whole or not at all. Throws `InputError`.
void saveFile(const std::string& path, std::string_view bytes);

}  // namespace impulse
