#include "ui/handout/sheets.h"

#include <algorithm>

#include "ui/theme/theme.h"

namespace impulse {

Sheets::Sheets(const std::string& title) {
  // At 120 to the inch, the window's 15 pixels are 9 points.
  constexpr int dotsPerInch = 120;
  buffer_.open(QIODevice::WriteOnly);
  pdf_.setResolution(dotsPerInch);
  pdf_.setPageSize(QPageSize(QPageSize::A4));
  pdf_.setPageMargins({19, 18, 19, 14}, QPageLayout::Millimeter);
  pdf_.setTitle(toQt(title));
  pdf_.setCreator("Impulse Lab");
  painter_.begin(&pdf_);
  painter_.setRenderHint(QPainter::LosslessImageRendering);
  setFooter(title);
}

double Sheets::room() const {
  constexpr double footerHeight = 30;
  return pdf_.height() - footerHeight;
}

void Sheets::setFooter(const std::string& title) {
  footer_ = toQt(title).left(80) + (title == "Impulse Lab" ? "" : " · Impulse Lab");
}

void Sheets::keepTogether(double height) {
  if (height > roomLeft()) turn();
}

void Sheets::turn() {
  if (y_ == 0) return;
  drawFooter();
  pdf_.newPage();
  y_ = 0;
  ++number_;
}

void Sheets::add(double height, const std::function<void(QPainter&)>& paint) {
  keepTogether(height);
  const double shrink = std::min(room() / height, 1.0);
  painter_.save();
  painter_.translate(0, y_);
  painter_.scale(shrink, shrink);
  paint(painter_);
  painter_.restore();
  y_ += shrink * height + gap;
}

void Sheets::write(const std::string& text, const QFont& font, std::string_view color,
                   double above) {
  if (text.empty()) return;
  const QRectF box = QFontMetricsF(font).boundingRect({0, y_ > 0 ? above : 0, 1.0 * width(), 0},
                                                      Qt::TextWordWrap, toQt(text));
  add(box.bottom() - gap / 2, [&](QPainter& painter) {
    painter.setFont(font);
    painter.setPen(Theme::light()[color]);
    painter.drawText(QRectF(0, box.top(), width(), 2 * box.height()), Qt::TextWordWrap, toQt(text));
  });
}

QByteArray Sheets::finish() {
  drawFooter();
  painter_.end();
  return buffer_.data();
}

void Sheets::drawFooter() {
  const QRectF line(0, pdf_.height() - 16, width(), 16);
  painter_.setFont(textFont(11));
  painter_.setPen(Theme::light()["muted"]);
  painter_.drawText(line, Qt::AlignLeft, footer_);
  painter_.drawText(line, Qt::AlignRight, QString::number(number_));
}

}  // namespace impulse
