#include "ui/formula/mathjax_worker.h"

#include <QJSEngine>
#include <QLoggingCategory>
#include <ctime>
#include <future>
#include <memory>
#include <thread>

#include "course/exercise/garbage_collection.h"
#include "formats/text/files.h"
#include "ui/formula/formula_reader.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr std::chrono::seconds timeLimit{3};

class MathJax {
 public:
  explicit MathJax(const QStringList& families) : ruler_(families) {
    engine_.evaluate(toQt(readTextFile(":/mathjax.js")));
    QJSEngine::setObjectOwnership(&ruler_, QJSEngine::CppOwnership);
    typeset_ =
        engine_.globalObject()
            .property("makeTypesetter")
            .call({engine_.toScriptValue(Theme::quantityRoles()), engine_.newQObject(&ruler_)});
  }

  /// At the time limit, in the middle of its work. It is then unfit for further use.
  bool isStopped() const { return engine_.isInterrupted(); }

  QJSValue typeset(const MathJaxWorker::Request& request) {
    std::promise<void> done;
    std::thread watchdog([&, finished = done.get_future()] {
      // Time that other programs take from this one does not count against a formula.
      const std::clock_t last = std::clock() + timeLimit.count() * CLOCKS_PER_SEC;
      for (std::chrono::milliseconds wait = timeLimit;
           finished.wait_for(wait) == std::future_status::timeout;
           wait = std::chrono::milliseconds(100)) {
        if (std::clock() >= last) return engine_.setInterrupted(true);
      }
    });
    QJSValue result = typeset_.call({request.tex, request.display});
    done.set_value();
    watchdog.join();
    return result;
  }

 private:
  Letters ruler_;
  QJSEngine engine_;
  QJSValue typeset_;
};

}  // namespace

MathJaxWorker::MathJaxWorker() : letters_(textFont(1).families()) {
  // The bundle uses variables before their declaration, as JavaScript allows.
  QLoggingCategory::setFilterRules("qt.qml.compiler=false\nqt.qml.usedbeforedeclared=false");
  collectGarbageInOnePass();
  setStackSize(16U << 20U);  // MathJax recurses deeply, and some systems give a thread 512 KiB.
  start();
}

MathJaxWorker::~MathJaxWorker() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  wait();
}

const Formula& MathJaxWorker::get(const Request& request) {
  if (const auto known = formulas_.find(request); known != formulas_.end()) return known->second;
  std::unique_lock lock(mutex_);
  queue_.push_front(request);
  changed_.notify_all();
  changed_.wait(lock, [&] { return answers_.contains(request); });
  const auto [svg, error] = std::exchange(answers_[request], {});
  lock.unlock();
  return formulas_[request] =
             error.isEmpty() ? formulaFromSvg(svg, letters_) : Formula::refused(error);
}

bool MathJaxWorker::isReady(const Request& request) {
  if (formulas_.contains(request)) return true;
  const std::lock_guard lock(mutex_);
  if (answers_.contains(request)) return true;
  queue_.push_front(request);
  changed_.notify_all();
  return false;
}

void MathJaxWorker::prefetch(const Request& request) {
  const std::lock_guard lock(mutex_);
  queue_.push_back(request);
  changed_.notify_all();
}

void MathJaxWorker::forgetTimeouts() {
  const std::lock_guard lock(mutex_);
  for (const Request& request : std::exchange(timedOut_, {})) {
    answers_.erase(request);
    formulas_.erase(request);
  }
}

void MathJaxWorker::run() {
  std::unique_ptr<MathJax> mathJax;
  while (true) {
    if (!mathJax) mathJax = std::make_unique<MathJax>(letters_.families());
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return stopping_ || !queue_.empty(); });
    if (stopping_) return;
    const Request request = queue_.front();
    queue_.pop_front();
    if (answers_.contains(request)) continue;

    lock.unlock();
    Answer answer;
    if (const QJSValue result = mathJax->typeset(request); mathJax->isStopped()) {
      answer.error = QString("it takes over the limit of %1 seconds").arg(timeLimit.count());
    } else if (result.hasProperty("svg")) {
      answer.svg = result.property("svg").toString();
    } else {
      answer.error = result.property("error").toString();
    }
    lock.lock();
    answers_[request] = answer;
    if (mathJax->isStopped()) timedOut_.push_back(request);
    lock.unlock();
    changed_.notify_all();
    if (mathJax->isStopped()) mathJax.reset();
  }
}

}  // namespace impulse
