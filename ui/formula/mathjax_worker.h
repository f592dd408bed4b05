#pragma once

#include <QThread>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <vector>

#include "ui/formula/formula.h"
#include "ui/formula/letters.h"

namespace impulse {

/// Runs MathJax on its own thread, and keeps what it has typeset. A formula that takes too long
/// gets an error.
class MathJaxWorker final : public QThread {
 public:
  struct Request {
    QString tex;
    bool display = false;

    bool operator<(const Request& other) const {
      return std::tie(tex, display) < std::tie(other.tex, other.display);
    }
  };

  MathJaxWorker();
  ~MathJaxWorker() override;

  /// Goes to the front of the queue, and waits.
  const Formula& get(const Request& request);
  /// Whether `get` would return at once. If not, it goes to the front of the queue.
  bool isReady(const Request& request);
  /// Goes to the back of the queue.
  void prefetch(const Request& request);
  /// Those that took too long are tried again when they are next asked for.
  void forgetTimeouts();

 private:
  struct Answer {
    QString svg, error;
  };

  void run() override;

  Letters letters_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Request> queue_;
  std::map<Request, Answer> answers_;
  std::vector<Request> timedOut_;
  bool stopping_ = false;
  std::map<Request, Formula> formulas_;  // Of the calling thread alone.
};

}  // namespace impulse
