#pragma once

#include "pack/look_reader.h"

/// The last steps in loading the look of a pack that has a look.yaml. `layer` is that file.
namespace mangala {

/// Notes where the layer sets each named colour, and each colour of the page.
void traceColours(const Node& layer, LookSources& sources);

/// Turns `board.image` into the first shape of the ground.
void layBoardImage(const Node& layer, Json& look);

/// Removes each shape's `origin`, adds the `images` that the shapes name, and moves the site's
/// files from `page` to `site`.
void gatherArt(const ArtFiles& art, Json& look);

} // namespace mangala
