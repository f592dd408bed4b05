#include "course/lesson/picture.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include "course/lesson/lesson_reader.h"
#include "formats/text/files.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

std::string inMebibytes(std::size_t bytes) {
  return std::to_string(bytes >> 20U) + " MiB";
}

// Not left to Qt, which would hand the bytes to every decoder that is installed. An SVG can name
// other files, and hold a script.
std::string formatOf(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "png";
  if (bytes.starts_with("\xff\xd8\xff")) return "jpeg";
  return bytes.starts_with("GIF8") ? "gif" : "";
}

InputError damageOf(const LessonPicture& picture) {
  return {picture.origin, "the picture " + inQuotes(picture.name) + " is damaged"};
}

PictureFile readPicture(const std::string& path, const LessonPicture& picture) {
  if (static_cast<std::size_t>(QFileInfo(QString::fromStdString(path)).size()) >
      limits::pictureBytes)
    throw InputError(picture.origin, inQuotes(picture.name) + " is larger than the limit of " +
                                         inMebibytes(limits::pictureBytes) + " for a picture");
  PictureFile file;
  file.bytes = readFile(path, limits::pictureBytes).toStdString();
  file.format = formatOf(file.bytes);
  if (file.format.empty())
    throw InputError(picture.origin, inQuotes(picture.name) + " is not a PNG, JPEG or GIF picture");
  QBuffer buffer;
  buffer.setData(QByteArray::fromStdString(file.bytes));
  const QImageReader reader(&buffer, file.format.c_str());
  QSize size = reader.size();
  if (size.isEmpty()) throw damageOf(picture);
  if (std::max(size.width(), size.height()) > limits::imageSide ||
      size.width() * size.height() > limits::picturePixels)
    throw InputError(picture.origin,
                     inQuotes(picture.name) + " has " + std::to_string(size.width()) + " × " +
                         std::to_string(size.height()) + " pixels; the limit is " +
                         std::to_string(limits::imageSide) + " a side, and " +
                         std::to_string(limits::picturePixels / 1'000'000) + " million in all");
  if (reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)) size.transpose();
  file.width = size.width();
  file.height = size.height();
  return file;
}

}  // namespace

void PictureLoader::load(LessonPicture& picture, std::vector<std::string>& paths) {
  if (++count_ > limits::pictures)
    throw InputError(picture.origin,
                     "a lesson shows at most " + std::to_string(limits::pictures) + " pictures");
  const std::string path = fileInFolder(picture.name, folder_, picture.origin);
  std::shared_ptr<const PictureFile>& file = files_[path];
  if (file == nullptr) {
    file = std::make_shared<const PictureFile>(readPicture(path, picture));
    bytes_ += file->bytes.size();
    if (bytes_ > limits::allPictureBytes)
      throw InputError(picture.origin, "a lesson's pictures are limited to " +
                                           inMebibytes(limits::allPictureBytes) + " in all");
    paths.push_back(path);
  }
  picture.file = file;
}

void checkPicture(const LessonPicture& picture) {
  if (QImage::fromData(QByteArray::fromStdString(picture.file->bytes), picture.file->format.c_str())
          .isNull())
    throw damageOf(picture);
}

}  // namespace impulse
