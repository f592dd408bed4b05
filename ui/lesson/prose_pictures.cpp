#include "ui/lesson/prose_pictures.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>
#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr int mostKeptPixels = 1800;
constexpr double mostShownHeight = 480;

double roomAt(const QTextCursor& place, double width) {
  if (const QTextTable* table = place.currentTable())
    return width / table->columns() - 2 * table->format().cellPadding() - 4;
  const QTextBlockFormat block = place.blockFormat();
  const int indent =
      place.currentList() != nullptr ? place.currentList()->format().indent() : block.indent();
  return width - block.leftMargin() - indent * place.document()->indentWidth() - 1;
}

}  // namespace

QImage imageOf(const PictureFile& file) {
  QBuffer buffer;
  buffer.setData(QByteArray::fromStdString(file.bytes));
  QImageReader reader(&buffer, file.format.c_str());
  reader.setAutoTransform(true);
  QImage image = reader.read();
  if (image.isNull()) return {};
  if (std::max(image.width(), image.height()) > mostKeptPixels)
    image =
        image.scaled(mostKeptPixels, mostKeptPixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
  QImage opaque(image.size(), QImage::Format_RGB32);
  opaque.fill(Qt::white);
  QPainter(&opaque).drawImage(opaque.rect(), image);
  return opaque;
}

std::string ProsePictures::addressOf(const LessonPicture& picture) {
  auto found =
      std::ranges::find(decoded_, &picture, [](const auto& each) { return each.second.picture; });
  if (found == decoded_.end())
    found = decoded_
                .emplace("picture:" + QString::number(decoded_.size()),
                         Decoded{&picture, imageOf(*picture.file)})
                .first;
  return found->second.whole.isNull() ? "" : found->first.toStdString();
}

void ProsePictures::placeIn(QTextDocument& document, double scale) {
  scale_ = scale;
  width_ = 0;
  places_.clear();
  for (const auto& [address, each] : decoded_)
    document.addResource(QTextDocument::ImageResource, QUrl(address), each.whole);
  const QString object = QChar(QChar::ObjectReplacementCharacter);
  for (QTextCursor at(&document);
       !decoded_.empty() && !(at = document.find(object, at)).isNull();) {
    if (!at.charFormat().isImageFormat()) continue;
    QTextBlockFormat block = at.blockFormat();
    block.setLineHeight(block.lineHeight(), QTextBlockFormat::MinimumHeight);
    if (at.block().text().trimmed() == object && at.currentTable() == nullptr &&
        at.currentList() == nullptr)
      block.setAlignment(Qt::AlignHCenter);
    at.setBlockFormat(block);
    places_.push_back(at);
  }
}

void ProsePictures::fit(double width) {
  if (std::exchange(width_, width) == width) return;
  for (QTextCursor& place : places_) {
    QTextImageFormat format = place.charFormat().toImageFormat();
    const LessonPicture& picture = *decoded_.at(format.name()).picture;
    const QSizeF size(picture.file->width, picture.file->height);
    const double zoom = std::min(
        {scale_, roomAt(place, width) / size.width(), scale_ * mostShownHeight / size.height()});
    format.setWidth(std::max(std::floor(zoom * size.width()), 1.0));
    format.setHeight(std::max(std::floor(zoom * size.height()), 1.0));
    format.setToolTip(toQt(picture.title.empty() ? picture.description : picture.title));
    place.setCharFormat(format);
  }
}

// A painter that shrinks a picture skips pixels, and thin lines with them.
void ProsePictures::sharpen(QTextDocument& document, double dots) {
  for (const QTextCursor& place : places_) {
    const QTextImageFormat format = place.charFormat().toImageFormat();
    Decoded& each = decoded_.at(format.name());
    const QSize size = (dots * QSizeF(format.width(), format.height())).toSize();
    if (each.shown.size() != size)
      each.shown = each.whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    document.addResource(QTextDocument::ImageResource, QUrl(format.name()), each.shown);
  }
}

QString ProsePictures::described(QString text) const {
  qsizetype at = 0;
  for (const QTextCursor& place : places_) {
    const QString words =
        toQt(decoded_.at(place.charFormat().toImageFormat().name()).picture->description);
    at = text.indexOf(QChar::ObjectReplacementCharacter, at);
    if (at < 0) break;
    text.replace(at, 1, words);
    at += words.size();
  }
  return text;
}

}  // namespace impulse
