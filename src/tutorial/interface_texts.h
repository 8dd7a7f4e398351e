#pragma once

#include "tutorial/text_slots.h"

namespace mangala {

/// The words of a tutorial's screens, which every pack has, with the placeholders of each.
inline std::map<std::string, std::vector<Placeholder>> interfaceTexts() {
  std::map<std::string, std::vector<Placeholder>> texts;
  for (const char* key :
       {"GameTitle", "HowToPlay", "Learn", "Hints", "NewToMangala", "StartTutorial", "NotNow",
        "PracticeGame", "LessonPassed", "LessonFailed", "NextLesson", "TryAgain", "TryIt"}) {
    texts[key] = {};
  }
  return texts;
}

} // namespace mangala
