#include "course/exercise/script_advice.h"

#include <QMap>
#include <QRegularExpression>

namespace impulse {
namespace {

// The line of each name that is declared outside all brackets.
QMap<QString, int> namesDeclaredIn(const ScriptFile& file) {
  static const QRegularExpression token(
      R"re(//.*|/\*[\s\S]*?\*/|(["'`])(?:\\.|(?!\1).)*+\1|([({[])|([]})]))re"
      R"(|\b(?:function|class|const|let|var)\s+([\p{L}_$][\p{L}\w$]*))");
  const QString code = QString::fromStdString(file.code);
  QMap<QString, int> names;
  int depth = 0;
  for (const QRegularExpressionMatch& match : token.globalMatch(code)) {
    depth += static_cast<int>(match.capturedLength(2) - match.capturedLength(3));
    if (depth == 0 && match.capturedLength(4) > 0)
      names[match.captured(4)] =
          static_cast<int>(QStringView(code).first(match.capturedStart()).count('\n')) + 1;
  }
  return names;
}

const ScriptFile* fileThatDeclares(const QString& name, const std::vector<ScriptFile>& files) {
  const auto found = std::ranges::find_if(
      files, [&](const ScriptFile& file) { return namesDeclaredIn(file).contains(name); });
  return found != files.end() ? &*found : nullptr;
}

// Whether an error may come of JavaScript that is newer than the interpreter.
bool isOfNewerSyntax(const ScriptError& error, const QString& code, const QString& line) {
  static const QRegularExpression newer(
      R"(\.\.\.|\b(import|export|async|await)\b|(\?\?|\|\||&&)=)");
  static const QRegularExpression field(R"(^\s*(static\s+)?#?\w+\s*(=|;|$)|\bclass\b|#\w)");
  static const QRegularExpression method(
      R"('(flat|flatMap|at|findLast|toSorted|toReversed|fromEntries)'|structuredClone|require)");
  if (error.name != "SyntaxError") return QString::fromStdString(error.message).contains(method);
  return line.contains(newer) || (code.contains("class ") && line.contains(field));
}

// A function that is called on the line, and that a variable of the file hides.
QString hiddenFunction(const ScriptFile& own, const QString& line, const Neighbors& neighbors) {
  static const QRegularExpression call(R"((?<![.\w])(\w+)\()");
  for (const QRegularExpressionMatch& match : call.globalMatch(line)) {
    const QRegularExpression variable(R"(\b(const|let|var)\s+)" + match.captured(1) + R"(\s*=)");
    if (QString::fromStdString(own.code).contains(variable) &&
        fileThatDeclares(match.captured(1), neighbors.loaded) != nullptr)
      return match.captured(1);
  }
  return {};
}

std::string likelyCause(const ScriptError& error, const ScriptFile& own,
                        const Neighbors& neighbors) {
  const QString code = QString::fromStdString(own.code);
  const int number = lineOf(error, own);
  const QString line = number > 0 ? code.section('\n', number - 1, number - 1) : QString();
  if (isOfNewerSyntax(error, code, line)) {
    return "This is the JavaScript of 2016, with ?. and ??. It has no class fields, object spread, "
           "modules, &&=, or newer methods such as flat and at.";
  }
  const bool undefined = error.message.ends_with(" is not defined");
  if (!undefined && !error.message.ends_with(" is not a function")) return {};
  if (const QString name = hiddenFunction(own, line, neighbors); !name.isEmpty())
    return "Your variable " + name.toStdString() + " may be hiding the function of that name.";
  const QString missing = QString::fromStdString(error.message).section(' ', 0, 0);
  if (const ScriptFile* file = fileThatDeclares(missing, neighbors.failing); file && undefined)
    return "It is in your " + file->name + ", which does not pass yet, so ours is loaded instead.";
  return {};
}

}  // namespace

std::optional<ScriptError> clashOf(const ScriptFile& own, const Neighbors& neighbors) {
  const QMap<QString, int> ours = namesDeclaredIn(own);
  for (const auto* files : {&neighbors.loaded, &neighbors.elsewhere}) {
    for (const ScriptFile& file : *files) {
      for (const QString& name : namesDeclaredIn(file).keys()) {
        if (!ours.contains(name)) continue;
        return ScriptError{"SyntaxError",
                           file.name + " declares " + name.toStdString() +
                               " too. All your files share one scope, so choose another name",
                           {{own.name, ours[name]}}};
      }
    }
  }
  return {};
}

int lineOf(const ScriptError& error, const ScriptFile& own) {
  const auto place = std::ranges::find(error.places, own.name, &std::pair<std::string, int>::first);
  return place != error.places.end() ? place->second : 0;
}

std::string describe(const ScriptError& error, const ScriptFile& own, const Neighbors& neighbors) {
  Origin origin;
  if (const int line = lineOf(error, own); line > 0) {
    origin = Origin(own.name, line);
  } else if (!error.places.empty()) {
    origin = Origin(error.places.front().first, error.places.front().second);
  }
  const std::string cause = likelyCause(error, own, neighbors);
  return origin.say(error.name.empty() ? error.message : error.name + ": " + error.message) +
         (cause.empty() ? "" : ". " + cause);
}

}  // namespace impulse
