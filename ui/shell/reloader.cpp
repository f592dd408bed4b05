#include "ui/shell/reloader.h"

#include <QApplication>
#include <QDir>

#include "course/lesson/scene_page.h"
#include "ui/theme/theme.h"

namespace impulse {

Reloader::Reloader(Course& course, Worker& worker, QObject* parent)
    : QObject(parent), course_(course), worker_(worker) {
  timer_.setInterval(200);
  connect(&timer_, &QTimer::timeout, this, &Reloader::poll);
  connect(&course, &Course::lessonOpened, this, &Reloader::follow);
}

Reloader::Stamps Reloader::stamps(bool withNeighbors) const {
  const Lesson& lesson = *course_.opened();
  QFileInfoList files;
  if (withNeighbors && !lesson.id.empty())
    files = QFileInfo(toQt(lesson.path)).dir().entryInfoList(QDir::Files);
  for (const std::string& file : lesson.files) files.emplace_back(toQt(file));
  Stamps all;
  for (const QFileInfo& file : files)
    all[file.filePath()] = {file.size(), file.metadataChangeTime()};
  return all;
}

void Reloader::follow() {
  const std::string& path = course_.opened()->path;
  if (path.empty() || path.starts_with(':') || path == "-") return timer_.stop();
  loaded_ = seen_ = stamps();
  failing_ = false;
  timer_.start();
}

void Reloader::poll() {
  // A dialog or a menu may be working on the page.
  if (worker_.busy() || QApplication::activeModalWidget() != nullptr ||
      QApplication::activePopupWidget() != nullptr)
    return;
  // An editor may take several steps to save, so the files must first hold still.
  if (const Stamps before = std::exchange(seen_, stamps()); seen_ != before)
    return refused_.clear();
  if (seen_ != loaded_) return reload();
  if (std::exchange(failing_, false)) emit reloaded();  // They were only away.
}

void Reloader::reload() {
  // The cure may be a scene or a log that only the new version names.
  if (const Stamps before = std::exchange(refused_, stamps(true)); refused_ == before) return;
  const Lesson& old = *course_.opened();
  worker_.run(
      "Reading it again…", this,
      [ofScene = old.id.empty(), path = old.path, given = old.pages.front().given] {
        return ofScene ? lessonOfScene(path, given) : std::get<Lesson>(loadFile(path));
      },
      [this](const Lesson& lesson) { course_.reload(lesson, [this] { noteLoaded(); }); },
      [this](const InputError& error) {
        failing_ = true;
        emit failed(QString("The last good version is still shown. ") + error.what());
      });
}

void Reloader::noteLoaded() {
  // From before the reading, so that a save in the middle of it still counts.
  loaded_ = stamps();
  for (auto file = loaded_.begin(); file != loaded_.end(); ++file)
    *file = refused_.value(file.key(), *file);
  failing_ = false;
  emit reloaded();
}

}  // namespace impulse
