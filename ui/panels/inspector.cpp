#include "ui/panels/inspector.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/panels/pacer.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr double inspectorMargin = 16;
constexpr double mathPixels = 18;
constexpr double rowHeight = 23;
constexpr double bottomMargin = 8;
constexpr double markWidth = 22;

}  // namespace

Inspector::Inspector(const WorkspaceModel& model, const Player& player, Selection& selection,
                     ChartSet& charts, Typesetter& typesetter)
    : model_(model), selection_(selection), charts_(charts), typesetter_(typesetter) {
  setObjectName("inspector");
  setAccessibleName("Inspector");
  setMouseTracking(true);
  refreshAtPace(model, player, this, &Inspector::refresh);
  connect(&retry_, &QTimer::timeout, this, &Inspector::typesetLines);
}

void Inspector::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void Inspector::refresh() {
  if (!isVisible()) return;
  const std::vector<MathLine> before = std::exchange(shown_, explain(model_.workspace())).math;
  lines_.resize(shown_.math.size());
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    if (i >= before.size() || before[i].tex != shown_.math[i].tex) lines_[i] = {};
  }
  setAccessibleDescription(toQt(shown_.caption));
  typesetLines();
}

// A line that MathJax has yet to do stays blank, or keeps its last numbers, for a moment.
void Inspector::typesetLines() {
  retry_.stop();
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const MathLine& line = shown_.math[i];
    std::vector<std::string> numbers;
    numbers.reserve(line.numbers.size());
    for (const double number : line.numbers) numbers.push_back(shortNumber(number));
    if (std::optional<Formula> ready = typesetter_.typesetIfReady(line.tex, true, numbers)) {
      lines_[i] = std::move(*ready);
    } else {
      retry_.start(10);
    }
  }
  setMinimumHeight(magnified(layOut(nullptr)));
  update();
}

double Inspector::layOut(QPainter* painter) const {
  const Theme& theme = Theme::current();
  const double room = width() / magnification() - 2 * inspectorMargin;
  const auto write = [&](const std::string& text, const QRectF& box, const QFont& font,
                         const QColor& color, Qt::Alignment side) {
    if (painter == nullptr) return;
    painter->setFont(font);
    painter->setPen(color);
    painter->drawText(box, static_cast<int>(side | Qt::AlignVCenter),
                      QFontMetricsF(font).elidedText(toQt(text), Qt::ElideRight, box.width()));
  };

  placements_.resize(lines_.size());
  double y = 12;
  write(shown_.title, {inspectorMargin, y, room, rowHeight}, textFont(15, QFont::DemiBold),
        theme["ink"], Qt::AlignLeft);
  if (!shown_.readings.empty() && !shown_.readings[0].quantity.empty())
    write("click a row to chart it", {inspectorMargin, y, room, rowHeight}, textFont(11),
          theme["muted"], Qt::AlignRight);
  y += rowHeight + 6;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const Formula& line = lines_[i];
    const double indent = shown_.math[i].tex.starts_with('=') ? 14 : 0;
    const double size =
        std::min(mathPixels, (room - indent) * Formula::em / std::max(line.width, 1.0));
    // At least a text line's height, so that lines stay put as their numbers change.
    y += std::max(line.ascent, 850.0) * mathPixels / Formula::em;
    placements_[i] = {size / Formula::em, 0, 0, size / Formula::em, inspectorMargin + indent, y};
    if (painter != nullptr) line.paint(*painter, {inspectorMargin + indent, y}, size, theme["ink"]);
    y += std::max(line.depth, 300.0) * mathPixels / Formula::em + 7;
  }

  y += lines_.empty() ? 0 : 6;
  const QFont font = textFont(13);
  for (const Reading& reading : shown_.readings) {
    if (painter == nullptr) {
      y += rowHeight;
      continue;
    }
    const double valueWidth =
        std::min(QFontMetricsF(font).horizontalAdvance(toQt(reading.value)) + 8, 0.85 * room);
    painter->fillRect(QRectF(inspectorMargin, y, room, 1), theme["grid"]);
    const double indent = reading.quantity.empty() ? 0 : markWidth;
    if (indent > 0)
      paintChartMark(*painter, {inspectorMargin + 7, y + rowHeight / 2 + 0.5},
                     charts_.shows(reading.quantity));
    write(reading.label, {inspectorMargin + indent, y, room - indent - valueWidth, rowHeight}, font,
          theme["muted"], Qt::AlignLeft);
    write(reading.value, {inspectorMargin + room - valueWidth, y, valueWidth, rowHeight}, font,
          theme[reading.color], Qt::AlignRight);
    y += rowHeight;
  }
  return y + bottomMargin;
}

// A tiny chart, filled in while the quantity is on show.
void Inspector::paintChartMark(QPainter& painter, QPointF center, bool charted) const {
  const Theme& theme = Theme::current();
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(center);
  painter.setPen(theme[charted ? "accent" : "faint"]);
  painter.setBrush(theme[charted ? "accent" : "paper"]);
  painter.drawRoundedRect(QRectF(-6.5, -6.5, 13, 13), 3, 3);
  painter.setPen(QPen(theme[charted ? "paper" : "muted"], 1.2));
  painter.drawPolyline(QPolygonF{{-4, 2.5}, {-1.5, -1}, {1, 1.5}, {4, -3}});
  painter.restore();
}

QRectF Inspector::rowOf(std::size_t reading) const {
  const double top = layOut(nullptr) - bottomMargin -
                     rowHeight * static_cast<double>(shown_.readings.size() - reading);
  return {0, top, width() / magnification(), rowHeight};
}

std::string Inspector::quantityAt(QPointF point) const {
  for (std::size_t i = 0; i < shown_.readings.size(); ++i) {
    if (rowOf(i).contains(point)) return shown_.readings[i].quantity;
  }
  return {};
}

std::vector<std::pair<QRectF, QString>> Inspector::terms() const {
  layOut(nullptr);
  std::vector<std::pair<QRectF, QString>> found;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    for (const Formula::Glyph& glyph : lines_[i].glyphs) {
      if (!glyph.role.isEmpty())
        found.emplace_back((glyph.transform * placements_[i])
                               .mapRect(glyph.outline.boundingRect())
                               .adjusted(-3, -6, 3, 6),
                           glyph.role);
    }
  }
  return found;
}

void Inspector::leaveEvent(QEvent* /*event*/) {
  selection_.lightRole({});
}

void Inspector::mouseMoveEvent(QMouseEvent* event) {
  QString lit;
  for (const auto& [box, role] : terms()) {
    if (box.contains(event->position() / magnification())) lit = role;
  }
  selection_.lightRole(lit.toStdString());
  const std::string quantity = quantityAt(event->position() / magnification());
  setCursor(quantity.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
  if (quantity.empty()) return setToolTip({});
  setToolTip("<nobr>" + toQt(quantity + ": " +
                             std::string(model_.activity().describe(quantity, {}).description))
                            .toHtmlEscaped());
}

void Inspector::mousePressEvent(QMouseEvent* event) {
  const std::string quantity = quantityAt(event->position() / magnification());
  if (!quantity.empty()) charts_.toggle(quantity);
}

void Inspector::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), Theme::current()["paper"]);
  painter.scale(magnification(), magnification());
  layOut(&painter);
}

}  // namespace impulse
