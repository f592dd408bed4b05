#pragma once

#include "ui/models/workspace_model.h"

namespace impulse {

/// Which charts the workspace has, and what is on them.
class ChartSet {
 public:
  explicit ChartSet(WorkspaceModel& model) : model_(model) {}

  const std::vector<ChartSpec>& specs() const { return model_.workspace().charts; }
  bool shows(const std::string& quantity) const;

  /// Adds a scene's quantity to the charts, or takes it off them.
  void toggle(const std::string& quantity);
  /// Changes each chart, or each that has the same x axis as `like`. `change` must own all that it
  /// uses.
  void edit(const std::function<void(ChartSpec&)>& change,
            const std::optional<ChartSpec>& like = {});
  /// Charts one column of the log over our own values.
  void showLogged(const std::string& quantity);

 private:
  void apply(WorkspaceModel::Edit edit);

  WorkspaceModel& model_;
};

}  // namespace impulse
