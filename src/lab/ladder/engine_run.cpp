#include "lab/ladder/engine_run.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include "formats/text/encoding.h"
#include "formats/text/input_error.h"
#include "formats/text/words.h"
#include "playback/progress_scope.h"

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <csignal>
#endif

namespace impulse {
namespace {

constexpr int pollMilliseconds = 20;
constexpr qsizetype errorBytesKept = 4000;
constexpr qsizetype errorLinesKept = 20;

// A script or a build tool starts the engine as its own child, so a whole group is stopped.
class ProcessGroup : public QProcess {
 public:
  ProcessGroup() {
#ifdef Q_OS_UNIX
    setChildProcessModifier([] { setpgid(0, 0); });
#endif
  }
  ~ProcessGroup() override {
#ifdef Q_OS_UNIX
    if (leader_ > 0) ::kill(-static_cast<pid_t>(leader_), SIGKILL);
#endif
    kill();
    waitForFinished();
  }

  bool launch(const QString& program, const QStringList& arguments) {
    start(program, arguments);
    if (!waitForStarted()) return false;
    leader_ = processId();
    return true;
  }

 private:
  qint64 leader_ = 0;
};

QString programOf(const EngineCommand& command) {
  if (command.words.value(0).isEmpty()) throw InputError("give the command that runs your engine");
  if (!QDir(command.folder).exists())
    throw InputError(Origin(command.folder.toStdString()), "there is no such folder");
  const QString& name = command.words.front();
  const QFileInfo file(QDir(command.folder).absoluteFilePath(name));
  const bool isPath = QDir::fromNativeSeparators(name).contains('/');
  QString found = QStandardPaths::findExecutable(isPath ? file.filePath() : name);
  if (!found.isEmpty()) return found;
  std::string cause = "there is no such program";
  if (file.isDir()) {
    cause = "this is a folder";
  } else if (file.exists()) {
    cause = file.isExecutable() ? "write ./ before a program in this folder"
                                : "this file is not executable; put its interpreter before it";
  } else if (name.contains(' ')) {
    cause += "; give the program and each argument as a word of its own";
  }
  throw InputError("cannot run " + inQuotes(name.toStdString()) + ": " + cause);
}

std::string tailOf(const QByteArray& bytes) {
  static const QRegularExpression colors("\x1b\\[[0-9;]*[A-Za-z]");
  static const QRegularExpression controls(R"([^\P{Cc}\n])");
  QStringList lines;
  for (const QString& line :
       QString::fromUtf8(bytes).remove(colors).replace(controls, " ").split('\n')) {
    if (!line.trimmed().isEmpty()) lines << line;
  }
  return lines.last(std::min(lines.size(), errorLinesKept)).join('\n').toStdString();
}

}  // namespace

EngineRun runEngine(const EngineCommand& command, const QStringList& arguments) {
  using enum EngineRun::End;
  ProcessGroup process;
  process.setWorkingDirectory(command.folder);
  process.setStandardInputFile(QProcess::nullDevice());
  if (!process.launch(programOf(command), command.words.mid(1) + arguments))
    throw InputError("cannot run " + inQuotes(command.words.front().toStdString()) + ": " +
                     process.errorString().toStdString());

  EngineRun run;
  QByteArray output;
  QByteArray errors;
  const QDeadlineTimer deadline(qRound64(command.seconds * 1000));
  ProgressScope progress(command.seconds * 1000);
  for (bool running = true; running && run.end == Exited;) {
    progress.next(pollMilliseconds);
    process.waitForFinished(pollMilliseconds);
    running = process.state() != QProcess::NotRunning;
    output += process.readAllStandardOutput();
    errors = (errors + process.readAllStandardError()).right(errorBytesKept);
    if (running && deadline.hasExpired()) run.end = TimedOut;
    if (output.size() > qsizetype{engineOutputMebibytes} << 20) run.end = Flooded;
  }
  if (run.end == Exited && process.exitStatus() == QProcess::CrashExit) run.end = Crashed;
  run.exitCode = process.exitCode();
  run.errors = tailOf(errors);
  if (run.end == Exited)
    run.output = decodeText(output).replace("\r\n", "\n").replace('\r', '\n').toStdString();
  return run;
}

}  // namespace impulse
