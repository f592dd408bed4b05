#include "course/exercise/work_file.h"

#include <QDir>
#include <QFileInfo>
#include <utility>

#include "course/exercise/interpreter.h"
#include "formats/text/files.h"
#include "formats/text/input_error.h"

namespace impulse {
namespace {

// A link that leads nowhere is there too.
bool isTaken(const QString& path) {
  const QFileInfo file(path);
  return file.exists() || file.isSymLink();
}

}  // namespace

WorkFile::WorkFile(std::string path, std::string starter)
    : path_(std::move(path)), starter_(std::move(starter)), text_(starter_), agreed_(starter_) {
  sync();
}

std::optional<std::string> WorkFile::read() {
  if (path_.empty()) return std::nullopt;
  try {
    return isTaken(QString::fromStdString(path_)) ? readTextFile(path_, limits::scriptBytes)
                                                  : starter_;
  } catch (const InputError& error) {
    trouble_ = error.what();
    return std::nullopt;
  }
}

WorkFile::Outcome WorkFile::sync() {
  const std::optional<std::string> onDisk = read();
  return onDisk ? reconcile(*onDisk) : Outcome{};
}

WorkFile::Outcome WorkFile::poll() {
  const std::optional<std::string> onDisk = read();
  if (!onDisk) return {};
  const bool still = std::exchange(polled_, *onDisk) == *onDisk;
  return still || *onDisk == agreed_ ? reconcile(*onDisk) : Outcome{};
}

WorkFile::Outcome WorkFile::reconcile(const std::string& onDisk) {
  Outcome outcome;
  trouble_.clear();
  if (!isUnsaved() || onDisk == text_) {
    outcome.reloaded = onDisk != text_;
    text_ = agreed_ = onDisk;
    return outcome;
  }
  try {
    if (onDisk != agreed_ && onDisk != starter_) outcome.setAside = setAside(onDisk);
    agreed_ = onDisk;
    save();
    outcome.saved = true;
  } catch (const InputError& error) {
    trouble_ = error.what();
  }
  return outcome;
}

std::string WorkFile::setAside(const std::string& onDisk) const {
  const QFileInfo file(QString::fromStdString(path_));
  for (int number = 1;; ++number) {
    const QString name = file.dir().filePath(file.completeBaseName() + ".outside-" +
                                             QString::number(number) + ".js");
    if (isTaken(name)) continue;
    saveFile(name.toStdString(), onDisk);
    return name.toStdString();
  }
}

void WorkFile::save() {
  // Such a file could not be read back.
  if (text_.size() > limits::scriptBytes)
    throw InputError(Origin(path_), "the code is larger than the limit of 1 MiB");
  if (text_.find('\0') != std::string::npos)
    throw InputError(Origin(path_), "the code has a null character");
  makeFolder(QFileInfo(QString::fromStdString(path_)).path());
  saveFile(path_, text_);
  agreed_ = text_;
}

void WorkFile::moveTo(std::string path) {
  agreed_ = text_ == agreed_ ? text_ : starter_;
  path_ = std::move(path);
}

}  // namespace impulse
