#include "ui/shell/instability_notice.h"

#include "formats/scene/descriptions.h"
#include "ui/models/course.h"
#include "ui/shell/notice_bar.h"
#include "ui/theme/theme.h"

namespace impulse {

InstabilityNotice::InstabilityNotice(const WorkspaceModel& model, Player& player, Editor& editor,
                                     const Course& course, NoticeBar& bar, QObject* parent)
    : QObject(parent), model_(model), player_(player), editor_(editor), course_(course), bar_(bar) {
  connect(&model, &WorkspaceModel::opened, this, [this] { announced_.reset(); });
  // Queued, so that a page that opens past its instability has cleared the bar first.
  connect(&model, &WorkspaceModel::changed, this, &InstabilityNotice::check, Qt::QueuedConnection);
}

void InstabilityNotice::check() {
  if (model_.scene() == nullptr || course_.atHome() || course_.inLesson()) return;
  const std::optional<Instability>& found = model_.scene()->timeline().history().instability();
  if (found == announced_) return;
  if (std::exchange(announced_, std::nullopt)) bar_.hide();
  if (!found || model_.activity().position() < found->frame) return;
  announced_ = found;
  player_.setPlaying(false);
  present();
}

void InstabilityNotice::present() {
  const SceneActivity& scene = *model_.scene();
  std::vector<NoticeBar::Offer> offers;
  for (const Cure& cure : curesFor(scene.scene().world.settings)) {
    const auto isIt = [&](const SceneActivity::Fork& each) {
      return spelled(each.change) == cure.setting;
    };
    if (std::ranges::any_of(scene.forks(), isIt)) continue;
    offers.push_back({toQt(cure.label), toQt(cure.setting), "Fork with " + toQt(cure.setting),
                      [this, setting = cure.setting] { fork(setting); }});
  }
  bar_.offer("Paused, because " + toQt(describe(*announced_)) +
                 (offers.empty() ? "." : ". Try a cure beside it, as a fork:"),
             offers);
}

void InstabilityNotice::fork(const std::string& setting) {
  if (!announced_) return;
  editor_.addForks({parseOverride(setting, "the fork")}, [this](bool done) {
    if (done && announced_) present();
  });
}

}  // namespace impulse
