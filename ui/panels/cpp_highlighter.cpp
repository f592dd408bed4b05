#include "ui/panels/cpp_highlighter.h"

#include <QRegularExpression>

#include "ui/theme/theme.h"

namespace impulse {

void CppHighlighter::highlightBlock(const QString& text) {
  // Later rules paint over earlier ones.
  static const std::pair<QRegularExpression, const char*> rules[] = {
      {QRegularExpression(R"(\b[a-z]\w*(?=\())"), "impulse"},
      {QRegularExpression(R"(\b([A-Z]\w{2,}|std)\b)"), "area"},
      {QRegularExpression(
           R"(\b(auto|bool|break|case|class|const|constexpr|continue|double|else|enum|float|for|if|inline|int|return|static_cast|struct|switch|template|using|void|while)\b)"),
       "normal"},
      {QRegularExpression(R"(\b\d+(\.\d+)?\b|"[^"]*")"), "error"},
      {QRegularExpression("//.*"), "velocity"}};
  const Theme& theme = Theme::current();
  constexpr int inTraceCall = 1;
  const QString code = text.trimmed();
  if (previousBlockState() == inTraceCall || code.startsWith("trace(") ||
      code.startsWith("trace.")) {
    setFormat(0, static_cast<int>(text.size()), theme["muted"]);
    setCurrentBlockState(code.endsWith(';') ? 0 : inTraceCall);
    return;
  }
  setCurrentBlockState(0);
  for (const auto& [pattern, role] : rules) {
    for (auto matches = pattern.globalMatch(text); matches.hasNext();) {
      const QRegularExpressionMatch match = matches.next();
      setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                theme[role]);
    }
  }
}

}  // namespace impulse
