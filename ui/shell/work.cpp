#include "ui/shell/work.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QSysInfo>
#include <QUuid>

#include "course/experiment/experiment.h"
#include "course/lesson/scene_page.h"
#include "formats/document/json_writer.h"
#include "formats/text/files.h"
#include "ui/lesson/lesson_files.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr int copyMilliseconds = 1500;

// Its keys in the order that the manual has them.
Node sceneFile(Node scene) {
  for (const char* last : {"bodies", "joints"}) {
    const auto found = std::ranges::find(scene.items, last, &Node::key);
    if (found != scene.items.end()) std::rotate(found, found + 1, scene.items.end());
  }
  return scene;
}

// Not every shared disk passes its locks on to other computers.
QString recoveryQuestion(const QFileInfo& copy, const QString& host) {
  const QString when = QLocale().toString(copy.lastModified(), QLocale::ShortFormat);
  if (host.isEmpty() || host == QSysInfo::machineHostName())
    return "Impulse Lab stopped with unsaved work, last changed " + when + ".";
  return "Impulse Lab left unsaved work on the computer " + host + ", last changed " + when +
         ". If it is still open there, that window keeps its work whatever you choose.";
}

}  // namespace

Work::Work(MainWindow& window, QString recoveryFolder)
    : window_(window), folder_(std::move(recoveryFolder)) {
  Session& session = window.session();
  window.course().guardWork([&session] { return session.snapshot(); },
                            [this] { return mayDrop(); });
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &Work::keepCopy);
  connect(&mender_, &QTimer::timeout, this, &Work::mendCopy);
  mender_.start(copyMilliseconds);
  connect(&window.course(), &Course::workOpened, this, &Work::adopt);
  for (const auto signal : {&Session::changed, &Session::chartsChanged}) {
    connect(&session, signal, this, [this] {
      if (window_.course().atWork() && !timer_.isActive()) timer_.start(copyMilliseconds);
    });
  }
}

Work::~Work() {
  if (lock_ && std::uncaught_exceptions() == 0) QFile::remove(copy_);
}

Page Work::page() const {
  const Course& course = window_.course();
  return course.atWork() ? window_.session().snapshot()
                         : course.lessons()[course.workIndex()].pages[0];
}

// Looking around is not a change.
std::string Work::state() const {
  if (!isExperiment_) return compactJson(page().document);
  Node all = experimentNode(page());
  for (const char* key :
       {"cursor", "fingerprint", "last_frame", "select", "show", "step_by", "followed"})
    all.remove(key);
  return compactJson(all);
}

bool Work::isUnsaved() const {
  return window_.course().workIndex() != none && state() != saved_;
}

void Work::noteSaved() {
  saved_ = state();
  savedAt_ = QFileInfo(path_).lastModified();
}

void Work::adopt() {
  const Lesson& lesson = window_.course().lesson();
  const std::optional<Recording>& recording = lesson.pages[0].recording;
  path_ = lesson.path == "-" ? "" : toQt(lesson.path);
  source_.clear();
  isExperiment_ = recording.has_value();
  noteSaved();
  window_.sandbox().history().clear();
  keepCopy();
  if (!recording || recording->fingerprint.empty()) return;
  const Recording now = page().recording.value_or(Recording{});
  if (now.fingerprint != recording->fingerprint || now.cursor.stage != recording->cursor.stage)
    window_.notices().warn(
        "This version's engine replays the experiment differently, so the numbers at the cursor "
        "are not those that were saved. The scene and every input are here.");
}

void Work::editOpenPage() {
  const QString file = toQt(window_.course().lesson().path);
  const Session& session = window_.session();
  window_.course().open(sandboxOf(session.page(), session.activity()));
  if (session.page().sandbox && file.endsWith(".json") && !file.startsWith(':'))
    source_ = QFileInfo(file).absoluteFilePath();
}

bool Work::write(const Page& page, const QString& path, bool experiment) {
  try {
    saveFile(path.toStdString(),
             readableJson(experiment ? experimentNode(page) : sceneFile(page.document)));
  } catch (const InputError& error) {
    window_.notices().warn(QString("Nothing was saved. ") + error.what());
    return false;
  }
  window_.course().noteRecent(QFileInfo(path).absoluteFilePath().toStdString());
  window_.notices().inform("Saved " + path);
  return true;
}

bool Work::chooseAndWrite(const Page& page, bool experiment, bool isWork) {
  const QString name = suggestedName(page.title) + ".";
  const QString path =
      experiment ? askWhereToSave(window_, "Save the experiment", name + toQt(experimentEnding))
                 : askWhereToSave(window_, "Save the scene",
                                  isWork && !source_.isEmpty() ? source_ : name + "scene.json");
  if (path.isEmpty() || !write(page, path, experiment)) return false;
  // A scene file does not hold an experiment's inputs, so it is only an export of one.
  if (!isWork || (isExperiment_ && !experiment)) return true;
  path_ = path;
  source_.clear();
  isExperiment_ = experiment;
  noteSaved();
  keepCopy();
  return true;
}

