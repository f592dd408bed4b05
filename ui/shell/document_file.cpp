#include "ui/shell/document_file.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QSysInfo>
#include <QUuid>

#include "formats/document/json_writer.h"
#include "formats/text/files.h"
#include "lab/experiment/experiment.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/opening.h"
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

DocumentFile::DocumentFile(MainWindow& window, QString recoveryFolder)
    : window_(window), folder_(std::move(recoveryFolder)) {
  window.course().guardDocument([this] { return mayDrop(); });
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &DocumentFile::keepCopy);
  connect(&mender_, &QTimer::timeout, this, &DocumentFile::mendCopy);
  mender_.start(copyMilliseconds);
  connect(&window.course(), &Course::documentOpened, this, &DocumentFile::adopt);
  for (const auto signal : {&WorkspaceModel::changed, &WorkspaceModel::chartsChanged}) {
    connect(&window.session().model, signal, this, [this] {
      if (window_.course().atDocument() && !timer_.isActive()) timer_.start(copyMilliseconds);
    });
  }
}

DocumentFile::~DocumentFile() {
  if (lock_ && std::uncaught_exceptions() == 0) QFile::remove(copy_);
}

const Workspace& DocumentFile::workspace() const {
  return window_.course().documentWorkspace();
}

// Looking around is not a change.
std::string DocumentFile::state() const {
  if (!isExperiment_) return compactJson(workspace().scene()->startDocument());
  Node all = experimentNode(experimentOf(workspace()));
  for (const char* key :
       {"cursor", "fingerprint", "last_frame", "select", "show", "step_by", "followed"})
    all.remove(key);
  return compactJson(all);
}

bool DocumentFile::isUnsaved() const {
  return window_.course().document() != nullptr && state() != saved_;
}

void DocumentFile::noteSaved() {
  saved_ = state();
  savedAt_ = QFileInfo(path_).lastModified();
}

void DocumentFile::adopt() {
  const Document& document = *window_.course().document();
  path_ = document.path == "-" ? "" : toQt(document.path);
  source_.clear();
  isExperiment_ = document.isExperiment;
  noteSaved();
  window_.sandbox().history().clear();
  keepCopy();
  if (document.replaysDifferently)
    window_.notices().warn(
        "This version's engine replays the experiment differently, so the numbers at the cursor "
        "are not those that were saved. The scene and every input are here.");
}

void DocumentFile::editOpenPage() {
  const Lesson* lesson = window_.course().lesson();
  const QString file = lesson != nullptr ? toQt(lesson->path) : "";
  window_.course().open(Document{sandboxOf(window_.session().model.workspace())}, 0, [this, file] {
    if (file.endsWith(".json") && !file.startsWith(':'))
      source_ = QFileInfo(file).absoluteFilePath();
  });
}

bool DocumentFile::write(const Workspace& saved, const QString& path, bool experiment) {
  try {
    saveFile(path.toStdString(),
             readableJson(experiment ? experimentNode(experimentOf(saved))
                                     : sceneFile(saved.scene()->startDocument())));
  } catch (const InputError& error) {
    window_.notices().warn(QString("Nothing was saved. ") + error.what());
    return false;
  }
  window_.course().noteRecent(QFileInfo(path).absoluteFilePath().toStdString());
  window_.notices().inform("Saved " + path);
  return true;
}

bool DocumentFile::chooseAndWrite(const Workspace& saved, bool experiment, bool isDocument) {
  const QString name = suggestedName(saved.title) + ".";
  const QString path =
      experiment ? askWhereToSave(window_, "Save the experiment", name + toQt(experimentEnding))
                 : askWhereToSave(window_, "Save the scene",
                                  isDocument && !source_.isEmpty() ? source_ : name + "scene.json");
  if (path.isEmpty() || !write(saved, path, experiment)) return false;
  // A scene file does not hold an experiment's inputs, so it is only an export of one.
  if (!isDocument || (isExperiment_ && !experiment)) return true;
  path_ = path;
  source_.clear();
  isExperiment_ = experiment;
  noteSaved();
  keepCopy();
  return true;
}

