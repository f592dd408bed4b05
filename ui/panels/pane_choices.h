#pragma once

#include <QTimer>
#include <map>
#include <optional>
#include <set>

class QSettings;

namespace impulse {

enum class Pane { Text, Picture, Panels, Charts };

/// The size that a splitter sets. The panels have one width beside the learner's code, and another
/// elsewhere.
enum class Extent { Text, Panels, Editor, Charts, Verdict, UpperPanel };

/// What the user has chosen about the panes, for every page and for the next start.
class PaneChoices {
 public:
  /// A value that makes no sense counts as not chosen.
  explicit PaneChoices(QSettings& settings);
  PaneChoices(const PaneChoices&) = delete;
  PaneChoices& operator=(const PaneChoices&) = delete;
  ~PaneChoices();

  /// The chosen share of `whole` pixels, or else `usual`.
  int pixels(Extent extent, int whole, int usual) const;
  void setPixels(Extent extent, int whole, int pixels);
  bool hides(Pane pane) const { return hidden_.contains(pane); }
  void setHidden(Pane pane, bool hidden);
  /// Whether the code stands under the other panels. Until this is chosen, the page decides.
  std::optional<bool> split() const { return split_; }
  void setSplit(bool split);
  void clear();

 private:
  void save();

  QSettings& settings_;
  std::map<Extent, double> shares_;
  std::set<Pane> hidden_;
  std::optional<bool> split_;
  QTimer unsaved_;  ///< So that a drag does not write the file at each move.
};

}  // namespace impulse
