#pragma once

// A scene's quantities of all three kinds, which one expression may mix: those of the run, of a log
// beside it, and of single events. `scene` is the document that the logs are compared with.

#include "lab/compare/attached_logs.h"

namespace impulse {

/// Throws `InputError`.
Expression sceneExpression(const std::string& text, const Origin& origin, const Timeline& run,
                           const AttachedLogs& logs);
/// Whether that would not throw.
bool isKnown(const std::string& text, const Timeline& run, const AttachedLogs& logs);

/// An event's quantity is that of the latest event that has it.
double valueAtCursor(const Expression& expression, const Timeline& run, const AttachedLogs& logs,
                     const Node& scene);

/// At each frame of the run. Throws `InputError` for a quantity of an event.
std::vector<double> samplesOf(const Expression& expression, const Origin& origin,
                              const Timeline& run, const AttachedLogs& logs, const Node& scene);

}  // namespace impulse
