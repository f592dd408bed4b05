#include "tests/support/program.h"

#include <QCoreApplication>
#include <QProcess>

#include "course/exercise/interpreter.h"

// The sanitizers take many times the memory and time themselves.
#if defined(Q_OS_LINUX) && !defined(IMPULSE_SANITIZED)
#define IMPULSE_CAPS
#include <sys/resource.h>
#endif

namespace impulse {
namespace {

// A test cannot stand in for the program as the child that runs JavaScript.
void nameInterpreter() {
  setInterpreterProgram(IMPULSE_PROGRAM);
}
Q_COREAPP_STARTUP_FUNCTION(nameInterpreter)

}  // namespace

Outcome runProgram(const QStringList& words, const Surroundings& surroundings) {
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
    environment.remove(name);
  for (const QString& variable : surroundings.variables)
    environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
  QProcess process;
  process.setProcessEnvironment(environment);
  process.setWorkingDirectory(surroundings.folder);
#ifdef IMPULSE_CAPS
  if (surroundings.gigabytes > 0) {
    process.setChildProcessModifier([most = rlim_t{1'000'000'000} * surroundings.gigabytes] {
      const rlimit bytes{most, most}, seconds{20, 20};
      setrlimit(RLIMIT_DATA, &bytes);
      setrlimit(RLIMIT_CPU, &seconds);
    });
  }
#endif
  process.start(IMPULSE_PROGRAM, words);
  process.write(surroundings.input);
  process.closeWriteChannel();
  constexpr int patienceMilliseconds = 900'000;
  const bool exited =
      process.waitForFinished(patienceMilliseconds) && process.exitStatus() == QProcess::NormalExit;
  return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
          process.readAllStandardError()};
}

}  // namespace impulse
