#include "formats/log/console.h"

#include <QRegularExpression>
#include <algorithm>

#include "formats/text/limits.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// No time or place is longer. It bounds the search in a long line.
constexpr qsizetype longestPlace = 300;

QString scriptName() {
  return R"((?:[^\s,;"]*\.(?:[cm]?[jt]sx?|html?|vue|svelte)(?:\?\S*)?|VM\d+|\(index\)))";
}

// Chrome writes "main.js:12 TEXT", Firefox "TEXT main.js:12:9", and Safari "[Log] TEXT (main.js,
// line 12)". Returns whether the line had such a place.
bool removePlace(QString& line) {
  static const QRegularExpression time(R"(^\d\d:\d\d:\d\d\.\d{3}(?: |$))");
  static const QRegularExpression before(
      R"(^(?:\[(?:Log|Info|Debug)\] |(?:VM\d+ )?(?=[^\s:]*[A-Za-z/])[^\s,;"'{\[#]+:\d+(?: |$)))");
  static const QRegularExpression after(
      R"((?:^|\s)(?:(?:debugger eval code|(?=[^\s:]*[A-Za-z/])[^\s,;"]+(?: line \d+ > \w+)?):\d+:\d+|)" +
      scriptName() + R"(:\d+|\([^\s,]+, line \d+\))\s*$)");
  if (!line.contains(':') && !line.contains("[Log]") && !line.endsWith(')')) return false;
  line.remove(0, time.match(line.left(longestPlace)).capturedLength());
  const qsizetype length = line.size();
  line.remove(0, before.match(line.left(longestPlace)).capturedLength());
  line.chop(after.match(line.right(longestPlace)).capturedLength());
  return line.size() < length;
}

// A list is "(3) [0, 'a', 2]" in Chrome, and "Array(3) [ 0, "a", 2 ]" in Firefox. Returns whether
// the line was one.
bool removeBrackets(QString& line) {
  static const QRegularExpression list(
      R"(^\s*(?:(?:\w*Array)?(?:\(\d+\))? )?\[([^\[\]{}]*,[^\[\]{}]*)\]\s*$)");
  if (!line.contains(']') || line.contains('{') || line.count('[') != 1 || line.count(']') != 1 ||
      !line.trimmed().endsWith(']'))
    return false;
  const QRegularExpressionMatch match = list.match(line);
  if (match.hasMatch()) line = match.captured(1).trimmed();
  return match.hasMatch();
}

// One script's name is proof. Other places, and lists, must make up most of the lines.
bool isOfConsole(std::string_view text) {
  constexpr std::size_t start = 1 << 16;
  constexpr int mostLines = 1000;
  static const QRegularExpression script(scriptName() + R"((?::|, line )\d|debugger eval code:)");
  int lines = 0;
  int marked = 0;
  for (const std::string_view each : split(text.substr(0, start), '\n')) {
    if (trimmed(each).empty() || each.starts_with('#')) continue;
    if (++lines > mostLines) break;
    const QString whole = QString::fromUtf8(each);
    QString line = whole;
    const bool placed = removePlace(line);
    if (placed &&
        (whole.left(longestPlace).contains(script) || whole.right(longestPlace).contains(script)))
      return true;
    marked += removeBrackets(line) || placed ? 1 : 0;
  }
  return marked > 1 && 2 * marked > lines;
}

}  // namespace

std::optional<std::string> messagesOfConsole(std::string_view text, const Origin& origin) {
  static const QRegularExpression inSingleQuotes(R"((?<=^|[\s,])'([^'"]{0,200})'(?=$|[\s,]))");
  if (!isOfConsole(text)) return std::nullopt;
  // Firefox gives an object's time and its place a line each.
  if (std::ranges::count(text, '\n') > 3L * limits::chartSteps)
    throw InputError(origin, moreThanLimit(limits::chartSteps, "rows"));
  std::string messages;
  for (const std::string_view each : split(text, '\n')) {
    QString line = QString::fromUtf8(each);
    removePlace(line);
    removeBrackets(line);
    if (line.contains('\'')) line.replace(inSingleQuotes, R"("\1")");
    messages += line.toStdString() + '\n';
  }
  return messages;
}

}  // namespace impulse
