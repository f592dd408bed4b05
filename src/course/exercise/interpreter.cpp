#include "course/exercise/interpreter.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>

#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/text/numbers.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

QString& interpreterProgram() {
  static QString path;
  return path;
}

std::string requestFor(const Script& script) {
  Node files = Node::ofList({}), calls = Node::ofList({});
  for (const auto& [name, code] : script.files)
    files.items.push_back(Node::ofList({Node::ofText(name), Node::ofText(code)}));
  for (const auto& [expression, form] : script.calls)
    calls.items.push_back(Node::ofList({Node::ofText(expression), form}));
  return compactJson(
      Node::ofMap({{"files", files}, {"calls", calls}, {"seconds", Node::of(script.seconds)}}));
}

CallResult resultIn(const QByteArray& line) {
  const Node reply = readJson(line.toStdString(), Origin("the result"));
  CallResult result{reply.required("value"), {}, {}};
  for (const Node& printed : reply.required("printed").items)
    result.printed.push_back(printed.text);
  if (const Node* error = reply.find("error")) {
    result.error = {error->required("name").text, error->required("message").text};
    for (const Node& place : error->required("places").items)
      result.error->places.emplace_back(place.items[0].text,
                                        static_cast<int>(place.items[1].number));
  }
  return result;
}

// Kills the process when the work is canceled, too.
struct ChildProcess : QProcess {
  ~ChildProcess() override {
    kill();
    waitForFinished();
  }
};

}  // namespace

void setInterpreterProgram(const std::string& path) {
  interpreterProgram() = QString::fromStdString(path);
}

std::string ranTooLong(double seconds) {
  return "It was stopped after " + plainNumber(seconds) + " seconds. Is there a loop with no end?";
}

std::vector<CallResult> runScript(const Script& script) {
  ChildProcess child;
  child.setStandardErrorFile(QProcess::nullDevice());
#ifdef IMPULSE_SANITIZED
  // The sanitizer's own memory would count against the child's cap, so it keeps the cap instead.
  QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
  variables.insert("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16:hard_rss_limit_mb=" +
                                       QString::number(2 * limits::scriptMegabytes));
  child.setProcessEnvironment(variables);
#endif
  const QString& program = interpreterProgram();
  child.start(program.isEmpty() ? QCoreApplication::applicationFilePath() : program,
              {"exercises", "interpreter"});
  if (!child.waitForStarted())
    throw InputError("cannot start the process that runs JavaScript: " +
                     child.errorString().toStdString());
  child.write(QByteArray::fromStdString(requestFor(script)));
  child.closeWriteChannel();

  // The child keeps its own time. This is for one that has been frozen.
  const QDeadlineTimer deadline(static_cast<qint64>(100 * script.seconds * 1000));
  ProgressScope progress(static_cast<double>(script.calls.size()));
  std::vector<CallResult> results;
  for (bool running = true; running && !deadline.hasExpired();) {
    child.waitForFinished(20);
    running = child.state() != QProcess::NotRunning;
    progress.next(0);
    while (child.canReadLine()) {
      results.push_back(resultIn(child.readLine()));
      if (results.back().error || results.size() == script.calls.size()) return results;
      progress.next();
    }
  }
  const bool tooLong = deadline.hasExpired() || (child.exitStatus() == QProcess::NormalExit &&
                                                 child.exitCode() == tooLongExitCode);
  results.emplace_back().error = {
      "", tooLong ? ranTooLong(script.seconds)
                  : "It took more than its " + std::to_string(limits::scriptMegabytes) +
                        " MB of memory, or crashed. Does a list grow without end?"};
  return results;
}

}  // namespace impulse
