#include "ui/polygon/points_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include "formats/points/hull_messages.h"
#include "formats/points/outline_messages.h"
#include "formats/points/point_list.h"
#include "formats/text/limits.h"
#include "formats/text/numbers.h"
#include "formats/text/table.h"
#include "lab/explain/explanation.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

constexpr QSize previewSize{400, 320};
constexpr std::size_t mostLabeled = 12;

}  // namespace

PointsDialog::PointsDialog(const QString& text, const QString& name, bool forSandbox,
                           QWidget* parent)
    : QDialog(parent),
      origin_(name.toStdString()),
      text_(new QPlainTextEdit(text)),
      asOutline_(new QCheckBox(
          "Take them as an &outline, cut into convex pieces, in place of their hull")),
      yDown_(new QCheckBox("y points &down, as on a screen")),
      pixels_(new QLineEdit("1")),
      preview_(plainLabel()),
      status_(plainLabel()),
      use_(new QPushButton(forSandbox ? "Add to the scene" : "Step through it")) {
  setWindowTitle("Points");
  text_->setObjectName("pointsText");
  text_->setAccessibleName("Points as text");
  text_->setPlaceholderText("Paste a table, source code, JSON, YAML, WKT or SVG.");
  text_->setFont(codeFont(12));
  text_->setTabChangesFocus(true);
  asOutline_->setObjectName("asOutline");
  yDown_->setObjectName("yDown");
  pixels_->setObjectName("pixelsPerMeter");
  status_->setObjectName("pointsStatus");
  status_->setWordWrap(true);
  status_->setMinimumHeight(54);
  status_->setAlignment(Qt::AlignTop);
  preview_->setFixedSize(previewSize);
  use_->setObjectName("usePoints");
  use_->setProperty("look", "primary");
  use_->setDefault(true);
  layOut();
  connect(text_, &QPlainTextEdit::textChanged, this, &PointsDialog::read);
  connect(pixels_, &QLineEdit::textEdited, this, [this] {
    choseScale_ = true;
    read();
  });
  connect(asOutline_, &QCheckBox::toggled, this, &PointsDialog::read);
  connect(use_, &QPushButton::clicked, this, &QDialog::accept);
  connect(yDown_, &QCheckBox::clicked, this, [this] {
    choseAxis_ = true;
    read();
  });
  read();
  if (use_->isEnabled()) use_->setFocus();  // Or Return would add a line to the text.
}

bool PointsDialog::isOutline() const {
  return asOutline_->isChecked();
}

void PointsDialog::layOut() {
  auto* cancel = new QPushButton("Cancel");
  connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
  QLabel* label = plainLabel("&Pixels per meter");
  label->setBuddy(pixels_);
  pixels_->setFixedWidth(70);
  auto* top = new QHBoxLayout;
  top->addWidget(text_, 1);
  top->addWidget(preview_);
  auto* bottom = new QHBoxLayout;
  bottom->setSpacing(10);
  for (QWidget* widget : std::initializer_list<QWidget*>{yDown_, label, pixels_})
    bottom->addWidget(widget);
  bottom->addStretch();
  bottom->addWidget(cancel);
  bottom->addWidget(use_);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(top, 1);
  layout->addWidget(status_);
  layout->addWidget(asOutline_);
  layout->addLayout(bottom);
  resize(840, 470);
}

void PointsDialog::read() {
  Hull hull;
  Decomposition outline;
  std::string status;
  points_.clear();
  try {
    const PointList list = readPointList(text_->toPlainText().toStdString(), origin_);
    if (!choseScale_) pixels_->setText(toQt(exactNumber(list.unitsPerMeter)));
    const double pixels = numberIn(pixels_->text().trimmed().toStdString()).value_or(0);
    if (pixels < limits::smallest) throw InputError("Pixels per meter must be a number above 0.");
    if (!choseAxis_) yDown_->setChecked(list.usuallyYDown);
    points_ = inMeters(list.points, yDown_->isChecked(), pixels);
    std::string note;
    if (isOutline()) {
      checkIsOneRing(list);
      outline = convexPieces(points_);
      note = outline.failure != OutlineFailure::None ? explainFailure(outline, list.points)
                                                     : "the outline has " + dentsAndPieces(outline);
    } else {
      hull = convexHull(points_, defaultSlop);
      note = hull.failure != HullFailure::None
                 ? explainFailure(hull.failure, defaultSlop, "lower the pixels per meter")
                 : noteOnDroppedPoints(points_.size(), hull, "take the points as an outline");
    }
    status = say("Read {} from {}{}{}.",
                 {counted(points_.size(), "point"), list.form, note.empty() ? "" : "; ", note});
  } catch (const InputError& error) {
    status = error.what();
  }
  use_->setEnabled(!hull.vertices.empty() || !outline.pieces.empty());
  status_->setText(toQt(status));
  drawPreview(hull, outline);
}

void PointsDialog::drawPreview(const Hull& hull, const Decomposition& outline) {
  QPixmap picture(previewSize * devicePixelRatioF());
  picture.setDevicePixelRatio(devicePixelRatioF());
  picture.fill(Theme::current()["paper"]);
  Aabb bounds;
  for (const Vec2 point : points_) bounds.include(point);
  const QRectF area({}, previewSize);
  Camera camera;
  camera.fit(bounds.isEmpty() ? Aabb{{-1, -1}, {1, 1}} : bounds, area.adjusted(60, 40, -60, -40));
  QPainter painter(&picture);
  Sketch sketch(painter, camera, area);
  sketch.grid();
  sketch.fill(hull.vertices, sketch.color("body"));
  sketch.outline(hull.vertices, {"muted", 1.5});
  sketch.fill(outline.vertices, sketch.color("body"));
  for (const std::vector<Vec2>& piece : outline.pieces) sketch.outline(piece, {"faint", 0.8});
  sketch.outline(outline.vertices, {"muted", 1.5});
  const bool namesEdges = outline.edges[0].from != none;
  if (namesEdges) drawBadOutline(sketch, points_, outline.edges);
  constexpr std::size_t mostDrawn = 2000;
  for (const Vec2 point : std::span(points_).first(std::min(points_.size(), mostDrawn))) {
    sketch.dot(point, "accent", 3);
    if (points_.size() <= mostLabeled && !namesEdges)
      sketch.label(point, Word(point).text, "ink", point - bounds.center());
  }
  sketch.rulers();
  sketch.finish();
  painter.end();
  preview_->setPixmap(picture);
}

}  // namespace impulse
