#include "check/tutorial/lesson_texts.h"

#include "check/checks.h"

namespace mangala {

void checkLessonTexts(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics) {
  for (const auto& text : texts) {
    for (const Part* part : allParts(*text.message)) {
      if (text.slot == nullptr || !isPlaceholder(*part)) {
        continue;
      }
      if (const auto why = whyWrongBoard(tutorial, *text.slot, part->text)) {
        diagnostics.push_back(diagnose(codes::wrongBoard, text.placeOf(part->text), *why));
        diagnostics.back().help += "\n" + howToSilence(codes::wrongBoard, text.key);
      }
      if (const auto why = whyGivenAway(tutorial, text.key, *text.slot, part->text)) {
        diagnostics.push_back(diagnose(codes::givenAway, text.placeOf(part->text), *why));
      }
    }
  }
}

} // namespace mangala
