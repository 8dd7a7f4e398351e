#pragma once

#include "check/tutorial/tutorial.h"
#include "engine/scene/scene.h"

namespace mangala {

/// A board of a rule, yet to be drawn in some language.
struct Picture {
  /// Ends its file's name.
  std::string name;
  Diagram diagram;
  Player viewer;
  std::string captionKey;
  std::function<std::string(const Translator&)> describe;
};

Picture pictureOf(const Tutorial& tutorial, const PlayedLesson& lesson, std::string name);

/// Its examples, its forbidden moves and its first lesson.
std::vector<Picture> picturesOf(const Tutorial& tutorial, const PlayedRule& rule);

} // namespace mangala
