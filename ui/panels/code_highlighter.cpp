#include "ui/panels/code_highlighter.h"

#include <QRegularExpression>

#include "ui/theme/theme.h"

namespace impulse {
namespace {

// What a line leaves open for the next.
constexpr int inTraceCall = 1;
constexpr int inComment = 2;

// A longer line is nobody's writing, and would be slow to color.
constexpr int longestColoredLine = 2000;

}  // namespace

void CodeHighlighter::highlightBlock(const QString& text) {
  const QString code = text.trimmed();
  if (language_ == Language::Cpp && (previousBlockState() == inTraceCall ||
                                     code.startsWith("trace(") || code.startsWith("trace."))) {
    setFormat(0, static_cast<int>(text.size()), Theme::current()["muted"]);
    setCurrentBlockState(code.endsWith(';') ? 0 : inTraceCall);
    return;
  }
  setCurrentBlockState(0);
  if (text.size() > longestColoredLine) return;
  highlightWords(text);
  highlightStringsAndComments(text);
}

void CodeHighlighter::highlightWords(const QString& text) {
  static const QRegularExpression call(R"(\b[a-z]\w*(?=\())");
  static const QRegularExpression type(R"(\b([A-Z]\w{2,}|std)\b)");
  static const QRegularExpression cppWord(
      R"(\b(auto|bool|break|case|class|const|constexpr|continue|double|else|enum|float|for|if|inline|int|return|static_cast|struct|switch|template|using|void|while)\b)");
  static const QRegularExpression scriptWord(
      R"(\b(break|case|catch|class|const|continue|default|do|else|false|for|function|if|in|let|new|null|of|return|static|switch|this|throw|true|try|typeof|undefined|var|while)\b)");
  static const QRegularExpression number(R"(\b\d+(\.\d+)?(e-?\d+)?\b)");
  // Later rules paint over earlier ones.
  const std::pair<const QRegularExpression*, const char*> rules[] = {
      {&call, "impulse"},
      {&type, "area"},
      {language_ == Language::Cpp ? &cppWord : &scriptWord, "normal"},
      {&number, "error"}};
  for (const auto& [pattern, role] : rules) {
    for (auto matches = pattern->globalMatch(text); matches.hasNext();) {
      const QRegularExpressionMatch match = matches.next();
      setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                Theme::current()[role]);
    }
  }
}

// In one pass from the left, since each can hold the other's marks.
void CodeHighlighter::highlightStringsAndComments(const QString& text) {
  static const QRegularExpression piece(R"(//.*|/\*.*?(\*/|$)|(["'`])(\\.|(?!\2).)*\2)");
  const QString opener = previousBlockState() == inComment ? "/* " : "";
  for (auto matches = piece.globalMatch(opener + text); matches.hasNext();) {
    const QRegularExpressionMatch match = matches.next();
    const int start =
        static_cast<int>(std::max<qsizetype>(match.capturedStart() - opener.size(), 0));
    setFormat(start, static_cast<int>(match.capturedEnd() - opener.size()) - start,
              Theme::current()[match.captured().startsWith('/') ? "velocity" : "error"]);
    if (match.captured().startsWith("/*") && match.captured(1).isEmpty())
      setCurrentBlockState(inComment);
  }
}

}  // namespace impulse
