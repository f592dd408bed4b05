#include "ui/export/frame_renderer.h"

#include <QPainter>
#include <QTextLayout>

#include "lab/explain/explanation.h"
#include "ui/charts/figure_source.h"
#include "ui/export/canvas_picture.h"

namespace impulse {
namespace {

constexpr QMarginsF captionMargins(14, 8, 14, 8);
constexpr double placeHeight = 18;

// Returns the height; draws only with a painter.
double writeCaption(QPainter* painter, const Shot& shot, const Theme& theme, const QRectF& box) {
  const QString title = shot.title.empty() ? QString() : printable(shot.title) + ".";
  QTextLayout layout(title + " " + withUnitsAttached(printable(shot.caption)), textFont(14));
  QTextCharFormat lead;
  lead.setFontWeight(QFont::Bold);
  lead.setForeground(theme[shot.trouble ? "bad" : "accent"]);
  layout.setFormats({{0, static_cast<int>(title.size()), lead}});
  double height = placeHeight;
  layout.beginLayout();
  for (QTextLine line; (line = layout.createLine()).isValid(); height += line.height() + 1) {
    line.setLineWidth(box.width());
    line.setPosition({0, height});
  }
  layout.endLayout();
  if (painter == nullptr) return height;
  painter->setFont(textFont(12));
  painter->setPen(theme["muted"]);
  painter->drawText(box, Qt::TextSingleLine, printable(shot.place));
  painter->setPen(theme["ink"]);
  layout.draw(painter, box.topLeft());
  return height;
}

// Text keeps the window's size in a picture of about the window's, and follows a much larger or
// smaller one.
double scaleOfFrame(QSizeF size) {
  const auto fitting = [&](double width, double height) {
    return std::min(size.width() / width, size.height() / height);
  };
  return std::clamp(1.0, fitting(960, 540), fitting(400, 340));
}

}  // namespace

FrameRenderer::FrameRenderer(Storyboard storyboard, const FrameStyle& style)
    : shots_(std::move(storyboard.shots)),
      style_(style),
      theme_(style.dark ? Theme::dark() : Theme::light()),
      canvas_(session_.model, session_.player, session_.selection, session_.editor, nullptr) {
  const Theme::ForPaper paper(theme_);
  layOut(style.charted && !storyboard.workspace.charts.empty());
  canvas_.setMinimumSize(1, 1);
  canvas_.resize(canvasArea_.size().toSize());
  session_.model.replace(std::move(storyboard.workspace));
}

void FrameRenderer::layOut(bool hasCharts) {
  const QSizeF pixels = style_.size.pixels().toSize();
  scale_ = scaleOfFrame(pixels);
  const QRectF whole({}, pixels / scale_);
  // The longest caption decides, so that none is clipped and the canvas does not jump.
  double caption = 0;
  for (const Shot& shot : shots_) {
    if (!style_.captioned) break;
    caption = std::max(caption, writeCaption(nullptr, shot, theme_, whole - captionMargins) +
                                    captionMargins.top() + captionMargins.bottom());
  }
  canvasArea_ = chartArea_ = captionArea_ = whole;
  captionArea_.setTop(whole.bottom() - std::min(std::ceil(caption), whole.height() / 2));
  canvasArea_.setBottom(captionArea_.top());
  chartArea_.setBottom(captionArea_.top());
  if (!hasCharts) return;
  if (canvasArea_.width() > 1.25 * canvasArea_.height()) {
    canvasArea_.setRight(std::round(0.55 * whole.width()));
    chartArea_.setLeft(canvasArea_.right());
  } else {
    canvasArea_.setBottom(std::round(0.55 * canvasArea_.height()));
    chartArea_.setTop(canvasArea_.bottom());
  }
  charts_.emplace(11, theme_, chartArea_.size() - QSizeF(4, 8), true);
}

QImage FrameRenderer::render(std::size_t index) {
  QImage image(style_.size.pixels().toSize(), QImage::Format_RGB32);
  image.fill(theme_["paper"]);
  QPainter painter(&image);
  render(index, painter);
  painter.end();
  return image;
}

void FrameRenderer::render(std::size_t index, QPainter& painter) {
  const Theme::ForPaper paper(theme_);
  const Shot& shot = shots_.at(index);
  session_.model.adjust([&shot](Workspace& workspace) { moveTo(workspace, shot); });
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(scale_, scale_);
  paint(painter, shot);
}

void FrameRenderer::paint(QPainter& painter, const Shot& shot) {
  const Workspace& workspace = session_.model.workspace();
  painter.save();
  painter.setClipRect(canvasArea_);
  paintCanvas(painter, canvas_, workspace, canvasArea_.size());
  painter.restore();
  if (charts_) {
    const bool beside = chartArea_.left() > 0;
    painter.fillRect(QRectF(chartArea_.topLeft(), beside ? QSizeF(1, chartArea_.height())
                                                         : QSizeF(chartArea_.width(), 1)),
                     theme_["line"]);
    charts_->present(figureOf(workspace, workspace.charts));
    painter.save();
    painter.translate(chartArea_.topLeft() + QPointF(2, 6));
    charts_->paint(painter);
    painter.restore();
  }
  if (!style_.captioned) return;
  painter.fillRect(captionArea_, theme_["panel"]);
  painter.fillRect(QRectF(captionArea_.topLeft(), QSizeF(captionArea_.width(), 1)), theme_["line"]);
  writeCaption(&painter, shot, theme_, captionArea_ - captionMargins);
}

}  // namespace impulse
