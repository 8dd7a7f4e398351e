#pragma once

#include "check/tutorial/tutorial.h"
#include "engine/scene/scene.h"

namespace mangala {

/// A diagram of a rule's board, which can be drawn in any language.
struct Picture {
  /// The last part of the picture's file name.
  std::string name;
  Diagram diagram;
  Player viewer;
  std::string captionKey;
  std::function<std::string(const Translator&)> describe;
};

Picture pictureOf(const Tutorial& tutorial, const PlayedLesson& lesson, std::string name);

/// Returns pictures of the rule's examples, its forbidden moves and its first lesson.
std::vector<Picture> picturesOf(const Tutorial& tutorial, const PlayedRule& rule);

} // namespace mangala
