#include "ui/shell/reloader.h"

#include <QApplication>
#include <QDir>

#include "course/lesson/scene_page.h"
#include "formats/text/files.h"
#include "ui/theme/theme.h"

namespace impulse {

Reloader::Reloader(Course& course, Session& session, QObject* parent)
    : QObject(parent),
      course_(course),
      worker_(session.worker),
      model_(session.model),
      editor_(session.editor) {
  timer_.setInterval(200);
  connect(&timer_, &QTimer::timeout, this, &Reloader::poll);
  connect(&course, &Course::lessonOpened, this, &Reloader::follow);
  logTimer_.setInterval(timer_.interval());
  connect(&logTimer_, &QTimer::timeout, this, &Reloader::pollLog);
  connect(&model_, &WorkspaceModel::changed, this, [this] {
    if (logFromFile() != nullptr && !logTimer_.isActive()) logTimer_.start();
  });
}

Reloader::Stamps Reloader::stamps(bool withNeighbors) const {
  QFileInfoList files;
  for (const Lesson& lesson : std::span(course_.lessons()).subspan(course_.builtIn().size())) {
    if (lesson.isBuiltIn()) continue;
    if (withNeighbors && !lesson.id.empty())
      files += QFileInfo(toQt(lesson.path)).dir().entryInfoList(QDir::Files);
    for (const std::string& file : lesson.files) files.emplace_back(toQt(file));
  }
  if (const Curriculum* curriculum = course_.curriculum()) {
    const QDir folder(toQt(curriculum->path));
    files.emplace_back(folder.filePath(toQt(courseFile)));
    // A lesson may be added.
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
      files.emplace_back(folder.filePath(name + "/lesson.md"));
  }
  Stamps all;
  for (const QFileInfo& file : files)
    all[file.filePath()] = {file.size(), file.metadataChangeTime()};
  return all;
}

void Reloader::follow() {
  const Curriculum* curriculum = course_.curriculum();
  const std::string& path = curriculum != nullptr ? curriculum->path : course_.opened()->path;
  // Nobody edits a pack, and it may be moved while it is open.
  if (curriculum != nullptr && curriculum->unpacked) return timer_.stop();
  if (path.empty() || path.starts_with(':') || path == "-") return timer_.stop();
  loaded_ = seen_ = stamps();
  failing_ = false;
  timer_.start();
}

// A dialog or a menu may be working on the page.
bool Reloader::mustWait() const {
  return worker_.busy() || QApplication::activeModalWidget() != nullptr ||
         QApplication::activePopupWidget() != nullptr;
}

void Reloader::poll() {
  if (mustWait()) return;
  // An editor may take several steps to save, so the files must first hold still.
  if (const Stamps before = std::exchange(seen_, stamps()); seen_ != before)
    return refused_.clear();
  if (seen_ != loaded_) return reload();
  if (std::exchange(failing_, false)) emit reloaded();  // They were only away.
}

void Reloader::reload() {
  // The cure may be a scene or a log that only the new version names.
  if (const Stamps before = std::exchange(refused_, stamps(true)); refused_ == before) return;
  const auto take = [this](const auto& fresh) { course_.reload(fresh, [this] { noteLoaded(); }); };
  const auto refuse = [this](const InputError& error) {
    failing_ = true;
    emit failed(QString("The last good version is still shown. ") + error.what());
  };
  if (const Curriculum* curriculum = course_.curriculum())
    return worker_.run(
        "Reading it again…", this, [path = curriculum->path] { return openCurriculum(path); }, take,
        refuse);
  const Lesson& old = *course_.opened();
  worker_.run(
      "Reading it again…", this,
      [ofScene = old.id.empty(), path = old.path, given = old.pages.front().given] {
        return ofScene ? lessonOfScene(path, given) : std::get<Lesson>(loadFile(path));
      },
      take, refuse);
}

void Reloader::noteLoaded() {
  // From before the reading, so that a save in the middle of it still counts.
  loaded_ = stamps();
  for (auto file = loaded_.begin(); file != loaded_.end(); ++file)
    *file = refused_.value(file.key(), *file);
  // Over a document, the lesson is out of sight and the notice on show is about something else.
  if (std::exchange(failing_, false) || !course_.atDocument()) emit reloaded();
}

const AttachedLogs::Entry* Reloader::logFromFile() const {
  const SceneActivity* scene = model_.scene();
  return scene == nullptr || scene->logs().empty() || scene->logs().shown().path.empty()
             ? nullptr
             : &scene->logs().shown();
}

void Reloader::pollLog() {
  const AttachedLogs::Entry* entry = logFromFile();
  if (entry == nullptr) return logTimer_.stop();
  if (mustWait() || course_.atHome()) return;
  // One that was just opened is read once more, since it may have been saved in the meantime.
  if (log_.shown.lock() != entry->log) log_ = {entry->log};
  const QFileInfo file(toQt(entry->path));
  const Stamps now{{file.filePath(), {file.size(), file.metadataChangeTime()}}};
  if (std::exchange(log_.seen, now) == now && std::exchange(log_.read, now) != now)
    reloadLog(*entry);
}

void Reloader::reloadLog(const AttachedLogs::Entry& entry) {
  worker_.run(
      "Reading the log again…", this,
      [entry, start = model_.scene()->timeline().history().start()] {
        std::string text = readTextFile(entry.path);
        if (text == entry.log->text) return entry.log;
        return std::make_shared<const Log>(readLog(std::move(text), Origin(entry.name), start));
      },
      [this, old = entry.log](const std::shared_ptr<const Log>& log) {
        if (std::exchange(log_.failing, false)) emit reloaded();
        const AttachedLogs::Entry* shown = logFromFile();
        if (log == old || shown == nullptr || shown->log != old) return;
        editor_.renewLog(log, [this, log](bool done) {
          if (done) log_.shown = log;
        });
      },
      [this](const InputError& error) {
        if (dynamic_cast<const Canceled*>(&error) != nullptr) return;
        log_.failing = true;
        emit failed(QString("The last good log is still shown. ") + error.what());
      });
}

}  // namespace impulse
