#pragma once

#include <QImage>
#include <QTextCursor>
#include <map>

#include "course/lesson/picture.h"

namespace impulse {

/// On white, so that dark lines on a clear ground show in the dark theme too. Null if it is
/// damaged.
QImage imageOf(const PictureFile& file);

/// The pictures in one text document. Each shrinks to the room that it has.
class ProsePictures {
 public:
  /// For the HTML. Empty if it cannot be decoded.
  std::string addressOf(const LessonPicture& picture);
  /// Once the document has that HTML.
  void placeIn(QTextDocument& document, double scale);
  void fit(double width);
  /// Before painting, with so many dots to a pixel.
  void sharpen(QTextDocument& document, double dots);
  /// The document's plain text, with a description in the place of each picture.
  QString described(QString text) const;

 private:
  struct Decoded {
    const LessonPicture* picture;
    QImage whole, shown{};
  };

  std::map<QString, Decoded> decoded_;  ///< By address.
  std::vector<QTextCursor> places_;
  double scale_ = 1;
  double width_ = 0;
};

}  // namespace impulse
