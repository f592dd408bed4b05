#include "ui/models/kept_pages.h"

namespace impulse {
namespace {

// Bounds what no history counts, such as documents, logs and the results of sweeps.
constexpr std::size_t mostWholePages = 64;

std::size_t bytesOfRuns(const SceneActivity& scene) {
  const Timeline& timeline = scene.timeline();
  std::size_t bytes = timeline.history().bytes();
  if (timeline.cursor().insideFrame()) bytes += timeline.events().size() * sizeof(StepEvent);
  for (const SceneActivity::Fork& fork : scene.forks()) bytes += bytesOfRuns(fork.run);
  return bytes;
}

// An experiment stands by itself, and so lacks what ties a workspace to its page.
std::function<Workspace()> replayJob(const Workspace& old) {
  // A replay starts from the changed scene, which is no longer that of the file.
  const bool changed = old.scene() != nullptr && !old.scene()->startingChanges().empty();
  const std::string file = changed ? "" : old.sceneFile;
  return [experiment = experimentOf(old), view = old.view, fromLesson = old.fromLesson,
          plays = old.playsAtOnce, file, given = old.given, quoted = old.quoted] {
    Workspace workspace = replay(experiment);
    workspace.view = view;
    workspace.fromLesson = fromLesson;
    workspace.playsAtOnce = plays;
    workspace.given = given;
    workspace.quoted = quoted;
    workspace.sceneFile = file;
    workspace.prepare();
    return workspace;
  };
}

}  // namespace

void KeptPages::keep(PageKey key, Workspace workspace) {
  replays_.erase(key);
  const std::size_t size = workspace.scene() != nullptr ? bytesOfRuns(*workspace.scene()) : 0;
  whole_.push_front({key, std::move(workspace), size});
  while (whole_.size() > mostWholePages || bytes() > History::defaultBudget) {
    // One that is too large by itself need not push the others out.
    const auto victim =
        whole_.front().bytes > History::defaultBudget ? whole_.begin() : std::prev(whole_.end());
    replays_[victim->key] = replayJob(victim->workspace);
    whole_.erase(victim);
  }
}

std::optional<Workspace> KeptPages::take(PageKey key) {
  const auto found = std::ranges::find(whole_, key, &Whole::key);
  if (found == whole_.end()) return std::nullopt;
  std::optional<Workspace> workspace = std::move(found->workspace);
  whole_.erase(found);
  return workspace;
}

std::function<Workspace()> KeptPages::replayOf(PageKey key) const {
  const auto found = replays_.find(key);
  return found != replays_.end() ? found->second : nullptr;
}

void KeptPages::forget(const std::function<bool(PageKey)>& unwanted) {
  whole_.remove_if([&](const Whole& each) { return unwanted(each.key); });
  std::erase_if(replays_, [&](const auto& each) { return unwanted(each.first); });
  std::erase_if(notes_, [&](const auto& each) { return unwanted(each.first); });
}

std::size_t KeptPages::bytes() const {
  std::size_t sum = 0;
  for (const Whole& each : whole_) sum += each.bytes;
  return sum;
}

}  // namespace impulse
