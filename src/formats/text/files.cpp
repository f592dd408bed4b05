#include "formats/text/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <cerrno>
#include <cstdio>

#include "formats/text/encoding.h"
#include "formats/text/input_error.h"

namespace impulse {

std::string nameOfFile(const std::string& path) {
  return path == "-" ? "standard input" : path;
}

QByteArray readFile(const std::string& path, std::size_t maxBytes) {
  const Origin origin(nameOfFile(path));
  QFile file(QString::fromStdString(path));
  if (path != "-" && QFileInfo(file).isDir())
    throw InputError(origin, "this is a folder, not a file");
  if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
    throw InputError(origin, "cannot read it: " + file.errorString().toStdString());
  }
  QByteArray bytes;
  constexpr qint64 chunkSize = 1 << 16;
  for (QByteArray chunk; !(chunk = file.read(chunkSize)).isEmpty();) {
    bytes += chunk;
    if (static_cast<std::size_t>(bytes.size()) > maxBytes) {
      throw InputError(origin,
                       "larger than the limit of " + std::to_string(maxBytes >> 20U) + " MiB");
    }
  }
  if (file.error() != QFile::NoError)
    throw InputError(origin, "cannot read all of it: " + file.errorString().toStdString());
  return bytes;
}

std::string readTextFile(const std::string& path, std::size_t maxBytes) {
  const QByteArray bytes = readFile(path, maxBytes);
  // The hundreds of files that are built in are UTF-8, and asking each would slow the launch.
  QString text = path.starts_with(":/") ? QString::fromUtf8(bytes) : decodeText(bytes);
  if (text.contains(QChar(0)))
    throw InputError(Origin(nameOfFile(path)), "this is not a text file");
  return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

void makeFolder(const QString& path) {
  if (path.isEmpty() || !QDir().mkpath(path))
    throw InputError(Origin(path.toStdString()), "cannot make this folder");
}

void saveFile(const std::string& path, std::string_view bytes) {
  const QString name = QString::fromStdString(path);
  if (!QFileInfo(name).dir().exists()) {
    throw InputError(Origin(path), "cannot write it: its folder does not exist");
  }
  QSaveFile file(name);
  const auto size = static_cast<qint64>(bytes.size());
  // commit() overlooks a failure to write out its own buffer, so flush first.
  if (!file.open(QIODevice::WriteOnly) ||
      file.write(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()))) !=
          size ||
      !file.flush() || !file.commit()) {
    // After a short write, as on a full disk, only errno has the reason.
    const QString reason =
        file.error() == QFile::NoError ? qt_error_string(errno) : file.errorString();
    throw InputError(Origin(path), "cannot write it: " + reason.toStdString());
  }
}

}  // namespace impulse
