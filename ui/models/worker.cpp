#include "ui/models/worker.h"

#include <QSemaphore>
#include <atomic>

#include "playback/progress_scope.h"

namespace impulse {

struct Worker::Job {
  explicit Job(Request wanted) : request(std::move(wanted)) {}

  void perform() {
    try {
      request.work();
    } catch (...) {
      error = std::current_exception();
    }
  }

  Request request;
  std::exception_ptr error;
  std::atomic<bool> canceled = false;
  std::atomic<double> progress = 0;
  QSemaphore ended;
};

Worker::Worker() {
  pool_.setStackSize(8U << 20U);  // As the main thread has; the readers recurse.
}

// The pool then waits for the job to notice.
Worker::~Worker() {
  if (busy()) running_->canceled = true;
}

QString Worker::label() const {
  return running_->request.label;
}

double Worker::progress() const {
  return running_->progress;
}

void Worker::whenIdle(std::function<void()> action) {
  busy() ? waiting_.push_back(std::move(action)) : action();
}

void Worker::enqueue(Request request) {
  whenIdle([this, job = std::make_shared<Job>(std::move(request))] { start(job); });
}

void Worker::start(const std::shared_ptr<Job>& job) {
  if (job->request.context == nullptr) return;
  if (!wait_) {
    job->perform();
    return deliver(job->request, job->error);
  }
  pool_.start([this, job] {
    ProgressScope::listener = [&job](double share) {
      if (job->canceled) throw Canceled();
      job->progress = share;
    };
    job->perform();
    ProgressScope::listener = nullptr;
    job->ended.release();
    QMetaObject::invokeMethod(this, [this, ended = std::weak_ptr(job)] {
      if (busy() && running_ == ended.lock()) release(running_->error);
    });
  });
  if (job->ended.tryAcquire(1, *wait_)) return deliver(job->request, job->error);
  running_ = job;
  emit busyChanged();
}

// The job has only its own copy of things, so nothing needs to wait for it to stop.
void Worker::cancel() {
  if (!busy()) return;
  running_->canceled = true;
  release(std::make_exception_ptr(Canceled()));
}

void Worker::release(const std::exception_ptr& error) {
  const std::shared_ptr<Job> job = std::exchange(running_, nullptr);
  emit busyChanged();
  deliver(job->request, error);
  while (!busy() && !waiting_.empty()) {
    const std::function<void()> next = std::move(waiting_.front());
    waiting_.pop_front();
    next();
  }
}

void Worker::deliver(const Request& request, const std::exception_ptr& error) {
  if (request.context == nullptr) return;
  try {
    if (error) std::rethrow_exception(error);
    request.done();
  } catch (const InputError& failure) {
    request.failed ? request.failed(failure) : report(failure);
  }
}

void Worker::report(const InputError& error) {
  if (dynamic_cast<const Canceled*>(&error) == nullptr) emit problem(error.what());
}

}  // namespace impulse