bool DocumentFile::saveDocument() {
  if (path_.isEmpty()) return chooseAndWrite(workspace(), isExperiment_, true);
  if (const QDateTime now = QFileInfo(path_).lastModified();
      now.isValid() && now != savedAt_ &&
      QMessageBox::question(&window_, "Changed elsewhere",
                            "The file has changed since it was opened or saved here. Replace it?",
                            QMessageBox::Yes | QMessageBox::Cancel,
                            QMessageBox::Cancel) != QMessageBox::Yes)
    return false;
  if (!write(workspace(), path_, isExperiment_)) return false;
  noteSaved();
  keepCopy();
  return true;
}

bool DocumentFile::save() {
  window_.gestures().finish();
  return window_.course().atDocument() ? saveDocument() : saveAs(true);
}

bool DocumentFile::saveAs(bool experiment) {
  window_.gestures().finish();
  Session& session = window_.session();
  if (session.model.view().locked || (!experiment && session.model.scene() == nullptr)) {
    window_.notices().inform(
        session.model.view().locked
            ? "Make your prediction first."
            : "A polygon is no scene. Open it in the sandbox, or save it as an experiment.");
    return false;
  }
  session.player.setPlaying(false);
  return chooseAndWrite(session.model.workspace(), experiment, window_.course().atDocument());
}

bool DocumentFile::mayDrop() {
  window_.gestures().finish();
  if (!isUnsaved()) return true;
  window_.session().player.setPlaying(false);
  const auto answer = QMessageBox::question(
      &window_, "Unsaved work",
      isExperiment_ ? "Save the changes to your experiment?" : "Save the changes to your scene?",
      QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveDocument());
}

bool DocumentFile::keepCopy() {
  const bool unsaved = isUnsaved();
  window_.setWindowModified(unsaved && window_.course().atDocument() && !window_.course().atHome());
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
    saveFile(copy_.toStdString(), compactJson(experimentNode(experimentOf(workspace()))));
    copyFailed_ = false;
  } catch (const InputError& error) {
    if (!std::exchange(copyFailed_, true))
      window_.notices().warn(QString("No recovery copy can be kept, so save often. ") +
                             error.what());
  }
  return !copyFailed_;
}

// The folder may have been away, or another computer may have taken this window for dead.
void DocumentFile::mendCopy() {
  if (lock_ && (copyFailed_ || !QFile::exists(copy_) || !QFile::exists(lock_->fileName())))
    keepCopy();
}

void DocumentFile::offerRecovery() {
  if (folder_.isEmpty()) return;
  for (const QFileInfo& file :
       QDir(folder_).entryInfoList({"*." + toQt(experimentEnding)}, QDir::Files, QDir::Time)) {
    const auto lock = std::make_shared<QLockFile>(file.filePath() + ".lock");
    QString host;
    lock->getLockInfo(nullptr, &host, nullptr);
    // Whatever a lock file says, Qt removes it only if no program holds the system's lock on it.
    lock->removeStaleLockFile();
    if (!lock->tryLock()) continue;
    QMessageBox box(QMessageBox::Question, "Unsaved work", recoveryQuestion(file, host),
                    QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Open)->setText("Recover it");
    box.button(QMessageBox::Cancel)->setText("Ask me next time");
    const int answer = box.exec();
    if (answer == QMessageBox::Discard) QFile::remove(file.filePath());
    if (answer == QMessageBox::Open) return recover(file, lock);
  }
}

// The lock is held until the copy has been taken over.
void DocumentFile::recover(const QFileInfo& file, const std::shared_ptr<QLockFile>& lock) {
  loadInBackground(window_, file.filePath(), [this, file, lock](LessonOrDocument loaded) {
    auto* document = std::get_if<Document>(&loaded);
    if (document == nullptr)
      throw InputError(Origin(file.filePath().toStdString()), "this is no experiment");
    document->name = "Recovered work";
    document->path.clear();
    document->isExperiment =
        !file.fileName().contains(".scene.") || document->workspace.scene() == nullptr;
    window_.course().open(std::move(loaded), 0, [this, file] {
      saved_.clear();
      if (keepCopy()) QFile::remove(file.filePath());
    });
  });
}

}  // namespace impulse