bool Work::saveWork() {
  if (path_.isEmpty()) return chooseAndWrite(page(), isExperiment_, true);
  if (const QDateTime now = QFileInfo(path_).lastModified();
      now.isValid() && now != savedAt_ &&
      QMessageBox::question(&window_, "Changed elsewhere",
                            "The file has changed since it was opened or saved here. Replace it?",
                            QMessageBox::Yes | QMessageBox::Cancel,
                            QMessageBox::Cancel) != QMessageBox::Yes)
    return false;
  if (!write(page(), path_, isExperiment_)) return false;
  noteSaved();
  keepCopy();
  return true;
}

bool Work::save() {
  window_.gestures().finish();
  return window_.course().atWork() ? saveWork() : saveAs(true);
}

bool Work::saveAs(bool experiment) {
  window_.gestures().finish();
  Session& session = window_.session();
  if (session.locked() || (!experiment && session.scene() == nullptr)) {
    window_.notices().inform(
        session.locked()
            ? "Make your prediction first."
            : "A polygon is no scene. Open it in the sandbox, or save it as an experiment.");
    return false;
  }
  session.setPlaying(false);
  return chooseAndWrite(session.snapshot(), experiment, window_.course().atWork());
}

bool Work::mayDrop() {
  window_.gestures().finish();
  if (!isUnsaved()) return true;
  window_.session().setPlaying(false);
  const auto answer = QMessageBox::question(
      &window_, "Unsaved work",
      isExperiment_ ? "Save the changes to your experiment?" : "Save the changes to your scene?",
      QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveWork());
}

bool Work::keepCopy() {
  const bool unsaved = isUnsaved();
  window_.setWindowModified(unsaved && window_.course().atWork() && !window_.course().atHome());
  if (!unsaved && lock_) QFile::remove(copy_);
  if (!unsaved) lock_.reset();
  if (!unsaved || folder_.isEmpty()) return !unsaved;
  if (!lock_) {
    copy_ = QDir(folder_).filePath(QUuid::createUuid().toString(QUuid::Id128) +
                                   (isExperiment_ ? "." : ".scene.") + toQt(experimentEnding));
    lock_ = std::make_unique<QLockFile>(copy_ + ".lock");
  }
  if (!QFile::exists(lock_->fileName())) {
    QDir().mkpath(folder_);
    lock_->unlock();
    lock_->tryLock();
  }
  try {
    saveFile(copy_.toStdString(), compactJson(experimentNode(page())));
    copyFailed_ = false;
  } catch (const InputError& error) {
    if (!std::exchange(copyFailed_, true))
      window_.notices().warn(QString("No recovery copy can be kept, so save often. ") +
                             error.what());
  }
  return !copyFailed_;
}

// The folder may have been away, or another computer may have taken this window for dead.
void Work::mendCopy() {
  if (lock_ && (copyFailed_ || !QFile::exists(copy_) || !QFile::exists(lock_->fileName())))
    keepCopy();
}

void Work::offerRecovery() {
  if (folder_.isEmpty()) return;
  for (const QFileInfo& file :
       QDir(folder_).entryInfoList({"*." + toQt(experimentEnding)}, QDir::Files, QDir::Time)) {
    QLockFile lock(file.filePath() + ".lock");
    QString host;
    lock.getLockInfo(nullptr, &host, nullptr);
    // Whatever a lock file says, Qt removes it only if no program holds the system's lock on it.
    lock.removeStaleLockFile();
    if (!lock.tryLock()) continue;
    QMessageBox box(QMessageBox::Question, "Unsaved work", recoveryQuestion(file, host),
                    QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Open)->setText("Recover it");
    box.button(QMessageBox::Cancel)->setText("Ask me next time");
    const int answer = box.exec();
    if (answer == QMessageBox::Discard) QFile::remove(file.filePath());
    if (answer != QMessageBox::Open) continue;
    try {
      Lesson lesson = openLessonOrScene(file.filePath().toStdString(), window_.typesetter());
      lesson.title = "Recovered work";
      lesson.path.clear();
      if (!window_.course().open(std::move(lesson))) return;
    } catch (const InputError& error) {
      return window_.notices().warn(error.what());
    }
    isExperiment_ = !file.fileName().contains(".scene.");
    saved_.clear();
    if (keepCopy()) QFile::remove(file.filePath());
    return;
  }
}

}  // namespace impulse
