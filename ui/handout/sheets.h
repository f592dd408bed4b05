#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <functional>
#include <string>

namespace impulse {

/// An A4 PDF of blocks one below the other, each on the next sheet if it does not fit on this one.
class Sheets {
 public:
  static constexpr double gap = 10;

  explicit Sheets(const std::string& title);

  int width() const { return pdf_.width(); }
  /// The height of a sheet, and of what is left of this one.
  double room() const;
  double roomLeft() const { return room() - y_; }

  /// For this sheet and those after it.
  void setFooter(const std::string& title);
  void keepTogether(double height);
  /// Starts a new sheet, unless this one is blank.
  void turn();
  /// A block taller than a sheet is shrunk to fit.
  void add(double height, const std::function<void(QPainter&)>& paint);
  void write(const std::string& text, const QFont& font, std::string_view color, double above = 0);
  /// The whole file. Nothing can be added after this.
  QByteArray finish();

 private:
  void drawFooter();

  QBuffer buffer_;
  QPdfWriter pdf_{&buffer_};
  QPainter painter_;
  QString footer_;
  double y_ = 0;
  int number_ = 1;
};

}  // namespace impulse
