#pragma once

#include <QAbstractButton>
#include <functional>
#include <optional>

namespace impulse {

class Theme;

/// A button with a picture and a title.
class Tile : public QAbstractButton {
  Q_OBJECT

 public:
  /// A lesson's place on the map: a stop on its part's line.
  struct Station {
    int number = 0;
    std::string_view color{};
    QString part{};  ///< Only at the first stop of a line.
    bool beginsLine = false, endsLine = false;
    double done = 0;  ///< The share of its pages.
    bool current = false;
    bool solutionShown = false;  ///< Of a challenge that is still to be solved.
  };

  Tile(const QString& title, std::function<QPixmap()> draw);

  void setStation(const Station& station);
  const std::optional<Station>& station() const { return station_; }
  /// Whether it has a picture in the theme of the moment.
  bool isDrawn() const;
  void draw();

  int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void paintStation(QPainter& painter, const Station& station, double width) const;

  QString title_;
  std::function<QPixmap()> draw_;
  std::optional<Station> station_;
  QPixmap picture_;
  const Theme* theme_ = nullptr;  ///< Of the picture.
};

/// Tiles of one size, in as many columns as fit.
class TileGrid : public QWidget {
 public:
  TileGrid();

  void add(Tile* tile);
  const std::vector<Tile*>& tiles() const { return tiles_; }
  void arrange();
  /// The first that lacks its picture. Returns whether there was one.
  bool drawNextTile();

  bool hasHeightForWidth() const override { return true; }
  int heightForWidth(int width) const override;

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
  void keyPressEvent(QKeyEvent* event) override;

 private:
  std::vector<Tile*> tiles_;
};

}  // namespace impulse
