#include "ui/models/workspace_model.h"

namespace impulse {

WorkspaceModel::WorkspaceModel(Worker& worker) : worker_(worker) {
  connect(&worker, &Worker::problem, this, &WorkspaceModel::problem);
}

Workspace WorkspaceModel::replace(Workspace next) {
  emit closing();
  ++generation_;
  std::swap(workspace_, next);
  emit opened();
  emit changed();
  return next;
}

void WorkspaceModel::whenIdle(const std::function<void()>& action) {
  worker_.whenIdle([this, action, meant = generation_] {
    if (meant == generation_) action();
  });
}

void WorkspaceModel::change(const QString& label, Change kind, Edit edit, Then then) {
  whenIdle([this, label, kind, edit = std::move(edit), then = std::move(then)] {
    worker_.run(
        label, this,
        [copy = workspace_, edit]() mutable {
          edit(copy);
          copy.prepare();
          return std::move(copy);
        },
        [this, kind, then, meant = generation_](Workspace result) {
          if (meant != generation_) return;
          workspace_ = std::move(result);
          announce(kind);
          if (then) then(true);
        },
        [this, then, meant = generation_](const InputError& error) {
          if (meant != generation_) return;
          worker_.report(error);
          emit changed();  // Controls go back to the values that still hold.
          if (then) then(false);
        });
  });
}

void WorkspaceModel::adjust(Edit edit, Change kind) {
  whenIdle([this, kind, edit = std::move(edit)] {
    edit(workspace_);
    announce(kind);
  });
}

void WorkspaceModel::announce(Change kind) {
  if (kind == Change::Search) emit problemSolved();
  if (kind == Change::Charts || kind == Change::Setting) emit chartsChanged();
  if (kind == Change::Setting) emit edited();
  emit changed();
}

}  // namespace impulse
