#pragma once

#include "ui/models/player.h"
#include "ui/panels/scene_panel.h"

namespace impulse {

/// The paused frame's equations: J M⁻¹ Jᵀ as a heat map, and for two rows the solver's path.
class SystemPanel : public ScenePanel {
  Q_OBJECT

 public:
  explicit SystemPanel(const Player& player);

  /// For paper, while it is hidden.
  void paintInto(QPainter& painter, const SceneActivity& shown);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  void refresh() override;
  void forget() override { rows_ = nullptr; }
  std::vector<int> liveEntries() const;
  /// Its size before it is magnified.
  QSize room() const;
  QRectF matrixArea(std::size_t rows) const;
  QString titleOf(const RowSystem::Entry& entry) const;
  void paint(QPainter& painter) const;
  void paintMatrix(QPainter& painter, const RowSystem& rows, const std::vector<int>& live) const;
  void paintPath(QPainter& painter, const RowSystem& rows, int first, int second) const;

  const Player& player_;
  const RowSystem* rows_ = nullptr;  ///< Null while it plays.
};

}  // namespace impulse
