#include "ui/home/thumbnails.h"

#include "engine/world/step.h"
#include "ui/canvas/framing.h"
#include "ui/canvas/pictures.h"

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

}  // namespace

QPixmap thumbnailOf(const Lesson& lesson) {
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
