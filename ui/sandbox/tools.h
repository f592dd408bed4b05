#pragma once

#include <QString>
#include <span>

namespace impulse {

/// In lower case, its name is also that of its icon.
struct ToolInfo {
  QString name, hint;
};
/// In the order of `Sandbox::Tool`.
std::span<const ToolInfo> sandboxTools();
/// By the keyboard's top row, as far as it goes.
QString toolShortcut(int tool);

}  // namespace impulse
