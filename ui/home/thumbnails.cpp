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

Picture drawn(const Aabb& subject, std::function<void(Sketch&)> draw) {
  return {drawnSize, {}, [subject, draw = std::move(draw)](QPainter& painter) {
            const QRectF area({}, drawnSize);
            Camera camera;
            camera.fit(subject, area.adjusted(10, 10, -10, -10));
            Sketch sketch(painter, camera, area);
            sketch.keepPlain();
            draw(sketch);
          }};
}

QPixmap pixmapOf(const Picture& picture) {
  constexpr double sharpness = 2;
  QPixmap pixmap(drawnSize * sharpness);
  pixmap.fill(Theme::current()["paper"]);
  QPainter painter(&pixmap);
  painter.scale(sharpness, sharpness);
  picture.paint(painter);
  painter.end();
  return pixmap;
}

void paintLinesOfWriting(QPainter& painter) {
  painter.setPen(QPen(Theme::current()["faint"], 6, Qt::SolidLine, Qt::RoundCap));
  int y = 20;
  for (const int length : {80, 160, 150, 160, 110}) {
    y += 23;
    painter.drawLine(70, y, 70 + length, y);
  }
}

// Its first picture, or else lines as of writing.
QPixmap thumbnailOfText(const Page& page) {
  for (const Prose* prose : proseOf(page)) {
    const QImage whole = prose->pictures.empty() ? QImage() : imageOf(*prose->pictures[0].file);
    if (whole.isNull()) continue;
    QPixmap thumbnail(drawnSize * 2);
    thumbnail.fill(Theme::current()["paper"]);
    QPainter painter(&thumbnail);
    const QImage image =
        whole.scaled(thumbnail.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(thumbnail.rect().center() - image.rect().center(), image);
    return thumbnail;
  }
  return pixmapOf({drawnSize, {}, paintLinesOfWriting});
}

}  // namespace

Picture coverOf(const Lesson& lesson) {
  if (!lesson.pages[lesson.cover].hasSubject()) return {drawnSize, {}, paintLinesOfWriting};
  Workspace workspace = workspaceOf(lesson.pages[lesson.cover]);
  const Aabb subject = subjectBounds(workspace);
  if (workspace.playsAtOnce && !workspace.view.locked) {
    if (workspace.activity().atEnd()) workspace.activity().scrubTo(0);
    for (int frame = 0; frame < framesIn; ++frame) workspace.activity().step(Stride::Frame, 1);
  }
  return drawn(workspace.view.frame.value_or(subject.widened(length(subject.size()) / 12)),
               [workspace](Sketch& sketch) { drawWorkspace(sketch, workspace); });
}

QPixmap thumbnailOf(const Lesson& lesson) {
  const Page& cover = lesson.pages[lesson.cover];
  return cover.hasSubject() ? pixmapOf(coverOf(lesson)) : thumbnailOfText(cover);
}

QPixmap thumbnailOf(const Scene& scene) {
  World world = scene.world;
  Scratch scratch;
  for (int frame = 0; frame < framesIn; ++frame) step(world, scratch);
  return pixmapOf(drawn(scene.view.value_or(sceneBounds(scene.world)),
                        [&](Sketch& sketch) { drawWorld(sketch, world); }));
}

}  // namespace impulse
