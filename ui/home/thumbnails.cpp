#include "ui/home/thumbnails.h"

#include "engine/world/step.h"
#include "ui/canvas/framing.h"
#include "ui/canvas/pictures.h"
#include "ui/lesson/prose_pictures.h"

namespace impulse {
namespace {

// About twice what a tile shows, so that arrows and dots shrink with the rest. Labels are left out.
constexpr QSize drawnSize{300, 180};
// A moment into the run shows more than the start.
constexpr int framesIn = 45;

QPixmap drawn(const Aabb& subject, const std::function<void(Sketch&)>& draw) {
  constexpr double sharpness = 2;
  QPixmap picture(drawnSize * sharpness);
  picture.fill(Theme::current()["paper"]);
  const QRectF area({}, drawnSize);
  Camera camera;
  camera.fit(subject, area.adjusted(10, 10, -10, -10));
  QPainter painter(&picture);
  painter.scale(sharpness, sharpness);
  Sketch sketch(painter, camera, area);
  sketch.keepPlain();
  draw(sketch);
  painter.end();
  return picture;
}

// Its first picture, or else lines as of writing.
QPixmap thumbnailOfText(const Page& page) {
  QPixmap thumbnail(drawnSize * 2);
  thumbnail.fill(Theme::current()["paper"]);
  QPainter painter(&thumbnail);
  for (const Prose* prose : proseOf(page)) {
    const QImage whole = prose->pictures.empty() ? QImage() : imageOf(*prose->pictures[0].file);
    if (whole.isNull()) continue;
    const QImage image =
        whole.scaled(thumbnail.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(thumbnail.rect().center() - image.rect().center(), image);
    return thumbnail;
  }
  painter.setPen(QPen(Theme::current()["faint"], 12, Qt::SolidLine, Qt::RoundCap));
  int y = 40;
  for (const int length : {160, 320, 300, 320, 220}) {
    y += 46;
    painter.drawLine(140, y, 140 + length, y);
  }
  return thumbnail;
}

}  // namespace

QPixmap thumbnailOf(const Lesson& lesson) {
  if (!lesson.pages[lesson.cover].hasSubject()) return thumbnailOfText(lesson.pages[lesson.cover]);
  Workspace workspace = workspaceOf(lesson.pages[lesson.cover]);
  const Aabb subject = subjectBounds(workspace);
  if (workspace.playsAtOnce && !workspace.view.locked) {
    if (workspace.activity().atEnd()) workspace.activity().scrubTo(0);
    for (int frame = 0; frame < framesIn; ++frame) workspace.activity().step(Stride::Frame, 1);
  }
  return drawn(workspace.view.frame.value_or(subject.widened(length(subject.size()) / 12)),
               [&](Sketch& sketch) { drawWorkspace(sketch, workspace); });
}

QPixmap thumbnailOf(const Scene& scene) {
  World world = scene.world;
  Scratch scratch;
  for (int frame = 0; frame < framesIn; ++frame) step(world, scratch);
  return drawn(scene.view.value_or(sceneBounds(scene.world)),
               [&](Sketch& sketch) { drawWorld(sketch, world); });
}

}  // namespace impulse
