#pragma once

#include <QCoreApplication>
#include <memory>

namespace impulse {

/// A console has no windows either, but can start other processes.
enum class Display { None, Console, Offscreen, Screen };

/// Starts as much of Qt as a command needs. Where there is no screen to open, it throws
/// `InputError` or exits with a message; left alone, Qt would abort.
std::unique_ptr<QCoreApplication> startQt(Display display, char* programName);

}  // namespace impulse
