#pragma once

#include <QPointer>
#include <QThreadPool>
#include <deque>
#include <functional>
#include <optional>

#include "formats/text/input_error.h"

namespace impulse {

/// Does work that may take long on another thread, one job at a time and in order. A job that ends
/// within the wait is done when `run` returns, so short work needs no thought. A longer one leaves
/// the worker `busy`, with the window alive, until it ends or is canceled.
class Worker : public QObject {
  Q_OBJECT

 public:
  using Failed = std::function<void(const InputError&)>;

  Worker();
  ~Worker() override;

  /// Until this is called, every job is simply done on the spot, as a picture or a test wants.
  void setWait(int milliseconds) { wait_ = milliseconds; }
  bool hasWait() const { return wait_.has_value(); }

  /// `work` must own all that it touches. Its result goes to `done`, on this thread. An
  /// `InputError` from either, or `Canceled`, goes to `failed`, or else to `report`. Neither is
  /// called once `context` is gone.
  template <class Work, class Done>
  void run(const QString& label, const QObject* context, Work work, Done done, Failed failed = {}) {
    auto result = std::make_shared<std::optional<std::invoke_result_t<Work&>>>();
    enqueue({label, context,
             [result, work = std::move(work)]() mutable { result->emplace(work()); },
             [result, done = std::move(done)]() mutable { done(std::move(**result)); },
             std::move(failed)});
  }
  /// Now, or after the jobs that are waiting.
  void whenIdle(std::function<void()> action);
  void cancel();
  /// As a `problem`, unless it is `Canceled`.
  void report(const InputError& error);

  bool busy() const { return running_ != nullptr; }
  /// Of the job that it is busy with.
  QString label() const;
  double progress() const;

 signals:
  void busyChanged();
  void problem(const QString& message);

 private:
  struct Request {
    QString label;
    QPointer<const QObject> context;
    std::function<void()> work, done;
    Failed failed;
  };
  struct Job;

  void enqueue(Request request);
  void start(const std::shared_ptr<Job>& job);
  void deliver(const Request& request, const std::exception_ptr& error);
  void release(const std::exception_ptr& error);

  std::optional<int> wait_;
  std::shared_ptr<Job> running_;
  std::deque<std::function<void()>> waiting_;
  QThreadPool pool_;
};

}  // namespace impulse
