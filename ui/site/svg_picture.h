#pragma once

#include "ui/export/picture_file.h"
#include "ui/site/artwork.h"

namespace impulse {

/// A picture as inline SVG, with its title for a screen reader. Unlike Qt's own SVG it has a short
/// piece for each mark, which frames can share, and its colors follow the reader's theme. It must
/// be painted in the light theme. Clipping is ignored.
SvgPieces picturePieces(const Picture& picture, Artwork& artwork);

}  // namespace impulse
