#include "ui/panels/pane_choices.h"

#include <QSettings>
#include <algorithm>

namespace impulse {
namespace {

constexpr double leastShare = 0.02;
constexpr auto splitKey = "panes/split";
constexpr std::pair<const char*, Extent> extentKeys[] = {
    {"panes/text_width", Extent::Text},        {"panes/panels_width", Extent::Panels},
    {"panes/editor_width", Extent::Editor},    {"panes/charts_height", Extent::Charts},
    {"panes/verdict_height", Extent::Verdict}, {"panes/upper_panel_height", Extent::UpperPanel}};
constexpr std::pair<const char*, Pane> hiddenKeys[] = {{"panes/text_hidden", Pane::Text},
                                                       {"panes/picture_hidden", Pane::Picture},
                                                       {"panes/panels_hidden", Pane::Panels},
                                                       {"panes/charts_hidden", Pane::Charts}};

}  // namespace

PaneChoices::PaneChoices(QSettings& settings) : settings_(settings) {
  for (const auto& [key, extent] : extentKeys) {
    const double share = settings.value(key).toDouble();
    if (share >= leastShare && share <= 1 - leastShare) shares_[extent] = share;
  }
  // Qt would read any other text as true.
  for (const auto& [key, pane] : hiddenKeys) {
    if (settings.value(key).toString() == "true") hidden_.insert(pane);
  }
  if (const QString split = settings.value(splitKey).toString();
      split == "true" || split == "false")
    split_ = split == "true";
  unsaved_.setSingleShot(true);
  unsaved_.setInterval(1000);
  unsaved_.callOnTimeout([this] { save(); });
}

PaneChoices::~PaneChoices() {
  if (unsaved_.isActive()) save();
}

int PaneChoices::pixels(Extent extent, int whole, int usual) const {
  const auto found = shares_.find(extent);
  return found != shares_.end() ? qRound(found->second * whole) : usual;
}

void PaneChoices::setPixels(Extent extent, int whole, int pixels) {
  shares_[extent] = std::clamp(1.0 * pixels / std::max(whole, 1), leastShare, 1 - leastShare);
  unsaved_.start();
}

void PaneChoices::setHidden(Pane pane, bool hidden) {
  if (hidden ? hidden_.insert(pane).second : hidden_.erase(pane) > 0) unsaved_.start();
}

void PaneChoices::setSplit(bool split) {
  split_ = split;
  unsaved_.start();
}

void PaneChoices::clear() {
  shares_.clear();
  hidden_.clear();
  split_.reset();
  unsaved_.start();
}

void PaneChoices::save() {
  settings_.remove("panes");
  for (const auto& [key, extent] : extentKeys) {
    if (shares_.contains(extent)) settings_.setValue(key, shares_[extent]);
  }
  for (const auto& [key, pane] : hiddenKeys) {
    if (hides(pane)) settings_.setValue(key, true);
  }
  if (split_) settings_.setValue(splitKey, *split_);
}

}  // namespace impulse
