#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "formats/text/input_error.h"

namespace impulse {

/// The bytes of a picture, which are known to start as its format should.
struct PictureFile {
  std::string bytes;
  std::string format;         ///< "png", "jpeg" or "gif", whatever the name's ending says.
  int width = 0, height = 0;  ///< In pixels, the right way up.
};

/// ![description](name "title")
struct LessonPicture {
  std::string name;  ///< As the lesson gives it, so not fit to name an exported file.
  std::string description;
  std::string title;
  Origin origin;
  std::shared_ptr<const PictureFile> file{};  ///< Null outside a lesson.
};

/// Reads the pictures of one lesson from its folder, each file once, and within the limits.
class PictureLoader {
 public:
  explicit PictureLoader(std::string folder) : folder_(std::move(folder)) {}

  /// Adds the path of a file that it reads to `paths`. Throws `InputError`.
  void load(LessonPicture& picture, std::vector<std::string>& paths);

 private:
  std::string folder_;
  std::map<std::string, std::shared_ptr<const PictureFile>> files_;
  int count_ = 0;
  std::size_t bytes_ = 0;
};

/// Throws `InputError` unless all of it can be decoded.
void checkPicture(const LessonPicture& picture);

}  // namespace impulse
