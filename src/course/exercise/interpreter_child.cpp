// The child process. A bare QJSEngine has only the language: no files, network, timers or modules.

#include <QJSEngine>
#include <QJSValueIterator>
#include <atomic>
#include <ctime>
#include <iostream>
#include <thread>

#include "course/exercise/garbage_collection.h"
#include "course/exercise/interpreter.h"
#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/text/files.h"
#include "formats/text/words.h"

#if defined(Q_OS_UNIX)
#include <sys/resource.h>
#endif

namespace impulse {
namespace {

constexpr quint32 mostItems = 2000, mostUnaskedItems = 12;
constexpr int mostUnaskedDepth = 4;

void capResources() {
#if defined(Q_OS_UNIX)
  const auto cap = [](auto resource, rlim_t most) {
    const rlimit limit{most, most};
    setrlimit(resource, &limit);
  };
  cap(RLIMIT_CORE, 0);
#ifndef IMPULSE_SANITIZED
  cap(RLIMIT_DATA, rlim_t{limits::scriptMegabytes} << 20U);
#endif
#endif
}

double processorSeconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

// Interrupts the engine at a deadline. If that does not help, as in a regular expression, it ends
// the process.
class Watchdog {
 public:
  explicit Watchdog(QJSEngine& engine) : thread_([this, &engine] { watch(engine); }) {}
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog() {
    done_ = true;
    thread_.join();
  }

  std::atomic<double> deadline = infinity;

 private:
  void watch(QJSEngine& engine) const {
    for (; !done_; std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
      if (processorSeconds() > deadline) engine.setInterrupted(true);
      if (processorSeconds() > deadline + 1) std::_Exit(tooLongExitCode);
    }
  }

  std::atomic<bool> done_ = false;
  std::thread thread_;
};

// Only the fields that `form` has. Where it has none, a little of whatever is there.
Node nodeOf(const QJSValue& value, const Node& form, int depthLeft = mostUnaskedDepth) {
  if (value.isNull()) return {};
  if (value.isBool()) return Node::ofFlag(value.toBool());
  if (value.isNumber() && std::isfinite(value.toNumber())) return Node::of(value.toNumber());
  if (value.isString()) {
    const std::string text = value.toString().left(limits::fileBytes).toStdString();
    return Node::ofText(form.kind == Node::Kind::Text ? text : "the text " + inQuotes(text));
  }
  if (value.isCallable()) return Node::ofText("a function");
  if (!value.isObject()) return Node::ofText(value.toString().toStdString());

  const bool asked = !form.items.empty() && value.isArray() == (form.kind == Node::Kind::List);
  if (!asked && depthLeft-- == 0) return Node::ofText("an object");
  const Node anything;
  if (value.isArray()) {
    const quint32 count = value.property("length").toUInt();
    if (count > (asked ? mostItems : mostUnaskedItems))
      return Node::ofText("a list of " + std::to_string(count));
    Node list = Node::ofList({});
    for (quint32 i = 0; i < count; ++i) {
      const Node& item =
          asked ? form.items[std::min<std::size_t>(i, form.items.size() - 1)] : anything;
      list.items.push_back(nodeOf(value.property(i), item, depthLeft));
    }
    return list;
  }
  Node map = Node::emptyMap();
  if (asked) {
    for (const Node& field : form.items)
      map.put(field.key, nodeOf(value.property(QString::fromStdString(field.key)), field));
    return map;
  }
  for (QJSValueIterator field(value); map.items.size() < mostUnaskedItems && field.next();)
    map.put(field.name().left(40).toStdString(), nodeOf(field.value(), anything, depthLeft));
  return map;
}

// The files as one text. Evaluated apart, none would see another's const, let or class.
struct Program {
  explicit Program(const std::vector<Node>& files) {
    for (const Node& file : files) {
      const QString code = QString::fromStdString(file.asList().at(1).asText());
      const auto lines = static_cast<int>(code.count('\n')) + 1;
      spans.push_back({file.items[0].asText(), static_cast<int>(text.count('\n')),
                       lines - (code.endsWith('\n') ? 1 : 0)});
      text += code + "\n;\n";
    }
    text += "var $evaluate = function ($code) { return eval($code); };";
  }

  // The file and line of a line of the text.
  Node placeOf(int line) const {
    const Span* span = spans.data();
    for (const Span& each : spans) {
      if (each.linesBefore < line) span = &each;
    }
    return Node::ofList({Node::ofText(span->file),
                         Node::of(std::max(1, std::min(line - span->linesBefore, span->lines)))});
  }

  struct Span {
    std::string file;
    int linesBefore, lines;
  };
  std::vector<Span> spans;
  QString text;
};

constexpr auto programName = "program";

// Each frame of a trace is "function:line:column:url".
Node errorOf(const QJSValue& thrown, const QStringList& trace, const Program& program) {
  Node places = Node::ofList({});
  if (thrown.errorType() == QJSValue::SyntaxError &&
      thrown.property("fileName").toString().endsWith(programName))
    places.items.push_back(program.placeOf(thrown.property("lineNumber").toInt()));
  const auto lastLine = program.text.count('\n') + 1;
  for (const QString& frame : trace.mid(0, 20)) {
    const int line = std::abs(frame.section(':', 1, 1).toInt());
    if (frame.endsWith(programName) && line > 0 && line < lastLine)
      places.items.push_back(program.placeOf(line));
  }
  const QString name = thrown.isError() ? thrown.property("name").toString() : "Thrown";
  const QString message = (thrown.isError() ? thrown.property("message") : thrown).toString();
  return Node::ofMap({{"name", Node::ofText(name.left(100).toStdString())},
                      {"message", Node::ofText(message.left(400).simplified().toStdString())},
                      {"places", places}});
}

}  // namespace

int serveScript() {
  const Node script = readJson(readTextFile("-"), Origin("standard input"));
  const double seconds = script.required("seconds").asNumber();
  capResources();
  collectGarbageInOnePass();
  QJSEngine engine;
  Watchdog watchdog(engine);
  const QJSValue takePrinted =
      engine.evaluate(QString::fromStdString(readTextFile(":/interpreter/console.js")));

  const Program program(script.required("files").asList());
  std::optional<Node> error;
  const auto evaluate = [&](const QString& code, const char* name) {
    if (error) return QJSValue();
    watchdog.deadline = std::min(processorSeconds() + seconds, 10 * seconds);
    QStringList trace;
    QJSValue value = engine.evaluate(code, name, 1, &trace);
    if (!trace.isEmpty() || value.isError()) error = errorOf(value, trace, program);
    return value;
  };

  evaluate(program.text, programName);
  for (const Node& call : script.required("calls").asList()) {
    const std::string code = "$evaluate(" + compactJson(call.asList().at(0)) + ")";
    const QJSValue value = evaluate(QString::fromStdString(code), "call");
    Node reply = Node::ofMap({{"value", error ? Node() : nodeOf(value, call.items.at(1))}});
    if (engine.isInterrupted()) {
      if (!error) error = errorOf({}, {}, program);
      error->put("name", Node::ofText(""));
      error->put("message", Node::ofText(ranTooLong(seconds)));
      watchdog.deadline = processorSeconds() + 1;
      engine.setInterrupted(false);
    }
    reply.put("printed", nodeOf(takePrinted.call(), Node::ofList({Node::ofText("")})));
    if (error) reply.put("error", *error);
    std::cout << compactJson(reply) << '\n' << std::flush;
    if (error) break;
  }
  return 0;
}

}  // namespace impulse
