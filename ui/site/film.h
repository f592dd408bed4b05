#pragma once

// A page's moments, drawn ahead of time for a browser to step through.

#include "course/lesson/lesson.h"
#include "ui/export/storyboard.h"
#include "ui/formula/typesetter.h"
#include "ui/site/artwork.h"

namespace impulse {

/// Fits beside the text, and can still be read at a phone's width.
inline constexpr QSize sitePictureSize{470, 330};

struct Film {
  /// What each changing part of the page holds at one moment, by that part's name.
  struct Frame {
    std::map<std::string, SvgPieces> parts;
    Shot shot;

    /// Playing skips the moments inside a step.
    bool plays() const { return !shot.cursor.insideFrame(); }
  };

  std::vector<Frame> frames;
  std::size_t opening = 0;
  bool playsAtOnce = false;
  double positionsPerSecond = 1;
  std::string data;  ///< All of that as a `dataBlock`, for resources/site/player.js.
};

/// Of the live numbers and formulas in `quoted`, the first is the part "live0", and so on. Frames
/// of a run are left out evenly until the film is of a size that a site can afford. Throws
/// `InputError`.
Film filmOf(Workspace workspace, const std::vector<const Insert*>& quoted, bool withCode,
            Typesetter& typesetter, Artwork& artwork);

/// The canvas alone, at the cursor.
SvgPieces stillPieces(Workspace workspace, Artwork& artwork);

/// A live number or a formula, with its values at the cursor. Throws `InputError`.
SvgPieces insertPieces(const Insert& insert, const Activity* activity, Typesetter& typesetter,
                       Artwork& artwork);

}  // namespace impulse
