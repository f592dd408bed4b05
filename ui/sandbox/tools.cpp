#include "ui/sandbox/tools.h"

#include "formats/scene/scene.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

const char* hintFor(JointType type) {
  switch (type) {
    case JointType::Distance:
    case JointType::MaxDistance: return "Click its two ends. An end on the background stays there.";
    case JointType::Revolute:
      return "Click one body or the background, then the other body where the hinge goes.";
    case JointType::Prismatic:
      return "Click one body or the background, then the body that slides. The rail runs through "
             "both points.";
    case JointType::Weld:
      return "Click one body or the background, then the other body where they are joined.";
    case JointType::Wheel:
      return "Click the chassis, then the wheel. It turns on its center, and springs up and down.";
    case JointType::Mouse: break;
  }
  return "";
}

}  // namespace

std::span<const ToolInfo> sandboxTools() {
  static const std::vector<ToolInfo> tools = [] {
    std::vector<ToolInfo> all{
        {"Select",
         "Drag a body, or its handles. Shift adds to the choice, or draws a band. Right-click for "
         "more. Space plays."},
        {"Box", "Drag from corner to corner, or click for a box of 1 m."},
        {"Circle", "Drag from the center outward, or click."},
        {"Polygon", "Click each corner, and then the first again. It may be concave."},
        {"Ground", "Drag from corner to corner, for a box that never moves."}};
    for (const auto& [name, type] : jointTypes) {
      const QString label = toQt(kindOf(type).label);
      all.push_back({label[0].toUpper() + label.mid(1), hintFor(type)});
    }
    all.push_back(
        {"Chain",
         "Drag from end to end. On the background the first end stays, and the last hangs "
         "free unless you hold Shift."});
    return all;
  }();
  return tools;
}

QString toolShortcut(int tool) {
  const QString key = QString("1234567890-=").mid(tool, 1);
  return key.isEmpty() ? key : "Alt+" + key;
}

}  // namespace impulse
