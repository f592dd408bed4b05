#include "ui/shell/recovery_copy.h"

#include <QDateTime>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QSysInfo>
#include <QUuid>

#include "formats/document/json_writer.h"
#include "formats/text/files.h"
#include "lab/experiment/experiment.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/opening.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// Not every shared disk passes its locks on to other computers.
QString recoveryQuestion(const QFileInfo& copy, const QString& host) {
  const QString when = QLocale().toString(copy.lastModified(), QLocale::ShortFormat);
  if (host.isEmpty() || host == QSysInfo::machineHostName())
    return "Impulse Lab stopped with unsaved work, last changed " + when + ".";
  return "Impulse Lab left unsaved work on the computer " + host + ", last changed " + when +
         ". If it is still open there, that window keeps its work whatever you choose.";
}

}  // namespace

RecoveryCopy::~RecoveryCopy() {
  if (std::uncaught_exceptions() == 0) drop();
}

void RecoveryCopy::drop() {
  if (lock_) QFile::remove(copy_);
  lock_.reset();
}

bool RecoveryCopy::isLost() const {
  return lock_ && (failed_ || !QFile::exists(copy_) || !QFile::exists(lock_->fileName()));
}

bool RecoveryCopy::keep(const Workspace& workspace) {
  if (folder_.isEmpty()) return false;
  if (!lock_) {
    copy_ = QDir(folder_).filePath(QUuid::createUuid().toString(QUuid::Id128) + "." +
                                   toQt(experimentEnding));
    lock_ = std::make_unique<QLockFile>(copy_ + ".lock");
  }
  if (!QFile::exists(lock_->fileName())) {
    QDir().mkpath(folder_);
    lock_->unlock();
    lock_->tryLock();
  }
  try {
    saveFile(copy_.toStdString(), compactJson(experimentNode(experimentOf(workspace))));
    failed_ = false;
  } catch (const InputError& error) {
    if (!std::exchange(failed_, true))
      window_.notices().warn(QString("No recovery copy can be kept, so save often. ") +
                             error.what());
  }
  return !failed_;
}

void RecoveryCopy::offer(const std::function<bool()>& adopt) {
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
    if (answer == QMessageBox::Open) return recover(file, lock, adopt);
  }
}

// The lock is held until the copy has been taken over.
void RecoveryCopy::recover(const QFileInfo& file, const std::shared_ptr<QLockFile>& lock,
                           const std::function<bool()>& adopt) {
  loadInBackground(window_, file.filePath(), [this, file, lock, adopt](LessonOrDocument loaded) {
    auto* document = std::get_if<Document>(&loaded);
    if (document == nullptr)
      throw InputError(Origin(file.filePath().toStdString()), "this is no experiment");
    document->name = "Recovered work";
    document->path.clear();
    window_.course().open(std::move(loaded), 0, [file, adopt] {
      if (adopt()) QFile::remove(file.filePath());
    });
  });
}

}  // namespace impulse
